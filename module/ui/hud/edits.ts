/** The changes that the palette and the board make by hand, and the stepper that both show. */
import { creatureOf } from "../../data/creature";
import type { Command, Tracker } from "../../engine";
import { attempt, notify } from "../../text/notify";
import { actorName, listOf, rulesetName, t } from "../../text/terms";
import { send } from "../../writer/send";
import { addWithDetails } from "../forms/commands";
import { restore } from "../morph";
import { dataOf, within } from "./events";

export const STEPPER = "hud/stepper";

/** What a control's `data-edit` can say. */
const EDIT_WORDS = ["more", "less", "clear", "details", "hide", "reveal"] as const;

/** A number sets the condition's value. */
export type Edit = number | (typeof EDIT_WORDS)[number];

/** The actors that play by a ruleset. The others are named in a notice. */
export function playingBy(ruleset: string, actors: readonly Actor[]): Actor[] {
  const others = actors.filter((actor) => creatureOf(actor).ruleset !== ruleset);
  if (others.length > 0) {
    notify("warn", t("ORDEAL.Hud.leftOut", { names: listOf(others.map(actorName)), ruleset: rulesetName(ruleset) }));
  }
  return actors.filter((actor) => !others.includes(actor));
}

function change(actors: readonly Actor[], command: Command): void {
  void attempt(() => send(actors, command));
}

function hasParent({ holds, entries }: Tracker): boolean {
  return holds.length > 0 || entries.some(({ boundTo }) => boundTo);
}

/** A condition that another keeps on is removed last. Removing it first would warn of a parent that is going too. */
export function clearAll(actors: readonly Actor[]): void {
  const removable = actors
    .map((actor) => creatureOf(actor).shown)
    .flatMap(({ conditions, dormant }) => [...conditions.values(), ...dormant])
    .filter(({ entries }) => entries.some(({ boundTo }) => !boundTo));
  const inOrder = [...removable.filter((tracker) => !hasParent(tracker)), ...removable.filter(hasParent)];
  const ids = new Set(inOrder.map(({ id }) => id));
  const commands = [...ids].map((condition) => ({ type: "remove", condition }) as const);
  if (commands.length > 0) change(actors, { type: "batch", commands });
}

function hasEntriesOf(actor: Actor, condition: string): boolean {
  const entries = creatureOf(actor).shown.conditions.get(condition)?.entries ?? [];
  return entries.length > 0;
}

/** With `secret`, whatever the edit adds is hidden from players. */
export function runEdit(actors: readonly Actor[], condition: string, edit: Edit, secret?: true): void {
  switch (edit) {
    case "more":
    case "less":
      change(actors, { type: "step", condition, by: edit === "more" ? 1 : -1, secret });
      break;
    case "clear":
      change(actors, { type: "remove", condition });
      break;
    case "details":
      void addWithDetails(actors, condition, secret);
      break;
    case "hide":
    case "reveal": {
      const bearers = actors.filter((actor) => hasEntriesOf(actor, condition));
      change(bearers, { type: "edit", condition, secret: edit === "hide" });
      break;
    }
    default:
      change(actors, { type: "set", condition, value: edit, secret });
  }
}

/** Calls back when a stepper's button is pressed or its number is changed. */
export function onEdit(root: HTMLElement, handle: (condition: string, edit: Edit, event: Event) => void): void {
  root.addEventListener("click", (event) => {
    const word = within(event, "button[data-edit]")?.dataset.edit;
    const edit = EDIT_WORDS.find((each) => each === word);
    if (edit) handle(dataOf(event, "condition"), edit, event);
  });
  root.addEventListener("change", (event) => {
    const input = within<HTMLInputElement>(event, "input[data-edit]");
    if (!input) return;
    if (input.value !== "") handle(dataOf(event, "condition"), input.valueAsNumber, event);
    // The field goes back to showing the actor, which may cap the number or refuse it.
    restore(input);
  });
}
