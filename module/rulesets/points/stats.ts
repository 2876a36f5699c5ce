import { COUNTER, type Line, type StatSheet, sum } from "../../engine";
import { setDefense } from "./defense";
import { boxCount, boxesOf } from "./health";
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

export function stats(sheet: StatSheet): void {
  const { view, values } = sheet;
  const { str = 0, dex = 0, sta = 0, res = 0, com = 0, size = 0 } = view.traits;

  const healthMax = sheet.set("healthMax", boxCount(sta, size));
  Object.assign(values, boxesOf(view, healthMax));
  const willpower = sheet.set("willpowerMax", res + com + legendary(res) + legendary(com));
  values.willpower = Math.max(0, willpower - view.counter(SPENT_WILLPOWER));
  values.breath = Math.max(0, breathLeft(view));

  sheet.set("speed", str + dex + size + 3 * legendary(dex), { halve });
  sheet.set("hardness", 0, { bestOnly: true, lines: stoneLines(sheet) });
  setOptionalStats(sheet);
  setDefense(sheet);
}
