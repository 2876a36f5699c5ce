import { dieAndBonus, type Ruleset, type StatSheet } from "../../engine";
import { passive, roll, tags, TIME, track, trait } from "../shared/parts";
import { attack } from "./attack";
import { care } from "./care";
import { CONDITIONS } from "./conditions";
import { wildPool } from "./dice";
import { damage, heal, health, HEALTH_LOST } from "./health";
import { counterMagic, mysticHealing } from "./magic";
import { ATTRIBUTES, MAGICAL, thresholdFor } from "./terms";

/** Each Talent with the Attribute that a click on it rolls. */
const TALENTS = { fortitude: "body", strike: "body", medicine: "wit", odd: "wit" };

function stats(sheet: StatSheet): void {
  const { view } = sheet;
  const armor = sheet.set("armor", view.trait("armor"));
  sheet.set("defense", 1 + Math.floor((view.trait("speed") + armor) / 3));
  sheet.set("health", sheet.set("healthMax", 6 * view.trait("body")) - view.counter(HEALTH_LOST));
  // The rules give no distances, so this is a percentage of the usual move.
  sheet.set("movement", 100);
}

export const severity: Ruleset = {
  id: "severity",
  icon: "perspective-dice-six-faces-six",
  traits: [
    ...ATTRIBUTES.map((id) => trait(id, "attributes", { initial: 3, floor: 1, primary: true })),
    ...Object.entries(TALENTS).map(([id, attribute]) =>
      trait(id, "talents", { floor: 0, roll: { traits: [attribute, id] } }),
    ),
    trait("armor", "protection", { floor: 0, roll: false }),
  ],
  customTraits: "talents",
  conditions: CONDITIONS,
  stats,
  statGroups: { fight: ["defense", "armor", "movement"] },
  tracks: [track("health", "health")],
  equipment: { armor: "armor", shield: "armor" },
  dice: wildPool,
  checks: [
    roll("body-save", "saves", ["body", "fortitude"], { tags: ["save"] }),
    roll("speed-save", "saves", ["speed"], { tags: ["save"] }),
    roll("wit-save", "saves", ["wit"], { tags: ["save"] }),
    roll("medicine", "care", ["wit", "medicine"]),
    passive("defense", "fight"),
    roll("initiative", "fight", ["speed"], { dice: dieAndBonus(6) }),
  ],
  tags: tags("social"),
  attack,
  defaultTn: thresholdFor,
  damageKinds: ["health"],
  damage,
  heal,
  time: { ...TIME, short: 3600 },
  efforts: { act: { lost: ["act"], rolls: ["attack", "strike"] }, walk: { lost: ["move"] } },
  categories: [MAGICAL],
  scripts: [care, mysticHealing, counterMagic, health],
};
