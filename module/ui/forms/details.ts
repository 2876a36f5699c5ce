/** What a gain records about its cause: the controls that ask for it, and the reading of their answers. */
import { type Definition, type Details, type Duration, isState, MOMENTS } from "../../engine";
import { choicesOf, conditionChoices, creatureChoices } from "./choices";
import { control, type Controls, type InputControl, type Values, word } from "./controls";
import { inUnits, SECONDS_IN } from "./draft";
import { fieldControl, type Subject } from "./fields";

/** Starts the id of a control for one of the condition's own fields, which may share a name with a common detail. */
const OWN_FIELD = "data:";

const DURATION_KINDS = ["rounds", ...Object.keys(SECONDS_IN), "until", "endless"];

/** The details that an edit clears with an empty value. */
const CLEARABLE = ["source", "against", "categories", "route", "secret", "lasting", "boundTo", "note"];

function kindOfDuration({ until, rounds, seconds }: Duration): string {
  if (until) return "until";
  if (seconds) return inUnits(seconds).unit;
  return rounds ? "rounds" : "endless";
}

function durationControls({ context, actor }: Subject, values: Values, given?: Duration, blank?: string): Controls {
  const kinds = DURATION_KINDS.map((id) => ({ id, label: word(`duration.${id}`) }));
  const kind = control("duration", "choice", { choices: kinds, initial: given && kindOfDuration(given), blank });
  if (!values.duration || values.duration === "endless") return [kind];

  if (values.duration === "until") {
    const moments = choicesOf(context.ruleset.id, "moment", MOMENTS);
    return [
      kind,
      control("until", "choice", { choices: moments, initial: given?.until ?? "turnEnd", required: true }),
      actor && control("of", "choice", { choices: creatureChoices(), blank: word("bearer") }),
    ];
  }
  const initial = given?.seconds ? inUnits(given.seconds).count : (given?.rounds ?? 1);
  const label = word(`duration.${String(values.duration)}`);
  return [kind, control("count", "number", { label, initial, min: 1, required: true })];
}

function durationOf({ duration: kind, count, until, of }: Values): Values | undefined {
  if (kind === "endless") return {};
  if (kind === "until") return { until, of };
  if (kind === "rounds") return { rounds: count };
  const size = Object.entries(SECONDS_IN).find(([unit]) => unit === kind)?.[1];
  return size ? { seconds: Number(count) * size } : undefined;
}

export function detailControls(
  subject: Subject,
  definition: Definition,
  values: Values,
  given: Details,
  blankDuration = word("duration.own"),
): Controls {
  const { context, actor } = subject;
  const { id: ruleset, categories, routes } = context.ruleset;
  function detail(id: keyof Details, type: InputControl["type"], more?: Partial<InputControl>): InputControl {
    return control(id, type, { initial: given[id], ...more });
  }
  const ownFields = (definition.fields ?? []).map((field) => ({
    ...fieldControl(subject, field, given.data?.[field.id]),
    id: OWN_FIELD + field.id,
  }));
  return [
    ...ownFields,
    detail("source", "text"),
    actor && definition.targeted && detail("against", "choice", { choices: creatureChoices(given.against) }),
    ...durationControls(subject, values, given.duration, blankDuration),
    game.user.isGM && detail("secret", "boolean"),
    detail("tn", "number", { isRare: true }),
    categories && detail("categories", "many", { isRare: true, choices: choicesOf(ruleset, "category", categories) }),
    routes && detail("route", "choice", { isRare: true, choices: choicesOf(ruleset, "route", routes) }),
    detail("boundTo", "choice", { isRare: true, choices: conditionChoices(context) }),
    detail("lasting", "boolean", { isRare: true }),
    detail("note", "note", { isRare: true }),
  ];
}

function isFilled(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0;
  return value === 0 || Boolean(value);
}

/** Leaves out what is blank, unticked or empty. */
export function filled(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => isFilled(value)));
}

/** The details that the form showed, as fields of a command. A blank one is "", which clears it in an edit. */
export function detailsOf(values: Values): Values {
  const details = filled({ tn: values.tn, duration: durationOf(values) });
  const data: Values = {};
  for (const [id, value] of Object.entries(values)) {
    if (CLEARABLE.includes(id)) details[id] = value ?? "";
    if (id.startsWith(OWN_FIELD) && value !== undefined) data[id.slice(OWN_FIELD.length)] = value;
  }
  if (Object.keys(data).length > 0) details.data = data;
  return details;
}

/** The names for an edit's `clear`: the TN and the condition's own fields, where they were left blank. */
export function blanksOf(values: Values): string[] {
  const ids = Object.keys(values).filter((id) => id === "tn" || id.startsWith(OWN_FIELD));
  return ids.filter((id) => values[id] === undefined).map((id) => id.replace(OWN_FIELD, ""));
}

/** Asks for the condition, unless it is fixed, and for how much of it. */
export function gainControls(
  { context }: Subject,
  definition: Definition | undefined,
  given: { condition?: string; amount?: number; stacking?: boolean },
  isFixed = false,
): Controls {
  const { condition, amount = 1, stacking } = given;
  const isCounted = !definition || !isState(definition);
  return [
    !isFixed &&
      control("condition", "choice", { choices: conditionChoices(context), initial: condition, required: true }),
    isCounted && control("amount", "number", { initial: amount, min: 1, required: true }),
    definition?.counting === "doses" && control("stacking", "boolean", { initial: stacking }),
  ];
}
