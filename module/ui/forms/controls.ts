/** The controls of a small form: how the engine's fields become them, and how their values are read. */
import * as v from "valibot";
import { type Context, type Definition, type Field, isAvailable, LIMITS, parse, type Scalar } from "../../engine";
import { matchesCondition } from "../../text/search";
import { conditionIcon, conditionName, creatureName, t, term } from "../../text/terms";

export interface Choice {
  id: string;
  label: string;
  icon?: string;
  /** Whether a search finds it by more than its label. */
  isFoundBy?(query: string): boolean;
}

export type Value = Scalar | string[] | undefined;
export type Values = Record<string, Value>;

export interface Control {
  id: string;
  label: string;
  type: "number" | "boolean" | "text" | "note" | "choice" | "many" | "seconds";
  initial?: Value;
  choices?: Choice[];
  /** The words for choosing nothing. */
  blank?: string;
  min?: number;
  required?: boolean;
  /** Seldom used, and so folded away. */
  isRare?: boolean;
}

/** What a form's choices are drawn from. */
export interface Setting {
  context: Context;
  actor?: Actor;
  traits: readonly string[];
}

export const UNITS = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 } as const;

export function word(key: string): string {
  return t(`ORDEAL.Form.${key}`);
}

export function control(id: string, type: Control["type"], more?: Partial<Control>): Control {
  return { id, type, label: word(`field.${id}`), ...more };
}

export function choicesOf(ruleset: string, kind: string, ids: readonly (string | { id: string })[] = []): Choice[] {
  return ids.map((each) => {
    const id = typeof each === "string" ? each : each.id;
    return { id, label: term(ruleset, kind, id) };
  });
}

/** Marks what is chosen. A stored choice that is no longer offered stays in the list, so that it is not lost unseen. */
export function chosen(choices: Choice[], value: Value): object[] {
  const ids = [value || []].flat().map(String);
  const lost = ids.filter((id) => !choices.some((choice) => choice.id === id)).map((id) => ({ id, label: id }));
  return [...choices, ...lost].map((choice) => ({ ...choice, isChosen: ids.includes(choice.id) }));
}

export function conditionChoices(context: Context): Choice[] {
  const ruleset = context.ruleset.id;
  const choice = ({ id }: Definition): Choice => ({
    id,
    label: conditionName(ruleset, id),
    icon: conditionIcon(ruleset, id),
    isFoundBy: (query) => matchesCondition(ruleset, id, query),
  });
  return [...context.definitions.values()]
    .filter((definition) => isAvailable(context, definition))
    .map(choice)
    .sort((a, b) => a.label.localeCompare(b.label));
}

/** The creatures of the scene that this user can see, and the one already chosen. */
export function creatureChoices(given?: Value): Choice[] {
  const tokens = canvas.tokens?.placeables.filter(({ visible }) => visible || game.user.isGM) ?? [];
  const names = new Map(tokens.flatMap(({ actor, document }) => (actor ? [[actor.uuid, document.name] as const] : [])));
  if (given && !names.has(String(given))) names.set(String(given), creatureName(String(given)));
  return [...names].map(([id, label]) => ({ id, label }));
}

export function targetOf(actor?: Actor): string | undefined {
  return [...game.user.targets].find((token) => token.actor !== actor)?.actor?.uuid;
}

export function fieldControl({ context, actor, traits }: Setting, field: Field, given?: Scalar): Control {
  const { id, type, min = 0, required } = field;
  const ruleset = context.ruleset.id;
  const initial = given ?? field.initial ?? (type === "actor" ? targetOf(actor) : undefined);
  const common = { id, label: term(ruleset, "field", id), initial, min, required };
  const choose = (choices: Choice[]): Control => ({ ...common, type: "choice", choices });
  switch (type) {
    case "choice":
      return choose(choicesOf(ruleset, "choice", field.choices));
    case "trait":
      return choose(choicesOf(ruleset, "trait", field.choices ?? traits));
    case "condition":
      return choose(conditionChoices(context).filter((choice) => field.choices?.includes(choice.id) ?? true));
    case "actor":
      return choose(creatureChoices(initial));
    case "item":
      return choose(actor?.items.map((item) => ({ id: item.id ?? "", label: item.name })) ?? []);
    default:
      return { ...common, type };
  }
}

/** A span in the largest unit that divides it. */
export function inUnits(seconds: number): { count: number; unit: string } {
  const [unit, size] = Object.entries(UNITS).findLast(([, each]) => seconds % each === 0) ?? ["seconds", 1];
  return { count: seconds / size, unit };
}

export function readControl(data: FormData, { id, type }: Control): Value {
  if (type === "boolean") return data.has(id);
  if (type === "many") return data.getAll(id).map(String);
  const text = String(data.get(id) ?? "").trim();
  if (text === "") return undefined;
  if (type === "seconds") return Number(text) * Number(data.get(`${id}:unit`));
  return type === "number" ? Number(text) : text;
}

/** Refuses a value in the engine's words, but under the label that the user sees. */
export function checkValue({ label, type, min, required }: Omit<Control, "id">, value: Value): void {
  const max = type === "seconds" ? LIMITS.seconds : LIMITS.amount;
  const schema: v.GenericSchema =
    typeof value === "number"
      ? v.pipe(v.number(), v.integer(), v.minValue(min ?? -max), v.maxValue(max))
      : v.pipe(v.string(), v.maxLength(type === "note" ? LIMITS.text : LIMITS.name));
  if (typeof value === "boolean" || type === "many" || (value === undefined && !required)) return;
  parse(v.object({ [label]: schema }), { [label]: value });
}
