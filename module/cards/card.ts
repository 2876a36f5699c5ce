/** A chat card holds ids and numbers, and each viewer's client words it. It remembers what was pressed. */
import * as v from "valibot";
import { type Change, type Command, type Event, isChange, promptSchema } from "../engine";
import type { RollReport } from "../dice/report";
import { formatField, Model, recordField, recordsField } from "../data/fields";
import { turnMarkSchema } from "../data/stored";

const typed = <T>(): v.GenericSchema<T> => v.custom<T>((value) => v.is(v.looseObject({ type: v.string() }), value));

const reportSchema = v.custom<RollReport>((value) =>
  v.is(
    v.object({ actor: v.string(), name: v.string(), ruleset: v.string(), verdict: v.object({ result: v.number() }) }),
    value,
  ),
);

export const saveSchema = v.object({
  /** Which of the row's commands it is against. */
  index: v.number(),
  result: v.pipe(v.number(), v.integer()),
  /** It was rolled blind, or for the GM alone. */
  private: v.optional(v.boolean()),
});
export type RolledSave = v.InferOutput<typeof saveSchema>;

const rowSchema = v.object({
  actor: v.string(),
  /** Kept for when the actor is gone. */
  name: v.string(),
  /** The ruleset that the row is meant for. */
  ruleset: v.string(),
  /** `requested`: a player pressed Apply on an actor that is not theirs, and it waits for the GM. */
  status: v.picklist(["offered", "requested", "applied", "undone"]),
  /** Players cannot see this creature. */
  hidden: v.optional(v.boolean()),
  commands: v.array(typed<Command>()),
  saves: v.optional(v.array(saveSchema)),
  /** The id of the command that applied the row, or that will. */
  id: v.string(),
  turn: v.optional(turnMarkSchema),
  /** The card's own copy, so that its Undo outlives the actor's history. */
  change: v.optional(v.custom<Change>(isChange)),
  events: v.optional(v.array(typed<Event>())),
  prompts: v.optional(v.array(promptSchema)),
  /** The rolls that were made automatically. */
  rolls: v.optional(v.array(reportSchema)),
});

/** What a card offers to do, or did, to one creature. */
export type Row = v.InferOutput<typeof rowSchema>;

const headingSchema = v.object({
  /** A translation key, with its data; or else a user's own words. */
  key: v.optional(v.string()),
  data: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
  text: v.optional(v.string()),
  /** Seconds, worded into the key's `{span}`. */
  span: v.optional(v.number()),
  icon: v.optional(v.string()),
  /** On a turn card: the turn that it opens, and whose. */
  turn: v.optional(turnMarkSchema),
  actor: v.optional(v.string()),
  /** That combatant is hidden from players. */
  hidden: v.optional(v.boolean()),
});
export type Heading = v.InferOutput<typeof headingSchema>;

export interface CardContent {
  heading?: Heading;
  rows?: Row[];
  reports?: RollReport[];
}

function cardSchema() {
  return { format: formatField(), heading: recordField(), rows: recordsField(), reports: recordsField() };
}
type CardSchema = ReturnType<typeof cardSchema>;

export class CardData extends Model<CardSchema, ChatMessage> {
  static override defineSchema(): CardSchema {
    return cardSchema();
  }

  /** Any user can write a message, so a card is checked when it is read. `undefined` if it is damaged. */
  get content(): Required<CardContent> | undefined {
    const schema = v.object({ heading: headingSchema, rows: v.array(rowSchema), reports: v.array(reportSchema) });
    const source: unknown = this._source;
    return v.is(schema, source) ? source : undefined;
  }
}

export function cardOf(message: ChatMessage | undefined): Required<CardContent> | undefined {
  return message?.system instanceof CardData ? message.system.content : undefined;
}

/** A row's commands as one, each with the save that was rolled against it. `rollsRest` has the others rolled too. */
export function commandOf({ commands, saves = [] }: Pick<Row, "commands" | "saves">, rollsRest = false): Command {
  const whole = commands.map((command, index) => {
    const save = saves.find((each) => each.index === index);
    if (save) return { ...command, saved: save.result };
    return rollsRest && command.type === "add" ? { ...command, type: "expose" } : command;
  });
  return whole.length === 1 && whole[0] ? whole[0] : { type: "batch", commands: whole };
}

/** Names a row on its card. It changes when the row is undone, so a stale or a doubled press finds nothing. */
export function rowKey({ actor, id }: Row): string {
  return `${actor}/${id}`;
}
