/** Foundry's application classes with Handlebars mixed in, and with what all of Ordeal's windows share. */
import { ignoreDoubleClicks } from "./double-click";
import { morphParts } from "./morph";

const { api, sheets } = foundry.applications;

/** A double click acts once, and a redrawing leaves what the user is typing as it is. */
function asOrdealWindow<Base>(base: Base): Base {
  return class OrdealWindow extends (base as new () => foundry.applications.api.ApplicationV2) {
    protected override _attachFrameListeners(): void {
      ignoreDoubleClicks(this.element);
      super._attachFrameListeners();
    }

    protected override _replaceHTML(result: unknown, content: HTMLElement, options: object): void {
      super._replaceHTML(morphParts(result, content), content, options);
    }
  } as Base;
}

/** The mixed class is typed as its base, since the mixin's own type is too deep for the compiler. */
function withHandlebars<Base extends foundry.applications.api.HandlebarsApplicationMixin.BaseClass>(base: Base): Base {
  return asOrdealWindow<Base>(api.HandlebarsApplicationMixin(base) as never);
}

/** Each takes the type of its templates' context: `class Board extends HandlebarsApp<BoardContext>`. */
export const HandlebarsApp: typeof api.ApplicationV2 = withHandlebars(api.ApplicationV2);
export const HandlebarsActorSheet: typeof sheets.ActorSheetV2 = withHandlebars(sheets.ActorSheetV2);
export const HandlebarsItemSheet: typeof sheets.ItemSheetV2 = withHandlebars(sheets.ItemSheetV2);
