/**
 * A zone is an entry of its user's, so the clock, Undo and a rewind treat it like any other. The GM's client mirrors
 * each to a region, so that Foundry draws it and knows who is inside.
 */
import fnv1a from "@sindresorhus/fnv1a";
import { regionLevels } from "../../compat";
import { SYSTEM_ID } from "../../constants";
import { creatureOf, everyActor, findActor } from "../../data/creature";
import { type PlacedZone, zonesOf } from "../../engine";
import { attempt, notify } from "../../text/notify";
import { t } from "../../text/terms";
import { isMending, mendingOptions } from "../../writer/mirrors";
import { enqueue } from "../../writer/queue";
import { send } from "../../writer/send";
import { runsTheWorld } from "../../writer/tabs";

const QUEUE = "regions";

/** In grid spaces. A token at the very radius would otherwise stand on the region's edge, and might count as outside. */
const MARGIN = 0.02;

const COLOR = "#d9822b";

/** A copy of a creature has its entries too, but they name the original's items and make no second zone. */
function zonesLeftBy(user: Actor | undefined): PlacedZone[] {
  if (!user || zonesOf(creatureOf(user).storedView).length === 0) return [];
  return zonesOf(creatureOf(user).view).filter(({ item }) => item?.startsWith(`${user.uuid}.`));
}

/** The same zone always gets the same id, also when a rewind brings it back. */
function regionIdOf({ entry }: PlacedZone): string {
  const hash = fnv1a(JSON.stringify([entry.id, entry.data]), { size: 64 });
  return hash.toString(16).padStart(16, "0");
}

/** The uuid of the creature whose zone a region mirrors. A GM's own regions have none. */
export function userOfRegion(region: RegionDocument): string | undefined {
  return region.flags.ordeal?.zoneOf;
}

export function zoneOfRegion(region: RegionDocument): PlacedZone | undefined {
  const zones = zonesLeftBy(findActor(userOfRegion(region) ?? ""));
  return zones.find((zone) => zone.scene === region.parent?.id && regionIdOf(zone) === region.id);
}

/** The outline is the grid's own circle, so the region holds those whom the area's radius would. */
function regionData(user: Actor, zone: PlacedZone, { grid }: Scene): RegionDocument.CreateData {
  const { x, y, elevation, item, index = 0, successes, boost = 0, onTurnStart, onEnter } = zone;
  const radius = zone.radius + MARGIN * grid.distance;
  const name = zone.source || t("TYPES.RegionBehavior.zone");
  const { ALWAYS, GAMEMASTER } = CONST.REGION_VISIBILITY;
  return {
    _id: regionIdOf(zone),
    name,
    color: COLOR,
    shapes: [{ type: "polygon", points: grid.getCircle({ x, y }, radius).flatMap((point) => [point.x, point.y]) }],
    elevation: { bottom: elevation - radius, top: elevation + radius },
    ...regionLevels(zone.level),
    visibility: zone.isHidden ? GAMEMASTER : ALWAYS,
    behaviors: [{ name, type: "zone", system: { item, action: index + 1, successes, boost, onTurnStart, onEnter } }],
    flags: { [SYSTEM_ID]: { zoneOf: user.uuid } },
  };
}

function unmirroredZones(user: Actor): { zone: PlacedZone; scene: Scene }[] {
  return zonesLeftBy(user).flatMap((zone) => {
    const scene = game.scenes.get(zone.scene);
    return scene && !scene.regions.has(regionIdOf(zone)) ? { zone, scene } : [];
  });
}

/** Whether a region mirrors a zone that is no more, and is about to be deleted. */
export function hasZoneEnded(region: RegionDocument): boolean {
  return userOfRegion(region) !== undefined && !zoneOfRegion(region);
}

function endedRegions(): RegionDocument[] {
  return game.scenes.contents.flatMap(({ regions }) => regions.filter(hasZoneEnded));
}

async function mend(users: readonly Actor[]): Promise<void> {
  for (const region of endedRegions()) {
    if (!findActor(userOfRegion(region) ?? "")) notify("info", t("ORDEAL.Area.userGone", { name: region.name }));
    await attempt(() => region.delete(mendingOptions()));
  }
  for (const user of users.flatMap(({ uuid }) => findActor(uuid) ?? [])) {
    for (const { zone, scene } of unmirroredZones(user)) {
      await attempt(() => scene.createEmbeddedDocuments("Region", [regionData(user, zone, scene)], { keepId: true }));
    }
  }
}

/** Deletes the regions whose zones have ended, and makes those that these creatures' zones lack. */
export async function mendRegions(users: readonly Actor[] = everyActor()): Promise<void> {
  if (!game.user.isActiveGM) return;
  if (endedRegions().length === 0 && users.every((user) => unmirroredZones(user).length === 0)) return;
  await enqueue(QUEUE, async () => {
    if (await runsTheWorld()) await mend(users);
  });
}

/** Deleting a zone's region by hand ends the zone. */
function endZoneOf(region: RegionDocument): Promise<void> {
  return enqueue(QUEUE, async () => {
    const user = findActor(userOfRegion(region) ?? "");
    const zone = zoneOfRegion(region);
    if (!user || zone?.source === undefined || !(await runsTheWorld())) return;
    await send([user], { type: "endSource", source: zone.source, entry: zone.entry.id });
  });
}

export function watchZones(): void {
  Hooks.on("ordeal.refresh", (actors) => mendRegions([...actors]));
  for (const hook of ["deleteActor", "deleteToken"] as const) Hooks.on(hook, () => mendRegions([]));
  Hooks.on("deleteRegion", async (region, options) => {
    if (!isMending(options)) await attempt(() => endZoneOf(region));
  });
  Hooks.once("ready", () => mendRegions());
  Hooks.on("userConnected", async ({ isGM }) => {
    if (isGM) await mendRegions();
  });
}
