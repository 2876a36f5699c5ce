/** The inherent conditions of a fight: posture, awareness and the senses. */
import type { Definition } from "../../../engine";
import { NIGHT } from "../units";
import {
  blocks,
  type Clause,
  dead,
  fails,
  field,
  group,
  ifAble,
  implies,
  join,
  onRoll,
  onStat,
  remind,
  TARGETED,
  wayOut,
  when,
} from "../../shared/clauses";
import {
  ABLE_TO_FALL,
  DEFENSELESS,
  FORTITUDE,
  HALF_SPEED,
  halfSuccesses,
  IMMOBILE,
  loseDefense,
  NO_ACTIONS,
  REFLEX,
  WAKING,
  WILL,
} from "./common";

const state = group("bodyStates");

const UNTIL_ITS_TURN: Clause = { duration: { until: "turnStart" } };
const STUCK = join(IMMOBILE, loseDefense("base", "dodge", "parry"));
const RIGID = join(FORTITUDE, STUCK, fails("physical", "attack", "somatic"), blocks("attack", "somatic"));
const HELPLESS = implies("helpless");

const BLINDSIGHT = "is:blindsight";
const OTHER_SENSES = ["is:blindsense", BLINDSIGHT];

/** Drawbacks of blindness, which other senses lift within their range. */
function unlessSensed(senses: string[], ...drawbacks: Clause[]): Clause {
  return {
    modifiers: join(...drawbacks).modifiers?.flatMap(({ none = [], ...modifier }) => [
      { ...modifier, none: [...none, ...senses] },
      { ...modifier, none, all: ["beyond-senses"] },
    ]),
  };
}

const BLIND_ROLLS = join(halfSuccesses("physical"), fails("sight"));

export const bodyStates: Definition[] = [
  state(
    "flat-footed",
    "surprised",
    TARGETED,
    UNTIL_ITS_TURN,
    field("oneAttack", "boolean"),
    when({ all: ["opposed"] }, DEFENSELESS),
    blocks("immediate"),
  ),
  state(
    "helpless",
    "despair",
    DEFENSELESS,
    fails("reflex"),
    blocks("all", "abilities"),
    remind("attacked", "coupDeGrace"),
  ),
  state(
    "airborne",
    "wind-slap",
    REFLEX,
    UNTIL_ITS_TURN,
    STUCK,
    wayOut("land", ABLE_TO_FALL),
    remind("gain", "fallingDamage"),
  ),
  state(
    "prone",
    "falling",
    REFLEX,
    onStat("defense", { value: 2, type: "circumstance", all: ["ranged"] }),
    onStat("defense", { value: -2, type: "circumstance", all: ["melee"] }),
    onRoll({ value: 2, type: "circumstance", all: ["reflex", "area"] }),
    wayOut("standUp", { cost: "move", ...ifAble("stand"), none: ["has:airborne"] }),
    remind("turn", "crawls", ifAble("walk")),
  ),
  state("dazed", "spiral-bloom", WILL, UNTIL_ITS_TURN, NO_ACTIONS, remind("gain", "letsGo")),
  state("frozen", "frozen-body", RIGID, field("unthawing", "boolean")),
  state("held", "manacles", RIGID),
  state(
    "deafened",
    "hearing-disabled",
    FORTITUDE,
    when({ none: ["lip-reading"] }, halfSuccesses("investigation", "initiative")),
    fails("listening"),
    onStat("multipleAttacks", { op: "multiply", value: 2 }),
    blocks("hearing"),
  ),
  state(
    "blinded",
    "sight-disabled",
    FORTITUDE,
    { special: "blind", grants: [{ immunities: ["gaze"] }], blocks: [{ action: "sight", none: [BLINDSIGHT] }] },
    unlessSensed(
      OTHER_SENSES,
      loseDefense("base", "dodge"),
      HALF_SPEED,
      BLIND_ROLLS,
      when({ none: ["listening"] }, halfSuccesses("investigation")),
    ),
    // Blindsense spares Skill rolls only; blindsight spares them all.
    when({ none: ["skill", BLINDSIGHT] }, BLIND_ROLLS),
    unlessSensed([BLINDSIGHT], fails("lip-reading")),
    wayOut("openEyes", { cost: "free", all: ["entry:voluntary"] }),
    remind("roll", "allInvisible", { any: ["attack"], none: OTHER_SENSES }),
    remind("roll", "senseRange", { all: ["attack"], any: OTHER_SENSES }),
  ),
  state("nauseated", "vomiting", FORTITUDE, loseDefense("base", "dodge"), blocks("allButMove")),
  state("exhausted", "tired-eye", FORTITUDE, HALF_SPEED, blocks("move", "charge", "allOut")),
  state(
    "unconscious",
    "knocked-out-stars",
    FORTITUDE,
    HELPLESS,
    fails("sight", "listening", "lip-reading", "investigation"),
    { grants: [{ immunities: ["mind-affecting"] }] },
  ),
  state(
    "asleep",
    "night-sleep",
    WILL,
    { duration: { seconds: NIGHT } },
    field("unwakeable", "boolean"),
    HELPLESS,
    onRoll({ op: "result", value: -1, any: ["listening"] }),
    fails("sight", "lip-reading"),
    wayOut("wake", { ...WAKING, none: ["entry:unwakeable"] }),
    remind("sheet", "sleeperSenses"),
  ),
  dead(state, NO_ACTIONS),
];
