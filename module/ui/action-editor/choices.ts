import { AttackData } from "../../data/items";
import { type Context, fitsInFormula, measurePaths, type Ruleset, tracksOf, type View } from "../../engine";
import { measureName } from "../../text/formula-words";
import { term } from "../../text/terms";
import { type Choice, choicesOf, conditionChoices, grouped, ownWords } from "../forms/choices";
import type { Subject } from "../forms/fields";
import { say } from "./fields";

/** What the editor offers to choose from. The long lists are made once, since every row of a form shares them. */
export class EditorChoices implements Subject {
  readonly context: Context;
  readonly ruleset: Ruleset;
  readonly traits: string[];
  readonly conditions: Choice[];
  /** All that can follow `@user.` or `@target.` in a formula. */
  readonly measures: Choice[];
  /** The same, worded as something of the target's that comes off an amount. */
  readonly deductions: Choice[];

  /** `user` is the item's owner, or else a new creature of its ruleset. */
  constructor(
    readonly user: View,
    readonly actor?: Actor,
  ) {
    this.context = user.context;
    this.ruleset = user.ruleset;
    this.traits = Object.keys(user.traits);
    this.conditions = conditionChoices(user.context);
    this.measures = this.#measures();
    this.deductions = this.measures.map((choice) => ({ ...choice, label: say("less", { name: choice.label }) }));
  }

  /** Ids of one kind, such as `trait`, in words. */
  of(kind: string, ids?: readonly (string | { id: string })[]): Choice[] {
    return choicesOf(this.ruleset.id, kind, ids);
  }

  /** The named checks that can be rolled. */
  get checks(): Choice[] {
    const rolled = this.ruleset.checks.filter(({ passive }) => !passive);
    return this.of("check", rolled);
  }

  /** The ruleset's tracks by their ids, and the user's pools by their names, which other creatures may share. */
  get tracks(): Choice[] {
    return tracksOf(this.user).map(({ id, label }) => ({
      id: label ?? id,
      label: label ?? term(this.ruleset.id, "track", id),
    }));
  }

  /** The owner's gear by name, for ammunition. */
  get itemNames(): Choice[] {
    const gear = this.actor?.items.filter(({ type }) => type === "gear") ?? [];
    return ownWords(gear.map(({ name }) => name));
  }

  /** The headings that the owner's abilities are listed under. */
  get groups(): Choice[] {
    return ownWords(this.actor?.items.map(({ system }) => (system instanceof AttackData ? system.group : "")) ?? []);
  }

  /** The stats of the user's pools are in no language file, and go by the pools' own names. */
  #poolNames(): Map<string, string> {
    const names = new Map<string, string>();
    for (const { label, value, max } of tracksOf(this.user)) {
      if (label === undefined) continue;
      names.set(value, label);
      names.set(max, say("fullPool", { name: label }));
    }
    return names;
  }

  #measures(): Choice[] {
    const { id: ruleset, statGroups } = this.ruleset;
    const gauges = tracksOf(this.user).flatMap(({ value, max }) => [value, max]);
    const stats = new Set([...gauges, ...Object.values(statGroups).flat()]);
    const counted = this.conditions.filter(({ id }) => this.context.definitions.get(id)?.counting !== "state");
    const paths = {
      traits: this.traits.filter(fitsInFormula),
      stats: [...stats].filter((id) => !this.traits.includes(id)),
      measures: measurePaths(this.ruleset),
      points: counted.map(({ id }) => `points.${id}`),
      thresholds: counted.filter(({ id }) => this.context.definitions.get(id)?.keys).map(({ id }) => `threshold.${id}`),
    };
    const poolNames = this.#poolNames();
    return Object.entries(paths).flatMap(([heading, ids]) => {
      const choices = ids.map((id) => ({ id, label: poolNames.get(id) ?? measureName(ruleset, id) }));
      return grouped(say(`group.${heading}`), choices);
    });
  }
}
