import type { Definition, Recovery, Settings, Tick } from "../../engine";
import {
  blocks,
  type Clause,
  dead,
  fails,
  field,
  fixed,
  group,
  ifAble,
  implies,
  join,
  onRoll,
  onStat,
  recovers,
  remind,
  scale,
  TARGETED,
  tick,
  wayOut,
  when,
} from "../shared/clauses";
import { LEVELS, setting } from "./settings";

export const BLINDED_PENALTY = 5;
export const DEAFENED_PENALTY = 2;

export const WILD_FORTITUDE = { name: "fortitude", tags: ["wild"] };

const TEN_MINUTES = 600;

const injury = group("injury");
const movement = group("movement");
const collapse = group("collapse");

/** The clock keeps count of how long a sense has been lost, and a GM can edit that for an old injury. */
const senses = group("senses", field("elapsed", "seconds"));

const RATED = scale(LEVELS.map(({ id }) => id));

const EACH_ROUND: Tick = { on: "roundEnd", check: { name: "fortitude" }, usesTn: true };

function treat(label: string, more?: Partial<Recovery>): Clause {
  return wayOut(label, { check: { name: "treat-condition" }, usesTn: true, removes: "one", ...more });
}

/** What a creature does with its body, it cannot do while helpless. */
const UNLESS_HELPLESS = ifAble("exert");

/** Treatment by another creature, and by the bearer. */
function treatments(removes: Recovery["removes"]): Clause {
  return join(treat("treat", { removes, helper: true }), treat("treatSelf", { removes, ...UNLESS_HELPLESS }));
}

/** The worst wound's penalty, which spares Fortitude and Willpower. */
function woundPenalties(settings: Settings): Clause[] {
  return LEVELS.map(({ id, penalty }, index) =>
    onRoll({
      value: 0 - setting(settings, penalty),
      from: id,
      below: LEVELS[index + 1]?.id,
      none: ["fortitude", "willpower"],
    }),
  );
}

/** The conditions that read the wound table or the immobile defense. */
export function tunedConditions(settings: Settings): Definition[] {
  const immobileDefense = fixed("baseDefense", setting(settings, "woundsImmobileDefense"));
  const staggeredFrom = LEVELS[setting(settings, "woundsStaggeredFrom") - 1]?.id;
  return [
    injury(
      "wounded",
      "ragged-wound",
      { counting: "separate" },
      RATED,
      implies("staggered", { from: staggeredFrom }),
      ...woundPenalties(settings),
      remind("turn", "fatalWound", { from: "fatal" }),
    ),
    movement(
      "grappling",
      "grab",
      // Each opponent is one entry, with its own TN and its own Escape.
      { counting: "separate", cap: 1 },
      TARGETED,
      when({ all: ["others"] }, immobileDefense),
      onRoll({ op: "fail", all: ["attack", "others"] }),
      wayOut("escape", { check: { name: "escape" }, usesTn: true, ...UNLESS_HELPLESS }),
      wayOut("outOfReach"),
      blocks("move"),
      remind("turn", "grappleActions", UNLESS_HELPLESS),
      remind("attacked", "grappleDefense", { none: ["rival"] }),
    ),
    movement("helpless", "handcuffed", immobileDefense, blocks("move", "reaction"), remind("attacked", "atMercy")),
    movement("immobile", "anchor", immobileDefense, blocks("move"), remind("sheet", "movedByOthers")),
  ];
}

export const CONDITIONS: Definition[] = [
  ...tunedConditions({}),
  injury(
    "bleeding",
    "bleeding-wound",
    { counting: "separate" },
    RATED,
    field("successes", "number", { initial: 0 }),
    tick({ ...EACH_ROUND, routine: "resistBleeding" }),
    treatments("one"),
  ),
  injury(
    "burning",
    "flame",
    { counting: "highest" },
    RATED,
    tick({ ...EACH_ROUND, label: "resistBurning", effect: "add", condition: "wounded", per: "point" }),
    treatments("one"),
    treat("rollOnGround", UNLESS_HELPLESS),
    wayOut("douse"),
    remind("turn", "healingKit"),
  ),
  injury("poisoned", "poison-bottle", remind("turn", "poison")),
  movement("hobbled", "foot-trip", blocks("run"), recovers({ on: ["shortRest", "longRest"] }), treatments("all")),
  senses(
    "blinded",
    "sight-disabled",
    { special: "blind" },
    onStat("defense", { value: -BLINDED_PENALTY }),
    onRoll({ value: -BLINDED_PENALTY, any: ["attack", "sight"] }),
    onRoll({
      value: -BLINDED_PENALTY,
      any: ["acrobatics", "athletics", "mechanics", "perception", "stealth"],
      none: ["listening", "listening-only", "escape"],
    }),
    fails("sight-only"),
    recovers({
      on: ["action"],
      routine: "runBlind",
      check: { name: "balance", tn: 4 },
      ...ifAble("run"),
    }),
    remind("roll", "guessLocation", { all: ["attack"], none: ["ranged"] }),
    remind("roll", "guessDirection", { all: ["attack", "ranged"] }),
  ),
  senses(
    "deafened",
    "hearing-disabled",
    onRoll({ value: -DEAFENED_PENALTY, any: ["initiative", "listening"] }),
    onRoll({ value: -DEAFENED_PENALTY, all: ["perception"], none: ["sight", "sight-only", "balance"] }),
    fails("listening-only"),
    { grants: [{ immunities: ["auditory"] }] },
  ),
  collapse("exhausted", "tired-eye", recovers({ on: ["longRest"] })),
  collapse("staggered", "knockout"),
  collapse("unconscious", "knocked-out-stars", implies("helpless"), blocks("action")),
  collapse(
    "dying",
    "heart-beats",
    implies("unconscious"),
    tick({ on: "clock", every: TEN_MINUTES, routine: "clingToLife", check: WILD_FORTITUDE }),
    blocks("rest"),
  ),
  dead(collapse),
];
