import type { CheckRequest } from "../model/request";
import { requireChoice } from "../model/fields";
import type { AttackContext } from "../model/attack";

/** The roll of an attack: its mode's, or the weapon's own traits, aimed at the target as it now stands. */
export function aimAttack(context: AttackContext, own: Pick<CheckRequest, "traits" | "tags"> = {}): CheckRequest {
  const { attack } = context.attacker.ruleset;
  const { mode } = context.strike;
  requireChoice(
    "mode",
    mode,
    attack.modes.map(({ id }) => id),
  );
  const roll = attack.modes.find(({ id }) => id === mode)?.roll ?? {};
  return attack.aim(context, {
    ...roll,
    ...(own.traits?.length ? { name: undefined, traits: own.traits } : {}),
    tags: [...new Set(["attack", ...(roll.tags ?? []), ...(own.tags ?? [])])],
    against: context.target?.context.options.self,
  });
}
