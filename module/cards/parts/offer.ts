/** Commands that wait for Apply. */
import * as v from "valibot";
import { creatureOf } from "../../data/creature";
import type { Command } from "../../engine";
import { subjectOf } from "../subject";
import { commandRowEntries } from "./row";

export const offerPartSchema = v.object({
  type: v.literal("offer"),
  ...commandRowEntries,
  /** `requested`: a player pressed Apply on a creature that is not theirs, and it waits for the GM. */
  status: v.picklist(["offered", "requested", "undone"]),
});
export type OfferPart = v.InferOutput<typeof offerPartSchema>;

/** The commands are of the creature's own ruleset, unless `fields` names another. */
export function offerPart(actor: Actor, commands: Command[], fields: Partial<OfferPart> = {}): OfferPart {
  return {
    type: "offer",
    id: foundry.utils.randomID(),
    subject: subjectOf(actor),
    ruleset: creatureOf(actor).ruleset,
    status: "offered",
    commands,
    saves: [],
    changeId: foundry.utils.randomID(),
    ...fields,
  };
}
