import { applyTo } from "../commands/apply";
import type { Event } from "../commands/events";
import type { View } from "../derive/view";
import type { Command } from "../model/command";

/** One creature as an action goes on, so that each step reads what those before it did. */
export class Ledger {
  /** All that the creature has received, in order. */
  readonly commands: Command[] = [];

  constructor(public view: View) {}

  run(command: Command): Event[] {
    // With no id of its own, a command would make one from the whole state, which is slow.
    const { view, events } = applyTo(this.view, { ...command, id: "step" });
    this.view = view;
    this.commands.push(command);
    return events;
  }
}
