/** What kind of roll it is, and the lines that the core rules give it. */
import { type Line, type RollContext, ruleLine, type Script, subSkillName, sum } from "../../../engine";
import { offsetOf } from "../figures";
import { SUCCESS_STATS } from "../optional-stats";
import { ATTRIBUTE_DOMAINS, type Domain, legendary, skillDomain } from "../traits";

/** The levels at which a Skill gives one more extra success. */
const MASTERY = [5, 10, 11, 13, 15];
const WILLPOWER_DICE = 3;

const UNSKILLED: Readonly<Record<Domain, Line>> = {
  physical: ruleLine("unskilled", -1, { op: "result" }),
  social: ruleLine("unskilled", -2, { op: "result" }),
  mental: ruleLine("unskilled", 0, { op: "fail" }),
};

function skillLines({ view, facts, traits }: RollContext): Line[] {
  const skill = traits.find(skillDomain) ?? "";
  const domain = skillDomain(skill);
  if (!domain) return [];
  const level = view.trait(skill);
  const lines = level <= 0 && !facts.has("save") ? [UNSKILLED[domain]] : [];
  const isOwnSpecialty = level > 0 && subSkillName(skill) !== "";
  if (facts.has("specialty") || isOwnSpecialty) lines.push(ruleLine("specialty", 1));
  else if (view.settings.specialties && level > 0) lines.push(ruleLine("noSpecialty", -Math.ceil(level / 2)));
  return lines;
}

function extraSuccesses({ view, traits }: RollContext): number {
  return sum(
    traits.map((id) => {
      if (ATTRIBUTE_DOMAINS.has(id)) return legendary(view.trait(id));
      return skillDomain(id) ? MASTERY.filter((level) => view.trait(id) >= level).length : 0;
    }),
  );
}

/** The extra successes that effects give to this kind of roll, or take from it, each under its own name. */
function grantedSuccesses({ view, facts }: RollContext): Line[] {
  const stats = [...SUCCESS_STATS].filter(([roll]) => facts.has(roll)).map(([, stat]) => stat);
  return stats.flatMap((stat) => {
    const added = view.sheet.lines(stat).filter(({ op }) => op === "add");
    return added.map((line): Line => ({ ...line, id: `${line.id}:${stat}`, op: "result", priority: undefined }));
  });
}

function bonus(...line: Parameters<typeof ruleLine>): Line[] {
  return line[1] > 0 ? [ruleLine(...line)] : [];
}

function initiativeLines({ view }: RollContext): Line[] {
  const lines = bonus("legendary", legendary(view.trait("com")));
  const offset = offsetOf(view.state, "initiative");
  return offset === 0 ? lines : [...lines, ruleLine("printed", offset)];
}

export const rolls: Script = {
  /** Saves and Initiative are neither Physical, Mental nor Social, or a held creature could never recover. */
  facts(_, facts, traits) {
    if (facts.has("save") || facts.has("initiative")) return [];
    const [skill] = traits.flatMap((id) => skillDomain(id) ?? []);
    const kind = skill ? [skill, "skill"] : traits.flatMap((id) => ATTRIBUTE_DOMAINS.get(id) ?? []).slice(0, 1);
    // The only precise work that the rules name is an extended action.
    return facts.has("precise") ? [...kind, "extended"] : kind;
  },

  lines(roll) {
    const { view, facts } = roll;
    if (facts.has("initiative")) return initiativeLines(roll);
    const fails = (id: string, when: boolean): Line[] => (when ? [ruleLine(id, 0, { op: "fail" })] : []);
    return [
      ...bonus("legendary", facts.has("will") ? legendary(view.trait("res")) : 0),
      ...skillLines(roll),
      ...bonus("willpower", facts.has("willpower") && view.stats.willpower ? WILLPOWER_DICE : 0),
      ...bonus("extraSuccesses", extraSuccesses(roll), { op: "result" }),
      ...grantedSuccesses(roll),
      ...fails("noHearing", facts.has("listening") && view.features.includes("no-hearing")),
      ...fails("notHelpless", facts.has("coup-de-grace") && facts.has("guarded")),
    ];
  },
};
