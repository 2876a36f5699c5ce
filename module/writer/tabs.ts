/**
 * One user can be logged in twice. That user's tabs agree that the oldest writes. A younger tab asks whether an older
 * one is still there each time that it matters, since a browser slows the timers that a heartbeat would need.
 */
import * as v from "valibot";
import { emit, listen } from "./socket";

/** How long a new tab listens for older ones, in milliseconds. */
const FIRST_WAIT = 500;

/** How long a tab that is known to be older has to answer, in milliseconds. */
const LATER_WAIT = 3000;

/** It starts with the time, so an older tab's id sorts before a younger one's. */
const THIS_TAB = `${String(Date.now()).padStart(16, "0")}-${foundry.utils.randomID()}`;

const tabMessage = v.object({ type: v.picklist(["rollCall", "present"]), tab: v.string() });

let hasOlderTab = false;
/** The roll call that is under way. All who ask meanwhile share it. */
let rollCall: Promise<void> | undefined;
let onOlderTabHeard: (() => void) | undefined;

function hearsOlderTab(wait: number): Promise<boolean> {
  return new Promise((resolve) => {
    onOlderTabHeard = () => resolve(true);
    setTimeout(() => resolve(false), wait);
    emit({ type: "rollCall", tab: THIS_TAB });
  });
}

function callRoll(wait: number): Promise<void> {
  rollCall ??= hearsOlderTab(wait).then((isHeard) => {
    hasOlderTab = isHeard;
    rollCall = undefined;
  });
  return rollCall;
}

/** Whether this tab is the one that writes, among those of its user. */
export async function leads(): Promise<boolean> {
  if (rollCall || hasOlderTab) await callRoll(LATER_WAIT);
  return !hasOlderTab;
}

/** Whether this tab does what the world does by itself: turns, the clock, migrations. */
export async function runsTheWorld(): Promise<boolean> {
  return game.user.isActiveGM && (await leads());
}

export function joinTabs(): void {
  listen(tabMessage, ({ type, tab }, sender) => {
    if (!sender.isSelf) return;
    if (tab < THIS_TAB) {
      hasOlderTab = true;
      onOlderTabHeard?.();
    } else if (type === "rollCall") {
      emit({ type: "present", tab: THIS_TAB });
    }
  });
  void callRoll(FIRST_WAIT);
}
