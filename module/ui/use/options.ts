/** The questions that using an item may ask. */
import type { ActionOption } from "../../flows/actions/choice";
import type { UseOptions } from "../../flows/actions/use";
import { usableOf } from "../../data/item-actions";
import { actionSentence } from "../../text/action-sentence";
import { errorText } from "../../text/notify";
import { t } from "../../text/terms";
import { askArea } from "../areas/pick";
import type { Values } from "../forms/controls";
import { ask } from "../forms/form";
import { rollOptions } from "../roll/dialog";

async function askAction(item: Item, options: ActionOption[]): Promise<ActionOption | undefined> {
  const ruleset = usableOf(item)?.ruleset ?? "";
  const choices = options.map((option, place) => {
    const name = "action" in option ? option.action.name : undefined;
    return { id: String(place), label: name || t("ORDEAL.Use.numbered", { number: place + 1 }) };
  });
  const optionIn = (values: Values): ActionOption | undefined => options[Number(values.action ?? 0)];
  const hintFor = (option?: ActionOption): string | undefined =>
    option && ("action" in option ? actionSentence(ruleset, option.action) : errorText(option.error));

  let chosen: ActionOption | undefined;
  await ask({
    title: item.name,
    controls: (values) => {
      const label = t("ORDEAL.Use.action");
      return [
        { id: "action", type: "choice", label, choices, initial: "0", required: true, hint: hintFor(optionIn(values)) },
      ];
    },
    buttons: {
      use(values) {
        chosen = optionIn(values);
      },
    },
  });
  return chosen;
}

/** A quick use asks nothing: it takes the item's first action, with no boost. */
export function useOptions(isQuick: boolean): UseOptions {
  return isQuick ? {} : { ...rollOptions(false), askAction, askArea };
}
