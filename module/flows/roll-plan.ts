/** A roll before it is made: what is fixed, what the roller may still choose, and the check that the two come to. */
import { chosenVisibility, type Visibility } from "../compat";
import { creatureOf } from "../data/creature";
import { liveView } from "../data/scene";
import { SPECIALTY } from "../data/specialties";
import {
  type Check,
  type CheckRequest,
  checkView,
  type Line,
  type Numbers,
  type Outcome,
  type Prompt,
  type View,
} from "../engine";
import { actorName, checkName, pairText } from "../text/terms";

/**
 * The check, given the circumstances that were ticked, one of the plan's targets, and the amounts that were typed. It is
 * called again whenever a creature changes, so it must read creatures anew each time.
 */
export type RequestBuilder = (tags: string[], target?: Actor, amounts?: Numbers) => CheckRequest;

/** A whole number from 0 to `max` that the roller is asked for, such as a boost. */
export interface AskedAmount {
  id: string;
  label: string;
  max: number;
  hint?: string;
}

export interface RollPlan {
  title: string;
  /** Plans with the same key share one dialog. By default, those with the same title and rollers do. */
  key?: string;
  /** Who could make the roll. The first does, unless another is chosen. */
  rollers: readonly [Actor, ...Actor[]];
  request?: RequestBuilder;
  dice?: Prompt["dice"];
  amounts?: readonly AskedAmount[];
  /** The entries among which the roller may choose the one that successes come off. */
  entries?: { id: string; label: string }[];
  /** No rule or item fixes the traits, so the roller may choose others. */
  hasFreeTraits?: boolean;
  /** The name of a Specialty that is chosen from the start. */
  specialty?: string;
  /** What was chosen for an earlier roll that this one repeats. */
  preset?: Preset;
  /** The roll is for the GM and the roller alone, who cannot choose otherwise. */
  isSecret?: boolean;
  /** The roller as it was earlier, for a save that is rolled after its condition was applied. */
  pastView?: View;
  /** The creatures that are attacked. Each gets a roll of its own. */
  targets?: readonly Actor[];
}

export interface Choices {
  roller: Actor;
  pastView?: View;
  visibility: Visibility;
  tags: string[];
  /** The ids of the lines that are switched off. */
  off: string[];
  /** The traits that are rolled in place of the plan's. */
  traits?: string[];
  /** The name of the Specialty whose tag is among `tags`. */
  specialty?: string;
  amounts?: Numbers;
  situation?: number;
  tn?: number;
  entry?: string;
  /** What real dice gave. */
  typed?: Outcome;
}

export type Preset = Pick<Choices, "tags" | "off" | "specialty" | "situation" | "tn">;

/** "Ada: Strength + Brawl". */
export function checkTitle(roller: Actor, request: CheckRequest): string {
  return pairText(actorName(roller), checkName(creatureOf(roller).ruleset, request));
}

export function defaultChoices({ rollers, isSecret, pastView, specialty, preset }: RollPlan): Choices {
  const visibility = isSecret ? "gm" : chosenVisibility();
  return {
    roller: rollers[0],
    pastView,
    visibility,
    specialty,
    tags: specialty ? [SPECIALTY] : [],
    off: [],
    ...preset,
  };
}

function withSpecialtyName(check: Check, label: string): Check {
  const named = (line: Line): Line => (line.origin === "rule" && line.source === SPECIALTY ? { ...line, label } : line);
  return { ...check, modifiers: check.modifiers.map(named), ignored: check.ignored.map(named) };
}

/** The dialog shows this check and the dice are thrown for it, so the two cannot differ. */
export function chosenCheck(build: RequestBuilder, choices: Choices, target?: Actor): { view: View; check: Check } {
  const { roller, tags, traits, specialty, amounts, situation, tn, off } = choices;
  const { extra = [], ...request } = build(tags, target, amounts);
  const view = choices.pastView ?? liveView(roller, { veiled: !game.user.isGM });
  const check = checkView(view, {
    ...request,
    traits: traits ?? request.traits,
    tags: [...(request.tags ?? []), ...tags],
    extra: situation ? [...extra, { id: "situation", value: situation }] : extra,
    tn: tn ?? request.tn,
    off: [...(request.off ?? []), ...off],
  });
  return { view, check: specialty ? withSpecialtyName(check, specialty) : check };
}
