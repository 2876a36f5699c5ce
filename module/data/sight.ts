/** Whether a user can see a token now. Any client can judge this for any user, so a card records it for all. */

function isOnViewedScene(user: User, scene: Scene): boolean {
  if (user.isSelf) return scene.isView;
  // A user who is away will arrive on the active scene.
  return user.active && user.viewedScene ? user.viewedScene === scene.id : scene.active;
}

/** Walls are known only for the scene that this client has drawn. On any other, the token counts as unseen. */
function isInLineOfSight(user: User, token: TokenDocument, scene: Scene): boolean {
  const target = token.object?.center;
  if (!target) return false;
  return scene.tokens.some((watcher) => {
    const eye = watcher.object?.center;
    if (!eye || !watcher.sight.enabled || !watcher.actor?.testUserPermission(user, "OBSERVER")) return false;
    return !CONFIG.Canvas.polygonBackends.sight.testCollision(eye, target, { type: "sight", mode: "any" });
  });
}

export function canSee(user: User, token: TokenDocument): boolean {
  const scene = token.parent;
  if (!scene || token.hidden || !isOnViewedScene(user, scene)) return false;
  if (!scene.tokenVision) return true;
  // A client knows exactly what its own user sees, with light and senses.
  if (user.isSelf) return token.object?.isVisible ?? false;
  const isInvisible = token.actor?.statuses.has(CONFIG.specialStatusEffects.INVISIBLE);
  return !isInvisible && isInLineOfSight(user, token, scene);
}

/** Whether a token shows its name to users who do not own it. */
export function showsName({ displayName, disposition }: TokenDocument): boolean {
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  return (displayName === HOVER || displayName === ALWAYS) && disposition !== CONST.TOKEN_DISPOSITIONS.SECRET;
}
