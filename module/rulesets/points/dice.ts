/** The d10 pool. */
import { type Check, type Dice, requireFaces, sum } from "../../engine";
import { addCounts, type Counts, hitsAmong, hitsBefore } from "../shared/chances";
import { halve } from "./units";

interface Pool {
  dice: number;
  /** The least face that succeeds. */
  target: number;
  /** The least face that rolls again; 11 if none does. */
  again: number;
}

function poolOf({ total, facts }: Check): Pool {
  if (total <= 0) return { dice: 1, target: 10, again: 10 };
  if (facts.includes("coup-de-grace")) return { dice: total, target: 1, again: 11 };
  const again = [8, 9].find((face) => facts.includes(`${face}-again`)) ?? 10;
  return { dice: total, target: 8, again };
}

/** Lost successes come off first, extra ones count only if a rolled one remains, and halving comes last. */
function adjust(rolled: number, { modifiers }: Check): number {
  const changes = modifiers.filter(({ op }) => op === "result").map(({ value }) => value);
  const kept = rolled + sum(changes.filter((value) => value < 0));
  if (kept <= 0) return 0;
  const halvings = modifiers.filter(({ op }) => op === "halveResult").length;
  return halve(kept + sum(changes.filter((value) => value > 0)), halvings);
}

/**
 * Each die is thrown until it shows a face that does not roll again. Every face that did roll again is a success, and
 * the last face may be one more. The two counts do not depend on each other.
 */
function rolledSuccesses({ dice: count, target, again }: Pool): Counts {
  const finalFaces = again - 1;
  const fromRerolls = hitsBefore(count, (10 - finalFaces) / 10);
  const fromFinalFaces = hitsAmong(count, (again - target) / finalFaces);
  return addCounts(fromRerolls, fromFinalFaces);
}

export const dice: Dice = {
  unit: "successes",
  total: "pool",
  adjustsResult: true,
  formula(check) {
    const { dice: count, target, again } = poolOf(check);
    return `${count}d10${again > 10 ? "" : `x>=${again}`}cs>=${target}`;
  },
  score(faces, check) {
    const { dice: count, target, again } = poolOf(check);
    requireFaces(faces, 10, count, count + faces.filter((face) => face >= again).length);
    return adjust(faces.filter((face) => face >= target).length, check);
  },
  judge(result, { total, tn = 1 }, _, faces) {
    const successes = Math.max(0, result);
    const success = successes >= Math.max(1, tn);
    const failure = total <= 0 && faces?.[0] === 1 ? "botch" : "failure";
    return { result, success, successes, label: success ? "success" : failure };
  },
  distribution(check) {
    const { least, chances } = rolledSuccesses(poolOf(check));
    return chances.map((chance, index) => ({ result: adjust(least + index, check), chance }));
  },
};
