/** What a creature has been granted for a while: temporary Health, healing each round, a bonus or an aura. */
import { creatureOf } from "../../data/creature";
import { type Entry, type GrantKind, grantsOf, OPERATIONS, type View } from "../../engine";
import { effectKeyText } from "../../text/formula-words";
import { actorName, lineEffect, pairText, term } from "../../text/terms";
import { send } from "../../writer/send";
import { control } from "../forms/controls";
import { ask } from "../forms/form";
import { say } from "./shared";

export interface GrantRow extends Entry {
  text: string;
  /** The type of a bonus, or the kind of damage that is healed. */
  detail: string;
}

function bonusText(ruleset: string, data: Entry["data"] = {}): string {
  const name = effectKeyText(ruleset, `${data.on}s.${data.key}`);
  const op = OPERATIONS.find((each) => each === data.op) ?? "add";
  return say("cost.number", { name, effect: lineEffect({ op, value: Number(data.value) }) });
}

function grantText(ruleset: string, kind: GrantKind, { value, data }: Entry): string {
  if (kind === "bonus") return bonusText(ruleset, data);
  if (kind === "track") return say("cost.number", { name: term(ruleset, "track", String(data?.track)), effect: value });
  return say(`grant.${kind}`, { amount: value, radius: data?.radius });
}

function detailText(ruleset: string, { data }: Entry): string {
  if (typeof data?.type === "string") return term(ruleset, "bonusType", data.type);
  return typeof data?.kind === "string" ? term(ruleset, "damage", data.kind) : "";
}

export function grantRows(shown: View): GrantRow[] {
  const ruleset = shown.ruleset.id;
  return grantsOf(shown).map(({ kind, entry }) => ({
    ...entry,
    text: grantText(ruleset, kind, entry),
    detail: detailText(ruleset, entry),
  }));
}

/** Asks how much of the ruleset's temporary track to give. */
export function giveTemporary(actor: Actor): Promise<void> | undefined {
  const { ruleset } = creatureOf(actor).view;
  const track = ruleset.tracks.find(({ temporary }) => temporary)?.id;
  if (track === undefined) return undefined;
  return ask({
    title: pairText(actorName(actor), term(ruleset.id, "track", track)),
    text: say("temporaryHint"),
    controls: () => [control("amount", "number", { initial: 1, min: 1, required: true }), control("source", "text")],
    buttons: {
      apply: ({ amount, source }) =>
        send([actor], { type: "bolster", track, amount: Number(amount), source: source?.toString() }),
    },
  });
}
