import { COUNTER, type StatSheet, sum } from "../../engine";
import { setDefense } from "./defense";
import { boxCount, boxesOf } from "./health";
import { breathLeft } from "./scripts/suffocation";
import { ATTRIBUTES, legendary } from "./traits";
import { halve } from "./units";

export const SPENT_WILLPOWER = COUNTER.spent("willpower");
const LEAST_HARDNESS = 3;

export function stats(sheet: StatSheet): void {
  const { view, values } = sheet;
  const { str = 0, dex = 0, sta = 0, res = 0, com = 0, size = 0 } = view.traits;

  const healthMax = sheet.set("healthMax", boxCount(sta, size));
  Object.assign(values, boxesOf(view, healthMax));
  const willpower = sheet.set("willpowerMax", res + com + legendary(res) + legendary(com));
  values.willpower = Math.max(0, willpower - view.counter(SPENT_WILLPOWER));
  values.breath = Math.max(0, breathLeft(view));

  sheet.set("speed", str + dex + size + 3 * legendary(dex), { halve });
  const stone = view.has("petrified")
    ? Math.max(LEAST_HARDNESS, sum(ATTRIBUTES.physical.map((id) => legendary(view.trait(id)))))
    : 0;
  sheet.set("hardness", stone);
  setDefense(sheet);
}
