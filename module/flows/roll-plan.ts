/** A roll before it is made: what is fixed, what the roller may still choose, and the check that the two come to. */
import { chosenVisibility, type Visibility } from "../compat";
import { liveView } from "../data/scene";
import { type Check, type CheckRequest, checkView, type Outcome, type Prompt, type View } from "../engine";

export interface RollPlan {
  title: string;
  /** Who could make the roll. The first does, unless another is chosen. */
  rollers: readonly [Actor, ...Actor[]];
  /** The check, given the circumstances that were ticked. */
  request?: (tags: string[]) => CheckRequest;
  dice?: Prompt["dice"];
  /** The entries among which the roller may choose the one that successes come off. */
  entries?: { id: string; label: string }[];
  /** The roll is for the GM and the roller alone, who cannot choose otherwise. */
  isSecret?: boolean;
  /** The roller as it was earlier, for a save that is rolled after its condition was applied. */
  pastView?: View;
  /** The creature that is attacked, whose conditions may have something to say. */
  target?: Actor;
}

export interface Choices {
  roller: Actor;
  pastView?: View;
  visibility: Visibility;
  tags: string[];
  /** The ids of the lines that are switched off. */
  off: string[];
  /** One more trait in the pool. */
  trait?: string;
  situation?: number;
  tn?: number;
  entry?: string;
  /** What real dice gave. */
  typed?: Outcome;
}

export function defaultChoices({ rollers, isSecret, pastView }: RollPlan): Choices {
  return { roller: rollers[0], pastView, visibility: isSecret ? "gm" : chosenVisibility(), tags: [], off: [] };
}

/** The dialog shows this check and the dice are thrown for it, so the two cannot differ. */
export function chosenCheck(build: NonNullable<RollPlan["request"]>, choices: Choices): { view: View; check: Check } {
  const { roller, tags, trait, situation, tn, off } = choices;
  const { traits = [], extra = [], ...request } = build(tags);
  const view = choices.pastView ?? liveView(roller, { veiled: !game.user.isGM });
  const check = checkView(view, {
    ...request,
    traits: trait ? [...traits, trait] : traits,
    tags: [...(request.tags ?? []), ...tags],
    extra: situation ? [...extra, { id: "situation", value: situation }] : extra,
    tn: tn ?? request.tn,
    off: [...(request.off ?? []), ...off],
  });
  return { view, check };
}
