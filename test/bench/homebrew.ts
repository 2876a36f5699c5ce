import { apply, create, type Definition } from "../../dist/rules.js";
import { ratio, sideBySide } from "./measure";

const TURN = ["turnStart", "turnEnd", "roundEnd"] as const;
const TURNS_A_SAMPLE = 5;

/** `latching` has a tier that latches, and `growing` adds to its own points in place of dealing damage. */
type Variant = "plain" | "latching" | "growing";

/** A condition that does what most homebrew does: it hinders, hurts each turn and fades. */
function homebrew(index: number, variant: Variant): Definition {
  const id = `brew-${index}`;
  return {
    id,
    counting: "doses",
    keys: ["sta", "res"],
    tiers: [
      { id: "mild", at: 0 },
      { id: "severe", at: 1, latch: variant === "latching" },
    ],
    modifiers: [
      { on: "roll", value: -1, per: "point", any: ["attack"] },
      { on: "stat", key: "speed", value: -1 },
    ],
    ticks: [
      variant === "growing"
        ? { on: "turnEnd", effect: "add", condition: id }
        : { on: "turnEnd", effect: "damage", kind: "bashing" },
    ],
    recovery: [{ on: ["roundEnd"], removes: "one" }],
  };
}

/** Returns a function that gives the milliseconds of one turn for a creature with this many conditions. */
function turnWith(count: number, variant: Variant): () => number {
  const definitions = Array.from({ length: count }, (_, index) => homebrew(index, variant));
  const options = { definitions };
  // The creature is large enough to survive the turn, since nothing ticks on the dead.
  let start = create("points", { size: 1000 });
  for (const { id } of definitions) start = apply(start, { type: "add", condition: id, amount: 4 }, options).state;

  return () => {
    const begun = performance.now();
    for (let turn = 0; turn < TURNS_A_SAMPLE; turn += 1) {
      let state = start;
      for (const type of TURN) state = apply(state, { type }, options).state;
    }
    return (performance.now() - begun) / TURNS_A_SAMPLE;
  };
}

export async function measureHomebrewTurn() {
  const plain = await sideBySide(21, turnWith(20, "plain"), turnWith(200, "plain"));
  const latching = await sideBySide(21, turnWith(20, "latching"), turnWith(200, "latching"));
  const growing = await sideBySide(21, turnWith(20, "growing"), turnWith(200, "growing"));
  return [
    ratio("A turn with 200 homebrew conditions held, against 20", plain, 20),
    ratio("The same, with a tier of each latched", latching, 20),
    ratio("The same, with ticks that add points", growing, 20),
  ];
}
