/** The lines of a check in the roll dialog, each with its switch. */
import { userMayRead } from "../../data/readers";
import type { Check, Line } from "../../engine";
import { type Choices, chosenCheck, type RequestBuilder } from "../../flows/roll-plan";
import { lineEffect, lineLabel } from "../../text/terms";

export interface LineContext {
  /** Absent if the line cannot be switched off. */
  switchName?: string;
  label: string;
  effect: string;
  isOn: boolean;
  counts: boolean;
  isOutranked: boolean;
}

export function isReadable(line: Line): boolean {
  return userMayRead(game.user, undefined, { about: "line", line });
}

/**
 * The name of each line's switch, by the line's id. An effect's id is its place among the effects, which shifts when
 * another effect ends, so its switch goes by the effect's name.
 */
export function switchNames({ modifiers, ignored }: Check): Map<string, string> {
  const lines = [...modifiers, ...ignored].toSorted((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
  const names = lines.map((line): [string, string] => {
    if (line.origin !== "effect") return [line.id, line.id];
    const namesakes = lines.filter(({ origin, source }) => origin === "effect" && source === line.source);
    return [line.id, `effect:${line.source}:${namesakes.indexOf(line)}`];
  });
  return new Map(names);
}

export function linesContext(build: RequestBuilder, choices: Choices): LineContext[] {
  const { view, check } = chosenCheck(build, choices);
  const switches = switchNames(chosenCheck(build, { ...choices, off: [] }).check);
  // A line that a rule adds last, such as a limit, cannot be switched off.
  const unswitchable = chosenCheck(build, { ...choices, off: [...switches.keys()] }).check.modifiers;
  for (const { id } of unswitchable) switches.delete(id);

  // A line keeps its place when it is switched off.
  const order = [...switches.keys()];
  const place = ({ id }: Line): number => (switches.has(id) ? order.indexOf(id) : order.length);
  const modifiers = [...check.modifiers, ...check.ignored].toSorted((a, b) => place(a) - place(b));

  return [...check.base, ...modifiers].flatMap((line) => {
    const counts = !check.ignored.includes(line);
    if (!counts && !isReadable(line)) return [];
    const isOn = !choices.off.includes(line.id);
    return {
      // A player can neither switch off a secret line nor read its id from the page.
      switchName: isReadable(line) ? switches.get(line.id) : undefined,
      label: lineLabel(view.ruleset.id, line),
      effect: lineEffect(line),
      isOn,
      counts,
      isOutranked: isOn && !counts,
    };
  });
}
