/** An ordinary effect as a sheet lists it: what it changes in words, and why it does not count, if it does not. */
import type { EffectChange } from "../../compat";
import { bonusesOf, bonusTypeOf, faultOf, idleReason, inActionTerms, bearerView } from "../../data/effects";
import { errorText } from "../../text/notify";
import { effectKeyText, formulaText, phrase } from "../../text/formula-words";
import { lineEffect, term } from "../../text/terms";

export interface EffectRow {
  id: string | null;
  uuid: string;
  name: string;
  img: string | null;
  /** The name of the item that it comes from, on an actor's sheet. */
  source?: string;
  type?: string;
  /** Worded by `ORDEAL.Bonus.state.<state>`. */
  state: "on" | "off" | "ended";
  /** Worded by `ORDEAL.Bonus.idle.<idleReason>`. */
  idleReason?: string;
  bonuses: { index: number; text: string; fault?: string }[];
}

/** "Strength +2", or a sentence if the amount is a formula. */
function changeText(ruleset: string, { key, op, amount }: EffectChange): string {
  const name = effectKeyText(ruleset, key);
  if (typeof amount === "number") return `${name} ${lineEffect({ op, value: amount })}`;
  return phrase(`op.${op}`, { name, amount: formulaText(ruleset, inActionTerms(amount)) });
}

function stateOf({ disabled, hasEnded }: ActiveEffect.Implementation): EffectRow["state"] {
  if (disabled) return "off";
  return hasEnded ? "ended" : "on";
}

export function effectRows(owner: Actor | Item, effects: readonly ActiveEffect.Implementation[]): EffectRow[] {
  if (effects.length === 0) return [];
  const view = bearerView(owner);
  const ruleset = view.ruleset.id;
  return effects.map((effect) => {
    const { id, uuid, name, img, parent } = effect;
    const type = bonusTypeOf(effect);
    const bonuses = bonusesOf(effect).map((bonus) => {
      const fault = faultOf(bonus, view);
      return { index: bonus.index, text: changeText(ruleset, bonus), fault: fault && errorText(fault) };
    });
    return {
      id,
      uuid,
      name,
      img,
      source: parent === owner ? undefined : parent?.name,
      type: type && term(ruleset, "bonusType", type),
      state: stateOf(effect),
      idleReason: idleReason(effect),
      bonuses,
    };
  });
}
