/** The area of an action, and the creatures in it that its user left out or could not see. */
import * as v from "valibot";

const length = v.pipe(v.number(), v.finite(), v.minValue(0));

export const areaPartSchema = v.object({
  type: v.literal("area"),
  id: v.string(),
  radius: length,
  units: v.string(),
  /** By the uuids of their actors. */
  missed: v.array(v.object({ actor: v.string(), distance: length })),
});
export type AreaPart = v.InferOutput<typeof areaPartSchema>;
