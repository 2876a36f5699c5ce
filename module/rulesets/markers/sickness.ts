/** A recover check for each day of a disease. */
import { type Draft, type Entry, repeat, type Script } from "../../engine";
import { recoverable, tally } from "../shared/steps";
import { blocker } from "./blocks";
import { suffer } from "./effects";
import { OWN } from "./dialect";

/** Successes in a row that cure a disease with no listed cure. */
const STREAK = 3;

function cannotRest(draft: Draft, entries: readonly Entry[]): boolean {
  return blocker(draft.view, "rest") !== undefined || entries.some(({ data }) => data?.noRest);
}

function badDay(draft: Draft, condition: string, days = 1): void {
  draft.warn("symptoms", { condition });
  for (const entry of draft.entries(condition)) {
    if (entry.data?.streak) draft.patch(entry, { data: { streak: 0 } });
    suffer(draft, OWN, entry, days);
  }
}

function goodDay(draft: Draft, condition: string): void {
  // Any recover check that succeeds ends Injured, and this is one.
  for (const entry of recoverable(draft, "injured")) draft.drop(entry);
  for (const entry of recoverable(draft, condition)) {
    const { hasCure, needsCure } = entry.data ?? {};
    const streak = tally(entry, "streak") + 1;
    if (hasCure || (!needsCure && streak >= STREAK)) draft.drop(entry);
    else draft.patch(entry, { data: { streak } });
  }
  if (draft.view.has(condition)) draft.note("noSymptoms", { condition });
}

export const sickness: Script = {
  routines: {
    sickDay(draft, { condition = "", times }) {
      if (cannotRest(draft, draft.entries(condition))) {
        draft.note("fumbledDay", { condition });
        repeat(draft, times, (days) => badDay(draft, condition, days));
      } else {
        draft.ask({ kind: "fightSickness", condition, times, check: { name: "recover", resisting: [condition] } });
      }
    },
    fightSickness(draft, { condition = "", verdict }) {
      if (verdict?.success) goodDay(draft, condition);
      else badDay(draft, condition);
    },
  },
};
