import type { StatSheet } from "../../engine";
import { accustomed } from "./senses";
import { LEVELS, setting } from "./settings";
import { freeSlots, woundsOf } from "./slots";

/** A defense is a TN, and the dice can come to less than 0. */
const TN = { min: -Infinity };

export function stats(sheet: StatSheet): void {
  const { view } = sheet;
  const base = setting(view.settings, "woundsBaseDefense");
  // The immobile defense replaces the base, so that a penalty such as Blinded's comes off either.
  const baseDefense = sheet.set("baseDefense", base + view.trait("agility"), TN);
  sheet.set("defense", baseDefense, { ...TN, parts: ["baseDefense"], lines: accustomed(view, "blinded") });
  sheet.set("powerDefense", base + view.trait("power"), TN);
  sheet.set("armor", 0);
  sheet.set("wounds", woundsOf(view).length);
  sheet.set("fatigue", view.counter("fatigue"));

  let free = 0;
  let all = 0;
  for (const level of LEVELS) {
    free += sheet.set(`${level.id}Free`, freeSlots(view, level));
    all += sheet.set(`${level.id}Slots`, setting(view.settings, level.slots));
  }
  sheet.set("health", free);
  sheet.set("healthMax", all);
}
