import type { Ruleset } from "../../engine";
import { tags, TIME, track } from "../shared/parts";
import { attack } from "./attack";
import { CHECKS, DIE_SETTING, rollUnder, steps } from "./checks";
import { LENT, OWN, STEP_TYPE } from "./dialect";
import { markerStates } from "./marker-states";
import { sickness } from "./sickness";
import { STATES } from "./states";
import { exchanges, NEEDS_SETTING, rests } from "./time";
import { damage, heal, repeats, TRACKS, trials } from "./tracks";
import { burden, stats, TRAITS } from "./traits";

const own = markerStates(OWN);

export const markers: Ruleset = {
  id: "markers",
  icon: "token",
  traits: TRAITS,
  conditions: [...own.conditions, ...STATES],
  settings: [DIE_SETTING, NEEDS_SETTING],
  stats,
  statGroups: { fight: ["speed", "armor", "exchangeRound"], controls: ["stamina", "intellect", "will", "bulk"] },
  tracks: [track("hits", "health"), track("wits"), track("grit", "willpower")],
  equipment: { armor: "armor", shield: "armor", bulk: "bulk" },
  dice: rollUnder,
  checks: CHECKS,
  tags: tags("bonus", "penalty", "skill", "attack", "defense"),
  stackingTypes: [STEP_TYPE],
  attack,
  damageKinds: TRACKS.map(({ id }) => id),
  damage,
  heal,
  time: TIME,
  efforts: { act: { lost: ["control"], rolls: ["attack"] }, walk: { lost: ["hustle"], conditions: ["down"] } },
  scripts: [...own.scripts, repeats, trials, burden, steps, sickness, exchanges, rests],
};

/** The six marker states, as `points` borrows them. */
export const lentMarkers: Pick<Ruleset, "conditions" | "scripts"> = markerStates(LENT);
