/** What the Time window offers for a set of creatures. */
import { actorsOf, creatureOf, isCreature } from "../../data/creature";
import { liveView } from "../../data/scene";
import { briefView, type Field, proceduresOf, restUnderWay } from "../../engine";
import { actorName, listOf, spanText, term } from "../../text/terms";

export type FormValues = Readonly<Record<string, unknown>>;

const isCharacter = ({ type }: Actor): boolean => (type as string) === "character";

/** The players' characters, those in the scene, and whoever is selected. */
export function candidates(): Actor[] {
  const party = game.actors.filter((actor) => isCreature(actor) && isCharacter(actor) && actor.hasPlayerOwner);
  const present = actorsOf(canvas.scene?.tokens ?? []).filter(isCharacter);
  const all = new Set([...party, ...present, ...actorsOf(canvas.tokens?.controlled ?? [])]);
  return [...all].filter((actor) => !creatureOf(actor).isLocked);
}

export function restLeft(actor: Actor): number {
  return restUnderWay(creatureOf(actor).view.state)?.left ?? 0;
}

/** Rulesets differ, and a party waits for its slowest. */
export function restSeconds(actors: readonly Actor[], length: "short" | "long"): number {
  return Math.max(0, ...actors.map((actor) => creatureOf(actor).view.ruleset.time[length]));
}

export function memberRow(actor: Actor, values: FormValues): object {
  const { uuid, img } = actor;
  const { id, time } = creatureOf(actor).view.ruleset;
  const modes = time.modes && Object.fromEntries(time.modes.map((mode) => [mode, term(id, "mode", mode)]));
  const left = restLeft(actor);
  const choices = { isChosen: values[uuid] !== false, modes, mode: values[`${uuid}:mode`] };
  return { uuid, img, name: actorName(actor), left: left > 0 && spanText(left), ...choices };
}

export interface SharedProcedure {
  key: string;
  id: string;
  ruleset: string;
  fields: readonly Field[];
  actors: Actor[];
}

/** The procedures that a party can do as one: not a fighter's, and asking nothing that belongs to one creature. */
export function sharedProcedures(actors: readonly Actor[]): SharedProcedure[] {
  const shared = new Map<string, SharedProcedure>();
  for (const actor of actors) {
    const view = liveView(actor);
    for (const { id, inCombat } of briefView(view).procedures) {
      const fields = proceduresOf(view.ruleset).get(id)?.fields ?? [];
      if (inCombat || fields.some(({ type }) => type !== "number" && type !== "boolean")) continue;
      const key = `${view.ruleset.id}:${id}`;
      const others = shared.get(key)?.actors ?? [];
      shared.set(key, { key, id, ruleset: view.ruleset.id, fields, actors: [...others, actor] });
    }
  }
  return [...shared.values()];
}

export function procedureRow(procedure: SharedProcedure, values: FormValues, chosen: number): object {
  const { key, id, ruleset, fields, actors } = procedure;
  const inputs = fields.map((field) => {
    const name = `${key}:${field.id}`;
    return { ...field, name, label: term(ruleset, "field", field.id), value: values[name] ?? field.initial };
  });
  return {
    key,
    label: term(ruleset, "action", id),
    inputs,
    only: actors.length < chosen && listOf(actors.map(actorName)),
  };
}
