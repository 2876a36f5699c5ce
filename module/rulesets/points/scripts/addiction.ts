/**
 * An addiction's course follows from its `age`, the time since the last use: a satisfied period, then craving cycles,
 * each of which ends in withdrawal for half a cycle. The addiction is over when the last withdrawal is.
 */
import { type Draft, type Entry, exactSeconds, isAvailable, isImmune, LIMITS, periodsIn } from "../../../engine";
import type { Script } from "../../../engine";
import { needsArePaused } from "./deprivation";

const condition = "addiction";

function numberOf({ data }: Entry, field: string): number {
  return Number(data?.[field] ?? 0);
}

interface Stage {
  period: "satisfied" | "craving" | "withdrawal";
  /** The craving cycles that are complete. */
  cycles: number;
  /** The last withdrawal has ended. */
  isOver: boolean;
  /** The age at which the next stage may begin. */
  endsAt: number;
}

/** Where an addiction stands at an age. */
function stageAt(entry: Entry, age: number): Stage {
  const satisfied = numberOf(entry, "satisfied");
  if (age < satisfied) return { period: "satisfied", cycles: 0, isOver: false, endsAt: satisfied };

  const halfCycle = Math.max(1, numberOf(entry, "cycle")) / 2;
  const halves = periodsIn(age - satisfied, halfCycle);
  const isOver = halves > 2 * numberOf(entry, "quitCycles");
  const isWithdrawing = !isOver && halves >= 2 && halves % 2 === 0;
  return {
    period: isWithdrawing ? "withdrawal" : "craving",
    cycles: Math.floor(halves / 2),
    isOver,
    endsAt: isOver && entry.lasting ? Infinity : satisfied + (halves + 1) * halfCycle,
  };
}

function endWithdrawal(draft: Draft, { id }: Entry): void {
  for (const entry of draft.state.entries) if (entry.data?.withdrawalOf === id) draft.drop(entry);
}

/** Withdrawal is 1 point worse for each earlier cycle, and for each use since the first. */
function beginWithdrawal(draft: Draft, entry: Entry, cycle: number): void {
  const { id, source, secret, categories = [], data } = entry;
  const rise = numberOf(entry, "rise") + cycle - 1;
  const amounts = ["symptom", "secondSymptom"].flatMap((field) => {
    const symptom = String(data?.[field] ?? "");
    const definition = draft.context.definitions.get(symptom);
    if (!definition || !isAvailable(draft.context, definition)) return [];
    const amount = Math.min(LIMITS.amount - 1, numberOf(entry, `${field}Points`) + rise);
    draft.run({
      type: "add",
      condition: symptom,
      amount,
      source,
      secret,
      boundTo: condition,
      data: { withdrawalOf: id },
    });
    return amount;
  });
  // The successes must exceed the points of the worst symptom.
  const tn = Math.max(0, ...amounts) + 1;
  const check = { name: String(data?.resistWith ?? "fortitude"), tn, resisting: [condition, ...categories] };
  draft.withdraw((prompt) => prompt.entry === id);
  draft.ask({ kind: "resistCraving", condition, entry: id, check });
}

function advance(draft: Draft, entry: Entry, seconds: number): void {
  const age = exactSeconds((entry.age ?? 0) + seconds);
  const { period, cycles, isOver } = stageAt(entry, age);
  const isNewCycle = cycles > stageAt(entry, entry.age ?? 0).cycles;

  if (isNewCycle || period !== "withdrawal") endWithdrawal(draft, entry);
  if (isOver && !entry.lasting) {
    draft.drop(entry);
    draft.note("quits", { condition });
    return;
  }
  draft.patch(entry, { age, data: { period } });
  if (isNewCycle && period === "withdrawal") beginWithdrawal(draft, entry, cycles);
}

/** How many withdrawals both began and ended between two ages. */
function withdrawalsWithin(entry: Entry, from: number, to: number): number {
  const end = stageAt(entry, to);
  const begun = Math.min(end.cycles, numberOf(entry, "quitCycles")) - stageAt(entry, from).cycles;
  return end.period === "withdrawal" ? begun - 1 : begun;
}

/** Using the source starts the quitting time over, one cycle longer. */
function indulge(draft: Draft, entry: Entry): void {
  const { categories, route, age = 0 } = entry;
  if (isImmune(draft.view, { condition, categories, route })) return draft.warn("noSatisfaction", { condition });
  const rise = numberOf(entry, "rise") + stageAt(entry, age).cycles + 1;
  const quitCycles = numberOf(entry, "quitCycles") + 1;
  endWithdrawal(draft, entry);
  draft.withdraw((prompt) => prompt.entry === entry.id);
  draft.patch(entry, { age: 0, data: { rise, quitCycles, period: "satisfied", seeking: false } });
  draft.note("indulges", { condition, amount: quitCycles });
}

export const addiction: Script = {
  /** A second contact with the same source is a use, and no second addiction. */
  admit(draft, gain) {
    const known = gain.condition === condition && draft.entries(condition).find(({ source }) => source === gain.source);
    if (!known) return gain;
    indulge(draft, known);
    return undefined;
  },

  nextDue(view) {
    if (needsArePaused(view)) return undefined;
    const entries = view.state.entries.filter((entry) => entry.condition === condition);
    return Math.min(...entries.map((entry) => stageAt(entry, entry.age ?? 0).endsAt - (entry.age ?? 0)));
  },

  clock(draft, seconds) {
    if (needsArePaused(draft.before)) return;
    for (const entry of draft.entries(condition)) {
      draft.because(condition, entry.secret ?? false, () => advance(draft, entry, seconds));
    }
  },

  /** Nobody could roll against a withdrawal that came and went within one span, so the GM is told of those. */
  afterTime(draft, start, seconds) {
    for (const entry of start.state.entries.filter((each) => each.condition === condition)) {
      const { id, age = 0, remaining = Infinity, secret = false } = entry;
      const current = draft.state.entries.find((each) => each.id === id);
      const lastAge = current ? (current.age ?? 0) : age + Math.min(seconds, remaining);
      const amount = withdrawalsWithin(entry, age, lastAge);
      if (amount > 0) draft.because(condition, secret, () => draft.warn("withdrawalSkipped", { condition, amount }));
    }
  },

  /** Symptoms end with their own addiction, though another may still hold. */
  settle(draft) {
    const { entries } = draft.state;
    for (const entry of entries) {
      const cause = entry.data?.withdrawalOf;
      if (cause !== undefined && !entries.some(({ id }) => id === cause)) draft.drop(entry);
    }
  },

  routines: {
    indulge(draft, { entry }) {
      if (entry) indulge(draft, entry);
    },
    resistCraving(draft, { entry, verdict }) {
      const seeking = !verdict?.success;
      if (entry) draft.patch(entry, { data: { seeking } });
      draft.note(seeking ? "givesIn" : "holdsOut", { condition }, seeking);
    },
  },
};
