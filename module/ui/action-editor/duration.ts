/** Controls for the `duration` of a step, a zone or an aura. */
import { type ActionDuration, MOMENTS } from "../../engine";
import type { Controls, Values } from "../forms/controls";
import { valuesIn } from "../forms/draft";
import { amountControl, type Stage } from "./amount";
import type { EditorChoices } from "./choices";
import { field, options, say, within, without } from "./fields";

/** What each kind of duration starts as. */
const KINDS: Record<string, ActionDuration> = {
  rounds: { rounds: 1 },
  time: { seconds: 60 },
  seconds: { seconds: "@item.power * 60" },
  scene: { scene: true },
  until: { until: "turnEnd" },
  endless: {},
};

function kindOf({ duration }: Values): string | undefined {
  if (duration === undefined) return undefined;
  const { scene, rounds, seconds, until } = valuesIn(duration);
  if (scene) return "scene";
  if (rounds !== undefined) return "rounds";
  if (seconds !== undefined) return typeof seconds === "number" ? "time" : "seconds";
  return until ? "until" : "endless";
}

function withKind(values: Values, kind: unknown): Values {
  const duration = KINDS[String(kind)];
  return duration ? { ...values, duration } : without(values, "duration");
}

/** `blank` says how long it lasts with no duration. Only a condition tells that apart from having no time limit. */
export function durationControls(choices: EditorChoices, values: Values, stage: Stage, blank: string): Controls {
  const kind = kindOf(values);
  const kinds = Object.keys(KINDS).filter((id) => id !== "endless" || values.type === "add" || kind === id);
  const { rounds, seconds, until } = valuesIn(values.duration);
  const hasSpan = rounds !== undefined || seconds !== undefined;
  const moments = choices.of("moment", MOMENTS);
  return [
    field("lasts", "choice", { choices: options("lasts", kinds), blank, read: kindOf, write: withKind }),
    ...within("duration", [
      rounds !== undefined && amountControl(choices, "rounds", stage),
      typeof seconds === "number" && field("seconds", "seconds", { label: say("field.time") }),
      typeof seconds === "string" && amountControl(choices, "seconds", stage),
      kind === "until" && field("until", "choice", { choices: moments, required: true }),
      hasSpan && field("until", "choice", { label: say("field.orUntil"), choices: moments, isRare: true }),
      until !== undefined && field("of", "choice", { choices: options("whose", ["user"]), blank: say("whose.bearer") }),
    ]),
  ];
}
