import type { Ruleset } from "../../engine";
import { tags, TIME } from "../shared/parts";
import { attack } from "./attack";
import { CONDITIONS } from "./conditions";
import { BASE_TN, dice } from "./dice";
import { ACTIVE_DEFENSES, ARMOR, CHECKS, DOMAINS, OPPOSITIONS, POTENCIES, TRAITS } from "./glossary";
import { grapples } from "./grapples";
import { damage, heal, hit } from "./hit";
import { lastRung } from "./last-rung";
import { debility, stats } from "./stats";
import { conditionsOf, TRACKS, trauma } from "./trauma";

export const ladders: Ruleset = {
  id: "ladders",
  icon: "ladder",
  traits: TRAITS,
  conditions: [...DOMAINS.flatMap(conditionsOf), ...CONDITIONS],

  stats,
  statGroups: {
    defenses: [...ACTIVE_DEFENSES, "speed"],
    oppositions: OPPOSITIONS,
    potencies: POTENCIES,
    points: ["cost", "costSixteenths", "proficiencyPoints", "attunementPoints"],
  },
  tracks: TRACKS,
  entryCounts: TRACKS.map(({ value }) => value),
  equipment: { armor: ARMOR.physical, shield: ARMOR.physical },

  dice,
  checks: CHECKS,
  tags: tags("sight", "listening", "interaction"),
  attack,
  defaultTn: () => BASE_TN,

  damageKinds: DOMAINS,
  damage,
  heal,
  time: TIME,
  efforts: {
    act: { lost: ["action"], rolls: ["attack"] },
    exert: { lost: ["physicalAction"], rolls: ["strike", "shoot"] },
    walk: { lost: ["move"], rolls: ["chase", "sneak"] },
  },
  holds: ["grappled"],
  scripts: [hit, trauma, lastRung, grapples, debility],
};
