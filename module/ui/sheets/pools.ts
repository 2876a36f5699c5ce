/** A creature's energy pools: their rules in words, and the form that edits one. */
import { creatureOf } from "../../data/creature";
import {
  attributesOf,
  type EnergyPool,
  type Formula,
  OrdealError,
  POOL_RECOVERY_MOMENTS,
  poolIdFor,
  readPools,
  type View,
} from "../../engine";
import { forgetSpending } from "../../flows/energy-pools";
import { formulaText } from "../../text/formula-words";
import { actorName, checkName, pairText, term } from "../../text/terms";
import { choicesOf } from "../forms/choices";
import type { Controls, InputControl, Values } from "../forms/controls";
import { ask } from "../forms/form";
import { editList, say } from "./shared";

export interface PoolRow {
  id: string;
  name: string;
  max: string;
  recovery: string;
}

const MAX_SOURCES = ["traits", "number", "formula"] as const;
/** `@user.int + @user.per` */
const TWO_TRAITS = /^@user\.(\w+) ?\+ ?@user\.(\w+)$/;

/** The two Attributes that a maximum adds up, if that is all that it does. */
function addedAttributes(view: View, max: Formula): string[] | undefined {
  const traits = TWO_TRAITS.exec(String(max))?.slice(1);
  return traits?.every((id) => attributesOf(view.ruleset).includes(id)) ? traits : undefined;
}

function recoveryText(ruleset: string, { recovery }: EnergyPool): string {
  if (!recovery) return say("pool.byHand");
  const when = term(ruleset, "moment", recovery.on);
  if (recovery.amount === undefined) return say("pool.refills", { when });
  return say("pool.regains", { when, amount: formulaText(ruleset, recovery.amount) });
}

export function poolRows(view: View): PoolRow[] {
  const ruleset = view.ruleset.id;
  return (view.state.pools ?? []).map((pool) => {
    const traits = addedAttributes(view, pool.max);
    const max = traits ? checkName(ruleset, { traits }) : formulaText(ruleset, pool.max);
    return { id: pool.id, name: pool.name, max, recovery: recoveryText(ruleset, pool) };
  });
}

/** The form's first values. */
function valuesOf(view: View, pool?: EnergyPool): Values {
  if (!pool) return { from: "traits" };
  const { name, max, recovery } = pool;
  const common = { name, on: recovery?.on, amount: recovery?.amount?.toString(), formula: String(max) };
  const traits = addedAttributes(view, max);
  if (traits) return { ...common, from: "traits", first: traits[0], second: traits[1] };
  return typeof max === "number" ? { ...common, from: "number", number: max } : { ...common, from: "formula" };
}

function poolControls(view: View, initial: Values, { from, on }: Values): Controls {
  function field(id: string, type: InputControl["type"], more?: Partial<InputControl>): InputControl {
    return { id, type, label: say(`pool.field.${id}`), initial: initial[id], required: true, ...more };
  }
  const ruleset = view.ruleset.id;
  const attributes = choicesOf(ruleset, "trait", attributesOf(view.ruleset));
  const moments = choicesOf(ruleset, "moment", POOL_RECOVERY_MOMENTS);
  return [
    field("name", "text"),
    field("from", "choice", { choices: MAX_SOURCES.map((id) => ({ id, label: say(`pool.from.${id}`) })) }),
    from === "traits" && field("first", "choice", { choices: attributes }),
    from === "traits" && field("second", "choice", { choices: attributes }),
    from === "number" && field("number", "number", { min: 0 }),
    from === "formula" && field("formula", "text", { hint: say("pool.formulaHint") }),
    field("on", "choice", { choices: moments, required: false, blank: say("pool.byHand") }),
    on !== undefined &&
      field("amount", "text", { required: false, blank: say("pool.all"), hint: say("pool.amountHint") }),
  ];
}

/** Digits are stored as a number. */
function formulaIn(typed: unknown): Formula {
  const text = String(typed).normalize("NFKC");
  return /^\d+$/.test(text) ? Number(text) : String(typed);
}

function poolFrom(id: string, values: Values): EnergyPool {
  const { name, from, first, second, number, formula, amount } = values;
  const max = from === "traits" ? `@user.${first} + @user.${second}` : formulaIn(number ?? formula);
  const on = POOL_RECOVERY_MOMENTS.find((moment) => moment === values.on);
  const recovery = on && { on, ...(amount !== undefined && { amount: formulaIn(amount) }) };
  return { id, name: String(name), max, ...(recovery && { recovery }) };
}

/** Puts a pool in the place of the one with its id, or else at the end. */
function withPool<T extends { id?: unknown }>(pools: readonly T[], pool: T): T[] {
  const index = pools.findIndex(({ id }) => id === pool.id);
  return index < 0 ? [...pools, pool] : pools.with(index, pool);
}

/** A pool keeps its id when it is renamed, so what is spent of it stays spent. */
function savePool(actor: Actor, values: Values, id?: string): Promise<unknown> {
  const { view } = creatureOf(actor);
  const pools = view.state.pools ?? [];
  const name = String(values.name);
  const isTaken = pools.some((other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase());
  if (isTaken) throw new OrdealError("nameTaken", { name });

  const pool = poolFrom(id ?? poolIdFor(view, name), values);
  // The actor would refuse a bad pool too, but only here does the refusal keep the form open.
  readPools(view, withPool(pools, pool));
  return editList<EnergyPool>(actor, "pools", (stored) => withPool(stored, pool));
}

/** Edits the pool with this id, or makes a new one. */
export function editPool(actor: Actor, id?: string): Promise<void> {
  const { view } = creatureOf(actor);
  const pool = view.state.pools?.find((each) => each.id === id);
  const initial = valuesOf(view, pool);
  return ask({
    title: pairText(actorName(actor), pool?.name ?? say("pool.new")),
    controls: (values) => poolControls(view, initial, values),
    buttons: { save: (values) => savePool(actor, values, pool?.id) },
  });
}

export function deletePool(actor: Actor, id?: string): Promise<void> | undefined {
  const pool = creatureOf(actor).view.state.pools?.find((each) => each.id === id);
  if (!pool) return undefined;
  const remove = async (): Promise<unknown> => {
    const { view } = creatureOf(actor);
    const without = (pools: readonly EnergyPool[]): EnergyPool[] => pools.filter((each) => each.id !== id);
    // Another pool's formula may read this one.
    readPools(view, without(view.state.pools ?? []));
    await forgetSpending(actor, pool.id);
    return editList(actor, "pools", without);
  };
  return ask({ title: pool.name, text: say("deleteHint"), buttons: { delete: remove } });
}
