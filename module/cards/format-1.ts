/**
 * Format 1 kept a card's rolls in `reports` and its creatures in `rows`. This reads them as parts. A migration step
 * calls it, so it imports nothing that needs Foundry.
 */
import * as v from "valibot";
import { turnMarkSchema } from "../data/history";
import { reportSchema, type RollReport } from "../dice/report";
import { type Change, type Command, eventSchema, isChange, promptSchema } from "../engine";
import type { Part } from "./parts";
import type { Subject } from "./subject";

const commandSchema = v.custom<Command>((value) => v.is(v.looseObject({ type: v.string() }), value));

const oldRowSchema = v.object({
  actor: v.string(),
  name: v.string(),
  ruleset: v.string(),
  status: v.picklist(["offered", "requested", "applied", "undone"]),
  hidden: v.optional(v.boolean()),
  commands: v.array(commandSchema),
  saves: v.optional(v.array(v.object({ index: v.number(), result: v.number(), private: v.optional(v.boolean()) })), []),
  id: v.string(),
  turn: v.optional(turnMarkSchema),
  change: v.optional(v.custom<Change>(isChange)),
  events: v.optional(v.array(eventSchema), []),
  prompts: v.optional(v.array(promptSchema), []),
  rolls: v.optional(v.array(reportSchema), []),
});
type OldRow = v.InferOutput<typeof oldRowSchema>;

const oldHeadingSchema = v.object({
  actor: v.optional(v.string()),
  turn: v.optional(turnMarkSchema),
  data: v.optional(v.object({ name: v.optional(v.string()) })),
});

const oldCardSchema = v.object({
  heading: v.optional(oldHeadingSchema, {}),
  rows: v.optional(v.array(oldRowSchema), []),
  reports: v.optional(v.array(reportSchema), []),
});

function subjectIn({ actor, name, hidden }: OldRow): Subject {
  return { actor, name, hidden };
}

function fromRow(old: OldRow, place: number): Part {
  const row = {
    id: `row-${place}`,
    subject: subjectIn(old),
    ruleset: old.ruleset,
    commands: old.commands,
    saves: old.saves.map((save) => ({
      index: save.index,
      result: save.result,
      privateTo: save.private ? [] : undefined,
    })),
    changeId: old.id,
    turn: old.turn,
  };
  if (old.status !== "applied") return { ...row, type: "offer", status: old.status };
  return { ...row, type: "result", change: old.change, events: old.events, prompts: old.prompts, rolls: old.rolls };
}

/** A target was only a name. The row of that name, if there is one, says which creature it was. */
function targetOf({ target }: RollReport, rows: OldRow[]): Subject | undefined {
  if (target === undefined) return undefined;
  const row = rows.find(({ name }) => name === target);
  return row ? subjectIn(row) : { actor: "", name: target };
}

/** The parts that a card holds in format 1's shape, or `undefined` if they are damaged. */
export function partsOfFormat1(source: unknown): Part[] | undefined {
  const card = v.safeParse(oldCardSchema, source);
  if (!card.success) return undefined;
  const { heading, rows, reports } = card.output;
  const rollParts = reports.map((report, place): Part => {
    const roller = { actor: report.actor, name: report.name };
    return { type: "roll", id: `roll-${place}`, report, roller, target: targetOf(report, rows) };
  });
  const parts = [...rollParts, ...rows.map(fromRow)];
  if (heading.turn && heading.actor) {
    parts.push({
      type: "briefing",
      id: "briefing",
      subject: { actor: heading.actor, name: heading.data?.name ?? "" },
      turn: heading.turn,
    });
  }
  return parts;
}
