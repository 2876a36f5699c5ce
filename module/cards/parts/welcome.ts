/** The things that a new world's GM may try. It stores nothing, so it follows the world's ruleset and the reader's language. */
import * as v from "valibot";

export const welcomePartSchema = v.object({ type: v.literal("welcome"), id: v.string() });
export type WelcomePart = v.InferOutput<typeof welcomePartSchema>;
