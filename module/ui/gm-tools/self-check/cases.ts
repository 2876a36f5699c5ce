/** Finds in the rules' own data something for a step to play, and compares what Foundry did with what the engine says. */
import { dequal } from "dequal/lite";
import { creatureOf } from "../../../data/creature";
import { liveView } from "../../../data/scene";
import { contextOf } from "../../../data/world-rules";
import {
  applyTo,
  type Command,
  type CommandOf,
  type Definition,
  isAvailable,
  newCreatureView,
  View,
} from "../../../engine";
import { rulesets } from "../../../rulesets";
import { setting } from "../../../settings";
import { t } from "../../../text/terms";

export type Played = ReturnType<typeof applyTo>;

const AMOUNTS = [1, 2, 3, 5, 8];

export interface Case {
  ruleset: string;
  command: CommandOf<"add">;
}

export type Fits = (played: Played, before: View) => boolean;

function needsDetails({ targeted, fields = [] }: Definition): boolean {
  return Boolean(targeted) || fields.some(({ required }) => required);
}

function findCaseIn(ruleset: string, fits: Fits): Case | undefined {
  const context = contextOf(ruleset);
  const before = newCreatureView(context);
  const candidates = context.ruleset.conditions.filter((each) => !needsDetails(each) && isAvailable(context, each));
  for (const { id: condition } of candidates) {
    for (const amount of AMOUNTS) {
      const command = { type: "add", condition, amount } as const;
      const played = applyTo(before, command);
      const isSimple = played.prompts.length === 0 && played.view.has(condition) && !played.view.isFinal;
      if (isSimple && fits(played, before)) return { ruleset, command };
    }
  }
  return undefined;
}

/** An `add` that fits, from the world's ruleset if that has one. It calls for no roll, so automatic saves do not matter. */
export function findCase(fits: Fits): Case {
  for (const ruleset of new Set([setting("ruleset"), ...Object.keys(rulesets)])) {
    const found = findCaseIn(ruleset, fits);
    if (found) return found;
  }
  throw new Error(t("ORDEAL.SelfCheck.noCase"));
}

export function expectEqual(what: string, actual: unknown, expected: unknown): void {
  if (dequal(actual, expected)) return;
  const found = String(JSON.stringify(actual));
  const wanted = String(JSON.stringify(expected));
  throw new Error(t("ORDEAL.SelfCheck.mismatch", { what, found, wanted }));
}

function valuesOf({ conditions }: View): Record<string, number> {
  return Object.fromEntries([...conditions].map(([id, { value }]) => [id, value]));
}

/** Throws unless the actor's numbers, and the statuses of its mirrors, are those of this view. */
export function expectView(actor: Actor, expected: View): void {
  const { view } = creatureOf(actor);
  expectEqual("conditions", valuesOf(view), valuesOf(expected));
  expectEqual("counters", view.state.counters, expected.state.counters);
  const statuses = [...actor.statuses].filter((id) => view.context.definitions.has(id));
  expectEqual("statuses", statuses.sort(), [...expected.conditions.keys()].sort());
}

/** What the engine makes of a command, before Foundry has been asked. */
export function foresee(actor: Actor, command: Command): View {
  return applyTo(liveView(actor), command).view;
}
