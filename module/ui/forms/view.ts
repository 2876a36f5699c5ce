/** What the template `forms/control` is given for each control. */
import { type Choice, type ChoiceGroup, choiceGroups, chosen, type MarkedChoice } from "./choices";
import { type Control, type InputControl, type ListControl, word } from "./controls";
import { inUnits, isBlank, listIn, type Path, SECONDS_IN, type Slot, valuesIn } from "./draft";

/** What a form remembers beside its draft. Controls and rows are known by the names that `nameOf` gives. */
export interface FormState {
  rootId: string;
  nameOf(path: Path): string;
  isOpen(rowName: string): boolean;
  /** The size of the unit that the user chose for each span of time. */
  units: ReadonlyMap<string, number>;
  faults: ReadonlySet<string>;
}

interface SummaryPart {
  label?: string;
  text: string;
}

/** The context of the template `forms/controls`. */
export interface FoldedControls {
  controls: ControlView[];
  /** `filled` names those that hold something, so that nothing is hidden without a trace. */
  rare?: { controls: ControlView[]; filled: string[] };
}

interface RowView extends FoldedControls {
  name: string;
  id: string;
  /** In the draft's list, where hidden rows count too. */
  index: number;
  number: number;
  isOpen: boolean;
  summary: SummaryPart[];
}

export interface ControlView {
  control: Control;
  name: string;
  id: string;
  rootId: string;
  isInvalid: boolean;
  isFilled: boolean;
  value?: unknown;
  /** For the inputs that Foundry's `formGroup` draws. */
  standard?: { field: foundry.data.fields.DataField.Any; label: string; aria: Record<string, string> };
  /** A note, escaped, with its line breaks as entities. Handlebars would indent real ones along with the partial. */
  noteHtml?: string;
  blank?: string;
  groups?: ChoiceGroup[];
  choices?: MarkedChoice[];
  tags?: Choice[];
  units?: MarkedChoice[];
  children?: FoldedControls;
  rows?: RowView[];
}

export function folded(views: readonly ControlView[]): FoldedControls {
  const controls = views.filter(({ control }) => !control.isRare);
  const rare = views.filter(({ control }) => control.isRare);
  const filled = rare.filter(({ isFilled }) => isFilled).map(({ control }) => control.label);
  return { controls, rare: rare.length > 0 ? { controls: rare, filled } : undefined };
}

function labelOf({ choices }: InputControl, id: unknown): string {
  return choices?.find((choice) => choice.id === id)?.label ?? String(id ?? "");
}

function summaryOf({ control, value, children = [] }: Slot): string {
  if (control.type === "group") return children.map(summaryOf).filter(Boolean).join(", ");
  if (control.type === "list") return String(listIn(value).length || "");
  if (control.type === "boolean") return value ? "✓" : "";
  const items = Array.isArray(value) ? value : [value];
  return items.map((item) => labelOf(control, item)).join(", ");
}

function filledParts(slots: readonly Slot[]): SummaryPart[] {
  return slots.map((slot) => ({ label: slot.control.label, text: summaryOf(slot) })).filter((part) => part.text);
}

function rowViews(list: ListControl, slot: Slot, state: FormState): RowView[] {
  const all = listIn(slot.value).map((row, index) => ({ index, values: valuesIn(row) }));
  const shown = all.filter(({ values }) => !list.isHidden?.(values));
  return shown.map(({ index, values }, place) => {
    const name = state.nameOf([...slot.path, index]);
    const isOpen = state.isOpen(name);
    const slots = (): Slot[] => slot.row?.(index) ?? [];
    return {
      name,
      id: `${state.rootId}-${name}`,
      index,
      number: place + 1,
      isOpen,
      summary: list.summary ? [{ text: list.summary(values) }] : filledParts(isOpen ? [] : slots()),
      ...folded(isOpen ? slots().map((inner) => viewOf(inner, state)) : []),
    };
  });
}

/** Foundry does not promise to escape the words of a choice, so it draws only the inputs that have none. */
function standardInput(control: InputControl, isInvalid: boolean): ControlView["standard"] {
  const { BooleanField, NumberField, StringField } = foundry.data.fields;
  const aria: Record<string, string> = {};
  if (isInvalid) aria.invalid = "true";
  if (control.hint) aria.description = control.hint;
  // Nor does it promise to escape a label, which may quote a user.
  const label = control.label.replaceAll("<", "‹");
  if (control.type === "boolean") return { field: new BooleanField(), label, aria };
  if (control.type === "number") return { field: new NumberField(), label, aria };
  if (control.type === "text" && !control.choices) return { field: new StringField(), label, aria };
  return undefined;
}

function spanView(seconds: unknown, chosenSize?: number): Partial<ControlView> {
  const isGiven = typeof seconds === "number";
  const size = chosenSize ?? (isGiven ? inUnits(seconds).size : SECONDS_IN.hours);
  const units = Object.entries(SECONDS_IN).map(([unit, each]) => ({
    id: String(each),
    label: word(`duration.${unit}`),
  }));
  return { value: isGiven ? seconds / size : "", units: chosen(units, size) };
}

function inputView(control: InputControl, value: unknown, unitSize?: number): Partial<ControlView> {
  const choices = control.choices ?? [];
  switch (control.type) {
    case "boolean":
      return { value: value === true };
    case "number":
      return { value: value ?? null };
    case "note":
      return { noteHtml: foundry.utils.escapeHTML(String(value ?? "")).replaceAll("\n", "&#10;") };
    case "seconds":
      return spanView(value, unitSize);
    case "choice": {
      const canBeBlank = !control.required || !value;
      return { groups: choiceGroups(choices, value), blank: canBeBlank ? (control.blank ?? "—") : undefined };
    }
    case "many":
      return { choices: chosen(choices, value) };
    case "tags": {
      const tags = listIn(value).map((id) => ({ id: String(id), label: labelOf(control, id) }));
      return { groups: choiceGroups(choices), tags };
    }
    case "icon":
      return { value, choices: choices.map((each) => ({ ...each, isChosen: each.id === value })) };
    default:
      return { value: labelOf(control, value) };
  }
}

export function viewOf(slot: Slot, state: FormState): ControlView {
  const { control, path, value, children = [] } = slot;
  const name = state.nameOf(path);
  const isInvalid = state.faults.has(name);
  const isFilled = value !== false && !isBlank(value);
  const view = { control, name, id: `${state.rootId}-${name}`, rootId: state.rootId, isInvalid, isFilled };
  if (control.type === "group") return { ...view, children: folded(children.map((child) => viewOf(child, state))) };
  if (control.type === "list") return { ...view, rows: rowViews(control, slot, state) };
  return { ...view, standard: standardInput(control, isInvalid), ...inputView(control, value, state.units.get(name)) };
}
