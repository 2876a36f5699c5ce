/** The forms of `commands.ts`, which is fetched when the first one is needed. */
import { attempt } from "../../text/notify";

type Forms = typeof import("./commands");

function onDemand<K extends keyof Forms>(name: K): Forms[K] {
  return (...args: unknown[]) =>
    attempt(async () => Reflect.apply((await import("./commands"))[name], undefined, args));
}

export const addWithDetails = onDemand("addWithDetails");
export const editEntry = onDemand("editEntry");
export const harm = onDemand("harm");
export const rest = onDemand("rest");
export const runProcedure = onDemand("runProcedure");
