/**
 * Hunger and thirst, and sleep deprivation. Either one, once gained, calls for its rolls by the clock. It sets in by
 * itself only for a creature on a journey or in a world that asks for it, so that no idle monster starves.
 */
import { type Draft, exactSeconds, isImmune, partOfPeriod, periodsIn, restUnderWay } from "../../../engine";
import type { Script, View } from "../../../engine";
import { legendary } from "../traits";
import { DAY, HOUR, NIGHT } from "../units";

const HUNGER = "hunger-and-thirst";
const SLEEP = "sleep-deprivation";
const LEGENDARY_CYCLE_DAYS = 7;
const HUNGRY_AFTER = 12 * HOUR;

/** Counters that are 1 or absent. */
const JOURNEY = "journey";
const SLEEPLESS = "sleepless";
/** Counters of seconds. */
const PROVISIONS = "provisions";
const UNFED = "unfed";
const AWAKE = "awake";
const ASLEEP = "asleep";
const SLEEP_MISSED = "sleepMissed";

export function isTravelling(view: View): boolean {
  return view.counter(JOURNEY) > 0 || (view.context.options.situation?.includes("journey") ?? false);
}

/** A statue needs no food, sleep, air or drug. Its needs go on from where they were when it is restored. */
export function needsArePaused(view: View): boolean {
  return view.has("petrified");
}

function mustEat(view: View): boolean {
  return view.settings.needs === true || isTravelling(view);
}

function mustSleep(view: View): boolean {
  return view.settings.needs === true || view.counter(SLEEPLESS) > 0;
}

function canSetIn(view: View, condition: string): boolean {
  return !needsArePaused(view) && !view.has(condition) && !isImmune(view, { condition });
}

function isGettingHungry(view: View): boolean {
  return mustEat(view) && canSetIn(view, HUNGER);
}

function isGettingSleepy(view: View): boolean {
  const isAbed = view.has("asleep") || restUnderWay(view.state)?.length === "long";
  return mustSleep(view) && !isAbed && canSetIn(view, SLEEP);
}

function isSleeping(view: View): boolean {
  return view.has("asleep") && !needsArePaused(view);
}

/** The longest of what the creature's abilities allow: Legendary Stamina, an effect, or the entry's own field. */
function cycleDaysOf(draft: Draft, condition: string): number {
  const { view } = draft;
  const days = [
    legendary(view.trait("sta")) > 0 ? LEGENDARY_CYCLE_DAYS : 1,
    ...view.sheet.lines(condition === HUNGER ? "hungerCycle" : "sleepCycle").map(({ value }) => value),
    ...draft.entries(condition).map(({ data }) => Number(data?.cycleDays ?? 1)),
  ];
  return Math.floor(Math.max(...days));
}

function askRolls(draft: Draft, condition: string, times: number): void {
  const check = { traits: ["sta"], tn: draft.view.trait("sta") };
  if (times > 0) draft.ask({ kind: "weaken", condition, check, times });
}

function setIn(draft: Draft, condition: string, counter: string): void {
  draft.setCounter(counter, 0);
  draft.insert({ condition, value: 1, age: 0 });
}

function relieve(draft: Draft, condition: string): void {
  for (const entry of draft.entries(condition)) if (!entry.lasting) draft.drop(entry);
}

function eat(draft: Draft): void {
  draft.setCounter(UNFED, 0);
  relieve(draft, HUNGER);
}

function sleep(draft: Draft, seconds: number): void {
  draft.setCounter(AWAKE, 0);
  draft.bump(SLEEP_MISSED, NIGHT - seconds);
  if (seconds >= NIGHT) return relieve(draft, SLEEP);
  if (draft.counter(SLEEP_MISSED) <= NIGHT) return;
  draft.bump(SLEEP_MISSED, -NIGHT);
  if (!draft.view.has(SLEEP)) draft.run({ type: "add", condition: SLEEP });
  askRolls(draft, SLEEP, 1);
}

/** Provisions are eaten first, and only the time after them is time without food. */
function countHunger(draft: Draft, seconds: number): void {
  const provisions = draft.counter(PROVISIONS);
  draft.setCounter(PROVISIONS, exactSeconds(provisions - seconds));
  if (!isGettingHungry(draft.before)) return;
  draft.setCounter(UNFED, exactSeconds(draft.counter(UNFED) + Math.max(0, seconds - provisions)));
  if (draft.counter(UNFED) >= HUNGRY_AFTER) setIn(draft, HUNGER, UNFED);
}

/** Eight unbroken hours asleep, from any cause, are a night's sleep. */
function countSleep(draft: Draft, seconds: number): void {
  const slept = draft.counter(ASLEEP) + seconds;
  draft.setCounter(ASLEEP, partOfPeriod(slept, NIGHT));
  if (periodsIn(slept, NIGHT) > 0) sleep(draft, NIGHT);
}

export const deprivation: Script = {
  nextDue(view) {
    const deadlines: number[] = [];
    if (isGettingHungry(view)) deadlines.push(view.counter(PROVISIONS) + HUNGRY_AFTER - view.counter(UNFED));
    if (isGettingSleepy(view)) deadlines.push(DAY - view.counter(AWAKE));
    const isCurable = view.state.entries.some(({ condition, lasting }) => condition === SLEEP && !lasting);
    if (isSleeping(view) && isCurable) deadlines.push(NIGHT - view.counter(ASLEEP));
    return Math.min(...deadlines);
  },

  /** A rest's hours pass before the rest is taken, so a day that is just full may still end in sleep. */
  beforeTime(draft) {
    if (draft.counter(AWAKE) >= DAY && isGettingSleepy(draft.view)) setIn(draft, SLEEP, AWAKE);
  },

  clock(draft, seconds, inCombat) {
    const { before } = draft;
    if (needsArePaused(before)) return;
    if (mustEat(before)) countHunger(draft, seconds);
    if (isSleeping(before)) countSleep(draft, seconds);
    if (!isGettingSleepy(before)) return;
    draft.setCounter(AWAKE, exactSeconds(draft.counter(AWAKE) + seconds));
    if (inCombat && draft.counter(AWAKE) > DAY) setIn(draft, SLEEP, AWAKE);
  },

  rested(draft, { length }) {
    if (length === "long") sleep(draft, NIGHT);
  },

  settle(draft) {
    if (draft.counter(ASLEEP) > 0 && !draft.view.has("asleep")) draft.setCounter(ASLEEP, 0);
    // The fatigue that a deprivation brought can be rested off once that is over.
    for (const entry of draft.entries("fatigue")) {
      const cause = entry.data?.deprivation;
      if (cause && !draft.view.has(String(cause))) draft.patch(entry, { data: { deprivation: false } });
    }
  },

  routines: {
    /** Runs once a day, and calls for a roll on each day that completes a cycle. */
    goWithout(draft, { condition = HUNGER, times }) {
      const days = periodsIn(Math.max(0, ...draft.entries(condition).map(({ age = 0 }) => age)), DAY);
      const cycle = cycleDaysOf(draft, condition);
      askRolls(draft, condition, Math.floor(days / cycle) - Math.floor((days - times) / cycle));
    },
    weaken(draft, { condition = HUNGER, prompt, verdict }) {
      const amount = (prompt?.check?.tn ?? 0) - (verdict?.successes ?? 0);
      if (amount <= 0) return;
      draft.run({
        type: "add",
        condition: "fatigue",
        amount,
        stacking: true,
        secret: draft.isSecret || undefined,
        data: { deprivation: condition },
      });
    },
  },

  procedures: {
    beginJourney: {
      fields: [
        { id: "provisions", type: "number", initial: 0 },
        { id: "sleepless", type: "boolean", initial: false },
      ],
      offered: (view) => view.counter(JOURNEY) === 0,
      run(draft, { provisions, sleepless }) {
        draft.setCounter(JOURNEY, 1);
        draft.setCounter(SLEEPLESS, Number(sleepless));
        draft.setCounter(PROVISIONS, Number(provisions) * DAY);
        if (provisions) eat(draft);
        draft.note("journeyBegun", { amount: Number(provisions) });
      },
    },
    endJourney: {
      offered: (view) => view.counter(JOURNEY) > 0,
      run(draft) {
        for (const counter of [JOURNEY, SLEEPLESS, PROVISIONS, UNFED, AWAKE]) draft.setCounter(counter, 0);
        draft.note("journeyEnded");
      },
    },
    eat: {
      effort: "act",
      offered: (view) => mustEat(view) || view.has(HUNGER),
      run(draft) {
        eat(draft);
        draft.note("eats");
      },
    },
    sleep: {
      fields: [{ id: "hours", type: "number", initial: NIGHT / HOUR }],
      offered: (view) => mustSleep(view) || isTravelling(view) || view.has(SLEEP) || view.counter(SLEEP_MISSED) > 0,
      run(draft, { hours }) {
        sleep(draft, Number(hours) * HOUR);
        draft.note("sleeps", { hours: Number(hours), missed: draft.counter(SLEEP_MISSED) / HOUR });
      },
    },
  },
};
