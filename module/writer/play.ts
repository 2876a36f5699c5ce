/** Runs a command, and with it the rolls that the world's settings leave to Ordeal. Nothing is written here. */
import { outcomeOf, type Thrown, throwPrompt } from "../dice/throw";
import {
  applyTo,
  type Change,
  type Command,
  type Event,
  eventsBetween,
  isReported,
  isRestPrompt,
  joinChanges,
  nextRestSave,
  type Prompt,
  type View,
} from "../engine";
import { setting } from "../settings";
import type { Step } from "./write";

export interface Played {
  view: View;
  change: Change;
  events: Event[];
  rolls: Thrown[];
}

/** No chain of automatic rolls is longer; what is left waits as prompts. */
const MAX_ROLLS = 100;

/** The commands whose prompts come unasked, and which the setting "off" therefore drops. */
const UNASKED = new Set(["turnStart", "turnEnd", "roundEnd", "time", "rest"]);

function isUnasked(command: Command): boolean {
  const commands = command.type === "batch" && Array.isArray(command.commands) ? command.commands : [command];
  return commands.some(({ type }) => UNASKED.has(type));
}

export async function play(actor: Actor, before: View, { id, command, rolls: isPicked }: Step): Promise<Played> {
  const mode = setting("saves");
  const known = new Set(before.state.prompts.map((prompt) => prompt.id));
  const reported: Event[] = [];
  const changes: Change[] = [];
  const rolls: Thrown[] = [];
  let view = before;

  function run(next: Command): void {
    const result = applyTo(view, next);
    reported.push(...result.events.filter(isReported));
    changes.push(result.change);
    view = result.view;
  }

  function newPrompts(): Prompt[] {
    return view.state.prompts.filter((prompt) => !known.has(prompt.id));
  }

  /** A rest's saves come last, since the other rolls may add points for them to take off. */
  function nextPicked(): Prompt | undefined {
    if (!isPicked) return undefined;
    return (
      view.state.prompts.find((prompt) => isPicked(prompt) && !isRestPrompt(prompt)) ?? nextRestSave(view, isPicked)
    );
  }

  function nextToRoll(): Prompt | undefined {
    const picked = nextPicked();
    if (picked || mode !== "auto") return picked;
    return newPrompts().find(({ optional, helper }) => !optional && !helper);
  }

  run({ ...command, id });
  if (mode === "off" && isUnasked(command)) {
    for (const prompt of newPrompts()) run({ type: "dismiss", prompt: prompt.id });
  }
  for (let prompt = nextToRoll(); prompt && rolls.length < MAX_ROLLS; prompt = nextToRoll()) {
    const thrown = await throwPrompt(actor, view, prompt);
    rolls.push(thrown);
    run({ type: "resolve", id: `${id.slice(0, 180)}:${rolls.length}`, prompt: prompt.id, ...outcomeOf(thrown.report) });
  }
  const change = joinChanges(before.state, view.state, changes);
  return { view, change, events: eventsBetween(before, view, reported), rolls };
}
