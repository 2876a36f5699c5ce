/**
 * What a card has shown of a creature that must never be out of date, even while the card is scrolled out of sight:
 * which conditions are secret, the creature's name, and whether each of the card's changes stands.
 */
import type { Card } from "../../cards/card";
import type { Part } from "../../cards/parts";
import { creatureOf, findActor } from "../../data/creature";
import { type Standing, standingOf } from "../../data/history";
import { readerOf } from "../../data/readers";
import type { View } from "../../engine";

/** One creature at one moment. It is worked out once, however many cards compare themselves with it. */
class Glance {
  readonly #standings = new Map<string, Standing>();
  readonly audience: string;

  constructor(actor: Actor) {
    const { view, records } = creatureOf(actor);
    const secrets = [...view.conditions.keys()].filter((id) => view.isSecret(id));
    this.audience = JSON.stringify([actor.name, readerOf(game.user, actor).permission, secrets]);
    for (const { id } of records) this.#standings.set(id, standingOf(records, id));
  }

  standing(changeId: string): Standing {
    return this.#standings.get(changeId) ?? "beyond";
  }
}

const glances = new WeakMap<View, Glance>();

/** An actor gets a new view with every change, so the view serves as the key. */
export function glanceAt(actor: Actor): Glance {
  const { view } = creatureOf(actor);
  const glance = glances.get(view) ?? new Glance(actor);
  glances.set(view, glance);
  return glance;
}

export interface Watch {
  audience?: string;
  standings: [changeId: string, standing: Standing | undefined][];
}

function creaturesIn(part: Part): string[] {
  if (part.type === "area" || part.type === "welcome") return [];
  if (part.type !== "roll") return [part.subject.actor];
  return part.target ? [part.roller.actor, part.target.actor] : [part.roller.actor];
}

/** By the uuid of each creature on the card. */
export function watchesOf({ parts }: Card): Map<string, Watch> {
  const watches = new Map<string, Watch>();
  for (const uuid of new Set(parts.flatMap(creaturesIn))) {
    const actor = findActor(uuid);
    const glance = actor && glanceAt(actor);
    const results = parts.filter((part) => part.type === "result").filter(({ subject }) => subject.actor === uuid);
    const standings = results.map(({ changeId }): Watch["standings"][number] => [changeId, glance?.standing(changeId)]);
    watches.set(uuid, { audience: glance?.audience, standings });
  }
  return watches;
}

export function isOutOfDate({ audience, standings }: Watch, glance: Glance): boolean {
  return audience !== glance.audience || standings.some(([id, standing]) => glance.standing(id) !== standing);
}
