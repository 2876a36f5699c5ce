/**
 * What Ordeal offers to macros and modules inside Foundry, as types alone. The document classes are parameters, so
 * that any declarations of Foundry's will do.
 */
import type { Briefing } from "./engine/commands/brief";
import type { Check } from "./engine/rolls/check";
import type { Command, RestCommand } from "./engine/model/command";
import type { Verdict } from "./engine/rolls/dice";
import type { Event } from "./engine/commands/events";
import type { Inspection } from "./engine/derive/inspect";
import type { CheckRequest } from "./engine/model/request";
import type { Ruleset } from "./engine/model/ruleset";
import type { Prompt, State } from "./engine/model/state";

/** What a command did to one actor. `id` undoes it. */
export interface Applied {
  id?: string;
  state: State;
  events: Event[];
  prompts: Prompt[];
}

/** What passing time or a round did. */
export interface TimePassed {
  /** One for each creature that rested or played the round, and for each other to which something happened. */
  results: { actor: string; id?: string; events: Event[]; prompts: Prompt[] }[];
  /** Whether there was anything for a card to report. */
  isPosted: boolean;
}

/** What the hook `ordeal.applied` is given. An undo has no `command`. */
export interface AppliedDetail {
  id: string;
  command?: Command;
  events: Event[];
}

export interface RollOptions {
  /** Skips the dialog. */
  quick?: boolean;
}

export interface UseOptions<Actor> extends RollOptions {
  /** The place or the name of one of the item's actions. Without it the user is asked, and a quick use takes the first. */
  action?: number | string;
  boost?: number;
  /** In place of the user's targets. */
  targets?: readonly Actor[];
}

/** What `roll` gives. The two classes are Foundry's. */
export interface Rolled<Roll = unknown, ChatMessage = unknown> {
  verdict: Verdict;
  /** Absent where a result was typed in, or the check failed without dice. */
  faces?: number[];
  /** Absent where no dice were thrown. */
  roll?: Roll;
  /** Absent where a module stopped the card. */
  message?: ChatMessage;
}

export interface PartyRest {
  length: RestCommand["length"];
  /** Each actor by its uuid. */
  actors: { actor: string; mode?: string }[];
}

/** `game.system.api`. */
export interface OrdealApi<Actor, Item, Roll = unknown, ChatMessage = unknown> {
  /** Runs a command through the one write path. It rejects with an `OrdealError`, after telling the user. */
  apply(actor: Actor, command: Command): Promise<Applied>;
  /** Runs a command on several actors, with one card for them all. */
  applyAll(actors: readonly Actor[], command: Command): Promise<Applied[]>;
  /** Undoes a change by its id or its result, or else the latest one. */
  undo(actor: Actor, change?: string | Pick<Applied, "id">): Promise<Applied>;
  /** To a player it shows no secret condition, though the numbers count it. */
  inspect(actor: Actor): Inspection;
  check(actor: Actor, request: CheckRequest): Check;
  brief(actor: Actor): Briefing;
  /** Rolls a check into chat. With `{ quick: false }` the dialog comes first, and closing it gives nothing. */
  roll(actor: Actor, request: CheckRequest, options?: RollOptions): Promise<Rolled<Roll, ChatMessage> | undefined>;
  /** Uses a weapon, an ability or gear on the user's targets. */
  useItem(item: Item, options?: UseOptions<Actor>): Promise<void>;
  /** Posts a card that offers commands of one ruleset to each target. */
  offer(ruleset: string, commands: Command[], targets: readonly Actor[], title?: string): Promise<unknown>;
  /**
   * Reads stat blocks, cards and `.st` lines and saves them with no review: onto `actor` if it is given, and else as new
   * actors and items. It gives the documents that it made or changed.
   */
  importText(text: string, options?: { actor?: Actor | null }): Promise<(Actor | Item)[]>;
  /** Moves the world clock; those named in `rest` then finish a rest. For GMs. */
  passTime(seconds: number, rest?: PartyRest): Promise<TimePassed>;
  /** Plays one round for these actors outside combat. For GMs. */
  passRound(actors: readonly Actor[]): Promise<TimePassed>;
  /** Imports and activates a ruleset's sample scene, and begins its combat. The default is the world's ruleset. For GMs. */
  loadSampleFight(ruleset?: string): Promise<void>;
  /** Resolves when this client has finished the writes and ticks that it has begun. */
  idle(): Promise<void>;
  rulesets: Readonly<Record<string, Ruleset>>;
}

export interface OrdealHooks<Actor> {
  /** On the client that writes. Returning `false` stops the command. */
  "ordeal.preApply": (actor: Actor, command: Command) => boolean | undefined;
  /** On every client, after a command or an undo has changed an actor. */
  "ordeal.applied": (actor: Actor, detail: AppliedDetail) => void;
  /** On every client, after anything has changed what these actors show. */
  "ordeal.refresh": (actors: ReadonlySet<Actor>) => void;
}

/** The keys at which an ordinary active effect can aim. */
export type EffectKey = `system.${"traits" | "stats" | "rolls"}.${string}`;
