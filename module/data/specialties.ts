/** A creature's Specialties. No rule reads them: choosing one for a roll gives it the tag `specialty`. */
import * as v from "valibot";
import { nameSchema } from "../engine";

/** The tag, and the line that it gives. */
export const SPECIALTY = "specialty";

export const specialtySchema = v.object({ skill: nameSchema, name: v.pipe(nameSchema, v.minLength(1)) });
export type Specialty = v.InferOutput<typeof specialtySchema>;
