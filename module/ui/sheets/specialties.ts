/** Adding and removing Specialties and sub-skills. */
import { creatureOf } from "../../data/creature";
import type { Specialty } from "../../data/specialties";
import { isTraitName, OrdealError, subSkillId } from "../../engine";
import { actorName, pairText } from "../../text/terms";
import { choicesOf } from "../forms/choices";
import type { Controls, Values } from "../forms/controls";
import { ask } from "../forms/form";
import { editList, say, update } from "./shared";

function isSame(first: Specialty, second: Specialty): boolean {
  return first.skill === second.skill && first.name === second.name;
}

function addSpecialties(actor: Actor, skill: string, typed: string): Promise<unknown> {
  const names = new Set(typed.split(/[,，、;；]/).map((name) => name.trim()));
  names.delete("");
  const added = [...names].map((name) => ({ skill, name }));
  return editList<Specialty>(actor, "specialties", (stored) => {
    return [...stored, ...added.filter((specialty) => !stored.some((other) => isSame(other, specialty)))];
  });
}

function addSubSkill(actor: Actor, skill: string, name: string, rank: number): Promise<unknown> {
  if (!isTraitName(name)) throw new OrdealError("badTraitName");
  const id = subSkillId(skill, name);
  if (Object.hasOwn(creatureOf(actor).view.traits, id)) throw new OrdealError("nameTaken", { name });
  return update(actor, { [`system.traits.${id}`]: rank });
}

export function removeSpecialty(actor: Actor, specialty: Specialty): Promise<unknown> {
  return editList<Specialty>(actor, "specialties", (stored) => stored.filter((other) => !isSame(other, specialty)));
}

/** Asks for a Skill's new Specialties, or for a sub-skill if the Skill divides into those. */
export function askForSpecialty(actor: Actor, givenSkill?: string): Promise<void> {
  const { id: ruleset, profile } = creatureOf(actor).view.ruleset;
  const divides = (skill: unknown): boolean => profile?.subSkills.includes(String(skill)) ?? false;
  const choices = choicesOf(ruleset, "trait", profile?.skills);

  function controls(values: Values): Controls {
    const kind = divides(values.skill ?? givenSkill) ? "subSkill" : "specialty";
    const label = say(`${kind}.name`);
    return [
      !givenSkill && { id: "skill", type: "choice", label: say("specialty.skill"), choices, required: true },
      { id: "name", type: "text", label, hint: say(`${kind}.hint`), required: true },
      kind === "subSkill" && {
        id: "rank",
        type: "number",
        label: say("subSkill.rank"),
        initial: 1,
        min: 0,
        required: true,
      },
    ];
  }

  function save(values: Values): Promise<unknown> {
    const skill = String(values.skill ?? givenSkill);
    const name = String(values.name);
    return divides(skill) ? addSubSkill(actor, skill, name, Number(values.rank)) : addSpecialties(actor, skill, name);
  }

  const subject = choices.find(({ id }) => id === givenSkill)?.label ?? say("specialty.name");
  return ask({
    title: pairText(actorName(actor), subject),
    controls,
    buttons: { save },
  });
}
