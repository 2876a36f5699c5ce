import * as v from "valibot";
import { actionSchema, actionStep } from "../../engine";
import { actionSentence } from "../../text/action-sentence";
import { pairText } from "../../text/terms";
import type { Controls, ListControl, Values } from "../forms/controls";
import { listIn, valuesIn } from "../forms/draft";
import type { EditorChoices } from "./choices";
import { boostControls, costControl } from "./cost";
import { field, rare, say } from "./fields";
import { reachControls } from "./reach";
import { resistControls, userRollControls } from "./rolls";
import { stepsControl } from "./steps";

/** The sentence leaves out the steps and costs that are still being filled in. */
function summaryOf(ruleset: string, draft: Values): string {
  const does = listIn(draft.does).filter((step) => v.is(actionStep, step));
  const cost = listIn(draft.cost)
    .map(valuesIn)
    .filter(({ track, item }) => track ?? item);
  const read = v.safeParse(actionSchema, { ...draft, does, cost });
  if (!read.success) return say("unfinished");
  const { name } = read.output;
  const sentence = actionSentence(ruleset, read.output);
  return name ? pairText(name, sentence) : sentence;
}

function actionControls(choices: EditorChoices, action: Values, isOneOfSeveral: boolean): Controls {
  return [
    field("name", "text", { isRare: !isOneOfSeveral }),
    ...userRollControls(choices, action),
    ...resistControls(choices, action),
    ...reachControls(choices, action),
    stepsControl(choices, action),
    costControl(choices),
    ...rare([
      ...boostControls(choices, action),
      action.simple === true && field("simple", "boolean", { hint: say("simpleHint") }),
    ]),
  ];
}

/** The control for a draft's `actions`. Each row is headed by its action as a sentence. One of several is asked for a name. */
export function actionsControl(choices: EditorChoices, count = 1): ListControl {
  return {
    id: "actions",
    type: "list",
    label: say("field.actions"),
    addLabel: say("add.action"),
    newRow: {},
    isOrdered: true,
    controls: (action) => actionControls(choices, action, count > 1),
    summary: (action) => summaryOf(choices.ruleset.id, action),
  };
}
