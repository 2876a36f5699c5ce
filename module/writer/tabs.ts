/**
 * One user can be logged in twice. That user's tabs agree that the oldest writes. A younger tab asks whether an older
 * one is still there each time that it matters, since a browser slows the timers that a heartbeat would need.
 */
import * as v from "valibot";
import { emit, listen } from "./socket";

/** Milliseconds that a new tab listens for older ones, and that an older one has to answer. */
const ROLL_CALL = 500;
const PATIENCE = 3000;

/** Sorts by age. */
const self = `${String(Date.now()).padStart(16, "0")}-${foundry.utils.randomID()}`;

let hasElder = false;
let probe: Promise<void> | undefined;
let answer: (() => void) | undefined;

function callRoll(wait: number): Promise<void> {
  probe ??= new Promise<boolean>((resolve) => {
    answer = () => resolve(true);
    setTimeout(() => resolve(false), wait);
    emit({ type: "rollCall", tab: self });
  }).then((isAnswered) => {
    [hasElder, probe] = [isAnswered, undefined];
  });
  return probe;
}

/** Whether this tab is the one of its user's that writes. */
export async function leads(): Promise<boolean> {
  if (probe || hasElder) await callRoll(PATIENCE);
  return !hasElder;
}

/** Whether this tab does what the world does by itself: turns, the clock, migrations. */
export async function runsTheWorld(): Promise<boolean> {
  return game.user.isActiveGM && (await leads());
}

export function joinTabs(): void {
  listen(v.object({ type: v.picklist(["rollCall", "present"]), tab: v.string() }), ({ type, tab }, sender) => {
    if (!sender.isSelf) return;
    if (tab < self) {
      hasElder = true;
      answer?.();
    } else if (type === "rollCall") emit({ type: "present", tab: self });
  });
  void callRoll(ROLL_CALL);
}
