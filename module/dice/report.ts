/** A roll as a card stores it. */
import * as v from "valibot";
import { type Line, OPERATIONS } from "../engine";

const lineShape = v.object({
  id: v.string(),
  origin: v.string(),
  source: v.string(),
  label: v.optional(v.string()),
  op: v.picklist(OPERATIONS),
  value: v.number(),
  secret: v.optional(v.boolean()),
});
const lines = v.array(v.custom<Line>((value) => v.is(lineShape, value)));

const checkSchema = v.object({
  name: v.optional(v.string()),
  traits: v.optional(v.array(v.string())),
  total: v.number(),
  tn: v.optional(v.number()),
  lines,
  /** The lines that the roller switched off. */
  off: v.optional(lines),
});

export const reportSchema = v.object({
  /** The roller's uuid and name. A card words the name itself, for each reader. */
  actor: v.string(),
  name: v.string(),
  ruleset: v.string(),
  /** What was rolled. Absent for plain dice. */
  check: v.optional(checkSchema),
  /** The prompt, save or action that called for it. */
  purpose: v.optional(v.object({ kind: v.string(), label: v.optional(v.string()), condition: v.optional(v.string()) })),
  /** Absent where the result of real dice was typed in. */
  faces: v.optional(v.array(v.number())),
  /** The places of the faces that Foundry counted as successes. */
  hits: v.optional(v.array(v.number())),
  /** Format 1's name for the creature that was attacked. */
  target: v.optional(v.string()),
  formula: v.optional(v.string()),
  verdict: v.object({ result: v.number(), success: v.boolean(), successes: v.number(), label: v.string() }),
  /** Its purpose is for the GM's eyes only. */
  secret: v.optional(v.boolean()),
});
export type RollReport = v.InferOutput<typeof reportSchema>;
