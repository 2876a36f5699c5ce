/** Controls for what an action costs, and for its boost. */
import * as v from "valibot";
import { actionSchema } from "../../engine";
import { costText, tidied } from "../../text/action-sentence";
import type { Controls, ListControl, Values } from "../forms/controls";
import { withValue } from "../forms/draft";
import { amountControl } from "./amount";
import type { EditorChoices } from "./choices";
import { field, options, say, withinKept, without } from "./fields";

/** These stand in one list with the tracks. */
const ITEM_SOURCES = ["charges", "quantity"];
const OTHER_POOL = "pool";

function sourceControl(choices: EditorChoices): Controls[number] {
  const { tracks } = choices;
  return field("payer", "choice", {
    choices: [...tracks, ...options("payer", [OTHER_POOL, ...ITEM_SOURCES])],
    required: true,
    read: ({ track, item }) => item ?? (tracks.some(({ id }) => id === track) ? track : OTHER_POOL),
    write(cost, source) {
      if (ITEM_SOURCES.includes(String(source))) return { ...without(cost, "track"), item: source };
      return withValue(without(cost, "item", "of"), "track", source === OTHER_POOL ? undefined : source);
    },
  });
}

export function costControl(choices: EditorChoices): ListControl {
  const { id: ruleset, tracks } = choices.ruleset;
  const usual = tracks.find(({ spendable }) => spendable);
  return {
    id: "cost",
    type: "list",
    label: say("field.cost"),
    addLabel: say("add.cost"),
    isUnnumbered: true,
    newRow: usual ? { track: usual.id } : {},
    summary(cost) {
      const action = { cost: [cost] };
      const isWhole = (cost.track ?? cost.item) !== undefined && v.is(actionSchema, action);
      return isWhole ? tidied(costText(ruleset, action)) : say("unfinished");
    },
    controls: ({ track, item }) => [
      sourceControl(choices),
      amountControl(choices, "amount", "start", { blank: "1" }),
      item === undefined &&
        !choices.tracks.some(({ id }) => id === track) &&
        field("track", "text", { label: say("field.pool") }),
      item !== undefined &&
        field("of", "text", { label: say("field.otherItem"), choices: choices.itemNames, blank: say("thisItem") }),
    ],
  };
}

export function boostControls(choices: EditorChoices, action: Values): Controls {
  const isAllowed = field("boost", "boolean", {
    hint: say("boostHint"),
    read: ({ boost }) => boost !== undefined,
    write: (values, isTicked) => (isTicked ? { ...values, boost: {} } : without(values, "boost")),
  });
  if (action.boost === undefined) return [isAllowed];
  const limit = amountControl(choices, "max", "item", { label: say("field.boostLimit") });
  return [isAllowed, ...withinKept("boost", [limit])];
}
