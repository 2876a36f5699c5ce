/** Foundry's application classes with Handlebars mixed in, and with what all of Ordeal's windows share. */
import { ignoreDoubleClicks } from "./double-click";

const { api, sheets } = foundry.applications;

function withSingleClicks<Base>(base: Base): Base {
  return class OrdealWindow extends (base as new () => foundry.applications.api.ApplicationV2) {
    protected override _attachFrameListeners(): void {
      ignoreDoubleClicks(this.element);
      super._attachFrameListeners();
    }
  } as Base;
}

/** The mixed class is typed as its base, since the mixin's own type is too deep for the compiler. */
function withHandlebars<Base extends foundry.applications.api.HandlebarsApplicationMixin.BaseClass>(base: Base): Base {
  return withSingleClicks<Base>(api.HandlebarsApplicationMixin(base) as never);
}

/** Each takes the type of its templates' context: `class Board extends HandlebarsApp<BoardContext>`. */
export const HandlebarsApp: typeof api.ApplicationV2 = withHandlebars(api.ApplicationV2);
export const HandlebarsActorSheet: typeof sheets.ActorSheetV2 = withHandlebars(sheets.ActorSheetV2);
export const HandlebarsItemSheet: typeof sheets.ItemSheetV2 = withHandlebars(sheets.ItemSheetV2);
