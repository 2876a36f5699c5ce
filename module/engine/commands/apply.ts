import { dequal } from "dequal/lite";
import { type Command, type CommandOf, COMMANDS, type CommandType, runtimeCommand } from "../model/command";
import { time } from "./clock";
import { admitsAction, admitsProcedure, reaches } from "./gate";
import { damage, heal, track } from "./harm";
import { endSource, remove } from "./lower";
import { combatEnd, fire, roundEnd, turnEnd, turnStart, witness } from "./moments";
import { add, expose, increase } from "./raise";
import { edit, set, step } from "./set";
import { act, dismiss, resolve } from "./resolve";
import { beginRest, endRest, rest } from "./rest";
import { runForSender } from "./secrets";
import { settle } from "./settle";
import { Draft } from "./draft";
import { OrdealError } from "../model/errors";
import { type Event, eventsBetween } from "./events";
import { parseFields } from "../model/fields";
import type { Procedure, Ruleset } from "../model/ruleset";
import { parse } from "../model/schema";
import type { Prompt, State } from "../model/state";
import { type Change, commandEnvelope, recordChange } from "./history/change";
import { type EarlierIds, IdSource } from "./history/ids";
import type { View } from "../derive/view";
import { aura, bolster, bonus, regenerate, zone } from "./grant";

export interface Result {
  state: State;
  events: Event[];
  /** The rolls that this command calls for. All that are still open are in `state.prompts`. */
  prompts: Prompt[];
  /** What `undo` needs. */
  change: Change;
}

const HANDLERS: { [T in CommandType]: (draft: Draft, command: CommandOf<T>) => void } = {
  ...{ add, expose, remove, set, step, increase, edit, endSource, damage, heal, track },
  ...{ bolster, regenerate, bonus, aura, zone },
  ...{ turnStart, turnEnd, roundEnd, combatEnd, witness, rest, beginRest, endRest, time, resolve, dismiss },
  act(draft, command) {
    if (admitsAction(draft, command.condition, command.action, command.entry)) act(draft, command);
  },
  attacked(draft, { by }) {
    if (reaches(draft)) fire(draft, "attacked", 1, by);
  },
  batch(draft, { commands }) {
    for (const command of commands) runWhole(draft, runtimeCommand(command));
  },
};

export function proceduresOf({ scripts }: Ruleset): Map<string, Procedure> {
  return new Map(scripts.flatMap(({ procedures = {} }) => Object.entries(procedures)));
}

function handle<T extends CommandType>(draft: Draft, type: T, command: unknown): void {
  HANDLERS[type](draft, parse(COMMANDS[type], command));
}

function dispatch(draft: Draft, command: Command): void {
  if (Object.hasOwn(COMMANDS, command.type)) return handle(draft, command.type as CommandType, command);
  const { type, id: _, ...fields } = command;
  const procedure = proceduresOf(draft.ruleset).get(type);
  if (!procedure) throw new OrdealError("unknownCommand", { type, ruleset: draft.ruleset.id });
  const args = parseFields(draft.view, procedure.fields ?? [], fields);
  if (admitsProcedure(draft, procedure)) procedure.run(draft, args);
}

function runWhole(draft: Draft, command: Command): void {
  if (command.type === "batch") return draft.run(command);
  draft.before = draft.view;
  runForSender(draft, command);
  settle(draft);
}

/** Runs one command. A replay passes the ids that the command gave out the first time. */
export function applyTo(before: View, input: Command, earlier?: EarlierIds): Result & { view: View } {
  const command = parse(commandEnvelope, input);
  const ids = new IdSource(command, before.state, earlier);
  const draft = new Draft(before, ids, dispatch);
  runWhole(draft, command);

  const view = draft.state === before.state || dequal(draft.state, before.state) ? before : draft.view;
  const known = new Set(before.state.prompts.map(({ id }) => id));
  return {
    view,
    state: view.state,
    events: eventsBetween(before, view, draft.events),
    prompts: view.state.prompts.filter(({ id }) => !known.has(id)),
    change: recordChange(before, view.state, command, ids.issued),
  };
}
