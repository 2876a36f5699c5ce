/** An action's card as this user reads it. It is worked out once for each drawing, however many parts ask. */
import { type ActionRow, isActionRow, type Part } from "../../../cards/parts";
import type { EnteredRoll } from "../../../cards/parts/answers";
import { userMayRead } from "../../../data/readers";
import { OrdealError } from "../../../engine";
import { actorOfRow } from "../../../flows/card-press";
import { ActionCard, type Worked } from "../../../flows/actions/work-out";
import { errorText } from "../../../text/notify";
import type { ShownCard } from "../part-view";

export function mayReadRoll({ privateTo }: EnteredRoll): boolean {
  return userMayRead(game.user, undefined, { about: "roll", privateTo });
}

/** What follows from a roll would give it away, so a row is worked out without those that the user may not read. */
function withReadableRolls(part: Part): Part {
  if (!isActionRow(part)) return part;
  const rolls = Object.entries(part.answers.rolls ?? {});
  if (rolls.every(([, roll]) => mayReadRoll(roll))) return part;
  const readable = Object.fromEntries(rolls.filter(([, roll]) => mayReadRoll(roll)));
  return { ...part, answers: { ...part.answers, rolls: readable } };
}

export interface ShownRow {
  worked?: Worked;
  /** Why the row cannot be worked out. */
  problem?: string;
}

export class ShownAction {
  /** With every roll, for presses. */
  readonly whole: ActionCard;
  readonly #readable: ActionCard;
  readonly #rows = new Map<string, ShownRow>();

  constructor({ parts }: ShownCard) {
    const readable = parts.map(withReadableRolls);
    this.whole = new ActionCard(parts, game.user);
    this.#readable = readable.every((part, index) => part === parts[index])
      ? this.whole
      : new ActionCard(readable, game.user);
  }

  get isReadWhole(): boolean {
    return this.#readable === this.whole;
  }

  row(row: ActionRow): ShownRow {
    const shown = this.#rows.get(row.id) ?? this.#workOut(row);
    this.#rows.set(row.id, shown);
    return shown;
  }

  #workOut(row: ActionRow): ShownRow {
    try {
      if (row.type === "offer") actorOfRow(row, game.user);
      const readable = this.#readable.parts.filter(isActionRow).find(({ id }) => id === row.id);
      return { worked: this.#readable.workOut(readable ?? row) };
    } catch (error) {
      if (error instanceof OrdealError) return { problem: errorText(error) };
      throw error;
    }
  }
}

const shownActions = new WeakMap<ShownCard, ShownAction>();

export function shownAction(card: ShownCard): ShownAction {
  const shown = shownActions.get(card) ?? new ShownAction(card);
  shownActions.set(card, shown);
  return shown;
}
