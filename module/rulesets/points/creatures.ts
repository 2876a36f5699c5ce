/** What a source can be, how it gets in, and which creatures it cannot reach. */
import type { Ruleset } from "../../engine";

export const categories = ["transformation", "poison", "possession", "illusion", "disease", "magic", "mind-affecting"];

/** A disease's route is `by-air`, since immunities share one list of ids and `airborne` is a condition. */
export const routes = ["inhaled", "ingested", "contact", "injury", "by-air", "fluids", "gaze"];

const LIFELESS = ["poison", "disease", "hunger-and-thirst", "sleep-deprivation"];

export const features: Ruleset["features"] = [
  ...["undead", "construct", "incorporeal", "elemental", "no-metabolism"].map((id) => ({ id, immunities: LIFELESS })),
  { id: "mindless", immunities: ["mind-affecting"] },
  { id: "no-digestive-system", immunities: ["nausea", "nauseated", "ingested"] },
  { id: "no-respiratory-system", immunities: ["suffocating", "inhaled", "by-air"] },
  { id: "no-hearing", immunities: ["tinnitus", "deafened"], blocks: ["hearing"] },
  { id: "true-seeing", immunities: ["illusion"] },
  ...["spirit", "blindsense", "blindsight", "flying", "many-legged", "undying", "object"].map((id) => ({ id })),
];
