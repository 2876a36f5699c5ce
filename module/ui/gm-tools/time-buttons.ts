/** What each button of the Time window does. */
import { SYSTEM_ID } from "../../constants";
import { situationOf } from "../../data/scene";
import { OrdealError, type RestCommand, runtimeCommand } from "../../engine";
import { countFromNow, sendRound, sendTime } from "../../flows/clock";
import { send } from "../../writer/send";
import { type FormValues, modeOf, restLeft, restSeconds, sharedProcedures } from "./party";

/** The form as it is filled in, and the creatures that are ticked in it. */
export interface Choices {
  values: FormValues;
  chosen: Actor[];
}

/** Passes the span that was typed in. */
export async function passTypedSpan({ values }: Choices): Promise<void> {
  const seconds = Number(values.count) * Number(values.unit);
  if (seconds !== 0) await sendTime(seconds);
}

async function beginRest({ values, chosen }: Choices, length: RestCommand["length"]): Promise<void> {
  for (const mode of new Set(chosen.map((actor) => modeOf(actor, values)))) {
    const alike = chosen.filter((actor) => modeOf(actor, values) === mode);
    await send(alike, { type: "beginRest", length, mode });
  }
}

async function rest({ values, chosen }: Choices, length: RestCommand["length"]): Promise<void> {
  if (chosen.length === 0) throw new OrdealError("noTarget");
  if (values.interruptible) return beginRest({ values, chosen }, length);
  const actors = chosen.map((actor) => ({ actor: actor.uuid, mode: modeOf(actor, values) }));
  await sendTime(restSeconds(chosen, length), { length, actors });
}

async function runProcedure({ values, chosen }: Choices, key: string): Promise<void> {
  const procedure = sharedProcedures(chosen).find((each) => each.key === key);
  if (!procedure) throw new OrdealError("noTarget");
  const fields = procedure.fields.map(({ id }) => [id, values[`${key}:${id}`] ?? undefined]);
  await send(procedure.actors, runtimeCommand({ ...Object.fromEntries(fields), type: procedure.id }));
}

async function toggleSituation(id: string): Promise<void> {
  const { scene } = canvas;
  if (!scene) return;
  const present = situationOf(scene);
  const situation = present.includes(id) ? present.filter((each) => each !== id) : [...present, id];
  await scene.update({ flags: { [SYSTEM_ID]: { situation } } });
}

/** By the button's `data-deed`. Each takes the choices and the button's `data-value`. */
export const TIME_BUTTONS: Record<string, (choices: Choices, value: string) => Promise<unknown>> = {
  pass: (_, seconds) => sendTime(Number(seconds)),
  round: ({ chosen }) => sendRound(chosen),
  short: (choices) => rest(choices, "short"),
  long: (choices) => rest(choices, "long"),
  endRest: ({ chosen }) => send(chosen.filter(restLeft), { type: "endRest" }),
  countFromNow,
  procedure: runProcedure,
  situation: (_, id) => toggleSituation(id),
};
