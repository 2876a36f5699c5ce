/** The inherent conditions of going without. Each has a script of the same name, or shares `deprivation`. */
import type { Definition } from "../../../engine";
import { DAY, HOUR } from "../units";
import { field, group, ifAble, join, onRoll, remind, tick, wayOut } from "../../shared/clauses";
import { FORTITUDE } from "./common";

const need = group("needs");

const DEPRIVATION = join(
  field("cycleDays", "number", { min: 1 }),
  tick({ on: "clock", every: DAY, routine: "goWithout", none: ["has:petrified"] }),
);
const VOLUNTARY = ["entry:voluntary"];
const CRAVING = "entry:period=craving";
const WITHDRAWAL = "entry:period=withdrawal";

export const needs: Definition[] = [
  need(
    "suffocating",
    "drowning",
    FORTITUDE,
    onRoll({ value: 10, type: "perfect", any: ["resisting:inhaled", "resisting:by-air"] }),
    tick({ on: "roundEnd", routine: "suffocate", none: ["has:petrified", "has:banished"] }),
    // Letting go of a breath takes no action, so that a creature which cannot act can still do it.
    wayOut("breathe", { all: VOLUNTARY }),
    remind("turn", "needsAir", { none: VOLUNTARY }),
  ),
  need("hunger-and-thirst", "meal", DEPRIVATION),
  need("sleep-deprivation", "coffee-cup", DEPRIVATION),
  need(
    "addiction",
    "syringe",
    FORTITUDE,
    // Each source runs its own course.
    { counting: "separate", cap: 1 },
    field("satisfied", "seconds", { initial: 4 * HOUR }),
    field("cycle", "seconds", { initial: DAY, min: 60 }),
    field("quitCycles", "number", { initial: 3, min: 1 }),
    field("symptom", "condition", { initial: "pain" }),
    field("symptomPoints", "number", { initial: 2 }),
    field("secondSymptom", "condition"),
    field("secondSymptomPoints", "number"),
    field("resistWith", "choice", { choices: ["fortitude", "will"], initial: "fortitude" }),
    wayOut("indulge", { routine: "indulge", ...ifAble("act") }),
    remind("sheet", "satisfied", { none: [CRAVING, WITHDRAWAL] }),
    remind("sheet", "craving", { all: [CRAVING] }),
    remind("gain", "withdrawal", { all: [WITHDRAWAL] }),
    remind("turn", "seeksSource", ifAble("act", "entry:seeking")),
  ),
];
