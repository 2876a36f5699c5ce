/**
 * The Health track: boxes that are unhurt, or that have one of three grades of damage. The counters keep all damage
 * taken. A track that has become too short for it shows the worst, and the rest shows again when the track grows.
 */
import { applyLines, type Draft, type View } from "../../engine";
import { figureOf } from "./figures";

/** Mildest first. Each is a counter, and a stat. */
export const GRADES = ["bashing", "lethal", "aggravated"] as const;
type Grade = (typeof GRADES)[number];

type Boxes = Record<Grade | "health", number>;

/** The length of the track with the boxes that seals have taken away. A creature dies only when all these are lost. */
export function unsealedBoxCount(view: View): number {
  const unsealed = (trait: string): number => {
    const losses = view.traitLines.get(trait)?.filter(({ origin, value }) => origin === "condition" && value < 0) ?? [];
    return losses.reduce((value, loss) => value - loss.value, view.trait(trait));
  };
  const length = figureOf(view.state, "healthMax", { sta: unsealed("sta"), size: unsealed("size") });
  return Math.max(1, applyLines(length, view.sheet.lines("healthMax")));
}

/** The boxes that show on a track of this length. */
export function boxesOf(creature: Pick<Draft, "counter">, length: number): Boxes {
  const aggravated = Math.min(length, creature.counter("aggravated"));
  const lethal = Math.min(length - aggravated, creature.counter("lethal"));
  const bashing = Math.min(length - aggravated - lethal, creature.counter("bashing"));
  return { health: length - aggravated - lethal - bashing, bashing, lethal, aggravated };
}

/** Marks damage on a track of this length, and returns the amount for which there was no room. */
function mark(draft: Draft, length: number, amount: number, grade: Grade): number {
  const boxes = boxesOf(draft, length);
  let left = amount;
  const turn = (from: keyof Boxes, to: Grade): void => {
    const turned = Math.min(left, boxes[from]);
    boxes[from] -= turned;
    boxes[to] += turned;
    left -= turned;
    if (from !== "health") draft.bump(from, -turned);
    draft.bump(to, turned);
  };
  turn("health", grade);
  turn("bashing", grade === "aggravated" ? grade : "lethal");
  turn("lethal", "aggravated");
  return left;
}

/** A blow fills the boxes that show, and what is left of it goes on into the sealed ones. */
function wound(draft: Draft, amount: number, grade: Grade): void {
  const { view } = draft;
  const left = mark(draft, view.stats.healthMax ?? 0, amount, grade);
  if (left > 0) mark(draft, unsealedBoxCount(view), left, grade);
}

export function damage(draft: Draft, amount: number, kind: string): boolean {
  if (amount === 0) return false;
  wound(draft, amount, GRADES.find((grade) => grade === kind) ?? "lethal");
  return true;
}

export function heal(draft: Draft, amount: number, kind: string): void {
  draft.bump(kind, -amount);
}

/** An edit of the bar. Boxes are lost as lethal damage, and come back mildest first. */
export function setHealth(draft: Draft, value: number): void {
  const { health = 0, healthMax = 0 } = draft.view.stats;
  if (value < health) return wound(draft, health - value, "lethal");
  if (value === health) return;
  // Damage that does not show must go too, or it would take the place of the boxes that were healed.
  const taken = GRADES.reduce((total, grade) => total + draft.counter(grade), 0);
  let left = taken - (healthMax - value);
  for (const grade of GRADES) {
    const healed = Math.min(left, draft.counter(grade));
    draft.bump(grade, -healed);
    left -= healed;
  }
}
