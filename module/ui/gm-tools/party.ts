/** What the Time window offers for a set of creatures. */
import { actorsOf, creatureOf, isCreature } from "../../data/creature";
import { liveView } from "../../data/scene";
import { briefView, type Field, proceduresOf, type RestCommand, restUnderWay } from "../../engine";
import { actorName, listOf, spanText, term } from "../../text/terms";

export type FormValues = Readonly<Record<string, unknown>>;

function isCharacter({ type }: Actor): boolean {
  return type === "character";
}

/** The players' characters, those in the scene, and whoever is selected. */
export function candidates(): Actor[] {
  const party = game.actors.filter((actor) => isCreature(actor) && isCharacter(actor) && actor.hasPlayerOwner);
  const present = actorsOf(canvas.scene?.tokens ?? []).filter(isCharacter);
  const all = new Set([...party, ...present, ...actorsOf(canvas.tokens?.controlled ?? [])]);
  return [...all].filter((actor) => !creatureOf(actor).isLocked);
}

/** The seconds that a creature's rest still takes; 0 if it is not resting. */
export function restLeft(actor: Actor): number {
  return restUnderWay(creatureOf(actor).view.state)?.left ?? 0;
}

/** Rulesets differ, and a party waits for its slowest. */
export function restSeconds(actors: readonly Actor[], length: RestCommand["length"]): number {
  return Math.max(0, ...actors.map((actor) => creatureOf(actor).view.ruleset.time[length]));
}

/** How the form says that a creature spends a long rest. */
export function modeOf({ uuid }: Actor, values: FormValues): string | undefined {
  const mode = values[`${uuid}:mode`];
  return typeof mode === "string" ? mode : undefined;
}

export interface MemberRow {
  uuid: string;
  img: string | null;
  name: string;
  /** What is left of a rest under way, in words. */
  left?: string;
  isChosen: boolean;
  /** The ways to spend a long rest, by id. */
  modes?: Record<string, string>;
  mode?: string;
}

export function memberRow(actor: Actor, values: FormValues): MemberRow {
  const { id, time } = creatureOf(actor).view.ruleset;
  const left = restLeft(actor);
  return {
    uuid: actor.uuid,
    img: actor.img,
    name: actorName(actor),
    left: left > 0 ? spanText(left) : undefined,
    isChosen: values[actor.uuid] !== false,
    modes: time.modes && Object.fromEntries(time.modes.map((mode) => [mode, term(id, "mode", mode)])),
    mode: modeOf(actor, values),
  };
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
      const { fields = [], effort = "act" } = proceduresOf(view.ruleset).get(id) ?? {};
      // Any other effort is one of the actions of a turn.
      const isFighters = inCombat || effort !== "act";
      if (isFighters || fields.some(({ type }) => type !== "number" && type !== "boolean")) continue;
      const key = `${view.ruleset.id}:${id}`;
      const others = shared.get(key)?.actors ?? [];
      shared.set(key, { key, id, ruleset: view.ruleset.id, fields, actors: [...others, actor] });
    }
  }
  return [...shared.values()];
}

export interface ProcedureRow {
  key: string;
  label: string;
  inputs: { name: string; type: Field["type"]; label: string; value: unknown }[];
  /** The names of those who can do it, if not all the chosen can. */
  only?: string;
}

export function procedureRow(procedure: SharedProcedure, values: FormValues, chosenCount: number): ProcedureRow {
  const { key, id, ruleset, fields, actors } = procedure;
  const inputs = fields.map((field) => {
    const name = `${key}:${field.id}`;
    return { name, type: field.type, label: term(ruleset, "field", field.id), value: values[name] ?? field.initial };
  });
  return {
    key,
    label: term(ruleset, "action", id),
    inputs,
    only: actors.length < chosenCount ? listOf(actors.map(actorName)) : undefined,
  };
}
