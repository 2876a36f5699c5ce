import type { Position } from "../flows/turn-order";
import { endCombat, noteCombatEnd } from "../flows/combat-end";
import { reorderCombat, stepCombat } from "../flows/turns";
import { SYSTEM_ID } from "../constants";
import { NOT_STARTED } from "../data/combat-progress";
import { creatureOf, isCreature } from "../data/creature";
import { liveView } from "../data/scene";
import { checkView, diceOf } from "../engine";
import { attempt } from "../text/notify";

function positionOf({ round, turn }: Combat): Position {
  return { round, turn: turn ?? -1 };
}

export class OrdealCombat<out Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  protected override async _preCreate(...args: Parameters<Combat["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    if (this.round === 0) this.updateSource({ flags: { [SYSTEM_ID]: { progress: NOT_STARTED } } });
    return undefined;
  }

  /**
   * Notes where a deliberate step starts, for the writer. Foundry also changes `turn` to keep the current combatant
   * when the order changes; such an update has no `direction`, and stays in its round.
   */
  protected override async _preUpdate(...args: Parameters<Combat["_preUpdate"]>): Promise<boolean | undefined> {
    const [{ round = this.round }, options] = args;
    const isStep = options.turnEvents !== false && (options.direction !== undefined || round !== this.round);
    // Ordeal moves the clock itself, so that combatants count each round once even if a module has set a round's length.
    if (options.worldTime) options.worldTime.delta = 0;
    if (isStep) Object.assign(options, { [SYSTEM_ID]: { from: positionOf(this) } });
    return (await super._preUpdate(...args)) ?? undefined;
  }

  protected override _onUpdate(...args: Parameters<Combat["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [changed, options] = args;
    const from = foundry.utils.getProperty(options, `${SYSTEM_ID}.from`) as Position | undefined;
    if (from) void attempt(() => stepCombat(this, from));
    else if ("round" in changed || "turn" in changed || "combatants" in changed) this.#followOrder();
  }

  protected override _onCreateDescendantDocuments(...args: Combat.OnCreateDescendantDocumentsArgs): void {
    super._onCreateDescendantDocuments(...args);
    this.#followOrder();
  }

  protected override _onUpdateDescendantDocuments(...args: Combat.OnUpdateDescendantDocumentsArgs): void {
    super._onUpdateDescendantDocuments(...args);
    this.#followOrder();
  }

  protected override _onDeleteDescendantDocuments(...args: Combat.OnDeleteDescendantDocumentsArgs): void {
    super._onDeleteDescendantDocuments(...args);
    this.#followOrder();
  }

  #followOrder(): void {
    void attempt(() => reorderCombat(this));
  }

  protected override async _preDelete(...args: Parameters<Combat["_preDelete"]>): Promise<boolean | undefined> {
    if ((await super._preDelete(...args)) === false) return false;
    if (this.round > 0 && game.user.isGM) await attempt(() => noteCombatEnd(this));
    return undefined;
  }

  protected override _onDelete(...args: Parameters<Combat["_onDelete"]>): void {
    super._onDelete(...args);
    if (this.round > 0) void attempt(() => endCombat(this));
  }
}

export class OrdealCombatant<out Type extends Combatant.SubType = Combatant.SubType> extends Combatant<Type> {
  protected override _getInitiativeFormula(): string {
    if (!isCreature(this.actor) || creatureOf(this.actor).isLocked) return "1d10";
    const view = liveView(this.actor);
    const check = checkView(view, { name: "initiative" });
    const formula = diceOf(view, check).formula(check, view.settings);
    return check.modifiers.some(({ op }) => op === "halveResult") ? `floor((${formula}) / 2)` : formula;
  }
}
