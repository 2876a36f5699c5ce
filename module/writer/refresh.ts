/** Tells this client's windows, tokens and cards that actors have changed, once for all that changed together. */
import { actorsOf, everyActor, isCreature } from "../data/creature";
import { placedTokens } from "../data/scene";
import { forgetWorldRules } from "../data/world-rules";
import { mendLater } from "./mirrors";
import { registerHomebrewStatuses } from "./statuses";

/** The parts of a token that decide what its actor is. */
const ACTOR_KEYS = ["delta", "actorLink", "actorId"];

let changedActors = new Set<Actor>();
let isRulesRefreshDue = false;

function announceChanges(): void {
  const actors = changedActors;
  changedActors = new Set();
  // An unlinked token takes from its base actor whatever it does not override, so it changes with its base.
  const bases = [...actors].filter(({ isToken }) => !isToken);
  for (const copy of actorsOf(bases.flatMap(placedTokens))) actors.add(copy);
  Hooks.callAll("ordeal.refresh", actors);
  for (const actor of actors) void mendLater(actor);
}

export function refresh(actor: Actor | null): void {
  if (!isCreature(actor) || !game.ready) return;
  if (changedActors.size === 0) setTimeout(announceChanges);
  changedActors.add(actor);
}

/** Prepares every actor again after a setting or a homebrew definition has changed, so that no reload is needed. */
export function refreshRules(): void {
  forgetWorldRules();
  registerHomebrewStatuses();
  for (const actor of everyActor()) {
    actor.reset();
    actor.render();
    refresh(actor);
  }
}

/** An import calls a hook for each of its items. They all share one pass over the actors. */
function refreshRulesSoon(): void {
  forgetWorldRules();
  if (isRulesRefreshDue) return;
  isRulesRefreshDue = true;
  queueMicrotask(() => {
    isRulesRefreshDue = false;
    refreshRules();
  });
}

function onItemChange(item: Item): void {
  const isHomebrew = item.type === "condition" && !item.parent && !item.pack;
  if (isHomebrew) refreshRulesSoon();
  else refresh(item.actor);
}

function onEffectChange({ target }: ActiveEffect): void {
  if (target instanceof Actor) refresh(target);
}

function mendEveryActor(): void {
  for (const actor of everyActor()) void mendLater(actor);
}

export function watchWorld(): void {
  Hooks.on("createActor", refresh);
  Hooks.on("updateActor", refresh);
  Hooks.on("createToken", (token) => refresh(token.actor));
  Hooks.on("updateToken", (token, changes) => {
    if (ACTOR_KEYS.some((key) => key in changes)) refresh(token.actor);
  });
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, onItemChange);
  }
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, onEffectChange);
  }

  // A writer may have crashed after updating an actor and before mending its mirrors. The next one catches up.
  Hooks.once("ready", mendEveryActor);
  Hooks.on("userConnected", (user) => {
    if (user.isGM) mendEveryActor();
  });
}
