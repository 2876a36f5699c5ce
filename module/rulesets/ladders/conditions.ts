/** The basic and combined conditions. The text only names them: they take their usual d20 superhero meanings. */
import type { Definition } from "../../engine";
import {
  blocks,
  type Clause,
  dead,
  EACH_POINT,
  fails,
  field,
  fixed,
  group,
  halved,
  ifAble,
  join,
  onRoll,
  onStat,
  onTrait,
  remind,
  TARGETED,
  wayOut,
} from "../shared/clauses";
import { ACTIVE_DEFENSES, type Domain, DOMAINS } from "./glossary";

/** Prone's penalty to one's own strikes, and what attackers gain close by or lose at range. */
export const PRONE = 5;

const basic = group("basic");
const combined = group("combined");

/** The basic conditions that a combined one is made of. */
function madeOf(...conditions: string[]): Clause {
  return { implies: conditions.map((condition) => ({ condition })) };
}

/** A hold is escaped in the domain in which it was made. */
function escapeFrom(domain: Domain): Clause {
  return wayOut(`${domain}Escape`, {
    check: { name: `${domain}-grapple-save` },
    usesTn: true,
    removes: "one",
    ...ifAble(domain === "physical" ? "exert" : "act", `entry:domain=${domain}`),
  });
}

/** A passive use that the creature has lost counts as 0 at most. */
function loses(...uses: string[]): Clause {
  return join(...uses.map((use) => onStat(use, { op: "atMost", value: 0 })));
}

/** A creature that takes no actions does not flee either. */
export const NO_ACTIONS = join(blocks("action"), loses("flee"));

/** A hold on the mind or the spirit can be fought without moving. */
const ABLE_TO_ESCAPE = { ...ifAble("act"), any: ["can:exert", "entry:domain=mental", "entry:domain=spiritual"] };

export const CONDITIONS: Definition[] = [
  basic("compelled", "magic-swirl", remind("turn", "compelled", { ...ifAble("act"), none: ["has:controlled"] })),
  basic("controlled", "puppet", remind("turn", "controlled", ifAble("act"))),
  basic("debilitated", "oppression", remind("gain", "debilitated")),
  basic("defenseless", "shield-disabled", loses(...ACTIVE_DEFENSES)),
  basic("disabled", "back-pain", onRoll({ value: -5 })),
  basic(
    "grappled",
    "grab",
    TARGETED,
    field("domain", "choice", { choices: [...DOMAINS], initial: "physical" }),
    ...DOMAINS.map(escapeFrom),
    remind("turn", "grappled", ABLE_TO_ESCAPE),
  ),
  basic("hindered", "snail", halved("speed")),
  basic("immobile", "anchor", fixed("speed", 0), blocks("move"), loses("flee")),
  basic("impaired", "arm-sling", onRoll({ value: -2, none: ["has:disabled"] })),
  basic("transformed", "transform", remind("gain", "transformed")),
  basic(
    "unaware",
    "blindfold",
    fails("spot", "listen", "touch", "smell-palate", "detect-spirit", "sight", "listening", "interaction"),
    loses("see", "hear", "sense-spirit"),
  ),
  basic("vulnerable", "cracked-shield", ...ACTIVE_DEFENSES.map(halved)),
  basic(
    "weakened",
    "thumb-down",
    { counting: "separate" },
    field("trait", "trait"),
    onTrait("$trait", EACH_POINT),
    remind("gain", "nameTrait", { none: ["entry:trait"] }),
  ),

  combined("asleep", "night-sleep", madeOf("defenseless", "unaware"), NO_ACTIONS),
  combined(
    "blind",
    "sight-disabled",
    madeOf("hindered", "vulnerable"),
    { special: "blind" },
    fails("spot", "sight"),
    loses("see"),
  ),
  combined("bound", "manacles", madeOf("defenseless", "immobile", "impaired")),
  combined("deaf", "hearing-disabled", fails("listen", "listening"), loses("hear")),
  combined("dying", "heart-beats", madeOf("incapacitated"), remind("turn", "nearDeath")),
  combined("entranced", "spiral-bloom", NO_ACTIONS),
  combined("exhausted", "tired-eye", madeOf("impaired", "hindered")),
  combined(
    "incapacitated",
    "knocked-out-stars",
    madeOf("defenseless", "unaware"),
    NO_ACTIONS,
    remind("gain", "fallsProne"),
  ),
  combined("paralyzed", "lightning-arc", madeOf("defenseless", "immobile"), blocks("physicalAction")),
  combined("prone", "falling", madeOf("hindered"), onRoll({ value: -PRONE, any: ["strike", "melee"] })),
  combined("restrained", "crossed-chains", madeOf("hindered", "vulnerable")),
  combined("staggered", "knockout", madeOf("hindered"), blocks("secondAction")),
  combined("surprised", "surprised", madeOf("vulnerable"), NO_ACTIONS),
  dead(basic, madeOf("defenseless", "unaware"), NO_ACTIONS, blocks("reaction", "freeMove")),
];
