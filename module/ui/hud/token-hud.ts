import { isCreature } from "../../data/creature";
import { matchesText } from "../../text/search";
import { Palette } from "./palette";
import { placePalette } from "./placement";

/** The installed types leave the HUD's own members out. */
declare class CoreHud extends foundry.applications.api.ApplicationV2 {
  get actor(): Actor | null | undefined;
  bind(token: Token): Promise<void>;
  togglePalette(palette: string | null, active?: boolean): void;
  protected _getStatusEffectChoices(): Record<string, { title: string }>;
}

const TokenHUD = foundry.applications.hud.TokenHUD as unknown as typeof CoreHud;

/** No render waits longer than this for a button to be released, in milliseconds. */
const LONGEST_PRESS = 1000;

/** Puts Ordeal's palette at the top of core's. The statuses of others stay below it, as core drew them. */
export class OrdealTokenHUD extends TokenHUD {
  #palette?: Palette;
  /** Ends the listeners that the palette has on the window. */
  #listeners?: AbortController;
  /** Resolves when the button that was last pressed in the palette is released. */
  #released?: Promise<void>;
  #onRelease?: () => void;
  /** Where the user was in the palette before a render. */
  #place?: { focused: HTMLElement | null; scrollTop: number };

  /** Redraws the conditions alone. With no `actors`, it does so whichever actor is shown. */
  refreshConditions(actors?: ReadonlySet<Actor>): void {
    const palette = this.#palette;
    if (palette && (!actors || actors.has(palette.actor))) void palette.draw();
  }

  override togglePalette(palette: string | null, active?: boolean): void {
    super.togglePalette(palette, active);
    this.#placePalette();
  }

  /** Core's render takes the palette off the page for a moment, which would swallow a click that is under way. */
  protected override async _preRender(...args: Parameters<CoreHud["_preRender"]>): Promise<void> {
    await super._preRender(...args);
    await this.#released;
    this.#place = {
      focused: this.#palette?.element.querySelector<HTMLElement>(":focus") ?? null,
      scrollTop: this.#tileList()?.scrollTop ?? 0,
    };
  }

  protected override async _onRender(...args: Parameters<CoreHud["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    const { actor } = this;
    const corePalette = this.element.querySelector(".palette[data-palette=effects]");
    if (actor !== this.#palette?.actor) this.#dropPalette();
    if (!corePalette || !isCreature(actor)) return;
    this.#palette ??= this.#createPalette(actor);
    corePalette.prepend(this.#palette.element);
    this.#filterOthers();
    await this.#palette.draw();
  }

  protected override async _postRender(...args: Parameters<CoreHud["_postRender"]>): Promise<void> {
    await super._postRender(...args);
    // A hidden element can be neither focused nor scrolled, and core has only now shown the palette again.
    this.#placePalette();
    if (!this.#place) return;
    this.#place.focused?.focus({ preventScroll: true });
    this.#tileList()?.scrollTo({ top: this.#place.scrollTop });
  }

  protected override _onClose(...args: Parameters<CoreHud["_onClose"]>): void {
    super._onClose(...args);
    this.#dropPalette();
  }

  #createPalette(actor: Actor): Palette {
    const palette = new Palette(actor, () => this.#filterOthers());
    this.#listeners = new AbortController();
    const options = { capture: true, signal: this.#listeners.signal };
    window.addEventListener("keydown", (event) => palette.onKey(event), options);
    const onPointerUp = (): void => {
      // The click comes just after the release, so a render must wait a moment longer.
      if (this.#onRelease) setTimeout(this.#onRelease);
    };
    window.addEventListener("pointerup", onPointerUp, options);
    palette.element.addEventListener("pointerdown", () => {
      this.#released = new Promise((resolve) => {
        this.#onRelease = resolve;
        setTimeout(resolve, LONGEST_PRESS);
      });
    });
    return palette;
  }

  #dropPalette(): void {
    this.#listeners?.abort();
    this.#palette = undefined;
    this.#place = undefined;
  }

  #tileList(): Element | null {
    return this.#palette?.element.querySelector(".ordeal-groups") ?? null;
  }

  /** The palette's search also narrows the statuses of other modules. */
  #filterOthers(): void {
    const choices = this._getStatusEffectChoices();
    for (const control of this.element.querySelectorAll<HTMLElement>("[data-status-id]")) {
      const id = control.dataset.statusId ?? "";
      control.hidden = !matchesText(`${id}/${choices[id]?.title ?? ""}`, this.#palette?.query ?? "");
    }
  }

  #placePalette(): void {
    if (this.#palette) placePalette(this.#palette.element, this.element);
  }
}
