/** What each button of a card does, by its `data-press`. */
import { runProcedure } from "../forms/commands";
import { send, sendRolls } from "../../writer/send";
import { type Heading, type Row } from "../../cards/card";
import { creatureOf, findActor } from "../../data/creature";
import { answerPrompt, takeAction } from "../../flows/check";
import { briefView, type Prompt } from "../../engine";
import { rollOptions } from "../roll/dialog";
import { actorOnTurn } from "./briefing";
import { pressButton } from "../../flows/press";
import { alike, mayApply, openPrompts } from "./rows";
import { type DueSave, dueSaves, rollSaves } from "../../flows/saves";

export interface Click {
  message: ChatMessage;
  heading: Heading;
  /** The row that the button is in; for a button at the foot, all rows that the user sees. */
  rows: Row[];
  data: DOMStringMap;
  quick: boolean;
}

export function npcSaves(rows: readonly Row[]): DueSave[] {
  return rows.flatMap(dueSaves).filter(({ actor }) => actor.isOwner && !actor.hasPlayerOwner);
}

/** The prompts that one click can roll: those that need no choice and no helper. */
export function rollablePrompts(rows: readonly Row[]): { actor: Actor; ids: string[] }[] {
  const byActor = new Map<Actor, string[]>();
  for (const row of rows) {
    const actor = findActor(row.actor);
    const ids = openPrompts(row, actor).flatMap(({ id, optional, helper }) => (optional || helper ? [] : id));
    if (actor?.isOwner && ids.length > 0) byActor.set(actor, [...(byActor.get(actor) ?? []), ...ids]);
  }
  return [...byActor].map(([actor, ids]) => ({ actor, ids }));
}

/** Runs `work` on the group of alike prompts that the button stands for. */
function onPrompts(
  work: (actor: Actor, prompts: [Prompt, ...Prompt[]], click: Click) => unknown,
): (click: Click) => unknown {
  return (click) => {
    const [row] = click.rows;
    const actor = row && findActor(row.actor);
    const [first, ...others] =
      (row && alike(openPrompts(row, actor)).find(([prompt]) => prompt?.id === click.data.prompt)) ?? [];
    return actor && first && work(actor, [first, ...others], click);
  };
}

export const BUTTONS: Readonly<Record<string, (click: Click) => unknown>> = {
  apply: ({ message, rows }) =>
    pressButton(
      message,
      "apply",
      rows.filter((row) => mayApply(row, message)).map((row) => ({ row })),
    ),
  undo: ({ message, rows }) =>
    pressButton(
      message,
      "undo",
      rows.map((row) => ({ row })),
    ),
  save: ({ message, rows, data, quick }) =>
    rollSaves(
      message,
      rows.flatMap(dueSaves).filter(({ index }) => String(index) === data.index),
      rollOptions(quick),
    ),
  saveAll: ({ message, rows }) => rollSaves(message, npcSaves(rows), {}),
  roll: onPrompts((actor, [prompt], { quick }) => answerPrompt(actor, prompt, rollOptions(quick))),
  rollAlike: onPrompts((actor, prompts) => sendRolls([{ actor, ids: prompts.map(({ id }) => id) }])),
  dismiss: onPrompts((actor, prompts) =>
    send([actor], { type: "batch", commands: prompts.map(({ id }) => ({ type: "dismiss", prompt: id })) }),
  ),
  rollAll: ({ rows }) => sendRolls(rollablePrompts(rows)),
  act({ heading, data, quick }) {
    const actor = actorOnTurn(heading);
    const actions = actor ? briefView(creatureOf(actor).shown).actions : [];
    const action = actions.find(
      (each) => each.condition === data.condition && each.action === data.name && (each.entry ?? "") === data.entry,
    );
    return actor && action && takeAction(actor, action, rollOptions(quick));
  },
  procedure({ heading, data }) {
    const actor = actorOnTurn(heading);
    return actor && runProcedure(actor, data.name ?? "");
  },
};
