/** A creature's traits, as the rows of its sheet. */
import type { CreatureData } from "../../data/creature";
import {
  type CheckRequest,
  isAbsent,
  isSubSkill,
  type Line,
  parentTrait,
  type TraitDefinition,
  type View,
} from "../../engine";
import type { SheetMemory } from "./memory";
import { type RollFigure, rollFigure } from "./roll-figure";

interface SheetTrait extends TraitDefinition {
  /** A user named it: it is a trait of the GM's own, or a sub-skill. */
  isCustom?: boolean;
  isSubSkill?: boolean;
}

interface TraitRow extends SheetTrait {
  stored?: number;
  value: number;
  lines: Line[];
  isAbsent: boolean;
  isRemovable: boolean;
  /** Those that are above 0, such as a Legendary level. */
  measures: { id: string; level: number }[];
  takesSpecialties: boolean;
  specialties: string[];
  /** What a click rolls, for a Skill that has ranks. */
  request?: CheckRequest;
  figure?: RollFigure;
}

interface TraitGroup {
  id: string;
  traits: TraitRow[];
}

export interface TraitsContext {
  primaryGroups: TraitGroup[];
  skillGroups: TraitGroup[];
  otherGroups: TraitGroup[];
  /** What the compact sheet shows beside the primary traits. */
  unfolded: TraitRow[];
  /** The Attributes that a Skill can be rolled with. */
  pairings: { id: string; isChosen: boolean }[];
}

function isSkill({ ruleset }: View, trait: string): boolean {
  return ruleset.profile?.skills.includes(parentTrait(trait)) ?? false;
}

/** A sub-skill rolls as its Skill does, with its own rank. */
function subSkillOf(skill: TraitDefinition, id: string): SheetTrait {
  const usual = (skill.roll && skill.roll.traits) || [skill.id];
  const traits = usual.map((trait) => (trait === skill.id ? id : trait));
  return { ...skill, id, roll: { traits }, isCustom: true, isSubSkill: true };
}

/** The ruleset's traits, each with its sub-skills after it, and then the GM's own. */
export function traitsOf({ ruleset, state }: View): SheetTrait[] {
  const named = Object.keys(state.traits).filter((id) => !ruleset.traits.some((trait) => trait.id === id));
  const subSkills = named.filter((id) => isSubSkill(ruleset, id));
  const custom = named.filter((id) => !subSkills.includes(id));
  const declared = ruleset.traits.flatMap((trait) => {
    const own = subSkills.filter((id) => parentTrait(id) === trait.id);
    return [trait, ...own.map((id) => subSkillOf(trait, id))];
  });
  return [...declared, ...custom.map((id) => ({ id, group: ruleset.customTraits ?? "", initial: 0, isCustom: true }))];
}

/** What a click on a trait rolls. `attribute` takes the place of a Skill's usual one. */
export function traitRequest(
  view: View,
  { id, roll }: Pick<SheetTrait, "id" | "roll">,
  attribute?: string,
): CheckRequest {
  if (attribute !== undefined && isSkill(view, id)) return { traits: [attribute, id] };
  return roll || { traits: [id] };
}

function traitRow(creature: CreatureData, view: View, trait: SheetTrait, attribute?: string): TraitRow {
  const { id } = trait;
  const stored = view.state.traits[id];
  const value = view.trait(id);
  const measures = trait.primary ? (view.ruleset.traitMeasures ?? []) : [];
  const takesSpecialties = isSkill(view, id) && !trait.isSubSkill;
  const request = isSkill(view, id) && value > 0 ? traitRequest(view, trait, attribute) : undefined;
  return {
    ...trait,
    stored,
    value,
    lines: view.marked(view.traitLines.get(id) ?? []),
    isAbsent: isAbsent(view.state, id),
    isRemovable: trait.isCustom === true && stored === 0,
    measures: measures
      .map((measure) => ({ id: measure.id, level: measure.of(value) }))
      .filter(({ level }) => level > 0),
    takesSpecialties,
    specialties: takesSpecialties ? creature.specialtiesFor([id]).map(({ name }) => name) : [],
    request,
    figure: request && rollFigure(view, request),
  };
}

function grouped(rows: readonly TraitRow[]): TraitGroup[] {
  const ids = new Set(rows.map(({ group }) => group));
  return [...ids].map((id) => ({ id, traits: rows.filter(({ group }) => group === id) }));
}

function isNotable({ initial, stored, isCustom, lines, specialties }: TraitRow): boolean {
  return isCustom === true || stored !== initial || lines.length > 0 || specialties.length > 0;
}

export function traitsContext(creature: CreatureData, { unfolded, attribute }: SheetMemory): TraitsContext {
  const { view } = creature;
  const rows = traitsOf(view).map((trait) => traitRow(creature, view, trait, attribute));
  const primary = rows.filter((row) => row.primary);
  const others = rows.filter((row) => !row.primary);
  for (const { id } of others.filter(isNotable)) unfolded.add(id);
  return {
    primaryGroups: grouped(primary),
    skillGroups: grouped(others.filter(({ id }) => isSkill(view, id))),
    otherGroups: grouped(others.filter(({ id }) => !isSkill(view, id))),
    unfolded: [...unfolded].flatMap((id) => others.filter((row) => row.id === id)),
    pairings: primary.filter((row) => !row.isAbsent).map(({ id }) => ({ id, isChosen: id === attribute })),
  };
}
