import Handlebars from "handlebars";
import * as PIXI from "pixi.js";
import { ActorSheetV2 } from "../apps/actor-sheet";
import { ApplicationV2, instances } from "../apps/application";
import { ActiveEffectConfig } from "../apps/core-sheets";
import { DialogV2 } from "../apps/dialog";
import { DocumentSheetConfig, DocumentSheetV2, ItemSheetV2 } from "../apps/document-sheet";
import { DragDrop } from "../apps/drag-drop";
import { FormDataExtended } from "../apps/form-data";
import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin";
import { getTemplate, loadTemplates, renderTemplate } from "../apps/templates";
import { TextEditor } from "../apps/text-editor";
import { TokenHUD } from "../canvas/hud";
import { loadTexture, PreciseText } from "../canvas/textures";
import { Token } from "../canvas/token";
import { ForcedDeletion, ForcedReplacement } from "../data/changes";
import * as containers from "../data/containers";
import * as fields from "../data/fields";
import { DataModel, TypeDataModel } from "../data/model";
import { Roll } from "../dice/roll";
import { Die, NumericTerm, OperatorTerm } from "../dice/terms";
import { SHOW_ICON } from "../documents/active-effect";
import { Document, documentClass, OWNERSHIP } from "../documents/document";
import { ActiveEffectTypeDataModel, OPERATIONS, PRIORITIES } from "../documents/effect-changes";
import { REGION_EVENTS, REGION_VISIBILITY, RegionBehaviorType } from "../documents/region";
import { ROLES } from "../documents/user";
import { UI_CLASSES } from "../ui/interface";
import { createConfig, DOCUMENTS } from "./config";
import { Hooks } from "./hooks";
import { canvas, game, isV14, only, ui } from "./state";
import { strict } from "./strict";
import * as utils from "./utils";
import { fromUuid, fromUuidSync } from "./uuid";

const NAMESPACE_DEPTH = 3;

function constants(): object {
  return {
    DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
    USER_ROLES: ROLES,
    CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
    TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 },
    KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
    REGION_EVENTS,
    REGION_VISIBILITY,
    DEFAULT_TOKEN: DOCUMENTS.Actor.DEFAULT_ICON,
    ...only(13, {
      ACTIVE_EFFECT_MODES: Object.fromEntries(OPERATIONS.map((name, mode) => [name.toUpperCase(), mode])),
      DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
    }),
    ...only(14, { ACTIVE_EFFECT_CHANGE_TYPES: PRIORITIES, ACTIVE_EFFECT_SHOW_ICON: SHOW_ICON }),
  };
}

function namespace(): object {
  const { chat: ChatLog, combat: CombatTracker, actors: ActorDirectory, items: ItemDirectory } = UI_CLASSES;
  return {
    CONST: constants(),
    abstract: { DataModel, TypeDataModel, Document },
    applications: {
      instances,
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      hud: { TokenHUD },
      sheets: { ActiveEffectConfig, ActorSheetV2, ItemSheetV2 },
      sidebar: { tabs: { ActorDirectory, ChatLog, CombatTracker, ItemDirectory } },
      ux: { DragDrop, FormDataExtended, TextEditor },
    },
    canvas: { loadTexture, containers: { PreciseText }, placeables: { Token } },
    data: {
      fields: { ...fields, ...containers },
      regionBehaviors: { RegionBehaviorType },
      // Systems that run on both generations test for this class.
      ActiveEffectTypeDataModel: isV14() ? ActiveEffectTypeDataModel : undefined,
      ...only(14, { operators: { ForcedDeletion, ForcedReplacement } }),
    },
    dice: { Roll, terms: { Die, NumericTerm, OperatorTerm } },
    documents: { ...DOCUMENTS },
    helpers: { Hooks },
    utils: { ...utils, fromUuid, fromUuidSync, getDocumentClass: documentClass },
  };
}

/** Everything that a system can see. To offer another member, add it here or to the class that it belongs to. */
export function exposeGlobals(): void {
  Object.assign(globalThis, {
    ...DOCUMENTS,
    CONFIG: createConfig(),
    CONST: strict("CONST", constants(), 1),
    foundry: strict("foundry", namespace(), NAMESPACE_DEPTH),
    game: strict("game", game),
    ui: strict("ui", ui),
    canvas: strict("canvas", canvas),
    Hooks,
    Roll,
    PIXI,
    Handlebars,
    fromUuid,
    fromUuidSync,
    getDocumentClass: documentClass,
    ...only(14, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create }),
  });
}
