/** A pool of d6s. The first face is the wild die's. */
import { type Check, type Dice, requireFaces, sum } from "../../engine";
import { addCounts, type Counts, hitsAmong } from "../shared/chances";
import { counted } from "../shared/parts";

const SIDES = 6;

/** What each face of the wild die is worth. */
const WILD = [-1, 0, 0, 0, 1, 2];

const WILD_COUNTS: Counts = { least: -1, chances: [1 / 6, 3 / 6, 1 / 6, 1 / 6] };

const poolOf = ({ total }: Check): number => Math.max(1, total);

export const wildPool: Dice = {
  unit: "successes",
  total: "pool",
  formula: (check) => (poolOf(check) > 1 ? `1d6 + ${poolOf(check) - 1}d6` : "1d6"),
  score(faces, check) {
    requireFaces(faces, SIDES, poolOf(check));
    return Math.max(0, sum(faces.map((face, index) => (index === 0 ? (WILD[face - 1] ?? 0) : Number(face >= 5)))));
  },
  judge: (result, { tn = 1 }) => counted(result, result >= tn),
  distribution(check) {
    const { least, chances } = addCounts(WILD_COUNTS, hitsAmong(poolOf(check) - 1, 1 / 3));
    return chances.map((chance, index) => ({ result: Math.max(0, least + index), chance }));
  },
};
