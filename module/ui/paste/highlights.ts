/** Cuts a thing's text into stretches by what became of them. */
import type { Evidence, Span } from "../../formats/text";

export interface Stretch {
  text: string;
  isRead: boolean;
  isMarked: boolean;
}

export function stretchesOf(text: string, { span, read, marks }: Evidence): Stretch[] {
  function placesIn(spans: readonly Span[]): Uint8Array {
    const places = new Uint8Array(span.end);
    for (const { start, end } of spans) places.fill(1, start, end);
    return places;
  }
  const readPlaces = placesIn(read);
  const markedPlaces = placesIn(marks.map((mark) => mark.span));

  const stretches: Stretch[] = [];
  for (let place = span.start; place < span.end; place += 1) {
    const isRead = readPlaces[place] === 1;
    const isMarked = markedPlaces[place] === 1 && !isRead;
    const last = stretches.at(-1);
    if (last?.isRead === isRead && last.isMarked === isMarked) last.text += text.charAt(place);
    else stretches.push({ text: text.charAt(place), isRead, isMarked });
  }
  // Pasted text often has an empty line after each line.
  return stretches.map((stretch) => ({ ...stretch, text: stretch.text.replaceAll(/\s*[\r\n]/g, "\n") }));
}
