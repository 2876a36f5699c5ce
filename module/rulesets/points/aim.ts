/** The lines that a weapon and a target's Defense bring to an attack, and that armor brings to a save against an area. */
import { type AttackContext, type CheckRequest, type Command, type ExtraLine, OrdealError } from "../../engine";
import type { Declared, StatSheet, View } from "../../engine";
import { weaponFigure } from "./caps";
import { CALLED_SHOT, legendaryGuard } from "./defense";
import { coveringOf, layersOf, piercingOf, sheetAgainst, strippedBy } from "./piercing";
import { legendary } from "./traits";

const WILLPOWER_DEFENSE = 3;

function withEffect(lines: ExtraLine[]): ExtraLine[] {
  return lines.filter(({ value }) => value !== 0);
}

/** High-speed takes Base last. Once Base is gone, so are the extra successes that Legendary Attributes give. */
function declarableSuccesses(context: AttackContext, sheet: StatSheet): number {
  const { defenseSuccesses = 0, baseDefense = 0 } = sheet.values;
  const losesBase = baseDefense > 0 && piercingOf(context).speed >= layersOf(sheet).fast;
  return Math.max(0, defenseSuccesses - (losesBase ? legendaryGuard(sheet.view) : 0));
}

export function declarable(context: AttackContext): Declared {
  if (!context.target) return {};
  const sheet = sheetAgainst(context, context.target, context.details?.tags ?? []);
  return { successes: declarableSuccesses(context, sheet), willpower: Boolean(sheet.values.willpower) };
}

export function declaredLine(successes: number): ExtraLine {
  return { id: "declaredSuccesses", value: -successes, op: "result" };
}

function declaredLines(context: AttackContext, sheet: StatSheet): ExtraLine[] {
  const { successes = 0, willpower = false } = context.details?.declared ?? {};
  const limit = declarableSuccesses(context, sheet);
  if (successes > limit) throw new OrdealError("tooManyDeclared", { limit });
  if (willpower && !sheet.values.willpower) throw new OrdealError("noWillpowerToDefend");
  return [{ id: "willpowerDefense", value: willpower ? -WILLPOWER_DEFENSE : 0 }, declaredLine(successes)];
}

function defenseLines(context: AttackContext, target: View, tags: readonly string[]): ExtraLine[] {
  const sheet = sheetAgainst(context, target, tags);
  const stripped = strippedBy(piercingOf(context), sheet);
  return [
    { id: "defense", value: -(sheet.values.defense ?? 0) },
    { id: "highSpeed", value: stripped.speed },
    { id: "armorPiercing", value: stripped.armor },
    { id: "magicPiercing", value: stripped.magic },
    ...declaredLines(context, sheet),
  ];
}

export function aim(context: AttackContext, { tags = [], ...roll }: CheckRequest): CheckRequest {
  const { strike, attacker, target, details } = context;
  const usesStrength = details?.isSimple === false && roll.traits?.includes("str");
  const lines = [
    // Each success is 1 damage, so a weapon's damage is dice, as its bonus is.
    { id: "weapon", label: strike.label, value: strike.bonus + weaponFigure(context) },
    { id: "legendaryStrength", value: usesStrength ? legendary(attacker.trait("str")) : 0 },
    { id: "calledShot", value: tags.includes("called-shot") ? -CALLED_SHOT : 0 },
    ...(target ? defenseLines(context, target, tags) : []),
  ];
  return { ...roll, tags: target && !target.has("helpless") ? [...tags, "guarded"] : tags, extra: withEffect(lines) };
}

export function declaredCost({ details }: AttackContext): Command[] {
  const { successes = 0, willpower = false } = details?.declared ?? {};
  const commands: Command[] = [];
  if (successes > 0) commands.push({ type: "declareSuccesses", amount: successes });
  if (willpower) commands.push({ type: "track", track: "willpower", by: -1 });
  return commands;
}

/** Against an area, a Reflex save gains what armor-piercing leaves of armor, and cover. High-speed costs it dice. */
export function resist(context: AttackContext, roll: CheckRequest): CheckRequest {
  const { target } = context;
  if (!target || roll.name !== "reflex") return roll;
  const sheet = sheetAgainst(context, target, ["area"]);
  const piercing = piercingOf(context);
  const covering = coveringOf(sheet);
  const lines = [
    { id: "areaArmor", value: covering },
    { id: "armorPiercing", value: -Math.min(covering, piercing.armor) },
    { id: "cover", value: sheet.values.coverDefense ?? 0 },
    { id: "highSpeed", value: -piercing.speed },
  ];
  const tags = [...new Set([...(roll.tags ?? []), "area"])];
  return { ...roll, tags, extra: [...(roll.extra ?? []), ...withEffect(lines)] };
}
