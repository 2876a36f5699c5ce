import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isData } from "../shared/data";
import { CLOCK_ID, type Tables, USERS } from "../shared/protocol";
import { lockFolder } from "./lock";

export interface World {
  tables: Tables;
  isDemo?: boolean;
  /** The demo's fight has yet to be loaded, which takes a client. */
  demoPending: boolean;
}

const SAVE_DELAY = 200;

function newWorld(systemId: string, demo: boolean): World {
  const demoSettings = [{ _id: "rulesetChosen000", key: `${systemId}.rulesetChosen`, value: "true" }];
  return {
    isDemo: demo,
    demoPending: demo,
    tables: {
      User: Object.values(USERS).map((user) => ({ ...user })),
      // The preview draws no vision, so every token that is not hidden can be seen.
      Scene: [{ _id: "previewScene0000", name: "Preview", active: true, tokenVision: false, tokens: [] }],
      Setting: [{ _id: CLOCK_ID, key: "core.time", value: "0" }, ...(demo ? demoSettings : [])],
    },
  };
}

function readWorld(file: string): World {
  try {
    const world: World = JSON.parse(readFileSync(file, "utf8"));
    if (!isData(world.tables)) throw new Error("it holds no documents");
    for (const [type, documents] of Object.entries(world.tables)) {
      if (!Array.isArray(documents)) throw new Error(`its ${type} documents are not a list`);
      const index = documents.findIndex((document) => !isData(document));
      if (index >= 0) throw new Error(`${type} number ${index + 1} is not a document`);
    }
    return world;
  } catch (cause) {
    throw new Error(`${file} is not a preview world (${String(cause)}). Mend it, or use another folder.`, { cause });
  }
}

/** A world kept in one JSON file, which is replaced whole so that a crash cannot leave half of it. */
export class WorldFile {
  readonly world: World;
  readonly #file: string;
  readonly #unlock: () => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(folder: string, systemId: string, demo: boolean) {
    mkdirSync(folder, { recursive: true });
    this.#file = path.join(folder, "world.json");
    this.#unlock = lockFolder(folder);
    try {
      this.world = existsSync(this.#file) ? readWorld(this.#file) : newWorld(systemId, demo);
    } catch (error) {
      this.#unlock();
      throw error;
    }
  }

  saveSoon(): void {
    this.#timer ??= setTimeout(() => this.save(), SAVE_DELAY);
  }

  save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    writeFileSync(`${this.#file}.new`, JSON.stringify(this.world));
    renameSync(`${this.#file}.new`, this.#file);
  }

  /** Lets another preview open the folder. It does not save. */
  close(): void {
    this.#unlock();
  }
}
