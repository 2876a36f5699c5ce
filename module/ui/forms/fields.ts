/** Controls for the fields that a condition or a procedure declares. */
import type { Context, Field, Scalar } from "../../engine";
import { term } from "../../text/terms";
import { type Choice, choicesOf, conditionChoices, creatureChoices } from "./choices";
import type { InputControl } from "./controls";

/** What a form is about, which decides the choices that it offers. */
export interface Subject {
  context: Context;
  actor?: Actor;
  traits: readonly string[];
}

/** The uuid of the first creature that the user has targeted, other than this one. */
export function targetOf(actor?: Actor): string | undefined {
  return [...game.user.targets].find((token) => token.actor !== actor)?.actor?.uuid;
}

function fieldChoices({ context, actor, traits }: Subject, field: Field, initial?: Scalar): Choice[] {
  const ruleset = context.ruleset.id;
  switch (field.type) {
    case "trait":
      return choicesOf(ruleset, "trait", field.choices ?? traits);
    case "condition":
      return conditionChoices(context).filter((choice) => field.choices?.includes(choice.id) ?? true);
    case "actor":
      return creatureChoices(initial?.toString());
    case "item":
      return actor?.items.map((item) => ({ id: item.id ?? "", label: item.name })) ?? [];
    default:
      return choicesOf(ruleset, "choice", field.choices);
  }
}

export function fieldControl(subject: Subject, field: Field, given?: Scalar): InputControl {
  const { id, type, min = 0, required } = field;
  const initial = given ?? field.initial ?? (type === "actor" ? targetOf(subject.actor) : undefined);
  const common = { id, label: term(subject.context.ruleset.id, "field", id), initial, min, required };
  if (type === "text" || type === "number" || type === "seconds" || type === "boolean") return { ...common, type };
  return { ...common, type: "choice", choices: fieldChoices(subject, field, initial) };
}
