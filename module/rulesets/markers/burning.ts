/** Burning waits for its effect dice, so that a snap can put a marker out first. */
import { canRecover, drain, requireFaces, type Script } from "../../engine";
import { askAnew, revise } from "../shared/steps";
import type { Dialect } from "./dialect";

const SIDES = 6;
const DICE_PER_MARKER = 2;

/** Any more wait for the next turn, which keeps the roll within the faces that one command takes. */
const MOST_MARKERS = 400;

export function burning({ word, losses }: Dialect): Script {
  const kind = word("effectDice");
  return {
    routines: {
      [word("burn")](draft, { condition, value }) {
        askAnew(draft, {
          kind,
          condition,
          dice: { count: DICE_PER_MARKER * Math.min(value, MOST_MARKERS), sides: SIDES },
        });
      },

      [kind](draft, { condition = "", prompt, faces = [] }) {
        // A total does not tell the colours apart.
        requireFaces(faces, SIDES, prompt?.dice?.count ?? 0);
        const green = faces.filter((face) => face <= 3).length;
        const red = faces.filter((face) => face === SIDES).length;
        const blue = faces.length - green - red;
        draft.note(kind, { condition, green, blue, red });

        const entries = draft.entries(condition);
        const { source, categories, secret } = entries[0] ?? {};
        drain(draft, entries.filter(canRecover), faces.length / DICE_PER_MARKER);
        if (blue > 0) draft.run(losses.grit(blue));
        if (red > 0) draft.run(losses.hits(red));
        if (green > 0) draft.run({ type: "add", condition, amount: green, source, categories, secret });
      },
    },

    /** A marker that is put out takes its dice with it. */
    settle: (draft) =>
      revise(draft, kind, ({ condition = "", dice }) => ({
        dice: { count: Math.min(dice?.count ?? 0, DICE_PER_MARKER * draft.view.value(condition)), sides: SIDES },
      })),
  };
}
