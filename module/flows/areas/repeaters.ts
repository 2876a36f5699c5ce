/** Finds the zones and auras that a token stands in. */
import { centreOf, distanceFrom, placedWithin } from "../../data/areas";
import { creatureOf, isCreature } from "../../data/creature";
import { ZoneData } from "../../data/zone-behavior";
import { aurasOf } from "../../engine";
import { hasZoneEnded, zoneOfRegion } from "./regions";

/** A zone or an aura that a token stands in. */
export interface Repeater {
  /** Tells it from every other zone and aura. */
  key: string;
  name: string;
  /** The uuid of the item, and the place of the action among that item's. */
  item: string;
  index: number;
  successes: number;
  boost: number;
  distance?: number;
}

/** A region that a GM drew has no height to measure from, so its middle is taken at the token's own. */
function distanceFromMiddle(region: RegionDocument, token: TokenDocument): number | undefined {
  const { x, y, width, height } = region.bounds;
  const own = centreOf(token);
  const elevation = zoneOfRegion(region)?.elevation ?? own.elevation;
  return distanceFrom({ ...own, x: x + width / 2, y: y + height / 2, elevation }, token);
}

/** A behavior that has not been given an item yet does nothing. */
export function zoneRepeater(zone: ZoneData, token: TokenDocument): Repeater | undefined {
  const { region, behavior, item, action, successes, boost } = zone;
  if (!region || !behavior?.active || !item || hasZoneEnded(region)) return undefined;
  const distance = distanceFromMiddle(region, token);
  return { key: behavior.uuid, name: region.name, item, index: action - 1, successes, boost, distance };
}

function zonesAround(token: TokenDocument): Repeater[] {
  const regions = token.parent?.regions.contents ?? [];
  return regions.flatMap((region) => {
    const models: unknown[] = region.behaviors.map(({ system }) => system);
    const zones = models.filter((model) => model instanceof ZoneData).filter(({ onTurnStart }) => onTurnStart);
    if (zones.length === 0 || !token.testInsideRegion(region)) return [];
    return zones.flatMap((zone) => zoneRepeater(zone, token) ?? []);
  });
}

/** A copy of a creature has its auras too, and uses its own copy of the item. */
function ownCopyOf(bearer: Actor, item: string): string {
  return bearer.items.find(({ id }) => item.endsWith(`.Item.${id}`))?.uuid ?? item;
}

function aurasFrom(bearer: TokenDocument, token: TokenDocument): Repeater[] {
  const { actor } = bearer;
  if (!isCreature(actor) || aurasOf(creatureOf(actor).storedView).length === 0) return [];
  return aurasOf(creatureOf(actor).view).flatMap((aura) => {
    const { entry, source: name = "", item, index = 0, successes, boost = 0, radius } = aura;
    const distance = placedWithin(centreOf(bearer), radius, token)?.distance;
    if (item === undefined || distance === undefined) return [];
    const key = `${actor.uuid}.${entry.id}`;
    return { key, name, item: ownCopyOf(actor, item), index, successes, boost, distance };
  });
}

/** The zones and auras that would act on a token if its turn started now. */
export function repeatersAround(token: TokenDocument): Repeater[] {
  const auras = token.parent?.tokens.contents.flatMap((bearer) => aurasFrom(bearer, token)) ?? [];
  // A linked bearer can have many tokens, and its aura still acts once.
  const aurasByKey = new Map(auras.map((aura) => [aura.key, aura]));
  return [...zonesAround(token), ...aurasByKey.values()];
}
