/** A creature of Points with homebrew conditions, for tests of one engine rule at a time. */
import { creature } from "../rulesets/points/creature";

/** Each definition adds its points up, unless it says otherwise. */
export function bearerOf(...definitions) {
  return creature({}, { definitions: definitions.map((definition) => ({ counting: "sum", ...definition })) });
}

export const entriesOf = (who, condition) => who.state.entries.filter((entry) => entry.condition === condition);
export const valuesOf = (who, condition) => entriesOf(who, condition).map(({ value }) => value);
export const eventsOf = (who, type) => who.last.events.filter((event) => event.type === type);
export const notesOf = (who) => eventsOf(who, "note");

/** How many rolls the creature's prompts call for in all. */
export const rollsOwed = (who) => who.state.prompts.reduce((total, { times = 1 }) => total + times, 0);

/** Runs commands as a player, who knows of no secret. */
export function asPlayer(who, ...commands) {
  const { options } = who;
  who.options = { ...options, veiled: true };
  who.do(...commands);
  who.options = options;
  return who;
}

export const SECRET = { secret: true };
export const STACKING = { stacking: true };
export const FORTITUDE = { name: "fortitude" };
