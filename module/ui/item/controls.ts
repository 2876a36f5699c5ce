/** The form on the sheet of a weapon, an ability, armor or gear. Its draft has the shape of the item's `system`. */
import { ABILITY_CATEGORIES } from "../../data/items";
import { POOL_RECOVERY_MOMENTS } from "../../engine";
import { term } from "../../text/terms";
import { actionsControl, amountControl, type EditorChoices } from "../action-editor";
import { field, options, rare, say, withinKept } from "../action-editor/fields";
import type { Control, Controls, InputControl, ListControl, Values } from "../forms/controls";
import { listIn, valuesIn } from "../forms/draft";
import { grouped } from "../forms/choices";
import { typedFormula } from "../../formats/amounts";

const BLANKS: Partial<Record<InputControl["type"], unknown>> = { number: 0, boolean: false };

/** An item's field is never missing: a blank control stores 0, `false` or "". */
function stored(id: string, type: InputControl["type"], more?: Partial<InputControl>): InputControl {
  const blank = BLANKS[type] ?? "";
  return {
    id,
    type,
    label: more?.label ?? say(`item.${id}`),
    blank: type === "number" ? "0" : undefined,
    read: (values) => (values[id] === blank ? undefined : values[id]),
    write: (values, value) => ({ ...values, [id]: value ?? blank }),
    ...more,
  };
}

/** An emptied list is stored as such. */
function storedList(list: ListControl): ListControl {
  return { ...list, write: (values, rows) => ({ ...values, [list.id]: rows }) };
}

/** The field holds text, even where that is a plain number. */
function chargeLimitControl(choices: EditorChoices): Control {
  const amount = amountControl(choices, "max", "item", { label: say("item.max"), blank: say("noCharges") });
  function asFormula({ max }: Values): Values {
    return max ? { max: typedFormula(String(max)) } : {};
  }
  return {
    ...amount,
    read: (charges) => amount.read?.(asFormula(charges)),
    write(charges, value) {
      const { max = "" } = amount.write?.(asFormula(charges), value) ?? {};
      const isFull = !charges.max || charges.value === Number(charges.max);
      return { ...charges, max: String(max), value: isFull && typeof max === "number" ? max : charges.value };
    },
  };
}

function chargeControls(choices: EditorChoices, { charges }: Values): Controls {
  if (!valuesIn(charges).max) return rare(withinKept("charges", [chargeLimitControl(choices)]));
  const moments = choices.of("moment", POOL_RECOVERY_MOMENTS);
  return rare(
    withinKept("charges", [
      chargeLimitControl(choices),
      stored("value", "number"),
      stored("recovery", "choice", { choices: moments, blank: say("byHand") }),
    ]),
  );
}

function usableControls(choices: EditorChoices, type: string, draft: Values): Controls {
  const { figures = [], ranks = [] } = choices.ruleset.items ?? {};
  const isAbility = type === "ability";
  const isGear = type === "gear";
  const piercing = ["speed", "armor", "magic"].map((id) => stored(id, "number", { label: say(`field.${id}`) }));
  return [
    isGear
      ? stored("quantity", "number")
      : stored("damage", "number", { isRare: isAbility && figures.includes("power") }),
    isGear && stored("consumable", "boolean"),
    figures.includes("power") && stored("power", "number", { isRare: !isAbility }),
    ranks.length > 0 && stored("rank", "choice", { choices: choices.of("rank", ranks), isRare: !isAbility }),
    storedList(actionsControl(choices, listIn(draft.actions).length)),
    ...chargeControls(choices, draft),
    ...rare([
      ...(!isGear && figures.includes("pierce") ? withinKept("pierce", piercing) : []),
      !isGear && figures.includes("strength") && stored("strength", "number"),
      !isGear && stored("ammunition", "text", { choices: choices.itemNames }),
      isAbility && stored("group", "text", { choices: choices.groups }),
      isAbility && stored("category", "choice", { choices: options("category", ABILITY_CATEGORIES) }),
      stored("putAway", "boolean", {
        read: ({ equipped }) => !equipped,
        write: (values, isTicked) => ({ ...values, equipped: !isTicked }),
      }),
      stored("bulky", "boolean"),
    ]),
  ];
}

function protectionsControl(choices: EditorChoices): ListControl | false {
  const { id: ruleset, items, flagStats = [] } = choices.ruleset;
  const stats = Object.entries(items?.protections ?? {}).flatMap(([group, ids]) => {
    return grouped(term(ruleset, "group", group), choices.of("stat", ids));
  });
  if (!stats[0]) return false;
  const isCounted = ({ id }: Values): boolean => !flagStats.includes(String(id));
  return storedList({
    id: "protections",
    type: "list",
    label: say("item.protections"),
    addLabel: say("add.protection"),
    isUnnumbered: true,
    newRow: { id: stats[0].id, value: 1 },
    summary: (row) => [term(ruleset, "stat", String(row.id)), isCounted(row) ? row.value : ""].join(" "),
    controls: (row) => [
      field("id", "choice", {
        label: say("item.protection"),
        choices: stats,
        required: true,
        write: ({ value }, id) => ({ id, value: isCounted({ id }) ? value : 1 }),
      }),
      isCounted(row) && stored("value", "number", { label: say("field.amount") }),
    ],
  });
}

function armorControls(choices: EditorChoices): Controls {
  const rangedArmor = stored("rangedArmor", "number", {
    blank: undefined,
    read: (values) => values.rangedArmor ?? undefined,
    write: (values, value) => ({ ...values, rangedArmor: value ?? null }),
  });
  return [
    stored("armor", "number"),
    stored("shield", "number"),
    stored("equipped", "boolean"),
    stored("bulky", "boolean"),
    choices.ruleset.equipment.rangedArmor !== undefined && rangedArmor,
    protectionsControl(choices),
  ];
}

export function itemControls(choices: EditorChoices, type: string, draft: Values): Controls {
  return type === "armor" ? armorControls(choices) : usableControls(choices, type, draft);
}
