import { dequal } from "dequal/lite";
import { summarize } from "../hud/summary";
import { mirroredBy } from "../../writer/statuses";
import { creatureOf, isCreature } from "../../data/creature";
import { drawMark, type Mark, marksOn, secretMark } from "./badges";

type CoreToken = foundry.canvas.placeables.Token;

/** Core lays out every child of `effects` as an icon, so the badges have a container of their own. */
export class OrdealToken extends foundry.canvas.placeables.Token {
  /** Core's own, which the installed types leave out. */
  declare effects?: PIXI.Container & { overlay?: PIXI.Sprite | null };
  #badges?: PIXI.Container;
  #marks: Mark[] = [];
  /** In the order of their effects, which tells apart two that share an image. */
  #icons: { src: string; sprite?: PIXI.Sprite }[] = [];

  protected override async _drawEffects(): Promise<void> {
    this.#icons = [];
    await super._drawEffects();
  }

  protected override async _drawEffect(
    ...args: Parameters<CoreToken["_drawEffect"]>
  ): Promise<PIXI.Sprite | undefined> {
    const icon: { src: string; sprite?: PIXI.Sprite } = { src: args[0] };
    this.#icons.push(icon);
    return (icon.sprite = await super._drawEffect(...args));
  }

  protected override _refreshEffects(): void {
    super._refreshEffects();
    const marks = this.#wantedMarks();
    // Drawing the token anew destroys its children.
    const old = this.#badges?.parent ? this.#badges : undefined;
    if (old ? dequal(marks, this.#marks) : marks.length === 0) return;
    old?.destroy({ children: true });
    this.#marks = marks;
    this.#badges = this.addChild(Object.assign(new PIXI.Container(), { name: "ordeal-badges" }));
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
    const effects = this.actor.appliedEffects.filter(({ statuses }) => statuses.size > 0);
    const marks = this.#icons.flatMap(({ src, sprite }) => {
      const index = effects.findIndex(({ img }) => img === src);
      const [effect] = index < 0 ? [] : effects.splice(index, 1);
      const tracker = effect && shown.conditions.get(mirroredBy(effect) ?? "");
      const isIcon = sprite?.parent && sprite !== this.effects?.overlay;
      return tracker && isIcon ? marksOn(sprite, summarize(shown, tracker.definition)) : [];
    });
    const secrets = [...shown.conditions.keys()].filter((id) => !shown.open.has(id)).length;
    return secrets > 0 ? [...marks, secretMark(secrets, this.w, (canvas?.grid?.size ?? this.w) / 6)] : marks;
  }
}
