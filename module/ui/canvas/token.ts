import { dequal } from "dequal/lite";
import { summarize } from "../hud/summary";
import { mirroredBy } from "../../writer/statuses";
import { creatureOf, isCreature } from "../../data/creature";
import { type Frame, roomForBars, slotsOn } from "./badge-layout";
import {
  type Badge,
  conditionBadge,
  drawText,
  drawTile,
  type PlacedBadge,
  placeIcon,
  PLAIN_BADGE,
  restBadge,
  secretsBadge,
} from "./badges";

type CoreToken = foundry.canvas.placeables.Token;

/** An effect's icon. It has no sprite until its image has loaded. */
interface Icon {
  src: string;
  sprite?: PIXI.Sprite;
}

interface BadgeAndIcon {
  badge: Badge;
  sprite?: PIXI.Sprite;
}

/** Core draws the icons, and Ordeal moves them onto its badges. */
export class OrdealToken extends foundry.canvas.placeables.Token {
  /** Core's own, which the installed types leave out. */
  declare effects?: PIXI.Container & { bg?: PIXI.Graphics; overlay?: PIXI.Sprite | null };
  /** Core lays out every child of `effects` as an icon, so the badges' texts have a container of their own. */
  #texts?: PIXI.Container;
  #badges: PlacedBadge[] = [];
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
    const frame: Frame = { width: this.w, height: this.h, cell: canvas.grid?.size ?? this.w };
    const badges = this.#arrange(frame);

    const ground = this.effects?.bg?.clear();
    for (const badge of badges) {
      if (ground) drawTile(ground, badge);
    }
    const room = roomForBars(frame, badges);
    this.bars?.position.set(room.x, 0);
    this.bars?.scale.set(room.width / frame.width, 1);
    this.#drawTexts(badges);
  }

  protected override _refreshState(): void {
    super._refreshState();
    this.#followIcons();
  }

  /** Where core hides the icons, as on a token of secret disposition, the texts go too. */
  #followIcons(): void {
    if (this.#texts) this.#texts.visible = this.effects?.visible ?? false;
  }

  /** Gives each badge its slot, and moves its icon there. */
  #arrange(frame: Frame): PlacedBadge[] {
    const slots = slotsOn(frame);
    const pieces = this.#badgesAndIcons();
    const leftOut = pieces.length > slots.length ? pieces.splice(slots.length - 1) : [];
    if (leftOut.length > 0) pieces.push({ badge: restBadge(leftOut.length) });
    for (const { sprite } of leftOut) {
      if (sprite) sprite.visible = false;
    }

    return slots.flatMap((slot, index) => {
      const piece = pieces[index];
      if (!piece) return [];
      const placed = { ...piece.badge, ...slot };
      if (piece.sprite) {
        piece.sprite.visible = true;
        placeIcon(piece.sprite, placed);
      }
      return [placed];
    });
  }

  /** Badges with a text to read come first, since the first slots are the large ones. */
  #badgesAndIcons(): BadgeAndIcon[] {
    const shown = isCreature(this.actor) ? creatureOf(this.actor).shown : undefined;
    const unmatched = this.actor?.appliedEffects.filter(({ statuses }) => statuses.size > 0) ?? [];
    const pieces: BadgeAndIcon[] = [];
    for (const { src, sprite } of this.#icons) {
      const effect = unmatched.find(({ img }) => img === src);
      if (effect) unmatched.splice(unmatched.indexOf(effect), 1);
      if (!sprite?.parent || sprite === this.effects?.overlay) continue;
      const tracker = effect && shown?.conditions.get(mirroredBy(effect) ?? "");
      pieces.push({
        sprite,
        badge: shown && tracker ? conditionBadge(summarize(shown, tracker.definition)) : PLAIN_BADGE,
      });
    }

    const secrets = shown ? [...shown.conditions.keys()].filter((id) => !shown.open.has(id)) : [];
    if (secrets.length > 0) pieces.unshift({ badge: secretsBadge(secrets.length) });
    return pieces.sort((one, other) => Number(one.badge.text === "") - Number(other.badge.text === ""));
  }

  /** Texts are slow to draw, so they are kept while the badges are the same. */
  #drawTexts(badges: PlacedBadge[]): void {
    // When core draws the token anew it destroys the token's children, and the texts are then without a parent.
    const drawn = this.#texts?.parent ? this.#texts : undefined;
    if (dequal(badges, drawn ? this.#badges : [])) return;

    drawn?.destroy({ children: true });
    this.#badges = badges;
    this.#texts = this.addChild(new PIXI.Container());
    this.#texts.name = "ordeal-badges";
    for (const badge of badges) {
      if (badge.text !== "") this.#texts.addChild(drawText(badge));
    }
    this.#followIcons();
  }
}
