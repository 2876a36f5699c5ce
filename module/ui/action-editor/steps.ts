/** The list of what an action does. */
import * as v from "valibot";
import { actionStep, proceduresOf, STEPS, type StepType } from "../../engine";
import { tidied } from "../../text/action-sentence";
import { stepText } from "../../text/step-words";
import { type Choice, grouped } from "../forms/choices";
import type { Controls, ListControl, Values } from "../forms/controls";
import { listIn, valuesIn, withValue } from "../forms/draft";
import { testControl } from "./amount";
import type { EditorChoices } from "./choices";
import { field, options, say } from "./fields";
import { controlsOfStep } from "./step-fields";

const TYPES: StepType[] = [
  "add",
  "damage",
  "heal",
  "increase",
  "remove",
  "cure",
  "track",
  "regenerate",
  "bonus",
  "text",
];

/** What a step keeps when its type is changed, if the new type has a place for it. */
const CARRIED = ["condition", "amount", "duration", "if", "to"];

/** The result that most actions of this shape hand on. */
function usualAmount({ roll, fixed, resist }: Values): string | number {
  if (roll === undefined && fixed === undefined) return 1;
  return resist === undefined ? "@successes" : "@margin";
}

function firstValues({ ruleset }: EditorChoices, action: Values, type: StepType): Values {
  if (type === "damage" || type === "heal") return { amount: usualAmount(action) };
  if (type === "regenerate") return { amount: 1, duration: { scene: true } };
  if (type === "bonus") return { value: 1, duration: { rounds: 1 } };
  if (type !== "track") return {};
  const track = ruleset.tracks.find(({ temporary }) => temporary) ?? ruleset.tracks[0];
  return { track: track?.id, by: 1 };
}

function withType(choices: EditorChoices, action: Values, step: Values, wanted: unknown): Values {
  const type = TYPES.find((each) => each === wanted);
  const keys = CARRIED.filter((key) => key in step && key in STEPS[type ?? "text"].entries);
  const carried = Object.fromEntries(keys.map((key) => [key, step[key]]));
  return { type: wanted, ...(type && firstValues(choices, action, type)), ...carried };
}

function typeChoices(choices: EditorChoices): Choice[] {
  const procedures = choices.of("action", [...proceduresOf(choices.ruleset).keys()]);
  return [...options("step", TYPES), ...grouped(say("group.procedures"), procedures)];
}

export function stepsControl(choices: EditorChoices, action: Values): ListControl {
  const steps = listIn(action.does).map(valuesIn);

  function controls(step: Values, index: number): Controls {
    const canShare = steps.slice(0, index).some(({ type, save }) => type === "add" && save !== false);
    return [
      field("type", "choice", {
        choices: typeChoices(choices),
        required: true,
        write: (values, type) => withType(choices, action, values, type),
      }),
      ...controlsOfStep(choices, step, canShare),
      testControl(choices),
      field("to", "boolean", {
        read: ({ to }) => to === "user",
        write: (values, isTicked) => withValue(values, "to", isTicked && "user"),
      }),
    ];
  }

  return {
    id: "does",
    type: "list",
    label: say("field.does"),
    addLabel: say("add.step"),
    newRow: { type: "add" },
    isOrdered: true,
    controls,
    isHidden: ({ secret }) => secret === true && !game.user.isGM,
    summary(step) {
      const read = v.safeParse(actionStep, step);
      return read.success ? tidied(stepText(choices.ruleset.id, read.output)) : say("unfinished");
    },
  };
}
