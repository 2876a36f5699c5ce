import { rulesetOf } from "../../rulesets";

/** The ruleset of the one game whose text is read. */
export const GAME = rulesetOf("points");
