/** The form on a homebrew condition's sheet: its pages, its faults, and saving it. */
import { dequal } from "dequal/lite";
import { conditionOf, homebrewDefinitions } from "../../data/condition-item";
import { itemData, takenIds } from "../../data/homebrew-item";
import { OrdealError } from "../../engine";
import {
  freeId,
  type Homebrew,
  parseHomebrew,
  type Problem,
  problemsOf,
  type Reading,
  renamed,
  surroundingsOf,
  withTierIds,
} from "../../formats/homebrew";
import { DEFAULT_RULESET, rulesetOf, rulesets } from "../../rulesets";
import { errorText } from "../../text/notify";
import { FormBuilder, type FormWindow } from "../forms/builder";
import type { Controls, Values } from "../forms/controls";
import { listIn } from "../forms/draft";
import type { ControlView } from "../forms/view";
import { definitionControls, SECTIONS } from "./controls";
import { discardDraft, draftOf, isDraftStale, rebaseDraft, setDraft } from "./drafts";
import { pathLabel } from "./words";

export interface EditorContext {
  controls: ControlView[];
  sections: { id: string; count: number; isShown: boolean }[];
  problems: string[];
  isDirty: boolean;
  isStale: boolean;
  isSaved: boolean;
}

/** The pages that hold only lists of clauses, whose buttons show how many there are. */
const COUNTED_SECTIONS = ["modifiers", "implies", "ticks", "recovery", "reminders"];

function clauseCount(draft: Values, section: string): number {
  const fields = COUNTED_SECTIONS.includes(section) ? (SECTIONS[section] ?? []) : [];
  return fields.flatMap((field) => listIn(draft[field])).length;
}

function faultText({ code, data, path }: Problem): string {
  return errorText(new OrdealError(code, { ...data, field: pathLabel(path) }));
}

export class Editor {
  section = "basics";
  readonly form: FormBuilder;
  /** Faults are shown only after a save was refused. */
  #lastSave?: "refused" | "done";

  constructor(
    app: FormWindow,
    private readonly item: Item.Implementation,
  ) {
    this.form = new FormBuilder(app, {
      prefix: "condition",
      controls: (draft) => this.#controls(draft as Homebrew),
      read: () => this.current ?? {},
      write: (draft) => this.#write(draft),
    });
  }

  /** The draft, or else what is stored. */
  get current(): Homebrew | undefined {
    return draftOf(this.item) ?? conditionOf(this.item)?.homebrew;
  }

  context(draft: Homebrew): EditorContext {
    const problems = this.#lastSave === "refused" ? this.#check(draft).problems : [];
    const isDirty = draftOf(this.item) !== undefined;
    const sections = Object.keys(SECTIONS).map((id) => ({
      id,
      count: clauseCount(draft, id),
      isShown: id === this.section,
    }));
    return {
      controls: this.form.views(problems.map(({ path }) => path)),
      sections,
      problems: problems.map(faultText),
      isDirty,
      isStale: isDraftStale(this.item),
      isSaved: this.#lastSave === "done" && !isDirty,
    };
  }

  /** Begins with this draft, or with none goes back to what is stored. */
  start(draft?: Homebrew): void {
    discardDraft(this.item);
    if (draft) setDraft(this.item, draft);
    this.#lastSave = undefined;
  }

  /** Turns to the field of one of the faults on show. */
  async revealProblem(index: number): Promise<void> {
    const path = (this.current && this.#check(this.current).problems[index]?.path) ?? [];
    const section = Object.keys(SECTIONS).find((id) => SECTIONS[id]?.includes(String(path[0])));
    this.section = section ?? this.section;
    await this.form.reveal(path);
  }

  /** Saves a valid draft. A stale one is left for the GM to decide on. */
  async save(): Promise<void> {
    if (!this.current || isDraftStale(this.item)) return;
    const draft = this.#tidied(this.current);
    setDraft(this.item, draft);
    const { homebrew, problems } = this.#check(draft);
    if (!homebrew || problems.length > 0) {
      this.#lastSave = "refused";
      await this.revealProblem(0);
      return;
    }

    const data = itemData(homebrew);
    await this.item.update(data);
    // An update resolves to nothing both when it is refused and when it changes nothing, so look at the item itself.
    const saved = conditionOf(this.item)?.homebrew;
    if (!saved || !dequal(itemData(saved), data)) throw new OrdealError("writeRefused", { name: homebrew.name });
    // The GM may have gone on editing while the server answered.
    if (draftOf(this.item) === draft) discardDraft(this.item);
    else rebaseDraft(this.item);
    this.#lastSave = "done";
  }

  #controls(draft: Homebrew): Controls {
    const ruleset = rulesetOf(Object.hasOwn(rulesets, draft.ruleset) ? draft.ruleset : DEFAULT_RULESET);
    const around = surroundingsOf(ruleset, draft, homebrewDefinitions(this.item));
    return definitionControls(around, SECTIONS[this.section] ?? []);
  }

  #write(values: Values): void {
    const { tiers } = values as Homebrew;
    const draft = tiers ? { ...values, tiers: withTierIds(tiers) } : values;
    setDraft(this.item, draft as Homebrew);
  }

  /** Puts the tiers in order. If the id has changed, the clauses that name the condition itself follow it. */
  #tidied(draft: Homebrew): Homebrew {
    const storedId = conditionOf(this.item)?.homebrew?.id;
    const id = draft.id ?? (storedId && this.#idFromName(draft));
    const tidy = storedId && id ? renamed({ ...draft, id: storedId }, id) : structuredClone(draft);
    tidy.tiers?.sort((first, second) => first.at - second.at);
    return tidy;
  }

  #idFromName({ name, ruleset }: Homebrew): string {
    return freeId(name ?? "", takenIds(ruleset, homebrewDefinitions(this.item)));
  }

  /** The draft as it would be saved, and what is wrong with it. */
  #check(draft: Homebrew): Reading {
    const reading = parseHomebrew({ ...draft, id: draft.id ?? this.#idFromName(draft) });
    if (!reading.homebrew) return reading;
    return { ...reading, problems: problemsOf(reading.homebrew, homebrewDefinitions(this.item), rulesets) };
  }
}
