import { COUNTER, type Line, type StatSheet, sum } from "../../engine";
import { setDefense } from "./defense";
import { figureOf, OTHER_SPEEDS } from "./figures";
import { boxesOf } from "./health";
import { breathLeft } from "./scripts/suffocation";
import { ATTRIBUTES, legendary } from "./traits";
import { halve } from "./units";
import { setOptionalStats } from "./optional-stats";

export const SPENT_WILLPOWER = COUNTER.spent("willpower");
const LEAST_HARDNESS = 3;

/** A petrified creature has Hardness of its own. */
function stoneLines({ view }: StatSheet): Line[] {
  if (!view.has("petrified")) return [];
  const value = Math.max(LEAST_HARDNESS, sum(ATTRIBUTES.physical.map((id) => legendary(view.trait(id)))));
  return [{ id: "condition:petrified:bonus", origin: "condition", source: "petrified", op: "add", value }];
}

/** Whatever slows a creature slows each of its ways of moving. */
function setSpeeds(sheet: StatSheet): void {
  const { state, traits } = sheet.view;
  sheet.set("speed", figureOf(state, "speed", traits), { halve });
  for (const id of OTHER_SPEEDS) {
    const printed = state.printed?.[id];
    if (printed === undefined && sheet.lines(id).length === 0) continue;
    sheet.set(id, printed ?? 0, { halve, lines: sheet.lines("speed") });
  }
}

export function stats(sheet: StatSheet): void {
  const { view, values } = sheet;
  const { state, traits } = view;

  const healthMax = sheet.set("healthMax", figureOf(state, "healthMax", traits));
  Object.assign(values, boxesOf(view, healthMax));
  const willpower = sheet.set("willpowerMax", figureOf(state, "willpowerMax", traits));
  values.willpower = Math.max(0, willpower - view.counter(SPENT_WILLPOWER));
  values.breath = Math.max(0, breathLeft(view));

  setSpeeds(sheet);
  sheet.set("hardness", 0, { bestOnly: true, lines: stoneLines(sheet) });
  setOptionalStats(sheet);
  setDefense(sheet);
}
