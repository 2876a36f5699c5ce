/** What a bonus can change, what its amount can be taken from, and its types. */
import { creatureOf } from "../../data/creature";
import { contextOf } from "../../data/world-rules";
import { type Context, fitsInFormula, measurePaths, newCreatureView, type Ruleset } from "../../engine";
import { effectKeyText, measureName } from "../../text/formula-words";
import { t, term } from "../../text/terms";
import { type Choice, choicesOf, grouped } from "../forms/choices";

function under(heading: string, choices: readonly Choice[]): Choice[] {
  return grouped(t(`ORDEAL.Bonus.group.${heading}`), choices);
}

function traitsOf({ ruleset }: Context, actor?: Actor): string[] {
  return actor ? Object.keys(creatureOf(actor).view.traits) : ruleset.traits.map(({ id }) => id);
}

/** Some stats only report a count, such as the wounds taken. To tell them apart, a bonus is tried on each. */
function changeableStats(context: Context): string[] {
  const { ruleset } = context;
  const listed = [ruleset.statGroups, ruleset.optionalStats ?? {}].flatMap((groups) => Object.values(groups).flat());
  const ids = [...new Set([...ruleset.tracks.map(({ max }) => max), ...listed])];
  const modifiers = ids.map((key) => ({ on: "stat" as const, key, value: 1 }));
  const { sheet } = newCreatureView({ ...context, options: { modifiers } });
  return ids.filter((id) => sheet.explain(id).lines.some(({ origin }) => origin === "effect"));
}

function kindsOfRoll({ checks, bonuses, tags = [] }: Ruleset): string[] {
  const rolled = checks.filter(({ passive }) => !passive);
  const circumstances = tags.filter(({ cost }) => !cost);
  return ["all", ...(bonuses?.rolls ?? []), ...[...rolled, ...circumstances].map(({ id }) => id)];
}

/** Effect keys, such as `system.stats.speed`. With an actor, its own traits are among them. */
export function effectKeyChoices(context: Context, actor?: Actor): Choice[] {
  const { ruleset } = context;
  const keyChoices = (group: string, ids: readonly string[]): Choice[] =>
    [...new Set(ids)].map((id) => {
      const key = `system.${group}.${id}`;
      return { id: key, label: effectKeyText(ruleset.id, key) };
    });
  const traits = traitsOf(context, actor);
  const kinds = kindsOfRoll(ruleset);
  const isRolled = (id: string): boolean => ruleset.traits.find((trait) => trait.id === id)?.roll !== false;
  const rolledTraits = traits.filter((id) => isRolled(id) && !kinds.includes(id));
  return [
    ...under("traits", keyChoices("traits", traits)),
    ...under("stats", keyChoices("stats", changeableStats(context))),
    ...under("rolls", keyChoices("rolls", kinds)),
    ...under("traitRolls", keyChoices("rolls", rolledTraits)),
  ];
}

/** The formulas that are a single name, so that the usual amounts need no typing. */
export function amountChoices(context: Context, actor?: Actor): Choice[] {
  const ruleset = context.ruleset.id;
  const named = traitsOf(context, actor).filter(fitsInFormula);
  const measures = measurePaths(context.ruleset);
  return under("bearer", [
    ...named.map((id) => ({ id: `@traits.${id}`, label: term(ruleset, "trait", id) })),
    ...measures.map((path) => ({ id: `@user.${path}`, label: measureName(ruleset, path) })),
  ]);
}

/** The ruleset's types of bonus, grouped by how they stack. */
export function bonusTypeChoices(ruleset: string): Choice[] {
  const { bonuses, stackingTypes = [], stackingPenalties = [] } = contextOf(ruleset).ruleset;
  if (!bonuses) return [];
  const groups = { best: bonuses.competingTypes, penaltiesStack: stackingPenalties, stack: stackingTypes };
  return Object.entries(groups).flatMap(([heading, ids]) => under(heading, choicesOf(ruleset, "bonusType", ids)));
}
