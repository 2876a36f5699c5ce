/** Finds in the rules' own data something for a step to play, and compares what Foundry did with what the engine says. */
import { dequal } from "dequal/lite";
import { creatureOf } from "../../../data/creature";
import { liveView } from "../../../data/scene";
import { contextOf } from "../../../data/world-rules";
import { applyTo, type Command, type CommandOf, createState, isAvailable, View } from "../../../engine";
import { rulesets } from "../../../rulesets";
import { setting } from "../../../settings";
import { t } from "../../../text/terms";

export type Played = ReturnType<typeof applyTo>;

const AMOUNTS = [1, 2, 3, 5, 8];

/** An `add` that fits, from the world's ruleset if that has one. It calls for no roll, so no setting changes its end. */
export function findCase(fits: (played: Played, before: View) => unknown): [string, CommandOf<"add">] {
  for (const ruleset of new Set([setting("ruleset"), ...Object.keys(rulesets)])) {
    const context = contextOf(ruleset);
    const before = View.of(createState(context.ruleset, {}), context);
    for (const definition of context.ruleset.conditions) {
      const { id: condition, targeted, fields = [] } = definition;
      if (targeted || fields.some(({ required }) => required) || !isAvailable(context, definition)) continue;
      for (const amount of AMOUNTS) {
        const command = { type: "add", condition, amount } as const;
        const played = applyTo(before, command);
        const isPlain = played.prompts.length === 0 && played.view.has(condition) && !played.view.isFinal;
        if (isPlain && fits(played, before)) return [ruleset, command];
      }
    }
  }
  throw new Error(t("ORDEAL.SelfCheck.noCase"));
}

export function expectEqual(what: string, actual: unknown, expected: unknown): void {
  if (dequal(actual, expected)) return;
  const [found, wanted] = [actual, expected].map((value) => String(JSON.stringify(value)));
  throw new Error(t("ORDEAL.SelfCheck.mismatch", { what, found, wanted }));
}

/** That the actor's numbers, and the statuses of its mirrors, are those of this view. */
export function expectView(actor: Actor, expected: View): void {
  const { view } = creatureOf(actor);
  const values = ({ conditions }: View): object =>
    Object.fromEntries([...conditions].map(([id, { value }]) => [id, value]));
  expectEqual("conditions", values(view), values(expected));
  expectEqual("counters", view.state.counters, expected.state.counters);
  const statuses = [...actor.statuses].filter((id) => view.context.definitions.has(id));
  expectEqual("statuses", statuses.sort(), [...expected.conditions.keys()].sort());
}

/** What the engine makes of a command, before Foundry has been asked. */
export function foresee(actor: Actor, command: Command): View {
  return applyTo(liveView(actor), command).view;
}
