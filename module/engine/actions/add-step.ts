/** An `add` step: its amount, its save, and its share of a save that covers several steps. */
import { jsonCopy } from "../commands/draft";
import { isImmune } from "../derive/immunity";
import type { CommandOf } from "../model/command";
import { definitionOf } from "../model/context";
import type { CheckRequest } from "../model/request";
import { checkView } from "../rolls/check";
import { verdictOf } from "../rolls/dice";
import { afterSave, gainOf, saveAgainst } from "../rolls/saves";
import { opposingRequest } from "./roll";
import { isStep, type StepOf } from "./step-schema";
import { amountOfStep, durationOfStep, fieldOf, type PlannedStep, type StepContext } from "./steps";
import { idOf, sourceOf } from "./use";
import { savePlaceOf } from "./validate";

type Add = CommandOf<"add">;

/** The saves that one creature has been asked for, by place, with the successes that are not yet spent. */
export type SharedSaves = Map<number, { request: CheckRequest; left: number }>;

function commandOf(context: StepContext, step: StepOf<"add">, amount: number, savePlace: number): Add | undefined {
  const { scope, view, attack, successes } = context;
  const { if: _, to: __, sharesSave: ___, ...fields } = step;
  const { duration, hasRunOut } = durationOfStep(context, step.duration);
  if (hasRunOut) return undefined;

  const leader = scope.use.action.does?.[savePlace];
  const save = isStep(leader, "add") ? leader.save : undefined;
  const isTargeted = definitionOf(view.context, step.condition).targeted && step.to !== "user";
  const against = step.against ?? (isTargeted ? "user" : undefined);
  const command: Add = jsonCopy({
    ...fields,
    amount: step.amount === undefined && amount === 1 ? undefined : amount,
    duration,
    source: step.source ?? sourceOf(scope.use),
    against: against === "user" ? idOf(scope.use.user) : against,
    tn: scope.optional(fieldOf(context, "tn"), step.tn),
    fades: step.fades === undefined ? undefined : scope.amount(fieldOf(context, "fades"), step.fades),
    save: save && opposingRequest(scope, `does.${savePlace}.save`, save),
  });
  return (attack && view.ruleset.attack.completeAdd?.(attack, command, successes)) ?? command;
}

function placesSharing({ scope }: StepContext, savePlace: number): number[] {
  const { does = [] } = scope.use.action;
  return [...does.keys()].filter((place) => savePlaceOf(does, place) === savePlace);
}

/** The successes that go to this step: those that were given to it, or else all that no later step was given. */
function shareOf(context: StepContext, places: number[], amount: number, left: number): number {
  const { shares = {} } = context.answers;
  const later = places.filter((place) => place > context.place);
  const reserved = later.reduce((total, place) => total + (shares[place] ?? 0), 0);
  return Math.max(0, Math.min(amount, left, shares[context.place] ?? left - reserved));
}

export function planAdd(context: StepContext, step: StepOf<"add">, saves: SharedSaves): PlannedStep {
  const { scope, view, answers, place } = context;
  const savePlace = savePlaceOf(scope.use.action.does ?? [], place);
  const amount = amountOfStep(context, step.amount ?? 1);
  const typed = answers.typed?.finals?.[place];
  const command = amount > 0 || typed ? commandOf(context, step, amount, savePlace) : undefined;
  if (!command) return { amount };

  const gain = gainOf(command);
  const isBarred = isImmune(view, gain);
  const request = isBarred ? undefined : (saves.get(savePlace)?.request ?? saveAgainst(view, gain));
  const save = request && { request, place: savePlace };
  if (typed === 0) return { amount, save };
  if (typed !== undefined) return { amount, save, final: typed, command: { ...command, amount: typed } };
  if (!request) return { amount, final: isBarred ? 0 : amount, command };

  const result = answers.saved?.[savePlace];
  const shared = saves.get(savePlace) ?? {
    request,
    left: result === undefined ? 0 : verdictOf(view, checkView(view, request), { result }).successes,
  };
  saves.set(savePlace, shared);
  if (result === undefined) return { amount, save, final: amount, command };

  const places = placesSharing(context, savePlace);
  const isSharedOut = places.length > 1 && definitionOf(view.context, step.condition).counting === "doses";
  const share = isSharedOut ? shareOf(context, places, amount, shared.left) : undefined;
  shared.left -= share ?? 0;
  const saved = share ?? result;
  return {
    amount,
    save: { request, place: savePlace, share },
    final: afterSave(view, gain, saved),
    command: { ...command, saved },
  };
}
