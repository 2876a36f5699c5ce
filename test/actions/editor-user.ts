/** Enters an action into the editor's controls as a person would, one input at a time, with no browser. */
import { dequal } from "dequal/lite";
import { vi } from "vitest";
import { createContext, createState, View } from "../../module/engine";
import { rulesets } from "../../module/rules";
import { mergeLanguage } from "../../tools/build/languages";

vi.mock("../../module/data/world-rules", () => ({ contextOf: (id) => createContext(rulesets[id]) }));

const LANGUAGES = { en: mergeLanguage("lang/en"), cn: mergeLanguage("lang/cn") };

export const i18n = {
  lang: "en",
  find: (key) => key.split(".").reduce((group, name) => group?.[name], LANGUAGES[i18n.lang]),
  has: (key) => typeof i18n.find(key) === "string",
  localize(key) {
    if (!i18n.has(key)) throw new Error(`There is no text for ${key}.`);
    return i18n.find(key);
  },
  format: (key, data) => i18n.localize(key).replace(/\{(\w+)\}/g, (_, name) => data[name]),
};

vi.stubGlobal("game", { i18n, user: { isGM: true, targets: [] } });
vi.stubGlobal("canvas", {});
vi.stubGlobal("foundry", { data: { fields: {} }, abstract: { TypeDataModel: Object } });

const { actionsControl, EditorChoices } = await import("../../module/ui/action-editor");
const { everySlot, slotsOf } = await import("../../module/ui/forms/draft");

/** A function that gives all the editor's controls for a draft, by their paths. */
export function editorFor(ruleset = "points", pools = []) {
  const context = createContext(rulesets[ruleset]);
  const choices = new EditorChoices(View.of({ ...createState(context.ruleset, {}), pools }, context));
  return (draft) => {
    const slots = everySlot(slotsOf([actionsControl(choices)], draft));
    return new Map(slots.map((slot) => [slot.path.join("."), slot]));
  };
}

/** The next value that a person would give a control, to make it show what `wanted` shows. */
function nextInput({ control, value }, wanted) {
  if (control.type === "group" || dequal(value, wanted.value)) return undefined;
  if (control.type === "list") {
    const rows = value ?? [];
    return rows.length < (wanted.value?.length ?? 0) ? { value: [...rows, control.newRow] } : undefined;
  }
  const isFromList = control.choices && control.type !== "text" && !control.takesOwnWords;
  const isOffered = [wanted.value ?? []].flat().every((id) => control.choices?.some((choice) => choice.id === id));
  return isFromList && !isOffered ? undefined : { value: wanted.value };
}

/** Starts from no action, and makes each control in turn show what it shows for these actions. */
export function enterInEditor(actions, controlsOf = editorFor()) {
  const wanted = controlsOf({ actions });
  let draft = {};
  let shown = controlsOf(draft);
  for (const [path, goal] of wanted) {
    // A list takes one press for each row.
    const presses = goal.control.type === "list" ? (goal.value?.length ?? 0) : 1;
    for (let press = 0; press < presses; press++) {
      const slot = shown.get(path);
      const input = slot && nextInput(slot, goal);
      if (!input) break;
      draft = structuredClone(slot.draftWith(input.value));
      shown = controlsOf(draft);
    }
  }
  return draft.actions;
}
