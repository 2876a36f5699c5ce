/** Thirteen conditions that time can mend, and four that only magic can. */
import type { Definition } from "../../engine";
import {
  blocks,
  type Clause,
  dead,
  type Define,
  EACH_POINT,
  field,
  fixed,
  group,
  halved,
  ifAble,
  join,
  onTrait,
  recovers,
  remind,
  scale,
  wayOut,
} from "../shared/clauses";
import { type Attribute, ATTRIBUTES, MAGICAL, RECOVERY } from "./terms";

const SCALE = scale(["minor", "moderate", "major"]);

/** All these penalties have one type, so that only the worst on each Attribute counts. */
function lowers(attribute: string): Clause {
  return onTrait(attribute, { ...EACH_POINT, type: "severity" });
}

/** A source can make any condition magical, which closes the ordinary ways out. */
const MUNDANE = { none: [`category:${MAGICAL}`] };

const ABLE = ifAble("act");

const SAVE = { usesTn: true, routine: "shakeOff", check: { name: "save", tags: [RECOVERY] }, ...MUNDANE };

/** The conditions that lower one Attribute, and that a daily Save can end. */
function mundane(attribute: Attribute, ...shared: Clause[]): Define {
  return group(
    attribute,
    { counting: "highest", saves: [{ name: `${attribute}-save` }] },
    SCALE,
    lowers(attribute),
    recovers({ on: ["longRest"], ...SAVE }),
    recovers({ on: ["action"], helper: true, routine: "treat", check: { name: "medicine", tn: 2 }, ...MUNDANE }),
    ...shared,
  );
}

const body = mundane("body");
const speed = mundane("speed");
const wit = mundane("wit", remind("turn", "irrational", ABLE), remind("roll", "social", { all: ["social"] }));

const magical = group(
  MAGICAL,
  // Entries are kept apart, since two curses can lower different Attributes and are broken one by one.
  { counting: "separate", categories: [MAGICAL], saves: [{ name: "wit-save" }] },
  SCALE,
  field("attribute", "choice", { choices: [...ATTRIBUTES] }),
  lowers("$attribute"),
  remind("sheet", "onlyMagic"),
);

const HAMPERED = remind("turn", "hampered", ifAble("walk"));
const STILL = join(fixed("movement", 0), blocks("move"));

export const CONDITIONS: Definition[] = [
  body("disease", "virus"),
  body("poison", "poison-bottle"),
  body("exhaustion", "tired-eye"),
  body("weakening-curse", "voodoo-doll"),

  speed(
    "entanglement",
    "spider-web",
    halved("movement"),
    wayOut("escape", { on: ["turnStart"], ...SAVE, ...ABLE }),
    // Its tags say what this Save is against, so that a Healer's dice reach it.
    wayOut("breakFree", { ...SAVE, check: { name: "body-save", tags: [RECOVERY, "entanglement"] } }),
    wayOut("cutFree", { usesTn: true, check: { traits: ["body", "strike"] }, ...MUNDANE }),
  ),
  speed("paralysis", "frozen-body", STILL),
  speed("slowing-magic", "snail", HAMPERED),
  speed("leg-injury", "broken-bone", HAMPERED),

  wit("confusion", "misdirection"),
  wit("fear", "terror", remind("turn", "avoids", ABLE)),
  wit("mind-fog", "fog"),
  wit("psychic-trauma", "psychic-waves"),
  wit("charm", "charm"),

  magical("curse", "cursed-star"),
  magical("petrification", "stone-bust", STILL, blocks("act")),
  magical("polymorph", "frog", remind("turn", "otherForm", ABLE)),
  magical("possession", "spectre", remind("turn", "possessed", ABLE)),

  dead(group("body")),
];
