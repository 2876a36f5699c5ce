import { resolveAction, simpleAction } from "../../module/engine";

/** The commands that an item with only the simple fields gives its target, for a roll with this verdict. */
export function simpleHit({ strike, attacker, target }, verdict, name) {
  const use = { action: simpleAction(attacker.ruleset, strike), user: attacker, item: { name, damage: strike.damage } };
  return resolveAction(use, [{ view: target, result: verdict.result, hit: verdict.success }]).targets[0].commands;
}
