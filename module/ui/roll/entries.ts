/** What a person has entered in the roll dialog, and the choices that it comes to as the creatures now stand. */
import { chosenVisibility, VISIBILITIES, type Visibility } from "../../compat";
import { SPECIALTY } from "../../data/specialties";
import type { Outcome } from "../../engine";
import { type Choices, chosenCheck, defaultChoices, type Preset, type RollPlan } from "../../flows/roll-plan";
import { specialtyNames } from "./circumstances";
import { switchNames } from "./lines";

const MOST_SITUATION = 99;

/** A field of the dialog, as it was left. */
type Field = Pick<HTMLInputElement, "name" | "value" | "checked">;

/** Entries are kept here and not read off the page, since a switch that is not on show must keep its place. */
export class Entries {
  readonly #texts = new Map<string, string>();
  readonly #tags = new Set<string>();
  readonly #switchedOff = new Set<string>();
  #traits?: string[];
  #specialty?: string;

  constructor(private plan: RollPlan) {
    this.#specialty = plan.specialty;
    this.#texts.set("visibility", chosenVisibility());
    if (plan.preset) this.#startFrom(plan.preset);
  }

  #startFrom({ tags, off, specialty, situation, tn }: Preset): void {
    this.#specialty = specialty;
    for (const tag of tags) if (tag !== SPECIALTY || specialty === undefined) this.#tags.add(tag);
    this.#texts.set("situation", String(situation ?? ""));
    this.#texts.set("tn", String(tn ?? ""));
    const { request } = this.plan;
    const switches = request ? switchNames(chosenCheck(request, this.#entered(), this.target).check) : [];
    for (const [id, name] of switches) if (off.includes(id)) this.#switchedOff.add(name);
  }

  /** The plan was asked for again. It decides the traits and the Specialty anew, and all else stays as entered. */
  restart(plan: RollPlan): void {
    this.plan = plan;
    this.#traits = undefined;
    this.#specialty = plan.preset?.specialty ?? plan.specialty;
  }

  enter({ name, value, checked }: Field): void {
    if (name === "specialty") this.#specialty = checked ? value : undefined;
    else if (name === "tag" && checked) this.#tags.add(value);
    else if (name === "tag") this.#tags.delete(value);
    else if (name === "line" && checked) this.#switchedOff.delete(value);
    else if (name === "line") this.#switchedOff.add(value);
    else this.#texts.set(name, value.normalize("NFKC").trim());
  }

  chooseTraits(traits: string[]): void {
    this.#traits = traits;
  }

  get visibility(): Visibility {
    const chosen = VISIBILITIES.find((id) => id === this.#texts.get("visibility"));
    return chosen && !this.plan.isSecret ? chosen : defaultChoices(this.plan).visibility;
  }

  /** The target whose lines are on show. */
  get target(): Actor | undefined {
    const { targets = [] } = this.plan;
    return targets[this.#number("target") ?? 0] ?? targets[0];
  }

  choices(): Choices {
    const entered = this.#entered();
    const { request } = this.plan;
    if (!request) return entered;

    const { check } = chosenCheck(request, entered, this.target);
    const specialty = specialtyNames(entered.roller, check).find((name) => name === this.#specialty);
    const choices = specialty ? { ...entered, specialty, tags: [...new Set([...entered.tags, SPECIALTY])] } : entered;
    if (this.#switchedOff.size === 0) return choices;

    const targets = this.plan.targets?.length ? this.plan.targets : [undefined];
    const switches = targets.flatMap((target) => [...switchNames(chosenCheck(request, choices, target).check)]);
    const off = switches.filter(([, name]) => this.#switchedOff.has(name)).map(([id]) => id);
    return { ...choices, off: [...new Set(off)] };
  }

  #entered(): Choices {
    const { rollers, amounts = [] } = this.plan;
    const defaults = defaultChoices(this.plan);
    const typedAmounts = amounts.map(
      ({ id, max }) => [id, Math.clamp(this.#number(`amount.${id}`) ?? 0, 0, max)] as const,
    );
    return {
      roller: rollers[this.#number("roller") ?? 0] ?? defaults.roller,
      pastView: defaults.pastView,
      visibility: this.visibility,
      tags: [...this.#tags],
      off: [],
      traits: this.#traits,
      amounts: Object.fromEntries(typedAmounts),
      entry: this.#texts.get("entry") || undefined,
      situation: Math.clamp(this.#number("situation") ?? 0, -MOST_SITUATION, MOST_SITUATION),
      tn: this.#number("tn"),
      typed: this.#typed(),
    };
  }

  #typed(): Outcome | undefined {
    const result = this.#number("result");
    if (result !== undefined) return { result };
    const faces = this.#texts.get("faces");
    return faces ? { faces: faces.match(/\d+/g)?.map(Number) ?? [] } : undefined;
  }

  #number(name: string): number | undefined {
    const text = this.#texts.get(name);
    return text ? Math.trunc(Number(text)) : undefined;
  }
}
