/** The points that hinder the body and the senses. */
import type { Definition } from "../../../engine";
import { ATTRIBUTES } from "../traits";
import { type Clause, join, onRoll, remind, wayOut, when } from "../../shared/clauses";
import {
  ABLE_TO_FALL,
  DEVASTATING,
  DRAINED,
  FORTITUDE,
  IMMOBILE,
  loseDice,
  MANIC,
  pointsOf,
  restSave,
  ruins,
  severe,
  SLOWED,
  WILL,
} from "./common";

export const bodyPoint = pointsOf("bodyPoints");

const STR_DEX = ["str", "dex"];
const STA_PER = ["sta", "per"];
const STA_RES = ["sta", "res"];

/** A Reflex save adds Athletics, but is no Athletics roll. */
const CLUMSY = join(when({ none: ["save"] }, loseDice("attack", "athletics")), SLOWED);
const STIFF = join(loseDice("physical"), SLOWED, DRAINED);
const BOUND = join(CLUMSY, DRAINED, severe("held"));
export const GROGGY = join(CLUMSY, loseDice("per"));

function overflows(overflow: string[]): Clause {
  return { tiers: [DEVASTATING], overflow };
}

export const bodyPoints: Definition[] = [
  bodyPoint(
    "freeze",
    "snowflake-2",
    STR_DEX,
    FORTITUDE,
    { cancels: "burn" },
    STIFF,
    severe("frozen"),
    restSave(MANIC, "scene:cold"),
    wayOut("thaw", { on: ["roundEnd"], removes: "one", none: ["scene:cold"] }),
  ),
  bodyPoint("tinnitus", "ringing-bell", STA_PER, loseDice("listening"), ruins("deafened")),
  bodyPoint(
    "dazzle",
    "sun-radiations",
    STA_PER,
    // Precise work takes half, although it is done by sight.
    when({ none: ["has:blinded", "precise"] }, loseDice("sight", "lip-reading")),
    when({ none: ["has:blinded"] }, loseDice("attack"), onRoll({ value: -0.5, per: "point", any: ["precise"] })),
    ruins("blinded"),
  ),
  bodyPoint(
    "nausea",
    "stomach",
    STA_RES,
    FORTITUDE,
    { saves: [{ traits: ["res", "survival"] }] },
    when({ none: ["save"] }, loseDice("attack", "skill", "technique", "spell")),
    severe("nauseated"),
  ),
  bodyPoint("crystallization", "crystal-growth", ["res", "com"], WILL, STIFF, ruins("petrified")),
  bodyPoint("entangle", "spider-web", STR_DEX, BOUND),
  bodyPoint("paralysis", "electric", STA_RES, BOUND),
  bodyPoint(
    "pain",
    "broken-bone",
    STA_RES,
    loseDice("social", "mental", "will"),
    DRAINED,
    severe("unconscious"),
    overflows(["sta", "res", "com"]),
  ),
  bodyPoint("stun", "knockout", STA_RES, GROGGY, severe("unconscious")),
  bodyPoint(
    "fatigue",
    "weight-crush",
    ["sta", "str"],
    loseDice(...STR_DEX),
    SLOWED,
    severe("exhausted"),
    overflows(ATTRIBUTES.physical),
    restSave(MANIC, "entry:deprivation"),
    remind("sheet", "deprivedFatigue", { any: ["entry:deprivation"] }),
  ),
  bodyPoint(
    "stall",
    "snail",
    STR_DEX,
    SLOWED,
    when({ from: "severe" }, IMMOBILE),
    remind("gain", "stallFalls", { from: "severe", ...ABLE_TO_FALL }),
  ),
];
