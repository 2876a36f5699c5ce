/** What keeps a creature from acting, and what keeps others from reaching it. */
import type { Scope } from "../model/definition";
import { type Bearer, match } from "./facts";
import type { Tracker } from "./tracker";

/** The effort that every other one includes: doing anything at all. */
export const ACT = "act";

/** The efforts that a clause of any ruleset can ask about, with the fact `can:<effort>`. */
export const EFFORTS = [ACT, "attack", "exert", "walk"];

const CAN = "can:";

function effortsIn(facts: readonly string[] = []): string[] {
  return facts.filter((fact) => fact.startsWith(CAN)).map((fact) => fact.slice(CAN.length));
}

/** The efforts that a creature must be able to make for a clause to hold. */
export function effortsRequiredBy({ all }: Scope): string[] {
  return effortsIn(all);
}

function takesAway(bearer: Bearer, tracker: Tracker, actions: readonly string[]): boolean {
  return (tracker.definition.blocks ?? []).some((block) => {
    if (!actions.includes(block.action)) return false;
    // A block that asks what the creature can do would depend on itself, so it decides nothing here.
    const isCircular = [block.any, block.all, block.none].some((facts) => effortsIn(facts).length > 0);
    return !isCircular && match(bearer, tracker, block) !== undefined;
  });
}

/** The condition that rules an effort out, if any does. The dead can make none. */
export function hindranceTo(bearer: Bearer, effort: string): Tracker | undefined {
  const { efforts = {} } = bearer.context.ruleset;
  const rules = [ACT, effort].flatMap((id) => (Object.hasOwn(efforts, id) ? (efforts[id] ?? []) : []));
  const actions = rules.flatMap(({ lost = [] }) => lost);
  const conditions = rules.flatMap((rule) => rule.conditions ?? []);
  const trackers = [...bearer.conditions.values()];
  return (
    trackers.find(({ definition }) => definition.final) ??
    trackers.find((tracker) => conditions.includes(tracker.id) || takesAway(bearer, tracker, actions))
  );
}

/** The condition that puts a creature beyond the reach of everyone else, if it has one. */
export function isolationOf({ context, conditions }: Bearer): string | undefined {
  return context.ruleset.isolating?.find((condition) => conditions.has(condition));
}

/** The condition to name for a hindrance. A creature that is helpless only because it is asleep is told "Asleep". */
export function causeOf({ conditions }: Bearer, tracker: Tracker): string {
  if (tracker.entries.length > 0) return tracker.id;
  const parent = conditions.get(tracker.holds[0]?.by ?? "");
  return parent?.definition.counting === "state" ? parent.id : tracker.id;
}
