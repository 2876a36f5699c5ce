/** Refuses a value that a ruleset's setting cannot take. Foundry's settings window keeps to a range, but macros do not. */
import { SYSTEM_ID } from "../constants";
import { requireSetting } from "../engine";
import { rulesets } from "../rulesets";
import { tellError } from "../text/notify";

/** A setting's value travels as JSON. */
function isAllowed(key: string, json: unknown): boolean {
  const definitions = Object.values(rulesets).flatMap(({ settings = [] }) => settings);
  const definition = definitions.find(({ id }) => key === `${SYSTEM_ID}.${id}`);
  if (!definition?.range || typeof json !== "string") return true;
  try {
    requireSetting(definition, JSON.parse(json));
    return true;
  } catch (error) {
    tellError(error);
    return false;
  }
}

export function guardSettings(): void {
  Hooks.on("preCreateSetting", (setting, data) => isAllowed(setting.key, data.value));
  Hooks.on("preUpdateSetting", (setting, changes) => isAllowed(setting.key, changes.value));
}
