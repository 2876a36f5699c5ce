/** Creatures and shorthands for the tests of actions. */
import { createContext, View } from "../../module/engine";
import { apply, check, create, inspect, judge, perform, rollFor, rulesets } from "../../module/rules";

/** Attributes of 5 give a threshold of 10, Base Defense 5, 10 Health and 10 Willpower, and no Legendary level. */
const STURDY = Object.fromEntries(["str", "dex", "sta", "int", "per", "res", "pre", "man", "com"].map((id) => [id, 5]));
const SKILLED = { weaponry: 4, brawl: 4, firearms: 4, occult: 4, intimidation: 4, athletics: 4, archery: 4 };

/** A participant in Points. `stats` become effects. */
export function someone(self, traits = {}, stats = {}) {
  const modifiers = Object.entries(stats).map(([key, value]) => ({ on: "stat", key, value, label: key }));
  return { state: create("points", traits), options: { self, modifiers } };
}

export const hero = (traits = {}, stats = {}) => someone("hero", { ...STURDY, ...SKILLED, ...traits }, stats);
export const foe = (traits = {}, stats = {}) => someone("foe", { ...STURDY, ...traits }, stats);

export function after(who, ...commands) {
  let { state } = who;
  for (const command of commands) {
    state = apply(state, typeof command === "string" ? { type: command } : command, who.options).state;
  }
  return { ...who, state };
}

/** Performs an action on one target, and gives both creatures as they are afterwards. */
export function use(action, answers = {}, { user = hero(), target = foe(), ...extras } = {}) {
  const done = perform(action, user, [{ ...target, ...answers }], extras);
  return {
    done,
    row: done.outcome.targets[0],
    user: { ...user, state: done.user.state },
    target: { ...target, state: done.targets[0].state },
  };
}

/** The user's roll against a target, with a way to read its dice. */
export function rollOf(action, user, target, extras, tags = []) {
  const asked = rollFor(action, user, target, extras);
  const request = { ...asked, tags: [...asked.tags, ...tags] };
  return { ...check(user.state, request, user.options), read: (faces) => read(user, request, faces) };
}

export const viewOf = ({ state, options }) => View.of(state, createContext(rulesets[state.ruleset], options));
export const read = (who, request, faces) => judge(who.state, request, { faces }, who.options).result;
export const stat = (who, id) => inspect(who.state, who.options).stats[id];
export const wounds = (who) => ["bashing", "lethal", "aggravated"].map((id) => stat(who, id));
export const lineValues = ({ modifiers }) => Object.fromEntries(modifiers.map(({ source, value }) => [source, value]));

export function conditions(who) {
  const found = Object.entries(inspect(who.state, who.options).conditions);
  return Object.fromEntries(found.map(([id, { value }]) => [id, value]));
}

export const HURT = { type: "damage", amount: "@successes" };
export const add = (condition, amount, more = {}) => ({ type: "add", condition, amount, ...more });
export const attack = (mode, ...does) => ({ roll: { mode }, does });
export const temporaryHealth = (value) => ({ type: "track", track: "temporaryHealth", value });
export const HERO_STARTS = { type: "witness", moment: "turnStart", of: "hero" };

export function refusal(work) {
  try {
    work();
  } catch (error) {
    if (error.name === "OrdealError") return error;
    throw error;
  }
}
