/** A creature at one moment, as plain JSON. An action's card keeps its user so, and is not swayed by what comes later. */
import * as v from "valibot";
import { View } from "../../derive/view";
import type { Context } from "../../model/context";
import { createState, entrySchema } from "../../model/state";
import { jsonCopy } from "../draft";
import { type Inputs, inputsOf, inputsSchema, withInputs } from "./inputs";

export const snapshotSchema = v.object({
  counters: v.record(v.string(), v.number()),
  entries: v.array(entrySchema),
  inputs: v.custom<Inputs>((inputs) => v.is(inputsSchema, inputs)),
});
export type Snapshot = v.InferOutput<typeof snapshotSchema>;

export function snapshotOf(view: View): Snapshot {
  const { counters, entries } = view.state;
  return jsonCopy({ counters, entries: [...entries], inputs: inputsOf(view) });
}

export function viewOfSnapshot({ counters, entries, inputs }: Snapshot, present: Context): View {
  const { state, context } = withInputs({ ...createState(present.ruleset, {}), counters, entries }, present, inputs);
  return View.of(state, context);
}
