import type { Data } from "./data";

export type Generation = 13 | 14;
export const BUILDS = { 13: 351, 14: 365 } as const;
export const USERS = {
  gm: { _id: "previewUserGm000", name: "Gamemaster", role: 4, color: "#c9783a" },
  assistant: { _id: "previewUserHelp0", name: "Assistant", role: 3, color: "#8f6bc4" },
  player1: { _id: "previewUserOne00", name: "Player 1", role: 1, color: "#3f8fd0" },
  player2: { _id: "previewUserTwo00", name: "Player 2", role: 1, color: "#49a56b" },
} as const;
export type UserKey = keyof typeof USERS;
export const isUserKey = (key: unknown): key is UserKey => typeof key === "string" && Object.hasOwn(USERS, key);

export const CLOCK_ID = "previewWorldTime";

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name: string; path: string }[];
  packs?: PackInfo[];
  socket?: boolean;
  initiative?: string;
  grid?: { distance?: number; units?: string };
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
  documentTypes?: Record<string, Data>;
}

export interface PackInfo {
  name: string;
  label: string;
  path: string;
  type: string;
  ownership?: Record<string, string>;
}

export interface PackIndex {
  entries: Data[];
  folders: Data[];
}

/** One write. `data` holds whole documents to create, differences to apply, or the `_id`s to delete. */
export interface Operation {
  action: "create" | "update" | "delete";
  type: string;
  parent: string | null;
  data: Data[];
  options: Data;
}

/** Top-level documents by document name. */
export type Tables = Record<string, Data[]>;

export interface Welcome {
  kind: "welcome";
  generation: Generation;
  manifest: Manifest;
  indexes: Record<string, PackIndex>;
  tables: Tables;
  userId: string;
  active: string[];
  isDemo?: boolean;
  demoPending: boolean;
}

export type ClientMessage =
  | { kind: "write"; request: number; operation: Operation }
  | { kind: "emit"; event: string; args: unknown[] }
  | { kind: "demoDone" };

export type ServerMessage =
  | Welcome
  | { kind: "write"; request?: number; operation: Operation; userId: string }
  | { kind: "refusal"; request: number; reason: string }
  | { kind: "emit"; event: string; args: unknown[] }
  | { kind: "presence"; userId: string; active: boolean };
