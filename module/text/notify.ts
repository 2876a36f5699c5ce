import { OrdealError } from "../engine";
import { refusalText } from "./refusals";

/** Notifications are HTML, and our messages quote what users typed. */
export function notify(level: "info" | "warn" | "error", message: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(message), { console: false });
}

export function errorText(error: unknown): string {
  if (error instanceof OrdealError) return refusalText(error);
  return error instanceof Error ? error.message : String(error);
}

const told = new WeakSet<object>();

/** Tells the user why something failed, once. Anything but a refusal is a fault, and goes to the console too. */
export function tellError(error: unknown): void {
  if (error instanceof Error) {
    if (told.has(error)) return;
    told.add(error);
  }
  if (!(error instanceof OrdealError)) console.error(error);
  notify("error", errorText(error));
}

/** Runs what a click asked for. A failure becomes a notification, and the result `undefined`. */
export async function attempt<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    tellError(error);
    return undefined;
  }
}

/** Runs what a macro asked for. A failure becomes a notification, and is then thrown on to the macro. */
export async function tellingErrors<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    tellError(error);
    throw error;
  }
}
