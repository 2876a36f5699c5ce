/** Carries what a user has done to one drawing of a card over to the next: the open folds, and the field in use. */

export interface Earlier {
  card: Element;
  /** The field that had the focus. */
  field?: HTMLInputElement;
}

/** The same fold or field has the same key in every drawing. */
function keyOf(element: HTMLElement): string {
  return JSON.stringify([element.closest<HTMLElement>("[data-part]")?.dataset.part, element.dataset]);
}

function twinOf<T extends HTMLElement>(element: T, card: Element): T | undefined {
  return [...card.querySelectorAll<T>(element.tagName)].find((each) => keyOf(each) === keyOf(element));
}

/** A message can be on show in several places. The one that is in use counts. */
export function earlierDrawing(cards: readonly Element[]): Earlier | undefined {
  const card = cards.find((each) => each.matches(":focus-within, :hover")) ?? cards[0];
  return card && { card, field: card.querySelector<HTMLInputElement>("input:focus") ?? undefined };
}

export function carryOver({ card: earlier, field }: Earlier, card: Element): void {
  const selector = "details[data-fold]";
  const wasOpen = new Map(
    [...earlier.querySelectorAll<HTMLDetailsElement>(selector)].map((fold) => [keyOf(fold), fold.open]),
  );
  for (const fold of card.querySelectorAll<HTMLDetailsElement>(selector))
    fold.open = wasOpen.get(keyOf(fold)) ?? fold.open;

  const twin = field && !field.isConnected ? twinOf(field, card) : undefined;
  if (!field || !twin) return;
  twin.focus({ preventScroll: true });
  twin.select();
}
