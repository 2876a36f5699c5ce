/** How effects, damage and conditions move a creature's traits from their stored values. */
import type { Context } from "../model/context";
import { COUNTER, type Numbers, type State } from "../model/state";
import { floorOf } from "../model/traits";
import { addLine, asSteps, type LinesByKey, oncePerCondition, outsideLine, ruleLine, strongest } from "./lines";
import { modifiersOf } from "./grants";
import { withoutAbsent } from "./profile";

const TRAIT_DAMAGE = COUNTER.traitDamage("");

/** The lines that effects and trait damage aim at traits. */
export function outsideTraitLines(state: State, context: Context): LinesByKey {
  const lines: LinesByKey = new Map();
  modifiersOf(state, context).forEach((modifier, index) => {
    if (modifier.on === "trait") addLine(lines, modifier.key, outsideLine(modifier, index));
  });
  for (const counter of Object.keys(state.counters)) {
    if (!counter.startsWith(TRAIT_DAMAGE)) continue;
    addLine(lines, counter.slice(TRAIT_DAMAGE.length), ruleLine("traitDamage", -(state.counters[counter] ?? 0)));
  }
  return withoutAbsent(state, lines);
}

/** Applies lines to traits. The amount by which each line moved its trait is added to `steps`, if that is given. */
export function adjustTraits({ ruleset }: Context, traits: Numbers, aimed: LinesByKey, steps?: LinesByKey): Numbers {
  if (aimed.size === 0) return traits;
  const adjusted = { ...traits };
  for (const [trait, lines] of aimed) {
    let value = traits[trait];
    if (value === undefined) continue;
    const counted = strongest(oncePerCondition(lines), ruleset);
    for (const step of asSteps(value, counted, floorOf(ruleset, trait))) {
      value += step.value;
      if (steps) addLine(steps, trait, { ...step, id: `${step.id}:${trait}` });
    }
    adjusted[trait] = value;
  }
  return adjusted;
}
