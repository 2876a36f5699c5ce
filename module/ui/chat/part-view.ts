/** What each kind of part supplies, so that a card can draw it and pass clicks to it. */
import type { Card } from "../../cards/card";
import type { Part } from "../../cards/parts";

/** The card that is being drawn or clicked. */
export interface ShownCard extends Card {
  message: ChatMessage;
  /** The ids of the parts whose workings the user has unfolded. */
  unfolded: ReadonlySet<string | undefined>;
}

export interface Click {
  card: ShownCard;
  /** The `data-` attributes of the button or the field. */
  data: DOMStringMap;
  /** What was typed, if a field has changed. */
  value?: string;
  /** Shift was held, which skips the roll dialog. */
  isQuick: boolean;
}

/** A button at the foot of a card, which acts on many parts at once. */
export interface FooterButton {
  /** Unique among all kinds of part. */
  id: string;
  label: string;
  isPrimary?: boolean;
  press(): unknown;
}

export interface PartView<P extends Part, Context> {
  /** Its path under `templates/`. */
  template: string;
  /** What the template gets, or `undefined` if the part has nothing for this user. */
  context(part: P, card: ShownCard): Context | undefined;
  /** By a button's `data-press`, or a field's `data-change`. */
  buttons: Readonly<Record<string, (part: P, click: Click) => unknown>>;
  /** Is given all the parts of this kind that the user is shown. */
  footer?(parts: P[], card: ShownCard): FooterButton[];
}
