import { send } from "../writer/send";
import { isOwnStatus, mirrorId, specialStatus } from "../writer/statuses";
import { SYSTEM_ID } from "../constants";
import { barOf, creatureOf, isCreature } from "../data/creature";
import { tracksOf } from "../engine";
import type { AppliedDetail } from "../api-types";
import { readableDetail } from "./applied-detail";
import { attempt, tellError } from "../text/notify";
import { requireSoundUpdate } from "./actor-writes";
import { markNewActor, markOutsideUpdate } from "./clock-marks";

export class OrdealActor<out Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  /** A character is one person wherever its token stands; each token of an NPC is a creature of its own. */
  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    markNewActor(this, args[0]);
    const isCharacter = this.type === "character";
    const { ALWAYS, OWNER, HOVER } = CONST.TOKEN_DISPLAY_MODES;
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const defaults = {
      actorLink: isCharacter,
      displayBars: isCharacter ? ALWAYS : OWNER,
      displayName: HOVER,
      disposition: isCharacter ? FRIENDLY : HOSTILE,
      // A player whose token has no vision sees a black scene.
      ...(isCharacter ? { "sight.enabled": true } : {}),
    };
    const given = args[0].prototypeToken ?? {};
    const unset = Object.entries(defaults).filter(([path]) => foundry.utils.getProperty(given, path) === undefined);
    this.updateSource({ prototypeToken: foundry.utils.expandObject(Object.fromEntries(unset)) });
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | undefined> {
    try {
      if (isCreature(this)) requireSoundUpdate(this, args[0]);
    } catch (error) {
      tellError(error);
      return false;
    }
    if (isCreature(this)) markOutsideUpdate(this, args[0], args[1]);
    return (await super._preUpdate(...args)) ?? undefined;
  }

  protected override _onUpdate(...args: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(...args);
    const detail = foundry.utils.getProperty(args[1], SYSTEM_ID) as AppliedDetail | undefined;
    if (detail?.events) Hooks.callAll("ordeal.applied", this, readableDetail(this, detail));
  }

  /** For one of Ordeal's conditions this is a command like any other, so that nothing drifts. */
  override async toggleStatusEffect(
    statusId: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    if (!isCreature(this) || !isOwnStatus(statusId)) return super.toggleStatusEffect(statusId, options);
    const { definitions } = creatureOf(this).view.context;
    const special = [...definitions.values()].find((definition) => specialStatus(definition) === statusId);
    const condition = definitions.has(statusId) ? statusId : special?.id;
    // All rulesets share one list of statuses, so a module may well ask for one that this creature cannot have.
    if (condition === undefined) return undefined;

    const wasOn = creatureOf(this).shown.has(condition);
    const isWanted = options.active ?? !wasOn;
    if (isWanted !== wasOn) await attempt(() => send([this], { type: "set", condition, value: isWanted ? 1 : 0 }));

    // Core answers with the new effect, `true` if it was there already, `false` if it went, and else `undefined`.
    const isOn = creatureOf(this).shown.has(condition);
    if (!isOn) return wasOn ? false : undefined;
    return wasOn ? true : (this.effects.get(mirrorId(condition)) ?? true);
  }

  /** Token bars show derived numbers, so editing one is a command. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const track = isCreature(this) && tracksOf(creatureOf(this).view).find((each) => barOf(each) === attribute);
    if (!track) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const sent = await attempt(() =>
      send([this], { type: "track", track: track.id, [isDelta ? "by" : "value"]: value }),
    );
    return sent && this;
  }
}
