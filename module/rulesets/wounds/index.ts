import { dieAndBonus, type Ruleset } from "../../engine";
import { passive, roll, tags, TIME, trait } from "../shared/parts";
import { attack } from "./attack";
import { CONDITIONS, tunedConditions } from "./conditions";
import { dice } from "./dice";
import { dying } from "./dying";
import { grapples } from "./grapples";
import { damage, DAMAGE_KINDS, harm, heal, protect } from "./harm";
import { senses } from "./senses";
import { LEVELS, setting, SETTINGS } from "./settings";
import { slots, TRACKS } from "./slots";
import { staggered } from "./staggered";
import { stats } from "./stats";

const ATTRIBUTES = ["power", "agility", "fortitude", "willpower", "perception", "intellect"];

/** Each skill, and the attribute with which a click rolls it. */
const SKILLS = { acrobatics: "agility", athletics: "power", mechanics: "intellect", stealth: "agility" };

export const wounds: Ruleset = {
  id: "wounds",
  icon: "ragged-wound",
  traits: [
    ...ATTRIBUTES.map((id) => trait(id, "attributes", { initial: 2, primary: true })),
    ...Object.entries(SKILLS).map(([id, attribute]) => trait(id, "skills", { roll: { traits: [attribute, id] } })),
  ],
  customTraits: "skills",
  conditions: CONDITIONS,
  tune: tunedConditions,
  settings: SETTINGS,

  stats,
  statGroups: { combat: ["defense", "powerDefense", "armor"], strain: ["wounds", "fatigue"] },
  entryCounts: ["wounds", "health", ...LEVELS.map(({ id }) => `${id}Free`)],
  tracks: TRACKS,
  equipment: { armor: "armor", shield: "baseDefense" },

  dice,
  checks: [
    roll("initiative", "combat", ["agility"], { dice: dieAndBonus(6) }),
    roll("melee", "combat", ["power"], { tags: ["attack"] }),
    roll("ranged", "combat", ["agility"], { tags: ["attack"] }),
    roll("escape", "combat", ["power", "athletics"]),
    passive("defense", "combat"),
    ...["fortitude", "willpower", "perception"].map((id) => roll(id, "general", [id])),
    roll("balance", "general", ["perception", "acrobatics"]),
    roll("treat-condition", "general", ["intellect"]),
  ],
  tags: tags("wild", "sight", "sight-only", "listening", "listening-only"),
  attack,
  defaultTn: (_, settings) => setting(settings, "woundsDefaultTn"),

  damageKinds: DAMAGE_KINDS,
  protect,
  damage,
  heal,
  time: TIME,
  efforts: {
    act: { lost: ["action"] },
    attack: { conditions: ["helpless"], rolls: ["attack"] },
    exert: { conditions: ["helpless"], rolls: ["escape"] },
    walk: { lost: ["move"] },
    run: { lost: ["move", "run"] },
  },
  categories: ["auditory", "concussive"],
  holds: ["grappling"],
  scripts: [slots, harm, staggered, dying, senses, grapples],
};
