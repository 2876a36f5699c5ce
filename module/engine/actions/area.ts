/** Whom an action reaches, and what it leaves behind: a zone or an aura. */
import { jsonCopy } from "../commands/draft";
import type { CommandOf, ZONE_TRIGGERS } from "../model/command";
import type { Duration } from "../model/schema";
import { durationOf } from "./duration";
import type { ActionArea } from "./schema";
import { Scope } from "./scope";
import { type ActionUse, sourceOf } from "./use";

export type Reach = Required<Omit<ActionArea, "radius">> & { radius: number };

export interface Zone extends Reach {
  on: (typeof ZONE_TRIGGERS)[number][];
  /** Absent if the zone lasts until it is removed. */
  duration?: Duration;
}

/** The action's area, with its radius worked out and its defaults filled in. */
export function areaOf(use: ActionUse): Reach | undefined {
  const { area } = use.action;
  if (!area) return undefined;
  const { from = "user", affects = "all", includesUser = false, separateAttacks = false } = area;
  return { radius: new Scope(use).amount("area.radius", area.radius), from, affects, includesUser, separateAttacks };
}

/** The zone that this use leaves, if any. Its rounds end as the user's turns start. */
export function zoneOf(use: ActionUse, successes: number): Zone | undefined {
  const { zone } = use.action;
  const reach = areaOf(use);
  if (!zone || !reach) return undefined;
  const duration = zone.duration && durationOf(new Scope(use, { successes }), "zone.duration", zone.duration, true);
  if (zone.duration && !duration) return undefined;
  return jsonCopy({ ...reach, on: zone.on ?? ["turnStart"], duration });
}

function originOf(use: ActionUse): Pick<CommandOf<"aura">, "item" | "index" | "boost" | "source"> {
  return { item: use.item?.id, index: use.index, boost: use.boost, source: sourceOf(use) };
}

function zoneCommand(use: ActionUse, successes: number): CommandOf<"zone"> | undefined {
  const { centre } = use;
  const zone = zoneOf(use, successes);
  if (!zone || !centre) return undefined;
  const { radius, on, duration } = zone;
  return jsonCopy({ type: "zone" as const, ...originOf(use), successes, radius, centre, on, duration });
}

function auraCommand(use: ActionUse, successes: number): CommandOf<"aura"> | undefined {
  const { aura } = use.action;
  const reach = areaOf(use);
  if (!aura || !reach) return undefined;
  const duration = aura.duration && durationOf(new Scope(use, { successes }), "aura.duration", aura.duration, true);
  if (aura.duration && !duration) return undefined;
  const { radius, affects, includesUser } = reach;
  return jsonCopy({ type: "aura" as const, ...originOf(use), successes, radius, affects, includesUser, duration });
}

/** The command that gives the user the action's zone or aura, if it has one. A zone needs a centre. */
export function repeatCommand(use: ActionUse, successes: number): CommandOf<"zone" | "aura"> | undefined {
  return zoneCommand(use, successes) ?? auraCommand(use, successes);
}
