import { isCreature } from "../../data/creature";
import { matchesText } from "../../text/search";
import { Palette } from "./palette";

/** The installed types leave the HUD's own members out. */
declare class CoreHud extends foundry.applications.api.ApplicationV2 {
  get actor(): Actor | null | undefined;
  togglePalette(palette: string | null, active?: boolean): void;
  protected _getStatusEffectChoices(): Record<string, { title: string }>;
}

const TokenHUD = foundry.applications.hud.TokenHUD as unknown as typeof CoreHud;

/** The room that the palette leaves at the window's edge, in pixels. */
const MARGIN = 8;

/** No render waits longer than this for a button to be released, in milliseconds. */
const LONGEST_PRESS = 1000;

/** Puts Ordeal's palette at the top of core's. The statuses of others stay below it, as core drew them. */
export class OrdealTokenHUD extends TokenHUD {
  #palette?: Palette;
  #listening?: AbortController;
  #pressed?: Promise<unknown>;
  #release?: () => void;
  #restore?: () => void;

  /** Redraws the conditions alone. */
  refreshConditions(actors?: ReadonlySet<Actor>): void {
    if (this.#palette && (actors?.has(this.#palette.actor) ?? true)) void this.#palette.draw();
  }

  override togglePalette(palette: string | null, active?: boolean): void {
    super.togglePalette(palette, active);
    this.#fit();
  }

  /** Core's render takes the palette off the page for a moment, which would swallow a click that is under way. */
  protected override async _preRender(...args: Parameters<CoreHud["_preRender"]>): Promise<void> {
    await super._preRender(...args);
    await this.#pressed;
    const list = this.#palette?.element.querySelector(".ordeal-groups");
    const [top, focused] = [list?.scrollTop, this.#palette?.element.querySelector<HTMLElement>(":focus")];
    this.#restore = (): void => {
      focused?.focus({ preventScroll: true });
      list?.scrollTo({ top });
    };
  }

  protected override async _onRender(...args: Parameters<CoreHud["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    const { actor } = this;
    const host = this.element.querySelector(".palette[data-palette=effects]");
    if (actor !== this.#palette?.actor) this.#drop();
    if (!host || !isCreature(actor)) return;
    const palette = (this.#palette ??= this.#create(actor));
    host.prepend(palette.element);
    this.#filterOthers();
    await palette.draw();
  }

  protected override async _postRender(...args: Parameters<CoreHud["_postRender"]>): Promise<void> {
    await super._postRender(...args);
    // Core has only now shown the palette again, and what is hidden takes neither focus nor scroll.
    this.#fit();
    this.#restore?.();
  }

  protected override _onClose(...args: Parameters<CoreHud["_onClose"]>): void {
    super._onClose(...args);
    this.#drop();
  }

  #create(actor: Actor): Palette {
    const palette = new Palette(actor, () => this.#filterOthers());
    const options = { capture: true, signal: (this.#listening = new AbortController()).signal };
    window.addEventListener("keydown", (event) => palette.onKey(event), options);
    window.addEventListener("pointerup", () => this.#release && setTimeout(this.#release), options);
    palette.element.addEventListener("pointerdown", () => {
      this.#pressed = new Promise<void>((resolve) => setTimeout((this.#release = resolve), LONGEST_PRESS));
    });
    return palette;
  }

  #drop(): void {
    this.#listening?.abort();
    this.#palette = this.#restore = undefined;
  }

  #filterOthers(): void {
    const choices = this._getStatusEffectChoices();
    for (const control of this.element.querySelectorAll<HTMLElement>("[data-status-id]")) {
      const id = control.dataset.statusId ?? "";
      control.hidden = !matchesText(`${id}/${choices[id]?.title ?? ""}`, this.#palette?.query ?? "");
    }
  }

  /** The HUD zooms with the canvas. The palette has words to read, so it keeps its size, and stays in sight. */
  #fit(): void {
    const host = this.#palette?.element.parentElement;
    if (!host?.offsetWidth) return;
    const token = this.element.getBoundingClientRect();
    const zoom = token.width / this.element.offsetWidth || 1;
    Object.assign(host.style, { scale: 1 / zoom, translate: "none" });
    const { left, right, top, bottom } = host.getBoundingClientRect();
    // Where the sidebar would cover it, it goes to the token's other side.
    const edge = document.getElementById("sidebar")?.getBoundingClientRect().left ?? innerWidth;
    const x = Math.max(MARGIN - left, right > edge ? token.left + token.right - left - right : 0);
    const y = Math.max(MARGIN - top, Math.min(0, innerHeight - MARGIN - bottom));
    host.style.translate = `${x / zoom}px ${y / zoom}px`;
  }
}
