/** Rolling under a score, with bonuses and penalties that come to one step at most. */
import { type CheckDefinition, type Dice, dieAndBonus, eachFace, type Line, requireFaces } from "../../engine";
import { ruleLine, type Script, type Settings, sum } from "../../engine";
import { roll } from "../shared/parts";
import { blocker } from "./blocks";
import { STEP, STEP_TYPE } from "./dialect";
import { SCORES } from "./traits";

export const DIE_SETTING = { id: "markersDie", initial: 20, range: { min: 4, max: 100 } };

const sidesOf = (settings: Settings): number => Number(settings[DIE_SETTING.id]);

export const rollUnder: Dice = {
  unit: "margin",
  total: "target",
  formula: (_, settings) => `1d${sidesOf(settings)}`,
  score(faces, { total }, settings) {
    requireFaces(faces, sidesOf(settings), 1);
    return total - sum(faces);
  },
  /** A check's TN is the margin that it must reach. */
  judge(result, { tn = 0 }, settings, faces) {
    const isFumble = faces?.[0] === sidesOf(settings);
    const success = !isFumble && result >= tn;
    const label = isFumble ? "fumble" : success ? "success" : "failure";
    return { result, success, successes: success ? Math.max(1, result) : 0, label };
  },
  distribution: ({ total }, settings) => eachFace(sidesOf(settings), (face) => total - face),
};

export const CHECKS: CheckDefinition[] = [
  roll("attack", "fight", ["strength", "fight"]),
  roll("defense", "fight", ["sense", "dodge"]),
  roll("initiative", "fight", ["sense"], { dice: dieAndBonus(20) }),
  roll("hits", "harm", ["strength"]),
  roll("wits", "harm", ["sense"]),
  roll("resolve", "harm", ["heart"]),
  roll("fortitude", "hardship", ["strength"]),
  roll("recover", "hardship", ["strength"]),
  roll("buy", "hardship", ["heart", "trade"]),
];

const isStep = ({ type }: Line): boolean => type === STEP_TYPE;

function scoreOver(traits: readonly string[]): string | undefined {
  return SCORES.find(({ skills }) => skills.some((skill) => traits.includes(skill)))?.id;
}

export const steps: Script = {
  facts(_, facts, traits) {
    const score = scoreOver(traits);
    return score ? [score, "skill"] : facts.has("attack") || facts.has("defense") ? ["skill"] : [];
  },

  lines({ view, facts, traits }) {
    // A skill that is named alone still rolls under its trait.
    const score = SCORES.some(({ id }) => traits.includes(id)) ? undefined : scoreOver(traits);
    return [
      ...(score ? [ruleLine("score", view.trait(score))] : []),
      ...(facts.has("bonus") ? [ruleLine("bonus", STEP, { type: STEP_TYPE })] : []),
      ...(facts.has("penalty") ? [ruleLine("penalty", -STEP, { type: STEP_TYPE })] : []),
    ];
  },

  limit({ view }, lines) {
    const kept = blocker(view, "bonuses") ? lines.filter((line) => !isStep(line) || line.value < 0) : lines;
    const net = sum(kept.filter(isStep).map(({ value }) => value));
    const excess = net - Math.max(-STEP, Math.min(STEP, net));
    if (excess === 0) return kept;
    // Showing that the limit applies would tell of a penalty that is secret.
    const secret = kept.some((line) => isStep(line) && line.secret) || undefined;
    return [...kept, { ...ruleLine("oneStep", -excess), ...(secret && { secret }) }];
  },
};
