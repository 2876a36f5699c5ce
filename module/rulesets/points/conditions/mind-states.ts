/** The inherent conditions of the mind. Most of what they do is for a person to judge. */
import type { Definition } from "../../../engine";
import { blocks, group, ifAble, implies, onRoll, remind, TARGETED, wayOut } from "../../shared/clauses";
import { loseDefense, MIND, OWN_SAVE, WILL } from "./common";

const GROUP = "mindStates";
const state = group(GROUP, MIND, WILL);

export const mindStates: Definition[] = [
  state(
    "infatuated",
    "chained-heart",
    TARGETED,
    onRoll({ per: "trait", trait: "res", type: "enhancement", all: ["seeking", "opposed"] }),
    wayOut("resistOrder", { check: OWN_SAVE, usesTn: true }),
    remind("turn", "obeys", ifAble("act")),
    remind("sheet", "cravesAttention"),
  ),
  state("world-weary", "tear-tracks", loseDefense("dodge", "parry"), remind("turn", "listless", ifAble("act"))),
  state("manic", "delighted", blocks("calm"), remind("roll", "impatient", { any: ["extended"] })),
  state("terrified", "screaming", TARGETED, remind("turn", "flees", ifAble("walk"))),
  state(
    "enraged",
    "enrage",
    TARGETED,
    implies("flat-footed"),
    remind("turn", "rages", { ...ifAble("attack"), none: ["has:nauseated"] }),
  ),
  group(GROUP)("mental-disorder", "split-arrows", remind("gain", "chooseDisorder")),
];
