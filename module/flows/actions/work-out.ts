/** From an action's card to the commands of its rows. The preview and the writer both come here, so they agree. */
import { type ActionRow, isTargetRow, type Part, termsOf, usePartIn } from "../../cards/parts";
import { RESIST } from "../../cards/parts/answers";
import type { UsePart } from "../../cards/parts/use";
import { creatureOf, findActor } from "../../data/creature";
import { liveView } from "../../data/scene";
import { contextOf } from "../../data/world-rules";
import {
  type ActionAnswers,
  type ActionTarget,
  type ActionUse,
  type CheckRequest,
  type CreatureOutcome,
  OrdealError,
  resolveAction,
  resolveRepeat,
  type View,
  viewOfSnapshot,
} from "../../engine";
import { setting } from "../../settings";
import { viewsAround } from "../../writer/undo";
import { keyOfView, recall } from "./recall";
import { answersOfRoll, userRollFor } from "./user-roll";

/** A roll that a row's creature may make: to resist the action, or to save against some of its steps. */
export interface OwnRoll {
  key: string;
  request: CheckRequest;
  /** The places in `does` of the steps that a save covers. */
  places: number[];
}

export interface Worked {
  /** The creature as it faces the action. After Apply, that is as it was just before. */
  view: View;
  outcome: CreatureOutcome;
  rolls: OwnRoll[];
}

function ownRollsOf({ isHit, resist, steps }: CreatureOutcome): OwnRoll[] {
  const rolls: OwnRoll[] = resist && isHit ? [{ key: RESIST, request: resist, places: [] }] : [];
  if (setting("saves") === "off") return rolls;
  for (const { place, save } of steps) {
    if (!save) continue;
    const shared = rolls.find(({ key }) => key === String(save.place));
    if (shared) shared.places.push(place);
    else rolls.push({ key: String(save.place), request: save.request, places: [place] });
  }
  return rolls;
}

/** The rolls that wait to be made. A save waits for the resistance, which may leave nothing to save against. */
export function dueRolls({ answers }: ActionRow, { rolls }: Worked): OwnRoll[] {
  const due = rolls.filter(({ key }) => !answers.rolls?.[key]);
  return due[0]?.key === RESIST ? due.slice(0, 1) : due;
}

/** One action's card, as one user's commands would meet it. Make a new one once a creature has changed. */
export class ActionCard {
  readonly head: UsePart;
  readonly use: ActionUse;
  readonly #terms: string;

  constructor(
    readonly parts: readonly Part[],
    private readonly reader: User,
    /** The creatures as they face the action, by the ids of their rows. */
    private readonly views = new Map<string, View | undefined>(),
  ) {
    const head = usePartIn(parts);
    if (!head) throw new OrdealError("noCard");
    const { action, item, boost, index, centre, ruleset } = head;
    this.head = head;
    this.#terms = termsOf(head);
    this.use = { action, item, boost, index, centre, user: viewOfSnapshot(head.user, contextOf(ruleset)) };
  }

  /** The same card with other numbers, while no creature has changed. */
  with(parts: readonly Part[]): ActionCard {
    return new ActionCard(parts, this.reader, this.views);
  }

  get targets(): ActionRow[] {
    return this.parts.filter(isTargetRow);
  }

  /** `undefined` if the creature is gone or of another ruleset, or if its history no longer reaches the row's change. */
  facing(row: ActionRow): View | undefined {
    if (!this.views.has(row.id)) this.views.set(row.id, this.#readFacing(row));
    return this.views.get(row.id);
  }

  #readFacing({ type, subject, changeId }: ActionRow): View | undefined {
    const actor = findActor(subject.actor);
    if (!actor || creatureOf(actor).ruleset !== this.head.ruleset) return undefined;
    return type === "offer" ? liveView(actor, { veiled: !this.reader.isGM }) : viewsAround(actor, changeId)?.before;
  }

  /** The target as the attack found it, before being attacked had cost it anything. */
  attacked(row: ActionRow): View | undefined {
    const actor = findActor(row.subject.actor);
    const past = actor && row.attackCostId ? viewsAround(actor, row.attackCostId) : undefined;
    return past?.before ?? this.facing(row);
  }

  /** It throws an `OrdealError` if a formula fails, and gives `undefined` where `facing` does. */
  workOut(row: ActionRow): Worked | undefined {
    const view = this.facing(row);
    const outcome = view && (row.answers.isUser ? this.#userOutcome(row) : this.#targetOutcome(row, view));
    return view && outcome && { view, outcome, rolls: ownRollsOf(outcome) };
  }

  #answersOf(row: ActionRow): ActionAnswers {
    const { action, isRepeat, result } = this.head;
    const { rolls = {}, isUser: _, hit, typed, ...answers } = row.answers;
    const { [RESIST]: resisted, ...saves } = rolls;
    const saved = Object.entries(saves).map(([place, { report }]) => [place, report.verdict.result]);
    const rolled = action.roll && !isRepeat ? answersOfRoll(action, userRollFor(this.use.user, this.head, row)) : {};
    const successes = typed?.successes ?? result;
    return {
      ...answers,
      ...rolled,
      // Successes that were typed for one target are judged by themselves.
      hit: hit ?? (isRepeat || (typed?.successes === undefined ? rolled.hit : undefined)),
      resisted: resisted?.report.verdict.result,
      saved: Object.fromEntries(saved),
      typed: { ...typed, successes },
    };
  }

  #targetOutcome(row: ActionRow, view: View): CreatureOutcome | undefined {
    const { isRepeat, result = 0, subject } = this.head;
    // A user that is its own target must meet the action as it is, and not as the card remembers it.
    const use = row.subject.actor === subject.actor ? { ...this.use, user: view } : this.use;
    const targets = [{ ...this.#answersOf(row), view }];
    return this.#recall(targets, undefined, () => {
      return (isRepeat ? resolveRepeat(use, result, targets) : resolveAction(use, targets).targets)[0];
    });
  }

  #userOutcome(row: ActionRow): CreatureOutcome | undefined {
    const targets = this.targets.flatMap((target): ActionTarget[] => {
      const view = this.facing(target);
      return view ? [{ ...this.#answersOf(target), view }] : [];
    });
    // What was applied stands, when a target that it read is gone or its change has left the history.
    if (row.type === "result" && targets.length < this.targets.length) return undefined;
    const own = this.#answersOf(row);
    return this.#recall(targets, own, () => resolveAction(this.use, targets, own).user);
  }

  #recall(
    targets: ActionTarget[],
    own: ActionAnswers | undefined,
    resolve: () => CreatureOutcome | undefined,
  ): CreatureOutcome | undefined {
    const read = targets.map(({ view, ...answers }) => JSON.stringify(answers) + keyOfView(view));
    return recall(contextOf(this.head.ruleset), [this.#terms, JSON.stringify(own), ...read].join(), resolve);
  }
}
