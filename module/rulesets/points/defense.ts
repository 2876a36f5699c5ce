/** Defense, part by part, against one attacker and one kind of attack. */
import { applyLines, type Line, ruleLine, type StatSheet } from "../../engine";
import { legendary } from "./traits";

/** Counts the attacks received this round. */
export const ATTACKS = "attacks";
export const PARRY_SKILLS = ["brawl", "weaponry"];

/** The counter that is 1 while the creature parries with a Skill. */
export function parrying(skill: string): string {
  return `parrying:${skill}`;
}

export const DEFENSE_PARTS = ["baseDefense", "dodgeDefense", "parryDefense", "insightDefense", "armor", "shield"];

interface Part {
  id: string;
  base: number;
  left: number;
  lines: Line[];
}

/** Takes a penalty from each part in turn, none below 0. */
function drain(parts: readonly Part[], line: Line): void {
  let owed = -line.value;
  for (const part of parts) {
    const taken = Math.min(owed, part.left);
    if (taken <= 0) continue;
    part.left -= taken;
    part.lines.push({ ...line, value: -taken });
    owed -= taken;
  }
}

export function setDefense(sheet: StatSheet): void {
  const { view, occasion } = sheet;
  const part = (id: string, base: number): Part => ({ id, base, left: applyLines(base, sheet.lines(id)), lines: [] });
  const skill = PARRY_SKILLS.find((id) => view.counter(parrying(id)) > 0);
  const parts = [
    part("baseDefense", Math.min(view.trait("dex"), view.trait("per"))),
    part("dodgeDefense", legendary(view.trait("dex"))),
    part("parryDefense", skill ? view.trait(skill) : 0),
  ];
  for (const line of sheet.lines("defenseDrain")) drain(parts, line);
  const attacks = view.counter(ATTACKS);
  if (attacks > 0)
    drain(parts.toReversed(), ruleLine("multipleAttacks", -applyLines(attacks, sheet.lines("multipleAttacks"))));

  let total = 0;
  for (const { id, base, lines } of parts) total += sheet.set(id, base, { lines });
  total += sheet.set("insightDefense", legendary(view.trait("per")));
  total += sheet.set("armor", 0, occasion.facts.has("touch") ? { lines: [ruleLine("touch", 0, { op: "set" })] } : {});
  total += sheet.set("shield", 0);
  sheet.set("defense", total, { parts: DEFENSE_PARTS });
}
