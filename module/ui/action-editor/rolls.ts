/** Controls for the user's roll, and for those with which a target resists or saves. */
import { pairText } from "../../text/terms";
import { type Choice, grouped } from "../forms/choices";
import type { Controls, Values } from "../forms/controls";
import { valuesIn, withValue } from "../forms/draft";
import { amountControl, type Stage } from "./amount";
import type { EditorChoices } from "./choices";
import { field, options, pick, rare, say, within, without } from "./fields";

/** Attack modes and checks stand in one list, and may share an id. */
const MODE = "mode:";
const CHECK = "check:";

function prefixed(prefix: string, heading: string, choices: readonly Choice[]): Choice[] {
  return grouped(say(`group.${heading}`), choices).map((choice) => ({ ...choice, id: prefix + choice.id }));
}

/** What is rolled, as the id of a choice. */
function basisOf(roll: unknown): string | undefined {
  const { mode, name, traits } = valuesIn(roll);
  if (mode !== undefined) return MODE + String(mode);
  if (name !== undefined) return CHECK + String(name);
  return traits === undefined ? undefined : "traits";
}

/** The roll with another basis. Its numbers stay. */
function withBasis(roll: unknown, basis: string): Values {
  const numbers = without(valuesIn(roll), "mode", "name", "traits");
  if (basis.startsWith(MODE)) return { ...numbers, mode: basis.slice(MODE.length) };
  if (basis.startsWith(CHECK)) return { ...numbers, name: basis.slice(CHECK.length) };
  return { ...numbers, traits: [] };
}

function traitsControl(choices: EditorChoices, roll: unknown, label: string): Controls[number] {
  const isBasis = basisOf(roll) === "traits";
  return pick("traits", "tags", choices.of("trait", choices.traits), {
    label,
    isRare: !isBasis,
    // An empty list stays, so that the choice of traits does not vanish along with the last of them.
    write: (values, traits) => (isBasis ? { ...values, traits } : withValue(values, "traits", traits)),
  });
}

function tagsControl(choices: EditorChoices, label: string): Controls[number] {
  return field("tags", "tags", { label, choices: choices.of("tag", choices.ruleset.tags), takesOwnWords: true });
}

function pierceControls(choices: EditorChoices): Controls {
  const kinds = choices.ruleset.items?.figures.includes("pierce") ? ["speed", "armor", "magic"] : [];
  const controls = kinds.map((id) => amountControl(choices, id, "roll"));
  return within("pierce", controls);
}

export function userRollControls(choices: EditorChoices, action: Values): Controls {
  const { mode, name, cap } = valuesIn(action.roll);
  const result = field("result", "choice", {
    choices: [
      ...options("result", ["traits", "fixed"]),
      ...prefixed(MODE, "modes", choices.of("mode", choices.ruleset.attack.modes)),
      ...prefixed(CHECK, "checks", choices.checks),
    ],
    blank: say("result.none"),
    read: ({ roll, fixed }) => (fixed === undefined ? basisOf(roll) : "fixed"),
    write(values, basis) {
      const rest = without(values, "roll", "fixed");
      if (basis === undefined) return rest;
      return basis === "fixed" ? { ...rest, fixed: 1 } : { ...rest, roll: withBasis(values.roll, String(basis)) };
    },
  });
  if (action.fixed !== undefined) return [result, amountControl(choices, "fixed", "roll")];
  if (action.roll === undefined) return [result];

  const noCap = field("noCap", "boolean", {
    read: (roll) => roll.cap === false,
    write: (roll, isTicked) => withValue(roll, "cap", isTicked ? false : undefined),
  });
  const traitsLabel = mode === undefined ? "traits" : "otherTraits";
  return [
    result,
    ...within("roll", [
      traitsControl(choices, action.roll, say(`field.${name === undefined ? traitsLabel : "moreTraits"}`)),
      ...rare([
        amountControl(choices, "bonus", "roll", { isSigned: true }),
        amountControl(choices, "tn", "roll"),
        cap !== false && amountControl(choices, "cap", "roll"),
        noCap,
        ...(mode === undefined ? [] : pierceControls(choices)),
        tagsControl(choices, say("field.tags")),
      ]),
    ]),
  ];
}

/** The details of the roll that `values` holds under `key`. */
function opposingControls(choices: EditorChoices, values: Values, key: "resist" | "save", stage: Stage): Controls {
  const labelOf = (id: string): string => pairText(say(`${key}.name`), say(`field.${id}`));
  const amounts = ["penalty", "lostSuccesses", "tn"].map((id) =>
    amountControl(choices, id, stage, { label: labelOf(id) }),
  );
  const categories = choices.of("category", choices.ruleset.categories);
  return within(key, [
    basisOf(values[key]) !== undefined && traitsControl(choices, values[key], labelOf("traits")),
    ...rare([
      ...amounts,
      tagsControl(choices, labelOf("tags")),
      key === "resist" && pick("resisting", "tags", categories, { label: labelOf("resisting") }),
    ]),
  ]);
}

export function resistControls(choices: EditorChoices, action: Values): Controls {
  // Resisting changes nothing unless a step reads its result, and the hint says so.
  const isIdle = action.resist !== undefined && !/@margin|@resisted/.test(JSON.stringify(action.does ?? []));
  const resist = field("resist", "choice", {
    hint: isIdle ? say("resist.hint") : undefined,
    choices: [...options("result", ["traits"]), ...prefixed(CHECK, "checks", choices.checks)],
    blank: say("resist.none"),
    read: (values) => basisOf(values.resist),
    write: (values, basis) => withValue(values, "resist", basis && withBasis(values.resist, String(basis))),
  });
  return [resist, ...(action.resist === undefined ? [] : opposingControls(choices, action, "resist", "resist"))];
}

function saveOf({ save, sharesSave }: Values): string | undefined {
  if (sharesSave) return "shared";
  return save === false ? "none" : basisOf(save);
}

function withSave(step: Values, kind: unknown): Values {
  const rest = without(step, "save", "sharesSave");
  if (kind === undefined) return rest;
  if (kind === "shared") return { ...rest, sharesSave: true };
  return { ...rest, save: kind !== "none" && withBasis(step.save, String(kind)) };
}

/** `canShare` if an earlier step has a save that could cover this one too. */
export function saveControls(choices: EditorChoices, step: Values, canShare: boolean): Controls {
  const kind = saveOf(step);
  const save = field("save", "choice", {
    choices: [
      ...options("save", canShare || kind === "shared" ? ["none", "shared"] : ["none"]),
      ...options("result", ["traits"]),
      ...prefixed(CHECK, "checks", choices.checks),
    ],
    blank: say("save.own"),
    read: saveOf,
    write: withSave,
  });
  return [save, ...(kind === "none" || kind === "shared" ? [] : opposingControls(choices, step, "save", "step"))];
}
