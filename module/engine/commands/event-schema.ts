/** The shape of an event, by which a stored one is checked before it is shown. */
import * as v from "valibot";
import { scalar } from "../model/schema";
import type { Event } from "./events";

const only = v.optional(v.picklist(["gm", "players"]));
const fromAndTo = { from: v.number(), to: v.number() };
const tier = v.nullable(v.string());

const shape = v.variant("type", [
  v.object({ type: v.literal("condition"), only, condition: v.string(), ...fromAndTo, fromTier: tier, toTier: tier }),
  v.object({ type: v.literal("track"), only, track: v.string(), label: v.optional(v.string()), ...fromAndTo }),
  v.object({ type: v.literal("trait"), only, trait: v.string(), ...fromAndTo }),
  v.object({
    type: v.literal("damage"),
    only,
    amount: v.number(),
    kind: v.string(),
    condition: v.optional(v.string()),
  }),
  v.object({ type: v.literal("reminder"), only, condition: v.string(), text: v.string() }),
  v.object({
    type: v.literal("note"),
    only,
    key: v.string(),
    warning: v.boolean(),
    condition: v.optional(v.string()),
    data: v.optional(v.record(v.string(), scalar)),
  }),
  v.object({ type: v.literal("relay"), only, to: v.string(), command: v.looseObject({ type: v.string() }) }),
]);

/** It only checks, so an event keeps the fields that are not listed above. */
export const eventSchema = v.custom<Event>((value) => v.is(shape, value));
