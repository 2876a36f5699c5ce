import { beforeEach, describe, expect, it, vi } from "vitest";
import { canSee, showsName } from "../module/data/sight";

/** The preview has no walls, so this stands in for a scene with one, at x = 500. */
const WALL = 500;

const player = { id: "player", isSelf: false, active: true, viewedScene: "cave" };

function sceneWith({ targetX = 300, scene = {}, watcher = {}, target = {} } = {}) {
  const parent = { id: "cave", active: true, isView: true, tokenVision: true, tokens: [], ...scene };
  const token = (x, owner, fields) => ({
    parent,
    hidden: false,
    sight: { enabled: true },
    object: { center: { x, y: 0 }, isVisible: false },
    actor: { statuses: new Set(), testUserPermission: (user) => user.id === owner },
    ...fields,
  });
  parent.tokens.push(token(100, "player", watcher), token(targetX, "gm", target));
  return parent.tokens[1];
}

beforeEach(() => {
  const testCollision = (from, to) => from.x < WALL !== to.x < WALL;
  vi.stubGlobal("CONFIG", {
    Canvas: { polygonBackends: { sight: { testCollision } } },
    specialStatusEffects: { INVISIBLE: "invisible" },
  });
  vi.stubGlobal("CONST", { TOKEN_DISPLAY_MODES: { HOVER: 30, ALWAYS: 50 }, TOKEN_DISPOSITIONS: { SECRET: -2 } });
  return () => vi.unstubAllGlobals();
});

describe("a player's sight of a token", () => {
  const invisible = { statuses: new Set(["invisible"]), testUserPermission: () => false };

  it.each([
    ["in the same room", {}, true],
    ["behind a wall", { targetX: 900 }, false],
    ["behind a wall, on a scene without token vision", { targetX: 900, scene: { tokenVision: false } }, true],
    ["hidden", { target: { hidden: true } }, false],
    ["invisible", { target: { actor: invisible } }, false],
    ["on another scene", { scene: { id: "tower", tokenVision: false } }, false],
    ["on a scene that this client has not drawn", { target: { object: null } }, false],
    ["with no token that has vision", { watcher: { sight: { enabled: false } } }, false],
  ])("%s", (_, setup, expected) => {
    expect(canSee(player, sceneWith(setup))).toBe(expected);
  });

  it("goes by the active scene for a player who is away", () => {
    const away = { ...player, active: false, viewedScene: null };
    expect([true, false].map((active) => canSee(away, sceneWith({ scene: { active } })))).toEqual([true, false]);
  });

  it("goes by Foundry's own answer for this client's user", () => {
    expect(canSee({ ...player, isSelf: true }, sceneWith())).toBe(false);
  });
});

it.each([
  [0, -1, false],
  [20, -1, false],
  [30, -1, true],
  [40, -1, false],
  [50, -1, true],
  [50, -2, false],
])("a token of display mode %i and disposition %i shows its name: %s", (displayName, disposition, expected) => {
  expect(showsName({ displayName, disposition })).toBe(expected);
});
