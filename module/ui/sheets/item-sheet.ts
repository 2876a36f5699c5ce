import { FORMAT } from "../../constants";
import type { AttackData, Infliction } from "../../data/items";
import { contextOf } from "../../data/world-rules";
import { useItem } from "../../flows/check";
import { rollOptions } from "../roll/dialog";
import { HandlebarsItemSheet } from "../base";
import { choicesOf, chosen } from "../forms/choices";
import { editInfliction } from "../forms/infliction";
import { ordealSheet, partsOf } from "./base-sheet";
import { listPicker, SHARED_ACTIONS, sharedContext, update } from "./shared";

type Sheet = InstanceType<typeof HandlebarsItemSheet>;

/** Armor and gear have only some of a weapon's fields. */
type Fields = Partial<AttackData> & Pick<AttackData, "format" | "ruleset" | "description">;

function fieldsOf(item: Item): Fields {
  return item.system as unknown as Fields;
}

/** Puts an infliction in a place of the stored list, or empties that place. Those that cannot be read are kept. */
function replaceInfliction(item: Item, index: number, ...inflictions: Infliction[]): Promise<unknown> {
  return update(item, { "system.inflicts": fieldsOf(item).inflicts?.toSpliced(index, 1, ...inflictions) });
}

const isLocked = (item: Item): boolean => fieldsOf(item).format > FORMAT;

const ItemSheet: typeof HandlebarsItemSheet = ordealSheet(HandlebarsItemSheet, {
  actions: {
    ...SHARED_ACTIONS,
    useItem: (item: Item, _, { shiftKey: quick }) => useItem(item, rollOptions(quick)),
    editInfliction(item, data) {
      const { ruleset, inflicts } = fieldsOf(item);
      const index = Number(data.index ?? Infinity);
      const given = inflicts?.[index] as Infliction | undefined;
      return editInfliction(ruleset, given, (edited) => replaceInfliction(item, index, edited));
    },
    removeInfliction: (item, { index }) => replaceInfliction(item, Number(index)),
  },
  change: (item, name, value) => update(item, { [name]: value }),
  picker(item, list) {
    const { id, traits, tags } = contextOf(fieldsOf(item).ruleset).ruleset;
    return listPicker(item, list, list === "tags" ? choicesOf(id, "tag", tags) : choicesOf(id, "trait", traits));
  },
  isLocked,
});

/** The sheet of a weapon, an ability, armor or gear. */
export class OrdealItemSheet extends ItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 520, height: 640 } };
  static PARTS = partsOf("item");

  protected override async _prepareContext(options: never): ReturnType<Sheet["_prepareContext"]> {
    const { item } = this;
    const { ruleset, description, mode, kind, traits, tags, inflicts, inflictions } = fieldsOf(item);
    const { attack, damageKinds } = contextOf(ruleset).ruleset;
    return Object.assign(await super._prepareContext(options), await sharedContext(item, ruleset, description), {
      isLocked: isLocked(item),
      isUsable: Boolean(inflicts),
      inflicts: inflicts?.map((stored) => ({ infliction: inflictions?.find((each) => each === stored) })),
      attack: traits && {
        modes: chosen(choicesOf(ruleset, "mode", attack.modes), mode),
        kinds: chosen(choicesOf(ruleset, "damage", damageKinds), kind),
        traits: choicesOf(ruleset, "trait", traits),
        tags: choicesOf(ruleset, "tag", tags),
      },
    });
  }
}
