/** What a gain records about its cause, as controls and back. Adding, editing and an item's inflictions share them. */
import { type Definition, type Details, type Duration, isState, type Moment, MOMENTS, type Scalar } from "../../engine";
import {
  type Choice,
  choicesOf,
  conditionChoices,
  type Control,
  control,
  creatureChoices,
  fieldControl,
  inUnits,
  type Setting,
  UNITS,
  type Values,
  word,
} from "./controls";

export type Controls = (Control | false | undefined)[];

const DATA = "data:";

function durationControls({ context, actor }: Setting, values: Values, given?: Duration, blank?: string): Controls {
  const span = given?.seconds ? inUnits(given.seconds) : { count: given?.rounds ?? 1, unit: "rounds" };
  const initial = given && (given.until ? "until" : given.rounds || given.seconds ? span.unit : "endless");
  const kind = "duration" in values ? values.duration : initial;
  const choices = ["rounds", ...Object.keys(UNITS), "until", "endless"].map((id): Choice => {
    return { id, label: word(`duration.${id}`) };
  });
  const moments = choicesOf(context.ruleset.id, "moment", MOMENTS);
  const controls: Controls = [control("duration", "choice", { choices, initial, blank })];
  if (kind === "until") {
    controls.push(
      control("until", "choice", { choices: moments, initial: given?.until ?? "turnEnd", required: true }),
      actor && control("of", "choice", { choices: creatureChoices(), blank: word("bearer") }),
    );
  } else if (kind && kind !== "endless") {
    const label = word(`duration.${String(kind)}`);
    controls.push(control("count", "number", { label, initial: span.count, min: 1, required: true }));
  }
  return controls;
}

function durationOf({ duration: kind, count, until, of }: Values): Duration | undefined {
  if (!kind) return undefined;
  if (kind === "endless") return {};
  if (kind === "until") return { until: until as Moment, of: of as string | undefined };
  return kind === "rounds" ? { rounds: Number(count) } : { seconds: Number(count) * UNITS[kind as keyof typeof UNITS] };
}

export function detailControls(
  setting: Setting,
  definition: Definition,
  values: Values,
  given: Details,
  blankDuration = word("duration.own"),
): Controls {
  const { context, actor } = setting;
  const { id, categories, routes } = context.ruleset;
  const detail = (key: Exclude<keyof Details, "duration" | "data">, type: Control["type"], more?: Partial<Control>) =>
    control(key, type, { initial: given[key], ...more });
  const isRare = true;
  return [
    ...(definition.fields ?? []).map((field) => ({
      ...fieldControl(setting, field, given.data?.[field.id]),
      id: DATA + field.id,
    })),
    detail("source", "text"),
    actor && definition.targeted && detail("against", "choice", { choices: creatureChoices(given.against) }),
    ...durationControls(setting, values, given.duration, blankDuration),
    game.user.isGM && detail("secret", "boolean"),
    detail("tn", "number", { isRare }),
    categories && detail("categories", "many", { isRare, choices: choicesOf(id, "category", categories) }),
    routes && detail("route", "choice", { isRare, choices: choicesOf(id, "route", routes) }),
    detail("boundTo", "choice", { isRare, choices: conditionChoices(context) }),
    detail("lasting", "boolean", { isRare }),
    detail("note", "note", { isRare }),
  ];
}

/** Leaves out what is blank, unticked or empty. */
export function filled<T extends object>(record: T): T {
  const isFilled = (value: unknown): boolean => value === 0 || (Array.isArray(value) ? value.length > 0 : !!value);
  return Object.fromEntries(Object.entries(record).filter(([, value]) => isFilled(value))) as T;
}

/** Every detail that the form showed. A blank one is "", which clears it in an edit. */
export function detailsOf(values: Values): Details {
  const shown = ["source", "against", "categories", "route", "secret", "lasting", "boundTo", "note"]
    .filter((key) => key in values)
    .map((key) => [key, values[key] ?? ""]);
  const data = Object.entries(values).flatMap(([key, value]) =>
    key.startsWith(DATA) && value !== undefined ? [[key.slice(DATA.length), value as Scalar]] : [],
  );
  return {
    ...Object.fromEntries(shown),
    ...filled({ tn: values.tn, duration: durationOf(values), data: data.length > 0 && Object.fromEntries(data) }),
  };
}

/** The TN and the condition's own fields, where the form showed them and they were left blank. */
export function blanksOf(values: Values): string[] {
  const keys = Object.keys(values).filter((key) => key === "tn" || key.startsWith(DATA));
  return keys.filter((key) => values[key] === undefined).map((key) => key.replace(DATA, ""));
}

/** The condition, unless it is fixed, and how much of it. */
export function gainControls(
  { context }: Setting,
  definition: Definition | undefined,
  given: { condition?: string; amount?: number; stacking?: boolean },
  isFixed = false,
): Controls {
  const { condition, amount = 1, stacking } = given;
  return [
    !isFixed &&
      control("condition", "choice", { choices: conditionChoices(context), initial: condition, required: true }),
    !(definition && isState(definition)) && control("amount", "number", { initial: amount, min: 1, required: true }),
    definition?.counting === "doses" && control("stacking", "boolean", { initial: stacking }),
  ];
}
