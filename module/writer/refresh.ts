/** Tells this client's windows, tokens and cards that actors have changed, once for all that changed together. */
import { actorsOf, everyActor, isCreature } from "../data/creature";
import { placedTokens } from "../data/scene";
import { forgetWorldRules } from "../data/world-rules";
import { mendLater } from "./mirrors";
import { registerHomebrewStatuses } from "./statuses";

let changed = new Set<Actor>();

function flush(): void {
  const actors = changed;
  changed = new Set();
  // What an unlinked token does not override shows through from its base actor.
  for (const actor of [...actors])
    if (!actor.isToken) actorsOf(placedTokens(actor)).forEach((copy) => actors.add(copy));
  Hooks.callAll("ordeal.refresh", actors);
  for (const actor of actors) void mendLater(actor);
}

export function refresh(actor: Actor | null): void {
  if (!isCreature(actor) || !game.ready) return;
  if (changed.size === 0) setTimeout(flush);
  changed.add(actor);
}

/** After a setting or a homebrew definition has changed: every actor is prepared again, with no reload. */
export function refreshRules(): void {
  forgetWorldRules();
  registerHomebrewStatuses();
  for (const actor of everyActor()) {
    actor.reset();
    actor.render();
    refresh(actor);
  }
}

let isStale = false;

/** An import's hooks come one for each item, and share one pass over the actors. */
function refreshRulesOnce(): void {
  forgetWorldRules();
  if (isStale) return;
  isStale = true;
  queueMicrotask(() => {
    isStale = false;
    refreshRules();
  });
}

export function watchWorld(): void {
  const onItem = (item: Item): void => {
    if ((item.type as string) === "condition" && !item.parent && !item.pack) refreshRulesOnce();
    else refresh(item.actor);
  };
  const onEffect = ({ target }: ActiveEffect): void => refresh(target instanceof Actor ? target : null);
  for (const hook of ["createActor", "updateActor"] as const) Hooks.on(hook, refresh);
  for (const hook of ["createToken", "updateToken"] as const) {
    Hooks.on(hook, (token: TokenDocument, changes: object) => {
      const isRelevant = hook === "createToken" || ["delta", "actorLink", "actorId"].some((key) => key in changes);
      if (isRelevant) refresh(token.actor);
    });
  }
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) Hooks.on(hook, onItem);
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, onEffect);

  // A crash between two writes costs an icon only until a writer is there again.
  const mendAll = (): void => everyActor().forEach((actor) => void mendLater(actor));
  Hooks.once("ready", mendAll);
  Hooks.on("userConnected", (user) => {
    if (user.isGM) mendAll();
  });
}
