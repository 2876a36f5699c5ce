import { ConditionData } from "../../data/condition-item";
import { creatureOf } from "../../data/creature";
import { OrdealError } from "../../engine";
import { attempt } from "../../text/notify";
import { actorName, rulesetName } from "../../text/terms";
import { HandlebarsActorSheet } from "../base";
import { ACTOR_ACTIONS, applyCondition, changeField, pickerOf } from "./actor-actions";
import { ordealSheet, partsOf } from "./base-sheet";
import { belongingsContext } from "./belongings";
import { conditionsContext } from "./conditions";
import { numbersContext } from "./numbers";
import { sharedContext } from "./shared";

type Sheet = InstanceType<typeof HandlebarsActorSheet>;

const PARTIALS = [
  "limited",
  "vitals",
  "trait",
  "stat",
  "checks",
  "conditions",
  "tracker",
  "entries",
  "routine",
  "nature",
  "items",
];

const ActorSheet: typeof HandlebarsActorSheet = ordealSheet(HandlebarsActorSheet, {
  actions: ACTOR_ACTIONS,
  change: changeField,
  picker: (actor, name, sheet) => pickerOf(actor, name, (id) => (sheet as unknown as CreatureSheet).showTrait(id)),
  isLocked: (actor) => creatureOf(actor).isLocked,
});

/** Everything on it comes from what the actor's ruleset declares. */
class CreatureSheet extends ActorSheet {
  readonly #unfolded = new Set<string>();

  protected override async _prepareContext(options: never): ReturnType<Sheet["_prepareContext"]> {
    const { actor } = this;
    const { view, ruleset, stored, isLocked } = creatureOf(actor);
    return Object.assign(
      await super._prepareContext(options),
      await sharedContext(actor, ruleset, stored.notes),
      { isLocked },
      actor.limited || {
        ...numbersContext(view, this.#unfolded),
        ...conditionsContext(actor),
        ...belongingsContext(actor),
      },
    );
  }

  /** Brings a trait's field into view, ready to be typed over. */
  async showTrait(id: string): Promise<void> {
    this.#unfolded.add(id);
    await this.render();
    const input = this.element?.querySelector<HTMLInputElement>(`[name="system.traits.${CSS.escape(id)}"]`);
    input?.focus();
    input?.select();
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): ReturnType<Sheet["_onDropItem"]> {
    const { system } = item;
    if (!(system instanceof ConditionData)) return super._onDropItem(event, item);
    const { actor } = this;
    await attempt(() => {
      const { ruleset } = creatureOf(actor);
      if (system.ruleset === ruleset) return applyCondition(actor, system.condition);
      const names = { card: rulesetName(system.ruleset), name: actorName(actor), actor: rulesetName(ruleset) };
      throw new OrdealError("otherRuleset", names);
    });
    return null;
  }
}

export class CharacterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = { position: { width: 860, height: 820 } };
  static PARTS = partsOf("character", PARTIALS);
  static override TABS = {
    primary: {
      tabs: ["conditions", "traits", "items", "effects", "notes"].map((id) => ({ id })),
      initial: "conditions",
      labelPrefix: "ORDEAL.Sheet.tab",
    },
  };
}

/** One page, on which Tab runs from the name straight through the traits. */
export class NpcSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = { position: { width: 600, height: 780 } };
  static PARTS = partsOf("npc", PARTIALS);
}
