import { isMending } from "../writer/mirrors";
import { send } from "../writer/send";
import { mirroredBy } from "../writer/statuses";
import { creatureOf, isCreature } from "../data/creature";
import { bonusesOf, faultOf, idleReason, bearerView } from "../data/effects";
import { attempt, errorText, notify } from "../text/notify";
import { conditionIcon, conditionName } from "../text/terms";
import { hasEnded } from "./effect-expiry";

/** Making, disabling or deleting a mirror by hand becomes a command. The mirror then follows the state. */
export class OrdealActiveEffect<
  out Type extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<Type> {
  /** Whether its duration had run out when it was last prepared. */
  declare hasEnded: boolean;

  override get isSuppressed(): boolean {
    return super.isSuppressed || this.hasEnded || idleReason(this) !== undefined;
  }

  /** Each user sees a mirror in their own language, and homebrew under its present name. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.hasEnded = hasEnded(this);
    const condition = mirroredBy(this);
    if (condition === undefined || !isCreature(this.parent)) return;
    const { ruleset } = creatureOf(this.parent);
    Object.assign(this, { name: conditionName(ruleset, condition), img: conditionIcon(ruleset, condition) });
    // The module Status Icon Counters would draw a number of its own over Ordeal's badge.
    if ("statuscounter" in this.flags) foundry.utils.setProperty(this.flags, "statuscounter.visible", false);
  }

  protected override async _preCreate(...args: Parameters<ActiveEffect["_preCreate"]>): Promise<boolean | undefined> {
    return (await redirect(this, true, args[1])) ? false : ((await super._preCreate(...args)) ?? undefined);
  }

  protected override async _preUpdate(...args: Parameters<ActiveEffect["_preUpdate"]>): Promise<boolean | undefined> {
    return args[0].disabled && (await redirect(this, false, args[1]))
      ? false
      : ((await super._preUpdate(...args)) ?? undefined);
  }

  protected override async _preDelete(...args: Parameters<ActiveEffect["_preDelete"]>): Promise<boolean | undefined> {
    return (await redirect(this, false, args[0])) ? false : ((await super._preDelete(...args)) ?? undefined);
  }

  protected override _onCreate(...args: Parameters<ActiveEffect["_onCreate"]>): void {
    super._onCreate(...args);
    const [, , userId] = args;
    if (userId === game.user.id) warnOfFaults(this);
  }

  protected override _onUpdate(...args: Parameters<ActiveEffect["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [, , userId] = args;
    if (userId === game.user.id) warnOfFaults(this);
  }
}

/** Foundry's editor takes any value. One that gives nothing is kept, so that it can be mended. */
function warnOfFaults(effect: ActiveEffect): void {
  const { parent } = effect;
  if (!parent) return;
  for (const bonus of bonusesOf(effect)) {
    const fault = faultOf(bonus, bearerView(parent));
    if (fault) notify("warn", errorText(fault));
  }
}

/** Sends the command that a write to a mirror stands for, and returns whether it was such a write. */
async function redirect(effect: ActiveEffect, isWanted: boolean, options: object): Promise<boolean> {
  const condition = mirroredBy(effect);
  const actor = effect.parent;
  if (condition === undefined || isMending(options) || !isCreature(actor) || actor.pack) return false;
  // The status of another ruleset means nothing to this creature, so it is not made.
  if (!creatureOf(actor).view.context.definitions.has(condition)) return isWanted;
  const isActive = creatureOf(actor).view.open.has(condition);
  // A mirror that is left over can simply go.
  if (!isActive && !isWanted) return false;
  if (isActive !== isWanted) await attempt(() => send([actor], { type: "set", condition, value: Number(isWanted) }));
  return true;
}
