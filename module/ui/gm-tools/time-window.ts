import { countFromNow } from "../../flows/clock";
import { sendRound, sendTime } from "../../flows/clock";
import { send } from "../../writer/send";
import { templatePath } from "../../constants";
import { creatureOf } from "../../data/creature";
import { SITUATION_FLAG, situationOf } from "../../data/scene";
import { contextOf } from "../../data/world-rules";
import { COMMANDS, OrdealError, parse } from "../../engine";
import { setting } from "../../settings";
import { attempt } from "../../text/notify";
import { spanText, term } from "../../text/terms";
import { HandlebarsApp } from "../base";
import { candidates, type FormValues, memberRow, procedureRow, restLeft, restSeconds, sharedProcedures } from "./party";

const UNITS = { minutes: 60, hours: 3600, days: 86_400 };
const SPANS = [60, 600, 3600, 8 * 3600, 86_400];
const LENGTHS = ["short", "long"] as const;

interface Choices {
  values: FormValues;
  chosen: Actor[];
}

async function rest({ values, chosen }: Choices, length: (typeof LENGTHS)[number]): Promise<unknown> {
  if (chosen.length === 0) throw new OrdealError("noTarget");
  const modeOf = ({ uuid }: Actor): string | undefined => values[`${uuid}:mode`] as string | undefined;
  if (!values.interruptible) {
    const actors = chosen.map((actor) => ({ actor: actor.uuid, mode: modeOf(actor) }));
    return sendTime(restSeconds(chosen, length), { length, actors });
  }
  for (const mode of new Set(chosen.map(modeOf))) {
    const alike = chosen.filter((actor) => modeOf(actor) === mode);
    await send(alike, { type: "beginRest", length, mode });
  }
  return undefined;
}

/** What each button does, given the form and the button's `value`. */
const DEEDS: Record<string, (choices: Choices, value: string) => Promise<unknown> | undefined> = {
  pass: (_, seconds) => sendTime(Number(seconds)),
  span({ values }) {
    const { seconds } = parse(COMMANDS.time, { type: "time", seconds: Number(values.count) * Number(values.unit) });
    return seconds > 0 ? sendTime(seconds) : undefined;
  },
  round: ({ chosen }) => sendRound(chosen),
  short: (choices) => rest(choices, "short"),
  long: (choices) => rest(choices, "long"),
  endRest: ({ chosen }) => send(chosen.filter(restLeft), { type: "endRest" }),
  countFromNow,
  procedure({ values, chosen }, wanted) {
    const { key, id = "", fields = [], actors = [] } = sharedProcedures(chosen).find(({ key }) => key === wanted) ?? {};
    const given = fields.map((field) => [field.id, values[`${key}:${field.id}`] ?? undefined]);
    return send(actors, { ...Object.fromEntries(given), type: id });
  },
  situation(_, id) {
    const { scene } = canvas;
    const now = scene ? situationOf(scene) : [];
    return scene?.update({
      [SITUATION_FLAG]: now.includes(id) ? now.filter((each) => each !== id) : [...now, id],
    } as never);
  },
};

/** Time, rests and journeys, for the GM. The form itself remembers what was chosen, from one rendering to the next. */
export class TimeWindow extends HandlebarsApp {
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
    await attempt(() => DEEDS[deed]?.(this.#choices(), value));
    await this.render();
  }

  /** Enter in another field submits the form too, and must not move the clock. */
  static async #onSubmit(this: TimeWindow): Promise<void> {
    if (this.element.querySelector("input:focus:not([name=count])")) return;
    await attempt(() => DEEDS.span?.(this.#choices(), ""));
  }

  #choices(): Choices {
    const form = this.element as HTMLFormElement | undefined;
    const values: FormValues = form ? new foundry.applications.ux.FormDataExtended(form).object : {};
    return { values, chosen: candidates().filter(({ uuid }) => values[uuid] !== false) };
  }

  protected override async _onFirstRender(...args: Parameters<TimeWindow["_onRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("change", ({ target }) => {
      if ((target as Element).matches(".members [type=checkbox]")) void this.render();
    });
  }

  protected override async _prepareContext(): Promise<object> {
    const { values, chosen } = this.#choices();
    const members = candidates();
    const { scene } = canvas;
    const { worldTime } = game.time;
    const inPlay = [setting("ruleset"), ...members.map((actor) => creatureOf(actor).ruleset)];
    const situations = inPlay.flatMap((ruleset) =>
      (contextOf(ruleset).ruleset.situations ?? []).map((id) => {
        return [id, { label: term(ruleset, "situation", id), isOn: Boolean(scene && situationOf(scene).includes(id)) }];
      }),
    );
    const [behind, left] = [setting("clockMark") - worldTime, Math.max(0, ...chosen.map(restLeft))];
    return {
      values: { count: 1, unit: UNITS.hours, ...values },
      now: spanText(Math.max(0, worldTime)),
      behind: setting("clockMark") !== -1 && behind > 0 && spanText(behind),
      spans: SPANS.map((seconds) => ({ seconds, label: spanText(seconds) })),
      units: Object.fromEntries(Object.entries(UNITS).map(([unit, seconds]) => [seconds, `ORDEAL.Time.${unit}`])),
      members: members.map((actor) => memberRow(actor, values)),
      isEmpty: chosen.length === 0,
      rests: LENGTHS.map((length) => ({ length, span: chosen.length > 0 && spanText(restSeconds(chosen, length)) })),
      resting: left > 0 && { seconds: left, span: spanText(left) },
      procedures: sharedProcedures(chosen).map((procedure) => procedureRow(procedure, values, chosen.length)),
      scene: situations.length > 0 && scene?.name,
      situations: Object.fromEntries(situations),
    };
  }
}
