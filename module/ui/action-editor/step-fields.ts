/** The controls of each kind of step. */
import { BONUS_OPERATIONS, isState, proceduresOf, type StepType } from "../../engine";
import { term } from "../../text/terms";
import { bonusTypeChoices, effectKeyChoices } from "../bonuses/choices";
import { creatureChoices } from "../forms/choices";
import { control, type Controls, type Values } from "../forms/controls";
import { valuesIn, withValue } from "../forms/draft";
import { fieldControl } from "../forms/fields";
import { amountControl } from "./amount";
import type { EditorChoices } from "./choices";
import { durationControls } from "./duration";
import { field, options, pick, rare, say, within, without } from "./fields";
import { saveControls } from "./rolls";

/** `canShare` if an earlier step has a save that could cover this one too. */
type StepControls = (choices: EditorChoices, step: Values, canShare: boolean) => Controls;

function amount(choices: EditorChoices, blank?: string): Controls[number] {
  return amountControl(choices, "amount", "step", { blank });
}

function conditionControl({ conditions, context }: EditorChoices): Controls[number] {
  return control("condition", "choice", {
    choices: conditions,
    required: true,
    write(step, condition) {
      // What only the old condition could take would stay on unseen.
      const definition = context.definitions.get(String(condition));
      const unused = ["data"];
      if (definition && isState(definition) && step.type !== "increase") unused.push("amount", "fades");
      if (definition?.counting !== "doses") unused.push("stacking");
      return withValue(without(step, ...unused), "condition", condition);
    },
  });
}

function kindControl(choices: EditorChoices, blank?: string): Controls[number] {
  const kinds = choices.of("damage", choices.ruleset.damageKinds);
  return pick("kind", "choice", kinds, { blank: blank ?? say("usual", { name: kinds[0]?.label }) });
}

function harmControls(choices: EditorChoices, { trait }: Values): Controls {
  return [
    trait === undefined && kindControl(choices),
    amount(choices),
    control("trait", "choice", { choices: choices.of("trait", choices.traits), isRare: true }),
  ];
}

function damageControls(choices: EditorChoices, step: Values): Controls {
  const { damageKinds, damageTypes, damageQualities } = choices.ruleset;
  const portionKind = field("portion", "choice", {
    choices: choices.of("damage", damageKinds),
    read: ({ portion }) => valuesIn(portion).kind,
    write: (values, kind) => withValue(values, "portion", kind && { amount: 1, ...valuesIn(values.portion), kind }),
  });
  const portionAmount = amountControl(choices, "amount", "step", { label: say("field.portionAmount") });
  return [
    ...harmControls(choices, step),
    pick("types", "tags", choices.of("damageType", damageTypes)),
    ...rare([
      field("unavoidable", "boolean"),
      pick("qualities", "tags", choices.of("damageQuality", damageQualities)),
      damageKinds.length > 1 && portionKind,
      ...within("portion", [step.portion !== undefined && portionAmount]),
    ]),
  ];
}

function categoriesControl(choices: EditorChoices): Controls[number] {
  return pick("categories", "tags", choices.of("category", choices.ruleset.categories));
}

function addControls(choices: EditorChoices, step: Values, canShare: boolean): Controls {
  const definition = choices.context.definitions.get(String(step.condition));
  if (!definition) return [conditionControl(choices)];
  const isCounted = !isState(definition);
  const ownFields = (definition.fields ?? []).map((each) => ({ ...fieldControl(choices, each), required: false }));
  const chosenRival = step.against === "user" ? undefined : step.against?.toString();
  const rivals = [...options("whose", ["user"]), ...creatureChoices(chosenRival)];
  return [
    conditionControl(choices),
    isCounted && amount(choices, "1"),
    ...saveControls(choices, step, canShare),
    ...durationControls(choices, step, "step", say("lasts.own")),
    definition.counting === "doses" && control("stacking", "boolean"),
    ...rare([
      ...within("data", ownFields),
      isCounted && amountControl(choices, "fades", "step"),
      amountControl(choices, "tn", "step"),
      categoriesControl(choices),
      pick("route", "choice", choices.of("route", choices.ruleset.routes)),
      control("source", "text", { blank: say("thisItem") }),
      control("against", "choice", { choices: rivals, blank: definition.targeted ? say("lasts.own") : undefined }),
      control("boundTo", "choice", { choices: choices.conditions }),
      control("lasting", "boolean"),
      game.user.isGM && control("secret", "boolean"),
      control("note", "note"),
    ]),
  ];
}

function removeControls(choices: EditorChoices, step: Values): Controls {
  const definition = choices.context.definitions.get(String(step.condition));
  const stacking = field("stacking", "choice", {
    choices: options("stacking", ["true", "false"]),
    blank: say("stacking.any"),
    read: (values) => values.stacking?.toString(),
    write: (values, choice) => withValue(values, "stacking", choice && choice === "true"),
  });
  return [
    conditionControl(choices),
    definition && !isState(definition) && amount(choices, say("all")),
    ...rare([
      field("source", "text"),
      definition?.counting === "doses" && stacking,
      definition?.targeted && control("against", "choice", { choices: creatureChoices(step.against?.toString()) }),
    ]),
  ];
}

function trackControls(choices: EditorChoices, step: Values): Controls {
  const key = step.value === undefined ? "by" : "value";
  const isTemporary = choices.ruleset.tracks.some(({ id, temporary }) => id === step.track && temporary);
  const change = field("change", "choice", {
    choices: options("change", ["by", "value"]),
    required: true,
    read: () => key,
    write: (values, wanted) => ({ ...without(values, "by", "value"), [String(wanted)]: values[key] ?? 1 }),
  });
  return [
    field("track", "text", { choices: choices.tracks }),
    !isTemporary && change,
    amountControl(choices, key, "step", { label: say("field.amount"), isSigned: !isTemporary }),
    ...(isTemporary ? durationControls(choices, step, "step", say("lasts.scene")) : []),
  ];
}

function bonusControls(choices: EditorChoices, step: Values): Controls {
  const [usual, ...operations] = BONUS_OPERATIONS;
  return [
    field("key", "choice", { choices: effectKeyChoices(choices.context, choices.actor), required: true }),
    amountControl(choices, "value", "step", { label: say("field.amount"), isSigned: true }),
    ...durationControls(choices, step, "step", say("lasts.removed")),
    ...rare([
      field("op", "choice", { choices: options("op", operations), blank: say(`op.${usual}`) }),
      pick("bonusType", "choice", bonusTypeChoices(choices.ruleset.id)),
    ]),
  ];
}

const STEP_CONTROLS: Record<StepType, StepControls> = {
  add: addControls,
  damage: damageControls,
  heal: harmControls,
  increase: (choices) => [conditionControl(choices), amount(choices, "1")],
  remove: removeControls,
  cure: (choices) => [
    amount(choices, say("all")),
    field("conditions", "tags", { choices: choices.conditions }),
    categoriesControl(choices),
  ],
  track: trackControls,
  regenerate: (choices, step) => [
    kindControl(choices, "—"),
    amount(choices),
    ...durationControls(choices, step, "step", say("lasts.removed")),
  ],
  bonus: bonusControls,
  text: () => [field("text", "note")],
};

function procedureControls(choices: EditorChoices, { type }: Values): Controls {
  const fields = proceduresOf(choices.ruleset).get(String(type))?.fields ?? [];
  return fields.map((each) => {
    if (each.type !== "number" && each.type !== "seconds") return fieldControl(choices, each);
    const label = term(choices.ruleset.id, "field", each.id);
    return amountControl(choices, each.id, "step", { label, blank: each.initial?.toString() });
  });
}

export function controlsOfStep(choices: EditorChoices, step: Values, canShare: boolean): Controls {
  const own = Object.entries(STEP_CONTROLS).find(([type]) => type === step.type)?.[1];
  return (own ?? procedureControls)(choices, step, canShare);
}
