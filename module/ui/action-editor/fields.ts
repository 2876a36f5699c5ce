/** Small builders that the editor's controls share. */
import { t, type TextData } from "../../text/terms";
import type { Choice } from "../forms/choices";
import type { Control, Controls, InputControl, Values } from "../forms/controls";
import { valuesIn, withValue } from "../forms/draft";

export function say(key: string, data?: TextData): string {
  return t(`ORDEAL.Editor.${key}`, data);
}

/** An input whose label is `ORDEAL.Editor.field.<id>`. */
export function field(id: string, type: InputControl["type"], more?: Partial<InputControl>): InputControl {
  return { id, type, label: more?.label ?? say(`field.${id}`), ...more };
}

/** A choice, or `tags`, that is left out where the ruleset has nothing to choose from. */
export function pick(
  id: string,
  type: "choice" | "tags",
  choices: Choice[],
  more?: Partial<InputControl>,
): InputControl | false {
  return choices.length > 0 && field(id, type, { choices, ...more });
}

/** Choices whose labels are `ORDEAL.Editor.<kind>.<id>`. */
export function options(kind: string, ids: readonly string[]): Choice[] {
  return ids.map((id) => ({ id, label: say(`${kind}.${id}`) }));
}

export function rare(controls: Controls): Controls {
  return controls.map((control) => control && { ...control, isRare: true });
}

function lifted(key: string, control: Control, isKept: boolean): Control {
  return {
    ...control,
    id: `${key}.${control.id}`,
    read(values) {
      const inner = valuesIn(values[key]);
      return control.read ? control.read(inner) : inner[control.id];
    },
    write(values, value) {
      const inner = valuesIn(values[key]);
      const changed = control.write ? control.write(inner, value) : withValue(inner, control.id, value);
      return isKept ? { ...values, [key]: changed } : withValue(values, key, changed);
    },
  };
}

/** Shows the controls of the object under `key` among those of its parent, with no frame around them. */
export function within(key: string, controls: Controls): Controls {
  return controls.map((control) => control && lifted(key, control, false));
}

/** As `within`, for an object that means something even when it is empty, as a zone does. It is not deleted then. */
export function withinKept(key: string, controls: Controls): Controls {
  return controls.map((control) => control && lifted(key, control, true));
}

export function without(values: Values, ...keys: string[]): Values {
  return Object.fromEntries(Object.entries(values).filter(([key]) => !keys.includes(key)));
}
