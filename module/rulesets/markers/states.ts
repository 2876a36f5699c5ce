/** The twelve states that a creature either has or has not. */
import type { Definition, Modifier, Recovery } from "../../engine";
import { blocks, button, dead, define, field, fixed, halved, remind } from "../shared/clauses";
import { DAY } from "../shared/parts";
import { effectFields } from "./effects";
import { OWN, STEP, STEP_TYPE } from "./dialect";
import { ALL_CHECKS } from "./marker-states";

const PENALTY = { ...ALL_CHECKS, value: -STEP, type: STEP_TYPE } satisfies Modifier;
const BONUS = { ...PENALTY, value: STEP } satisfies Modifier;
const UNLESS_FRENZIED = { ...PENALTY, none: [...PENALTY.none, "has:frenzied"] } satisfies Modifier;
const RESTS: Recovery["on"] = ["shortRest", "longRest"];

function climate(id: string, icon: string, shelter: string): Definition {
  return define(id, icon, "hardship", {
    blocks: blocks("recoverGrit", "rest"),
    recovery: [button(shelter)],
  });
}

export const STATES: Definition[] = [
  define("down", "falling", "fight", {
    modifiers: [{ ...PENALTY, all: ["skill"] }, fixed("speed", 0)],
    recovery: [button("getUp", { cost: "snap" })],
  }),
  define("frenzied", "enrage", "fight", {
    fields: [field("exchange", "boolean", true)],
    modifiers: [
      { ...BONUS, all: ["strength"], none: ["skill"] },
      { ...BONUS, all: ["attack"] },
      { ...PENALTY, all: ["defense"] },
    ],
    recovery: [{ on: ["combatEnd"] }],
  }),

  define("injured", "arm-sling", "harm", {
    modifiers: [UNLESS_FRENZIED],
    recovery: [{ on: ["longRest", "action"], check: { name: "recover" } }],
  }),
  define("flustered", "spiral-arrow", "harm", {
    modifiers: [UNLESS_FRENZIED],
    recovery: [button("gainFocus")],
  }),
  define("shaken", "terror", "harm", {
    modifiers: [UNLESS_FRENZIED],
    recovery: [{ on: ["combatEnd", ...RESTS, "action"], label: "leaveEncounter" }],
  }),
  define("out", "knocked-out-stars", "harm", {
    blocks: blocks("control"),
    reminders: [remind("gain", "out")],
    recovery: [
      { on: ["combatEnd"], routine: "narrate" },
      { on: [...RESTS, "action"], label: "comeRound" },
    ],
  }),
  dead("harm"),

  define("burdened", "knapsack", "hardship", {
    modifiers: [{ ...PENALTY, all: ["strength"] }, halved("speed")],
  }),
  climate("cold", "thermometer-cold", "warmShelter"),
  climate("hot", "thermometer-hot", "coolShelter"),
  define("exhausted", "tired-eye", "hardship", {
    blocks: blocks("recoverGrit", "bonuses"),
    recovery: [{ on: [...RESTS, "action"], label: "restAndEat" }],
  }),
  define("sick", "vomiting", "hardship", {
    fields: [
      ...effectFields(OWN),
      field("needsCure", "boolean"),
      field("hasCure", "boolean"),
      field("noRest", "boolean"),
      field("streak", "number"),
    ],
    blocks: blocks("recoverGrit"),
    ticks: [{ on: "clock", every: DAY, routine: "sickDay" }],
  }),
  define("strapped", "two-coins", "hardship", {
    reminders: [remind("roll", "strapped", { all: ["buy"] })],
    recovery: [button("gainCurrency")],
  }),
];
