import { dequal } from "dequal/lite";
import { summarize } from "../hud/summary";
import { mirroredBy } from "../../writer/statuses";
import { creatureOf, isCreature } from "../../data/creature";
import { drawMark, type Mark, marksOn, secretMark } from "./badges";

type CoreToken = foundry.canvas.placeables.Token;

/** An effect's icon. It has no sprite until its image has loaded. */
interface Icon {
  src: string;
  sprite?: PIXI.Sprite;
}

/** Core lays out every child of `effects` as an icon, so the badges have a container of their own. */
export class OrdealToken extends foundry.canvas.placeables.Token {
  /** Core's own, which the installed types leave out. */
  declare effects?: PIXI.Container & { overlay?: PIXI.Sprite | null };
  #badges?: PIXI.Container;
  #marks: Mark[] = [];
  /** In the order of their effects, which tells apart two that share an image. */
  #icons: Icon[] = [];

  protected override async _drawEffects(): Promise<void> {
    this.#icons = [];
    await super._drawEffects();
  }

  protected override async _drawEffect(
    ...args: Parameters<CoreToken["_drawEffect"]>
  ): Promise<PIXI.Sprite | undefined> {
    const icon: Icon = { src: args[0] };
    this.#icons.push(icon);
    icon.sprite = await super._drawEffect(...args);
    return icon.sprite;
  }

  protected override _refreshEffects(): void {
    super._refreshEffects();
    const marks = this.#wantedMarks();
    // When core draws the token anew it destroys the token's children, and the badges are then without a parent.
    const drawn = this.#badges?.parent ? this.#badges : undefined;
    const drawnMarks = drawn ? this.#marks : [];
    if (dequal(marks, drawnMarks)) return;

    drawn?.destroy({ children: true });
    this.#marks = marks;
    this.#badges = this.addChild(new PIXI.Container());
    this.#badges.name = "ordeal-badges";
    for (const mark of marks) this.#badges.addChild(drawMark(mark));
    this.#followIcons();
  }

  protected override _refreshState(): void {
    super._refreshState();
    this.#followIcons();
  }

  /** Where core hides the icons, as on a token of secret disposition, the badges go too. */
  #followIcons(): void {
    if (this.#badges) this.#badges.visible = this.effects?.visible ?? false;
  }

  #wantedMarks(): Mark[] {
    if (!isCreature(this.actor)) return [];
    const { shown } = creatureOf(this.actor);
    const unmatched = this.actor.appliedEffects.filter(({ statuses }) => statuses.size > 0);
    const marks: Mark[] = [];
    for (const { src, sprite } of this.#icons) {
      const effect = unmatched.find(({ img }) => img === src);
      if (!effect) continue;
      unmatched.splice(unmatched.indexOf(effect), 1);
      const tracker = shown.conditions.get(mirroredBy(effect) ?? "");
      if (!tracker || !sprite?.parent || sprite === this.effects?.overlay) continue;
      marks.push(...marksOn(sprite, summarize(shown, tracker.definition)));
    }

    const secrets = [...shown.conditions.keys()].filter((id) => !shown.open.has(id));
    const cellSize = canvas?.grid?.size ?? this.w;
    if (secrets.length > 0) marks.push(secretMark(secrets.length, this.w, cellSize / 6));
    return marks;
  }
}
