/** The two kinds of points that hurt every turn. */
import type { Definition } from "../../../engine";
import { ATTRIBUTES } from "../traits";
import { bodyPoint } from "./body-points";
import { type Clause, field, ifAble, implies, onRoll, remind, wayOut } from "../../shared/clauses";
import { DEVASTATING, MANIC, restSave, rolling, severe } from "./common";

const MAGICAL = ["entry:fire=magical", "category:magic"];
const UNLESS_MAGICAL = { none: MAGICAL };
const FIGHTING_FIRE = { cost: "standard", ...UNLESS_MAGICAL };
const NO_ORGANS = ["is:undead", "is:construct", "is:spirit"];

/** Lethal damage, and then damage to traits as well, from the devastating stage until the last point is gone. */
function ravages(traits: string[], ...spared: string[]): Clause {
  const none = ["has:banished", ...spared];
  return {
    tiers: [{ ...DEVASTATING, latch: true }],
    ticks: [
      { on: "turnEnd", effect: "damage", kind: "lethal", per: "point" },
      { on: "turnEnd", effect: "traitDamage", traits, value: 2, from: DEVASTATING.id, none },
    ],
  };
}

export const harmPoints: Definition[] = [
  bodyPoint(
    "burn",
    "flame",
    ["dex", "sta"],
    { cancels: "freeze" },
    field("fire", "choice", { choices: ["natural", "malicious", "magical"], initial: "natural" }),
    ravages(ATTRIBUTES.physical),
    severe("blinded"),
    severe("suffocating"),
    restSave(MANIC, ...MAGICAL),
    wayOut("dieDown", { on: ["roundEnd"], removes: "one", all: ["entry:fire=natural"], ...UNLESS_MAGICAL }),
    wayOut("putOut", rolling({ name: "reflex" }, { ...FIGHTING_FIRE, ...ifAble("useHands") })),
    wayOut("rollOnGround", rolling({ name: "reflex", tags: ["rolling"] }, { ...FIGHTING_FIRE, ...ifAble("walk") })),
    onRoll({ value: 2, all: ["rolling"] }),
    wayOut("douse", UNLESS_MAGICAL),
    remind("turn", "magicalFire", { any: MAGICAL }),
  ),
  bodyPoint(
    "bleed",
    "blood",
    ["str", "sta"],
    ravages(["sta"], ...NO_ORGANS),
    onRoll({ value: -1, per: "excess", from: "severe", none: ["initiative"] }),
    implies("unconscious", { from: DEVASTATING.id, none: NO_ORGANS }),
    wayOut("staunch", rolling({ traits: ["sta"] }, { on: ["turnStart"], cost: "swift", ...ifAble("exert") })),
    wayOut("firstAid", rolling({ traits: ["dex", "medicine"] }, { cost: "standard", helper: true })),
    remind("sheet", "firstAidTouch"),
  ),
];
