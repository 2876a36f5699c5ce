/** The twelve states that a creature either has or has not. */
import type { Definition, Recovery } from "../../engine";
import { blocks, dead, field, fixed, group, halved, onRoll, recovers, remind, tick, wayOut } from "../shared/clauses";
import { DAY } from "../shared/parts";
import { effectFields } from "./effects";
import { OWN, STEP, STEP_TYPE } from "./dialect";
import { ALL_CHECKS } from "./marker-states";

const fight = group("fight");
const harm = group("harm");
const hardship = group("hardship");

const PENALTY = { ...ALL_CHECKS, value: -STEP, type: STEP_TYPE };
const BONUS = { ...PENALTY, value: STEP };
const PENALTY_UNLESS_FRENZIED = onRoll({ ...PENALTY, none: [...PENALTY.none, "has:frenzied"] });
const RESTS: Recovery["on"] = ["shortRest", "longRest"];

function climate(id: string, icon: string, shelter: string): Definition {
  return hardship(id, icon, blocks("recoverGrit", "rest"), wayOut(shelter));
}

export const STATES: Definition[] = [
  fight(
    "down",
    "falling",
    onRoll({ ...PENALTY, all: ["skill"] }),
    fixed("speed", 0),
    wayOut("getUp", { cost: "snap" }),
  ),
  fight(
    "frenzied",
    "enrage",
    field("exchange", "boolean", { initial: true }),
    onRoll({ ...BONUS, all: ["strength"], none: ["skill"] }),
    onRoll({ ...BONUS, all: ["attack"] }),
    onRoll({ ...PENALTY, all: ["defense"] }),
    recovers({ on: ["combatEnd"] }),
  ),

  harm(
    "injured",
    "arm-sling",
    PENALTY_UNLESS_FRENZIED,
    recovers({ on: ["longRest", "action"], check: { name: "recover" } }),
  ),
  harm("flustered", "spiral-arrow", PENALTY_UNLESS_FRENZIED, wayOut("gainFocus")),
  harm(
    "shaken",
    "terror",
    PENALTY_UNLESS_FRENZIED,
    wayOut("leaveEncounter", { on: ["combatEnd", ...RESTS, "action"] }),
  ),
  harm(
    "out",
    "knocked-out-stars",
    blocks("control"),
    remind("gain", "out"),
    recovers({ on: ["combatEnd"], routine: "narrate" }),
    wayOut("comeRound", { on: [...RESTS, "action"] }),
  ),
  dead(harm),

  hardship("burdened", "knapsack", onRoll({ ...PENALTY, all: ["strength"] }), halved("speed")),
  climate("cold", "thermometer-cold", "warmShelter"),
  climate("hot", "thermometer-hot", "coolShelter"),
  hardship(
    "exhausted",
    "tired-eye",
    blocks("recoverGrit", "bonuses"),
    wayOut("restAndEat", { on: RESTS }),
    wayOut("restAndEat", { routine: "restAndEat" }),
  ),
  hardship(
    "sick",
    "vomiting",
    { fields: effectFields(OWN) },
    field("needsCure", "boolean"),
    field("hasCure", "boolean"),
    field("noRest", "boolean"),
    field("streak", "number"),
    blocks("recoverGrit"),
    tick({ on: "clock", every: DAY, routine: "sickDay" }),
  ),
  hardship("strapped", "two-coins", remind("roll", "strapped", { all: ["buy"] }), wayOut("gainCurrency")),
];
