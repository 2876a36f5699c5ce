import type { Data } from "../../shared/data";
import { ApplicationV2 } from "../apps/application";
import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin";
import type { Position } from "../apps/options";
import { canvas, CONFIG, game, isV14, ui } from "../core/state";
import type { Actor } from "../documents/actor";
import { TokenDocument } from "../documents/token";
import type { Token } from "./token";

export class TokenHUD extends HandlebarsApplicationMixin(ApplicationV2) {
  static PARTS = { hud: { root: true, template: "templates/hud/token-hud.hbs" } };
  static override DEFAULT_OPTIONS: Data = {
    id: "token-hud",
    classes: ["placeable-hud"],
    tag: "form",
    window: { frame: false },
    form: {
      submitOnChange: true,
      handler(this: TokenHUD, event: Event) {
        return this._onSubmit(event);
      },
    },
    actions: {
      togglePalette(this: TokenHUD, _event: Event, target: HTMLElement) {
        this.togglePalette(target.dataset.palette ?? null);
      },
      effect: { handler: TokenHUD.#onEffect, buttons: [0, 2] },
      combat: TokenHUD.#onCombat,
      visibility: TokenHUD.#onVisibility,
      target: TokenHUD.#onTarget,
    },
  };

  static async #onEffect(this: TokenHUD, event: MouseEvent, target: HTMLElement): Promise<void> {
    if (!this.actor) return void ui.notifications.warn("This token has no actor.");
    await this.actor.toggleStatusEffect(target.dataset.statusId ?? "", {
      active: !target.classList.contains("active"),
      overlay: event.button === 2,
    });
    await this.render();
  }

  static async #onCombat(this: TokenHUD): Promise<void> {
    const tokens = canvas.tokens.controlled.map((token) => token.document);
    if (this.document?.inCombat) for (const token of tokens) await token.toggleCombatant({ active: false });
    else await TokenDocument.createCombatants(tokens);
    await this.render();
  }

  static async #onVisibility(this: TokenHUD): Promise<void> {
    const hidden = !this.document?.hidden;
    await canvas.scene?.updateEmbeddedDocuments(
      "Token",
      canvas.tokens.controlled.map(({ id }) => ({ _id: id, hidden })),
    );
    await this.render();
  }

  static #onTarget(this: TokenHUD, _event: Event, target: HTMLElement): void {
    this.object?.setTarget(target.classList.toggle("active"), { releaseOthers: false });
  }

  #object: Token | undefined;
  #palette: string | null = null;

  get object(): Token | undefined {
    return this.#object;
  }
  get document(): TokenDocument | undefined {
    return this.#object?.document;
  }
  get actor(): Actor | null | undefined {
    return this.document?.actor;
  }
  get layer(): unknown {
    return canvas.tokens;
  }
  get activePalette(): string | null {
    return this.#palette;
  }

  async bind(object: Token): Promise<void> {
    await this.close();
    this.#object = object;
    await this.render({ force: true });
  }

  togglePalette(palette: string | null, active = this.#palette !== palette): void {
    this.#palette = active ? palette : null;
    for (const each of this.element.querySelectorAll<HTMLElement>(
      ".palette[data-palette], [data-action=togglePalette]",
    )) {
      each.classList.toggle("active", each.dataset.palette === this.#palette);
    }
  }

  override setPosition(): Position {
    if (!this.#object || !this.element) return this.position;
    const { x, y } = canvas.clientCoordinatesFromCanvas(this.#object.document);
    const box = {
      left: x,
      top: y,
      width: this.#object.w * canvas.stage.scale.x,
      height: this.#object.h * canvas.stage.scale.y,
    };
    for (const [side, pixels] of Object.entries(box)) this.element.style.setProperty(side, `${pixels}px`);
    return Object.assign(this.position, box);
  }

  protected override _canRender(_options: Data): false | undefined {
    return this.#object ? undefined : false;
  }
  protected override _insertElement(element: HTMLElement): void {
    document.getElementById("hud")?.append(element);
  }

  protected override async _prepareContext(_options: Data): Promise<Data> {
    const [bar1Data, bar2Data] = ["bar1", "bar2"].map((bar) => this.document?.getBarAttribute(bar));
    const active = (on: unknown): string => (on ? "active" : "");
    return {
      ...this.document?.toObject(),
      id: this.id,
      isGM: game.user.isGM,
      canToggleCombat: game.user.isGM || (!!game.combat && !this.document?.inCombat),
      bar1Data,
      bar2Data,
      displayBar1: !!bar1Data,
      displayBar2: !!bar2Data,
      combatClass: active(this.document?.inCombat),
      targetClass: active(this.#object?.isTargeted),
      visibilityClass: active(this.document?.hidden),
      statusEffects: this._getStatusEffectChoices(),
    };
  }

  protected _getStatusEffectChoices(): Record<string, Data> {
    const offered = CONFIG.statusEffects.filter(
      ({ hud = true }) => hud === true || (hud && (hud.actorTypes?.includes(this.actor?.type ?? "") ?? true)),
    );
    if (isV14()) offered.sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
    return Object.fromEntries(
      offered.map(({ id, _id, name, img }) => {
        const effect = this.actor?.effects.find((each) =>
          _id ? each.id === _id : each.statuses.size === 1 && each.statuses.has(id),
        );
        const isActive = !!effect;
        const isOverlay = !!effect?.getFlag("core", "overlay");
        const cssClass = [isActive && "active", isOverlay && "overlay"].filter(Boolean).join(" ");
        return [id, { id, _id, title: game.i18n.localize(name), src: img, isActive, isOverlay, cssClass }];
      }),
    );
  }

  protected override async _postRender(_context: Data, _options: Data): Promise<void> {
    this.togglePalette(this.#palette, true);
  }

  protected override _onClose(_options: Data): void {
    this.#object = undefined;
    this.#palette = null;
  }

  /** "+2" and "-2" change a bar's value, and "2" and "=-2" set it. */
  protected async _onSubmit({ target }: Event): Promise<void> {
    if (!(target instanceof HTMLInputElement) || !/^bar[12]$/.test(target.name)) return;
    const bar = this.document?.getBarAttribute(target.name);
    const [, sign, amount] = /^\s*(=?)([-+]?\d+)\s*$/.exec(target.value) ?? [];
    if (bar && amount)
      await this.actor?.modifyTokenAttribute(
        bar.attribute,
        Number(amount),
        !sign && /^[-+]/.test(amount),
        bar.type === "bar",
      );
    await this.render();
  }
}
