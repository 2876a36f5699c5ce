import { FORMAT, iconPath } from "../../constants";
import { type ConditionData, homebrewDefinitions } from "../../data/condition-item";
import { itemData, takenIds } from "../../data/homebrew-item";
import { problemText } from "../../text/problems";
import { OrdealError } from "../../engine";
import { type Data, freeId, type Homebrew, keyOf, parseHomebrew, type Problem } from "../../formats/homebrew";
import { problemsOf, renamed, surroundingsOf } from "../../formats/homebrew";
import { DEFAULT_RULESET, rulesetOf, rulesets } from "../../rulesets";
import { errorText } from "../../text/notify";
import { conditionName, conditionText, rulesetName, t } from "../../text/terms";
import type { HandlebarsItemSheet } from "../base";
import { change, type Control, enter, everyControl, formOf, SECTIONS } from "./form";
import { pathLabel } from "./words";
import { builtIns, copyOf, createAndOpen } from "./world";

/** Unsaved work outlives its window. A draft has a definition's shape, but any field may be missing or wrong. */
const drafts = new WeakMap<Item, Homebrew>();

/** What a condition's sheet shows, and what its fields and buttons do to the draft. */
export class Editor {
  #section = "basics";
  /** The key of the row that is unfolded. */
  #row = "";
  #controls: Control[] = [];
  /** Faults are shown only once a save was tried. */
  #wasRefused = false;

  constructor(private readonly sheet: InstanceType<typeof HandlebarsItemSheet>) {}

  get #data(): ConditionData {
    return this.sheet.document.system as unknown as ConditionData;
  }

  get #canEdit(): boolean {
    return game.user.isGM && this.#data.isInWorld && this.#data.format <= FORMAT;
  }

  get #current(): Homebrew | undefined {
    return drafts.get(this.sheet.document) ?? this.#data.homebrew;
  }

  /** The draft as it would be saved. One that has no id yet takes it from its name. */
  #check(draft: Homebrew): { homebrew?: Homebrew; problems: Problem[] } {
    const others = homebrewDefinitions(this.sheet.document);
    const id = draft.id ?? freeId(draft.name ?? "", takenIds(draft.ruleset, others));
    const { homebrew, problems } = parseHomebrew({ ...draft, id });
    return { homebrew, problems: homebrew ? problemsOf(homebrew, others, rulesets) : problems };
  }

  context(): object {
    const { ruleset, condition, definition, homebrew, parsed } = this.#data;
    const draft = this.#canEdit ? this.#current : undefined;
    const isBuiltIn = !definition && condition !== "";
    return {
      name: draft?.name ?? (isBuiltIn ? conditionName(ruleset, condition) : this.sheet.document.name),
      icon: iconPath(draft ? draft.icon : (this.sheet.document.img ?? undefined)),
      ruleset: rulesetName(draft?.ruleset ?? ruleset),
      condition,
      text: homebrew?.description ?? (isBuiltIn ? conditionText(ruleset, condition) : ""),
      damage: parsed.problems.map(problemText),
      canCopy: game.user.isGM && (isBuiltIn || (homebrew !== undefined && !this.#data.isInWorld)),
      builtIns: this.#canEdit && !draft && !isBuiltIn && builtIns(ruleset),
      editor: draft && this.#form(draft),
      isDirty: drafts.has(this.sheet.document),
    };
  }

  #form(draft: Homebrew): object {
    const ruleset = rulesetOf(Object.hasOwn(rulesets, draft.ruleset) ? draft.ruleset : DEFAULT_RULESET);
    const around = surroundingsOf(ruleset, draft, homebrewDefinitions(this.sheet.document));
    const controls = formOf(around, SECTIONS[this.#section] ?? []);
    this.#controls = everyControl(controls);
    const problems = (this.#wasRefused ? this.#check(draft).problems : []).map(({ code, data, path }) => ({
      key: path.join("-"),
      text: errorText(new OrdealError(code, { ...data, field: pathLabel(path) })),
    }));
    const sections = Object.entries(SECTIONS).map(([id, keys]) => {
      const lists = keys.length <= 2 ? keys.flatMap((key) => (draft as Data)[key] ?? []) : [];
      return { id, count: lists.length };
    });
    const faults = Object.fromEntries(problems.map(({ key }) => [key.replace(/-\d+$/, ""), true]));
    return { controls, problems, faults, sections, section: this.#section, row: this.#row };
  }

  /** Finds nothing once the window has closed, which it may do while a save or a render is awaited. */
  #find<Found extends HTMLElement>(selector: string): Found | null | undefined {
    return this.sheet.element?.querySelector<Found>(selector);
  }

  #edit(work: (draft: Homebrew) => void): void {
    const draft = structuredClone(this.#current);
    if (!draft) return;
    work(draft);
    drafts.set(this.sheet.document, draft);
    this.#find(".ordeal-unsaved")?.removeAttribute("hidden");
  }

  async #show(focus: string, parts = ["body"]): Promise<void> {
    await this.sheet.render({ parts } as object);
    const id = CSS.escape(`${this.sheet.id}-${focus}`);
    this.#find(`#${id}, #${id}-add`)?.focus();
  }

  onChange(target: HTMLElement): void {
    const input = target.closest<HTMLInputElement>("[data-key]");
    const control = this.#controls.find(({ key }) => key === input?.dataset.key);
    if (!input || !control) return;
    this.#edit((draft) => enter(draft, control, input.type === "checkbox" ? input.checked : input.value));
    // Text is entered as its field loses focus. Drawing the form again then would swallow the click that took it.
    if (["select", "chips", "icon"].includes(control.type)) void this.sheet.render({ parts: ["body"] } as object);
  }

  async act({ action, key = "", index, value = "" }: DOMStringMap): Promise<unknown> {
    const control = this.#controls.find((each) => each.key === key);
    const editList = (make: (list: unknown[]) => unknown[]): void =>
      this.#edit((draft) => control && change(draft, control.path, (old) => make((old ?? []) as unknown[])));
    const { ruleset, condition, homebrew } = this.#data;

    switch (action) {
      case "section":
        this.#section = key;
        await this.#show(`section-${key}`);
        return this.#find(".ordeal-scroll")?.scrollTo(0, 0);
      case "unfold":
        this.#row = this.#row === key ? "" : key;
        return this.#show(key);
      case "addRow":
        this.#row = `${key}-${control?.rows?.length}`;
        editList((rows) => [...rows, { ...control?.fresh }]);
        return this.#show(this.#row);
      case "remove":
        if (control?.rows) this.#row = "";
        editList((list) => list.toSpliced(Number(index), 1));
        return this.#show(key);
      case "pickIcon":
        this.#edit((draft) => (draft.icon = iconPath(value)));
        return this.#show(`icon-${value}`);
      case "reveal":
        return this.#reveal(key);
      case "startBlank":
        return this.#start({ name: this.sheet.document.name, ruleset, counting: "sum" } as Homebrew);
      case "startCopy":
        return this.#start(copyOf(this.#find<HTMLSelectElement>("select")?.value ?? ""));
      case "copy":
        return createAndOpen(itemData(homebrew ?? copyOf(keyOf({ ruleset, id: condition }))));
      case "revert":
        return this.#start(undefined);
      case "save":
        return this.#save();
      default:
        return undefined;
    }
  }

  #start(draft: Homebrew | undefined): Promise<void> {
    if (draft) drafts.set(this.sheet.document, draft);
    else drafts.delete(this.sheet.document);
    this.#wasRefused = false;
    return this.#show(`section-${this.#section}`, ["body", "footer"]);
  }

  #reveal(key: string): Promise<void> {
    const [field = "", index] = key.split("-");
    this.#section = Object.keys(SECTIONS).find((id) => SECTIONS[id]?.includes(field)) ?? this.#section;
    this.#row = `${field}-${index}`;
    return this.#show(key.replace(/-\d+$/, ""));
  }

  async #save(): Promise<void> {
    const stored = this.#data.homebrew;
    this.#edit((draft) => {
      draft.tiers?.sort((a, b) => a.at - b.at);
      if (stored && draft.id) Object.assign(draft, renamed({ ...draft, id: stored.id }, draft.id));
    });
    const draft = this.#current;
    if (!draft) return;
    const { homebrew, problems } = this.#check(draft);
    this.#wasRefused = problems.length > 0;
    if (!homebrew || problems[0]) return this.#reveal(problems[0]?.path.join("-") ?? "");

    const data = itemData(homebrew);
    await this.sheet.document.update(data);
    // An update resolves to nothing both when it is refused and when it changes nothing.
    const saved = this.#data.homebrew;
    if (JSON.stringify(saved && itemData(saved)) !== JSON.stringify(data))
      throw new OrdealError("writeRefused", { name: homebrew.name });
    drafts.delete(this.sheet.document);
    await this.#show("save", ["body", "footer"]);
    this.#find(".ordeal-saved")?.replaceChildren(t("ORDEAL.Homebrew.saved"));
  }
}
