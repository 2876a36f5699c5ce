/** Turns what was read of an item into the data of a document. */
import { isStep } from "../../engine";
import type { ItemValues } from "../../formats/text";
import { t } from "../../text/terms";
import { RULESET } from "./entries";

const ARMOR_FIELDS = ["armor", "rangedArmor", "shield"];

/** Each line of plain text becomes a paragraph. */
export function htmlOf(text: string): string {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  return lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join("");
}

export function nameOrDefault(name: string | undefined): string {
  return name?.trim() || t("ORDEAL.Paste.unnamed");
}

function armorFields({ stats }: ItemValues): Record<string, unknown> {
  const own = stats.filter(({ id }) => ARMOR_FIELDS.includes(id));
  const protections = stats.filter((stat) => !own.includes(stat));
  return { ...Object.fromEntries(own.map(({ id, value }) => [id, value])), protections };
}

function usableFields({ rank = "", power = 0, magazine, actions }: ItemValues): Record<string, unknown> {
  const charges = magazine ? { charges: { value: magazine, max: String(magazine) } } : {};
  return { rank, power, actions, ...charges };
}

/** A weapon's simple fields agree with its first action, so that it still attacks if its actions are deleted. */
function attackFields({
  type,
  damage = 0,
  strength = 0,
  pierce,
  isFeat,
  actions,
}: ItemValues): Record<string, unknown> {
  const [attack] = type === "weapon" ? actions : [];
  const [step] = attack?.does ?? [];
  return {
    damage,
    strength,
    pierce: { speed: 0, armor: 0, magic: 0, ...pierce },
    mode: attack?.roll?.mode ?? "",
    tags: attack?.roll?.tags ?? [],
    kind: (isStep(step, "damage") && step.kind) || "",
    category: isFeat ? "feat" : "",
  };
}

function fieldsOf(values: ItemValues): Record<string, unknown> {
  if (values.type === "armor") return armorFields(values);
  const ownFields = values.type === "gear" ? { consumable: values.isConsumable ?? false } : attackFields(values);
  return { ...usableFields(values), ...ownFields };
}

export function itemData(values: ItemValues): Item.CreateData {
  const system = { ruleset: RULESET, description: htmlOf(values.text), ...fieldsOf(values) };
  return { type: values.type, name: nameOrDefault(values.name), system };
}
