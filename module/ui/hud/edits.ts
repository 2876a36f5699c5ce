/** The changes that the palette and the board make by hand, and the stepper that both show. */
import { send } from "../../writer/send";
import { creatureOf } from "../../data/creature";
import type { Command, Tracker } from "../../engine";
import { attempt, notify } from "../../text/notify";
import { actorName, listOf, rulesetName, t } from "../../text/terms";
import { addWithDetails } from "../forms/commands";
import { restore } from "../forms/patch";

export const STEPPER = "hud/stepper";

/** Those who play by a ruleset. The others are named in a notice. */
export function playingBy(ruleset: string, actors: readonly Actor[]): Actor[] {
  const others = actors.filter((actor) => creatureOf(actor).ruleset !== ruleset);
  if (others.length > 0)
    notify("warn", t("ORDEAL.Hud.leftOut", { names: listOf(others.map(actorName)), ruleset: rulesetName(ruleset) }));
  return actors.filter((actor) => !others.includes(actor));
}

function change(actors: readonly Actor[], command: Command): void {
  void attempt(() => send(actors, command));
}

/** What another condition holds on goes last, or its removal would warn of a parent that is about to go too. */
export function clearAll(actors: readonly Actor[]): void {
  const isHeld = ({ holds, entries }: Tracker): number =>
    Number(holds.length > 0 || entries.some(({ boundTo }) => boundTo));
  const ids = actors
    .map((actor) => creatureOf(actor).shown)
    .flatMap(({ conditions, dormant }) => [...conditions.values(), ...dormant])
    .filter(({ entries }) => entries.some(({ boundTo }) => !boundTo))
    .sort((a, b) => isHeld(a) - isHeld(b))
    .map(({ id }) => id);
  const commands = [...new Set(ids)].map((condition) => ({ type: "remove", condition }));
  if (commands.length > 0) change(actors, { type: "batch", commands });
}

/** A number sets the value. The words are those of the controls' `data-edit`. */
export type Edit = number | string;

/** `secret` hides whatever the edit adds. */
export function runEdit(actors: readonly Actor[], condition: string, edit: Edit, secret?: true): void {
  if (typeof edit === "number") change(actors, { type: "set", condition, value: edit, secret });
  else if (edit === "more" || edit === "less")
    change(actors, { type: "step", condition, by: edit === "more" ? 1 : -1, secret });
  else if (edit === "clear") change(actors, { type: "remove", condition });
  else if (edit === "details") void addWithDetails(actors, condition, secret);
  else {
    const bearers = actors.filter((actor) => creatureOf(actor).shown.conditions.get(condition)?.entries.length);
    change(bearers, { type: "edit", condition, secret: edit === "hide" });
  }
}

/** The nearest element round an event's target that matches. */
export function within({ target }: Event, selector: string): HTMLElement | null {
  return (target as Partial<Element>).closest?.<HTMLElement>(selector) ?? null;
}

/** The nearest `data-` attribute of this name round an event's target. */
export function dataOf(event: Event, name: string): string {
  return within(event, `[data-${name}]`)?.dataset[name] ?? "";
}

/** Calls back when a stepper's button is pressed or its number is changed. */
export function onEdit(root: HTMLElement, handle: (condition: string, edit: Edit, event: Event) => void): void {
  const listener = (event: Event): void => {
    const isTyped = event.type === "change";
    const control = within(event, `${isTyped ? "input" : "button"}[data-edit]`) as HTMLInputElement | null;
    if (!control) return;
    const edit = isTyped ? control.value && control.valueAsNumber : control.dataset.edit;
    if (edit || edit === 0) handle(dataOf(event, "condition"), edit, event);
    // The field goes back to showing the actor, which may cap the number or refuse it.
    if (isTyped) restore(control);
  };
  root.addEventListener("click", listener);
  root.addEventListener("change", listener);
}

/** Foundry takes Tab, Space, Delete and the arrows for the canvas unless a text field has the focus. */
export function keepKeys(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    if (/^(?:Tab| |Enter|Delete|Backspace|Arrow\w+)$/.test(event.key)) event.stopPropagation();
  });
}
