import { ConditionData } from "../../data/condition-item";
import { creatureOf } from "../../data/creature";
import { OrdealError } from "../../engine";
import { attempt } from "../../text/notify";
import { actorName, rulesetName } from "../../text/terms";
import { HandlebarsActorSheet } from "../base";
import { ACTOR_ACTIONS, applyCondition } from "./actor-actions";
import { changeField, pickerOf } from "./actor-fields";
import { ordealSheet, partsOf } from "./base-sheet";
import { type ConditionsContext, conditionsContext } from "./conditions";
import { type ItemsContext, itemsContext } from "./item-rows";
import { memoryOf, type SheetMemory } from "./memory";
import { type NatureContext, natureContext } from "./nature";
import { type NumbersContext, numbersContext } from "./numbers";
import { type PoolRow, poolRows } from "./pools";
import { type SharedContext, sharedContext } from "./shared";
import { type TraitsContext, traitsContext } from "./traits";

type CoreContext = foundry.applications.sheets.ActorSheetV2.RenderContext;
type RenderOptions = Partial<foundry.applications.sheets.ActorSheetV2.RenderOptions> & { isFirstRender: boolean };

/** What a user with only limited permission is not shown. */
interface CreatureContext extends ConditionsContext, ItemsContext, NatureContext, NumbersContext, TraitsContext {
  /** The ruleset has Specialties, printed figures, a purse and the like. */
  hasProfile: boolean;
  /** The ids of the character sheet's tabs. */
  pages: string[];
  pools: PoolRow[];
  purseFields: string[];
  detailFields: string[];
}

interface ActorSheetContext extends CoreContext, SharedContext, Partial<CreatureContext> {
  isLocked: boolean;
}

const PARTIALS = [
  ...["limited", "picker", "chips", "vitals", "trait", "trait-groups", "stat", "stat-groups", "checks", "figure"],
  ...["conditions", "tracker", "entries", "timer", "grants", "routine"],
  ...["nature", "special", "pools", "items", "item-group", "use", "purse", "details"],
];

const PAGES = ["conditions", "traits", "items", "effects", "notes"];
/** A ruleset with a profile has more to show, so it spreads the traits and the items over two pages each. */
const PROFILE_PAGES = ["conditions", "skills", "stats", "abilities", "items", "effects", "notes"];

function pagesOf(actor: Actor): string[] {
  return creatureOf(actor).view.ruleset.profile ? PROFILE_PAGES : PAGES;
}

function creatureContext(actor: Actor, memory: SheetMemory): CreatureContext {
  const creature = creatureOf(actor);
  const { view, shown } = creature;
  return {
    ...conditionsContext(actor),
    ...itemsContext(actor),
    ...natureContext(shown),
    ...numbersContext(view),
    ...traitsContext(creature, memory),
    hasProfile: view.ruleset.profile !== undefined,
    pages: pagesOf(actor),
    pools: poolRows(view),
    purseFields: ["money", "points", "ranks", "experience"],
    detailFields: ["concept", "virtue", "vice", "rank"],
  };
}

const ActorSheet: typeof HandlebarsActorSheet = ordealSheet(HandlebarsActorSheet, {
  actions: ACTOR_ACTIONS,
  change: changeField,
  picker: pickerOf,
  isLocked: (actor) => creatureOf(actor).isLocked,
});

/** Everything on it comes from what the actor's ruleset declares. */
class CreatureSheet extends ActorSheet {
  protected override async _prepareContext(options: RenderOptions): Promise<ActorSheetContext> {
    const { actor } = this;
    const { ruleset, stored, isLocked } = creatureOf(actor);
    return {
      ...(await super._prepareContext(options)),
      ...(await sharedContext(actor, ruleset, stored.notes)),
      ...(!actor.limited && creatureContext(actor, memoryOf(this))),
      isLocked,
    };
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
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
  static override DEFAULT_OPTIONS = { position: { width: 900, height: 750 } };
  static PARTS = partsOf("character", PARTIALS);
  static override TABS = {
    primary: {
      tabs: [...new Set([...PAGES, ...PROFILE_PAGES])].map((id) => ({ id })),
      initial: "conditions",
      labelPrefix: "ORDEAL.Sheet.tab",
    },
  };

  protected override _prepareContext(options: RenderOptions): Promise<ActorSheetContext> {
    // A change of ruleset can take the open page away.
    if (!pagesOf(this.actor).includes(this.tabGroups.primary ?? "")) this.tabGroups.primary = "conditions";
    return super._prepareContext(options);
  }
}

/** One page, on which Tab runs from the name straight through the traits. */
export class NpcSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = { position: { width: 600, height: 750 } };
  static PARTS = partsOf("npc", PARTIALS);
}
