/** Which lost actions rule out what. */
import type { Ruleset } from "../../engine";

export const efforts: Ruleset["efforts"] = {
  act: { lost: ["all"] },
  attack: { lost: ["attack"], rolls: ["attack"] },
  exert: { lost: ["somatic"] },
  walk: { lost: ["movement"] },
  useHands: { lost: ["somatic", "holding"] },
  parry: { lost: ["somatic", "holding", "move"] },
  stand: { lost: ["somatic", "standing"] },

  // The kinds of action that a way out can cost. A nauseated creature keeps only its move action.
  standard: { lost: ["allButMove"] },
  swift: { lost: ["allButMove"] },
  move: { lost: ["move"] },
  markerSnap: { lost: ["somatic"] },
};
