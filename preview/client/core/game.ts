import type { Data } from "../../shared/data";
import { BUILDS, CLOCK_ID, type Manifest, type Welcome } from "../../shared/protocol";
import type { Actor } from "../documents/actor";
import { addToWorld } from "../documents/backend";
import { type ChatMessage, chatModes, modeKey } from "../documents/chat-message";
import type { Combat } from "../documents/combat";
import type { Document } from "../documents/document";
import type { Macro } from "../documents/macro";
import type { Scene } from "../documents/token";
import type { User } from "../documents/user";
import { Tooltip } from "../ui/tooltip";
import { Collection } from "./collection";
import { socket } from "./connection";
import { Hooks } from "./hooks";
import { Localization } from "./i18n";
import { Keybindings } from "./keybindings";
import { Pack } from "./packs";
import { Settings } from "./settings";
import { canvas, extend, game, host, ui } from "./state";
import { escapeHTML } from "./utils";

class WorldCollection<T extends Document> extends Collection<T> {
  /** The documents that could not be loaded. They stay in the world's file. */
  readonly invalidDocumentIds = new Set<string>();

  fromCompendium(document: Document, { keepId = false, clearFolder = false } = {}): Data {
    const { _id, folder, sort: _sort, ownership: _ownership, ...data } = document.toObject();
    return { ...data, ...(keepId && { _id }), ...(!clearFolder && { folder }) };
  }
}

class Users extends WorldCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}

class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }
  get current(): Scene | undefined {
    return this.viewed;
  }
  get viewed(): Scene | undefined {
    return canvas.scene ?? this.active;
  }
}

class Combats extends WorldCollection<Combat> {
  get active(): Combat | undefined {
    return this.#inView.findLast((combat) => combat.active);
  }
  get viewed(): Combat | null {
    return this.active ?? this.#inView.at(-1) ?? null;
  }
  get #inView(): Combat[] {
    return this.filter(({ scene }) => !scene || scene === game.scenes.viewed);
  }
}

export interface Game {
  ready: boolean;
  userId: string;
  user: User;
  users: Users;
  actors: Collection<Actor>;
  scenes: Scenes;
  combats: Combats;
  combat: Combat | null;
  messages: Collection<ChatMessage>;
  macros: Collection<Macro>;
  collections: Map<string, Collection<Document>>;
  packs: Collection<Pack>;
  system: Manifest;
  i18n: Localization;
  settings: Settings;
  keybindings: Keybindings;
  time: { worldTime: number; advance(seconds: number): Promise<unknown> };
}

/** In the order in which they are built, each after those that it refers to. */
const COLLECTIONS = {
  Setting: "",
  User: "users",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  ChatMessage: "messages",
};

function registerCoreSettings(): void {
  game.settings.register("core", modeKey(), { type: String, default: Object.keys(chatModes())[0] });
  game.settings.register("core", "language", { type: String, default: game.i18n.lang });
  game.settings.register("core", "combatTrackerConfig", { scope: "world", default: {} });
  let before = Number(host.store.read(`Setting.${CLOCK_ID}`)?.value);
  game.settings.register("core", "time", {
    scope: "world",
    type: Number,
    onChange(now: number, options, userId) {
      const delta = now - before;
      before = now;
      Hooks.callAll("updateWorldTime", now, delta, options, userId);
    },
  });
}

/** What exists by the `init` hook. */
export function createGame({ generation, manifest, userId }: Welcome, lang: string): void {
  const version = `${generation}.${BUILDS[generation]}`;
  const later = ["user", "packs", "dice3d", ...Object.values(COLLECTIONS).filter(Boolean)];
  extend(game, Object.fromEntries(later.map((name) => [name, undefined])));
  extend(game, {
    ready: false,
    paused: false,
    userId,
    version,
    release: { generation, build: BUILDS[generation], version },
    world: { id: "preview", title: "Preview" },
    system: { ...manifest },
    modules: new Collection(),
    collections: new Map(),
    socket,
    i18n: new Localization(lang),
    settings: new Settings(() => host.store.tables.Setting ?? []),
    keybindings: new Keybindings(),
    tooltip: new Tooltip(),
    clipboard: { copyPlainText: (text: string) => navigator.clipboard.writeText(text) },
    time: {
      get worldTime() {
        return game.settings.get("core", "time");
      },
      advance: (seconds: number, options?: Data) =>
        game.settings.set("core", "time", game.time.worldTime + seconds, options),
    },
    get combat() {
      return game.combats?.viewed ?? null;
    },
  });
  registerCoreSettings();
}

/** As in Foundry, a malformed document is set aside and named, and the rest of the world opens. */
function load(collection: WorldCollection<Document>, type: string, stored: Data): void {
  try {
    addToWorld(type, stored);
  } catch (error) {
    collection.invalidDocumentIds.add(String(stored._id));
    const message = `The ${type} "${stored.name}" (${stored._id}) is malformed, and was left out. ${String(error)}`;
    console.warn(message);
    ui.notifications.notify(escapeHTML(message), "error", { permanent: true });
  }
}

/** Builds the world's documents, then prepares them, as Foundry does before the `setup` hook. */
export function createDocuments({ manifest, indexes, active, userId }: Welcome): void {
  const special: Record<string, new () => WorldCollection<Document>> = { User: Users, Scene: Scenes, Combat: Combats };
  for (const [type, name] of Object.entries(COLLECTIONS)) {
    const collection = new (special[type] ?? WorldCollection)();
    game.collections.set(type, collection);
    if (name) extend(game, { [name]: collection });
    for (const stored of host.store.tables[type] ?? []) load(collection, type, stored);
    if (type === "User") extend(game, { user: collection.get(userId) });
  }
  for (const user of game.users) user.active = active.includes(user.id);
  const packs = (manifest.packs ?? []).map((info) => new Pack(info, indexes[info.name]));
  game.packs = new Collection(packs.map((pack) => [pack.collection, pack]));

  host.documentsReady = true;
  for (const collection of game.collections.values()) for (const document of collection) document._safePrepareData();
}
