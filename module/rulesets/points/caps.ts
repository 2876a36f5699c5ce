/** The most successes of a roll that count, as damage or as points. */
import { type AttackContext, type CheckRequest, sum } from "../../engine";
import { ATTRIBUTE_DOMAINS, legendary } from "./traits";

const MELEE_SKILLS = ["weaponry", "brawl"];

/** A spell's power, or a weapon's damage. An ability that states no power uses its damage as one. */
export function weaponFigure({ strike, details }: AttackContext): number {
  return strike.mode === "spell" ? details?.power || strike.damage : strike.damage;
}

function capOfRoll(context: AttackContext, traits: readonly string[]): number {
  const { attacker, strike, details } = context;
  const rolled = sum(traits.map((id) => attacker.trait(id)));
  const skill = sum(traits.filter((id) => !ATTRIBUTE_DOMAINS.has(id)).map((id) => attacker.trait(id)));
  const weapon = weaponFigure(context);
  const might = legendary(attacker.trait("str"));
  const byStrength = traits.includes("str") ? (might * (might + 1)) / 2 : 0;
  const byDexterity = 3 * legendary(attacker.trait("dex"));

  if (strike.mode === "firearms") return 2 * weapon + skill;
  if (strike.mode === "thrown") return attacker.trait("str") + skill + weapon + byStrength + byDexterity;
  if (strike.mode === "archery") return rolled + weapon + (details?.strength ?? 0) + byDexterity;
  if (strike.mode === "spell") return rolled + weapon;
  const isMelee = strike.mode !== "" || traits.some((id) => MELEE_SKILLS.includes(id));
  return isMelee ? rolled + weapon + byStrength : rolled;
}

/** An opposed roll has no cap. A resisted roll is an opposed one, unless it deals damage or is dodged by Reflex. */
export function cap(
  context: AttackContext,
  roll: CheckRequest,
  resist?: Pick<CheckRequest, "name">,
): number | undefined {
  const isOpposed = resist !== undefined && resist.name !== "reflex" && !context.details?.damage;
  if (isOpposed || !roll.traits?.length) return undefined;
  return Math.max(0, capOfRoll(context, roll.traits) + (context.attacker.stats.damageCap ?? 0));
}
