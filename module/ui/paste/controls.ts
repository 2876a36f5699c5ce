/** The controls by which a person mends what was read. */
import { attributesOf, newCreatureView } from "../../engine";
import { contextOf } from "../../data/world-rules";
import { RULESET } from "../../flows/paste/entries";
import { POOL, type Thing } from "../../formats/text";
import { signedNumber, t, term } from "../../text/terms";
import { actionsControl, EditorChoices } from "../action-editor";
import { type Choice, choicesOf } from "../forms/choices";
import type { Control, Controls, InputControl, ListControl, Values } from "../forms/controls";
import { listIn, valuesIn } from "../forms/draft";
import { ITEM_TYPES } from "../../formats/item-types";

function label(id: string): string {
  return t(`ORDEAL.Paste.field.${id}`);
}

export function input(id: string, type: InputControl["type"], more?: Partial<InputControl>): InputControl {
  return { id, type, label: label(id), ...more };
}

function list(id: string, parts: Pick<ListControl, "controls" | "summary" | "newRow">): ListControl {
  return { id, type: "list", label: label(id), addLabel: t("ORDEAL.Paste.add"), isUnnumbered: true, ...parts };
}

function numbers(id: string, choices: readonly Choice[]): Control {
  const controls = choices.map((choice): Control => ({ id: choice.id, type: "number", label: choice.label }));
  return { id, type: "group", label: label(id), controls: () => controls };
}

function labelIn(choices: readonly Choice[], id: unknown): string {
  return choices.find((choice) => choice.id === id)?.label ?? "";
}

function words(...parts: unknown[]): string {
  return parts.filter((part) => part !== undefined && part !== "").join(" ");
}

export class ThingControls {
  private readonly context = contextOf(RULESET);
  private readonly ruleset = this.context.ruleset;
  private readonly editor = new EditorChoices(newCreatureView(this.context));
  private readonly skills = choicesOf(RULESET, "trait", this.ruleset.profile?.skills);
  private readonly attributes = choicesOf(RULESET, "trait", attributesOf(this.ruleset));
  private readonly attributesAndSize = [...this.attributes, ...choicesOf(RULESET, "trait", ["size"])];
  private readonly figures = (this.ruleset.profile?.printed ?? []).map((id) => {
    return { id, label: term(RULESET, id === "initiative" ? "check" : "stat", id) };
  });

  of(kind: Thing["kind"], values: Values): Controls {
    if (kind === "item") return this.item(values);
    return kind === "creature" ? this.creature(values) : [input("name", "text"), this.changes()];
  }

  private stats(ids: readonly string[]): Control {
    const choices = choicesOf(RULESET, "stat", ids);
    return list("stats", {
      newRow: { id: ids[0], value: 1 },
      controls: () => [input("id", "choice", { choices, required: true }), input("value", "number")],
      summary: ({ id, value }) => words(labelIn(choices, id), value),
    });
  }

  private item({ type, rank, magazine, actions }: Values): Controls {
    const { items, equipment } = this.ruleset;
    const types = ITEM_TYPES.map((id) => ({ id, label: t(`TYPES.Item.${id}`) }));
    const head = [input("name", "text"), input("type", "choice", { choices: types, required: true })];
    if (type === "armor") {
      return [...head, this.stats([...Object.values(equipment), ...Object.values(items?.protections ?? {}).flat()])];
    }
    const isWeapon = type === "weapon";
    const piercing = ["armor", "magic", "speed"].map((id) => ({ id, label: label(`piercing.${id}`) }));
    return [
      ...head,
      input("rank", "choice", { choices: items?.ranks?.map((id) => ({ id, label: id })), isRare: !rank }),
      input("power", "number", { isRare: type !== "ability" }),
      type !== "gear" && input("damage", "number", { isRare: !isWeapon }),
      type === "gear" && input("isConsumable", "boolean"),
      isWeapon && input("strength", "number"),
      isWeapon && input("magazine", "number", { isRare: !magazine }),
      isWeapon && numbers("pierce", piercing),
      actionsControl(this.editor, listIn(actions).length),
    ];
  }

  private itemSummary({ name, damage, actions }: Values): string {
    const { summary } = actionsControl(this.editor, 1);
    const sentences = listIn(actions).map((action) => summary?.(valuesIn(action)));
    return words(name, damage, sentences.length > 0 ? "—" : "", ...sentences);
  }

  private creature({ absent, features }: Values): Controls {
    const { profile } = this.ruleset;
    const featureChoices = choicesOf(RULESET, "feature", this.ruleset.features);
    return [
      input("name", "text"),
      input("rank", "text"),
      numbers("traits", this.attributesAndSize),
      input("absent", "tags", { choices: this.attributes, isRare: listIn(absent).length === 0 }),
      { ...numbers("printed", this.figures), hint: t("ORDEAL.Paste.printedHint") },
      list("skills", {
        newRow: { id: this.skills[0]?.id, value: 1 },
        controls: ({ id }) => [
          input("id", "choice", { choices: this.skills, required: true }),
          input("value", "number"),
          profile?.subSkills.includes(String(id)) && input("subSkill", "text"),
          input("specialties", "tags", { takesOwnWords: true }),
        ],
        summary: ({ id, subSkill, value, specialties }) =>
          words(labelIn(this.skills, id), subSkill, value, ...listIn(specialties)),
      }),
      this.stats(Object.values(profile?.innate ?? {}).flat()),
      input("features", "tags", { choices: featureChoices, isRare: listIn(features).length === 0 }),
      list("items", {
        newRow: { type: "ability" },
        controls: (row) => this.item(row),
        summary: (row) => this.itemSummary(row),
      }),
    ];
  }

  private changes(): Control {
    const figures = this.figures.filter(({ id }) => !id.endsWith("Speed"));
    const choices = [...this.attributesAndSize, ...this.skills, ...figures, { id: POOL, label: label("pool") }];
    const takesName = [undefined, POOL, ...(this.ruleset.profile?.subSkills ?? [])];
    const blank = t("ORDEAL.Paste.notesOnly");
    return list("changes", {
      newRow: { target: "str", value: 1 },
      controls: ({ target, isAbsent }) => [
        input("target", "choice", { choices, blank }),
        takesName.some((id) => id === target) && input("name", "text"),
        !isAbsent && input("value", "number"),
        !isAbsent && input("isRelative", "boolean"),
        (Boolean(isAbsent) || labelIn(this.attributes, target) !== "") && input("isAbsent", "boolean"),
      ],
      summary({ target, name, value, isRelative, isAbsent }) {
        const amount = isRelative ? signedNumber(Number(value ?? 0)) : value;
        const ownName = takesName.some((id) => id === target) ? name : undefined;
        return words(labelIn(choices, target), ownName, isAbsent ? "—" : amount, target ? "" : `(${blank})`);
      },
    });
  }
}
