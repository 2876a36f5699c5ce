/** Ordeal's conditions as Foundry's statuses, so that core and other modules see them. */
import fnv1a from "@sindresorhus/fnv1a";
import { alwaysShowIcon } from "../compat";
import { iconPath, SYSTEM_ID } from "../constants";
import { allDefinitions } from "../data/world-rules";
import type { Definition } from "../engine";
import { rulesets } from "../rulesets";
import { conditionName } from "../text/terms";

const conditionsByEffectId = new Map<string, string>();
const effectIds = new Map<string, string>();

/** A condition's mirror always has this id, so there can never be two. */
export function mirrorId(condition: string): string {
  const known = effectIds.get(condition);
  if (known) return known;
  // An id of Foundry's is 16 letters and digits long.
  const hash = fnv1a(condition, { size: 64 }).toString(36);
  const id = `ord${hash.padStart(13, "0")}`;
  effectIds.set(condition, id);
  conditionsByEffectId.set(id, condition);
  return id;
}

/** The condition that an effect mirrors, if it is a mirror. */
export function mirroredBy(effect: ActiveEffect): string | undefined {
  const flag = foundry.utils.getProperty(effect, `flags.${SYSTEM_ID}.mirror`);
  if (typeof flag === "string") return mirrorId(flag) === effect.id ? flag : undefined;
  return conditionsByEffectId.get(effect.id ?? "");
}

export function isOwnStatus(status: string): boolean {
  return effectIds.has(status);
}

/** The status by which core itself knows that a creature is blind or defeated, if the condition means that. */
export function specialStatus({ special }: Definition): string | undefined {
  if (!special) return undefined;
  return CONFIG.specialStatusEffects[special === "blind" ? "BLIND" : "DEFEATED"];
}

/** A mirror holds no count, and no duration for Foundry to expire. */
export function mirrorData(ruleset: string, definition: Definition): ActiveEffect.CreateData {
  const { id, icon, special } = definition;
  const coreFlags = special === "defeated" ? { core: { overlay: true } } : {};
  return {
    _id: mirrorId(id),
    name: conditionName(ruleset, id),
    img: iconPath(icon),
    statuses: [...new Set([id, specialStatus(definition) ?? id])],
    flags: { [SYSTEM_ID]: { mirror: id }, ...coreFlags },
    ...alwaysShowIcon(),
  };
}

/** Ordeal's own palette shows these, so core's shows only the statuses of others. */
function statusOf(ruleset: string, { id, name, icon }: Definition): CONFIG.StatusEffect {
  return {
    id,
    _id: mirrorId(id),
    name: name ?? `ORDEAL.${ruleset}.condition.${id}.name`,
    img: iconPath(icon),
    hud: false,
  };
}

/** Rulesets that share a condition's id share its status. Of core's, only those that core itself acts on are kept. */
export function registerStatuses(): void {
  const statuses = new Map<string, CONFIG.StatusEffect>();
  for (const { id: ruleset, conditions } of Object.values(rulesets)) {
    for (const definition of conditions) {
      if (!statuses.has(definition.id)) statuses.set(definition.id, statusOf(ruleset, definition));
    }
  }
  const special = new Set<unknown>(Object.values(CONFIG.specialStatusEffects));
  CONFIG.statusEffects.forEach((status) => {
    if (special.has(status.id) && !statuses.has(status.id)) statuses.set(status.id, status);
  });
  CONFIG.statusEffects = [...statuses.values()];
}

/** v14's list cannot be spliced, so the status of deleted homebrew stays, unseen, until the next load. */
export function registerHomebrewStatuses(): void {
  for (const { ruleset, definition } of allDefinitions()) {
    const status = statusOf(ruleset, definition);
    // v14 also shows each status as a property of the list, where a condition called "push" could hide the method.
    const hidesMethod = status.id in Array.prototype;
    const isListed = CONFIG.statusEffects.find(({ id }) => id === status.id) !== undefined;
    if (!hidesMethod && !isListed) CONFIG.statusEffects.push(status);
  }
}
