import { type Data, fail } from "../../shared/data";
import { ActiveEffectConfig, JournalEntrySheet, MacroConfig, RegionBehaviorConfig } from "../apps/core-sheets";
import type { Enricher } from "../apps/text-editor";
import { TokenHUD } from "../canvas/hud";
import { PreciseText } from "../canvas/textures";
import { Token } from "../canvas/token";
import { Roll } from "../dice/roll";
import { ActiveEffect } from "../documents/active-effect";
import { Actor } from "../documents/actor";
import { ChatMessage, chatModes } from "../documents/chat-message";
import { Combat } from "../documents/combat";
import { Combatant } from "../documents/combatant";
import type { Document, DocumentConfig, SheetClass } from "../documents/document";
import { ActiveEffectTypeDataModel } from "../documents/effect-changes";
import { Item } from "../documents/item";
import { JournalEntry, JournalEntryPage } from "../documents/journal";
import { Macro } from "../documents/macro";
import { RegionBehavior, RegionDocument } from "../documents/region";
import { Scene, TokenDocument } from "../documents/token";
import { User } from "../documents/user";
import { UI_CLASSES } from "../ui/interface";
import { Setting } from "./settings";
import { CONFIG, extend, host, isV14, only } from "./state";
import { strict } from "./strict";

export const DOCUMENTS = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RegionBehavior,
  RegionDocument,
  Scene,
  Setting,
  TokenDocument,
  User,
};

interface Status {
  id: string;
  _id?: string;
  name: string;
  img: string;
  order?: number;
  statuses?: string[];
  hud?: boolean | { actorTypes?: string[] };
}

export interface Config {
  ActiveEffect: DocumentConfig & { legacyTransferral?: boolean };
  ChatMessage: DocumentConfig;
  Combat: DocumentConfig & { initiative: { formula: string | null } };
  Token: DocumentConfig & { objectClass: typeof Token; hudClass: typeof TokenHUD };
  Dice: { rolls: (typeof Roll)[]; randomUniform(): number };
  TextEditor: { enrichers: Enricher[] };
  statusEffects: Status[];
  specialStatusEffects: { DEFEATED: string };
  time: { roundTime: number; turnTime: number };
  ui: typeof UI_CLASSES;
}

/** v14's statuses are also found by id, and `splice` corrupts them. */
function keyedById(statuses: Status[]): Status[] {
  const isId = (key: string | symbol): key is string =>
    typeof key === "string" && !(key in statuses) && !/^\d+$/.test(key);
  return new Proxy(statuses, {
    get(_, key) {
      if (key === "splice") fail("splice corrupts CONFIG.statusEffects on v14.");
      return statuses.find(({ id }) => id === key) ?? Reflect.get(statuses, key);
    },
    set(_, key, value: Status) {
      const index = statuses.findIndex(({ id }) => id === key);
      return Reflect.set(statuses, isId(key) ? (index < 0 ? statuses.length : index) : key, value);
    },
  });
}

function documentConfig(documentClass: typeof Document): DocumentConfig {
  const name = documentClass.documentName;
  const types = Object.keys(host.manifest.documentTypes?.[name] ?? {});
  const sheets: Record<string, SheetClass> = {
    ActiveEffect: ActiveEffectConfig,
    JournalEntry: JournalEntrySheet,
    Macro: MacroConfig,
    RegionBehavior: RegionBehaviorConfig,
  };
  const Sheet = sheets[name];
  return {
    documentClass,
    dataModels: name === "ActiveEffect" && isV14() ? { base: ActiveEffectTypeDataModel } : {},
    typeLabels: Object.fromEntries(types.map((type) => [type, `TYPES.${name}.${type}`])),
    sheetClasses: Sheet
      ? Object.fromEntries([...documentClass.TYPES, "chat", "script"].map((type) => [type, Sheet]))
      : {},
  };
}

/** Fills `CONFIG`, and returns the strict view of it that systems get. */
export function createConfig(): Config {
  const modes = Object.fromEntries(Object.entries(chatModes()).map(([mode, label]) => [mode, { label }]));
  const extras: Record<string, Data> = {
    ActiveEffect: { ...only(13, { legacyTransferral: true }), ...only(14, { expiryAction: "update" }) },
    Actor: { trackableAttributes: {} },
    ChatMessage: only(14, { modes }),
    Combat: { initiative: { formula: null, decimals: 2 } },
    Token: { objectClass: Token, hudClass: TokenHUD },
  };
  for (const Class of Object.values(DOCUMENTS)) {
    // Sealed, so that setting another generation's option throws too.
    extend(CONFIG, {
      [Class.documentName]: Object.seal({ ...documentConfig(Class), typeIcons: {}, ...extras[Class.documentName] }),
    });
  }

  let statuses: Status[] = [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }];
  extend(CONFIG, {
    Dice: { rolls: [Roll], randomUniform: Math.random, ...only(13, { rollModes: modes }) },
    TextEditor: { enrichers: [] },
    // The scene has no walls, so nothing blocks a line of sight.
    Canvas: { polygonBackends: { sight: { testCollision: () => false } } },
    canvasTextStyle: PreciseText.getTextStyle(),
    defaultFontFamily: "sans-serif",
    specialStatusEffects: {
      DEFEATED: "dead",
      INVISIBLE: "invisible",
      BLIND: "blind",
      BURROW: "burrow",
      HOVER: "hover",
      FLY: "fly",
    },
    time: { roundTime: 0, turnTime: 0 },
    ui: { ...UI_CLASSES },
    get statusEffects() {
      return isV14() ? keyedById(statuses) : statuses;
    },
    set statusEffects(list: Status[]) {
      statuses = isV14() ? [...list] : list;
    },
  });
  return strict("CONFIG", CONFIG, 1);
}
