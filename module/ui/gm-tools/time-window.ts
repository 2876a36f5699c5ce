import { templatePath } from "../../constants";
import { creatureOf } from "../../data/creature";
import { situationOf } from "../../data/scene";
import { secondsNotRun } from "../../data/world-clock";
import { contextOf } from "../../data/world-rules";
import { setting } from "../../settings";
import { attempt } from "../../text/notify";
import { spanText, term } from "../../text/terms";
import { HandlebarsApp } from "../base";
import { candidates, type FormValues, memberRow, type MemberRow, procedureRow, type ProcedureRow } from "./party";
import { restLeft, restSeconds, sharedProcedures } from "./party";
import { type Choices, passTypedSpan, TIME_BUTTONS } from "./time-buttons";

const UNITS = { minutes: 60, hours: 3600, days: 86_400 };
const SPANS = [60, 600, 3600, 8 * 3600, 86_400];
const LENGTHS = ["short", "long"] as const;

interface TimeContext extends foundry.applications.api.ApplicationV2.RenderContext {
  values: FormValues;
  now: string;
  /** How long nobody is affected, after the clock was set back. */
  behind?: string;
  spans: { seconds: number; label: string }[];
  /** The language key of each unit, by its seconds. */
  units: Record<string, string>;
  members: MemberRow[];
  isEmpty: boolean;
  rests: { length: string; span?: string }[];
  /** What the slowest rest under way still takes. */
  resting?: { seconds: number; span: string };
  procedures: ProcedureRow[];
  /** The scene's name, if it can be marked as anything. */
  scene?: string;
  situations: Record<string, { label: string; isOn: boolean }>;
}

/** What the scene can be marked as, in the world's ruleset and in those of these creatures. */
function situationsFor(members: readonly Actor[]): TimeContext["situations"] {
  const marked = canvas.scene ? situationOf(canvas.scene) : [];
  const situations: TimeContext["situations"] = {};
  for (const ruleset of new Set([setting("ruleset"), ...members.map((actor) => creatureOf(actor).ruleset)])) {
    for (const id of contextOf(ruleset).ruleset.situations ?? []) {
      situations[id] = { label: term(ruleset, "situation", id), isOn: marked.includes(id) };
    }
  }
  return situations;
}

/** Time, rests and journeys, for the GM. The form itself remembers what was chosen, from one rendering to the next. */
export class TimeWindow extends HandlebarsApp<TimeContext> {
  static override DEFAULT_OPTIONS = {
    id: "ordeal-time",
    classes: ["ordeal", "ordeal-time"],
    tag: "form",
    window: { title: "ORDEAL.Time.title", icon: "fa-solid fa-hourglass-half" },
    position: { width: 460 },
    form: { handler: TimeWindow.#onSubmit },
    actions: { do: TimeWindow.#onButton },
  };

  static PARTS = { body: { template: templatePath("gm-tools/time"), scrollable: [""] } };

  static async #onButton(this: TimeWindow, _event: Event, button: HTMLElement): Promise<void> {
    const { deed = "", value = "" } = button.dataset;
    await attempt(() => TIME_BUTTONS[deed]?.(this.#choices(), value));
    await this.render();
  }

  /** Enter in another field submits the form too, and must not move the clock. */
  static async #onSubmit(this: TimeWindow): Promise<void> {
    if (this.element.querySelector("input:focus:not([name=count])")) return;
    await attempt(() => passTypedSpan(this.#choices()));
  }

  #choices(): Choices {
    // There is no form yet when the window first renders.
    const form: HTMLElement | undefined = this.element;
    const values: FormValues =
      form instanceof HTMLFormElement ? new foundry.applications.ux.FormDataExtended(form).object : {};
    return { values, chosen: candidates().filter(({ uuid }) => values[uuid] !== false) };
  }

  protected override async _onFirstRender(...args: Parameters<TimeWindow["_onRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("change", async ({ target }) => {
      if (target instanceof Element && target.matches(".members [type=checkbox]")) await this.render();
    });
  }

  protected override async _prepareContext(): Promise<TimeContext> {
    const { values, chosen } = this.#choices();
    const members = candidates();
    const situations = situationsFor(members);
    const behind = -secondsNotRun();
    const left = Math.max(0, ...chosen.map(restLeft));
    return {
      values: { count: 1, unit: UNITS.hours, ...values },
      now: spanText(Math.max(0, game.time.worldTime)),
      behind: behind > 0 ? spanText(behind) : undefined,
      spans: SPANS.map((seconds) => ({ seconds, label: spanText(seconds) })),
      units: Object.fromEntries(Object.entries(UNITS).map(([unit, seconds]) => [seconds, `ORDEAL.Time.${unit}`])),
      members: members.map((actor) => memberRow(actor, values)),
      isEmpty: chosen.length === 0,
      rests: LENGTHS.map((length) => ({
        length,
        span: chosen.length > 0 ? spanText(restSeconds(chosen, length)) : undefined,
      })),
      resting: left > 0 ? { seconds: left, span: spanText(left) } : undefined,
      procedures: sharedProcedures(chosen).map((procedure) => procedureRow(procedure, values, chosen.length)),
      scene: Object.keys(situations).length > 0 ? canvas.scene?.name : undefined,
      situations,
    };
  }
}
