/** One creature's row of a card, as this user may see it and press it. */
import { commandOf, type Row, rowKey } from "../../cards/card";
import { creatureOf, findActor } from "../../data/creature";
import { liveView } from "../../data/scene";
import { contextOf } from "../../data/world-rules";
import { applyTo, type Event, OrdealError, type Prompt } from "../../engine";
import { eventText, isShownTo } from "../../text/events";
import { errorText } from "../../text/notify";
import { checkName, conditionIcon, conditionName, promptName, rulesetName, t, term } from "../../text/terms";
import { bandOf } from "../../text/tiers";
import { crossesTier } from "../../cards/post";
import { reportsContext } from "./reports";
import { dueSaves } from "../../flows/saves";

function eventsContext({ ruleset }: Row, events: readonly Event[], actor?: Actor): object[] {
  // How much Health an enemy has left is not for players.
  const seesNumbers = game.user.isGM || actor?.testUserPermission(game.user, "OBSERVER");
  return events.flatMap((event) => {
    const isKept = !seesNumbers && (event.type === "track" || event.type === "trait");
    const text = isShownTo(game.user, event) && !isKept && eventText(ruleset, event);
    if (!text) return [];
    const isChange = event.type === "condition";
    const definition = isChange ? contextOf(ruleset).definitions.get(event.condition) : undefined;
    return {
      text,
      icon: isChange && conditionIcon(ruleset, event.condition),
      band: isChange && definition && crossesTier(ruleset, event) && String(bandOf(definition, event.toTier)),
      isSecret: event.only === "gm",
      isWarning: event.type === "note" && event.warning,
    };
  });
}

/** What Apply would do now, or why it cannot. A save that was rolled in private is left out for players. */
function preview(row: Row, actor: Actor | undefined): { events: Event[]; prompts?: Prompt[]; problem?: string } {
  try {
    if (!actor) throw new OrdealError("noActor");
    const { ruleset } = creatureOf(actor);
    const names = { name: row.name, card: rulesetName(row.ruleset), actor: rulesetName(ruleset) };
    if (ruleset !== row.ruleset) throw new OrdealError("otherRuleset", names);
    const saves = row.saves?.filter((save) => game.user.isGM || !save.private);
    return applyTo(liveView(actor), { ...commandOf({ ...row, saves }), id: row.id });
  } catch (error) {
    if (!(error instanceof OrdealError)) throw error;
    return { events: [], problem: errorText(error) };
  }
}

/** The prompts that a row raised and that are still open. Once one of a group is used, the others take new ids. */
export function openPrompts({ prompts = [], status }: Row, actor: Actor | undefined): Prompt[] {
  const isOurs = ({ id, group }: Prompt): boolean =>
    prompts.some((own) => own.id === id || (group !== undefined && own.group === group));
  return actor && status === "applied" ? creatureOf(actor).shown.state.prompts.filter(isOurs) : [];
}

/** Prompts that are alike, such as a month of hunger, share one line. */
export function alike(prompts: readonly Prompt[]): Prompt[][] {
  const groups = new Map<string, Prompt[]>();
  for (const prompt of prompts) {
    const key = [prompt.kind, prompt.label, prompt.condition, prompt.entry].join();
    groups.set(key, [...(groups.get(key) ?? []), prompt]);
  }
  return [...groups.values()];
}

function promptsContext(row: Row, actor: Actor | undefined): object[] {
  return alike(openPrompts(row, actor)).flatMap((group) =>
    group.slice(0, 1).map((prompt) => {
      const times = group.reduce((sum, each) => sum + (each.times ?? 1), 0);
      const { check, uses, helper, id } = prompt;
      const detail = [
        check && checkName(row.ruleset, check),
        check?.tn !== undefined && t("ORDEAL.Card.tn", { tn: check.tn }),
        uses && t("ORDEAL.Card.uses", { uses }),
      ];
      return {
        id,
        label: promptName(row.ruleset, prompt),
        detail: detail.filter(Boolean).join(" · "),
        times: times > 1 && times,
        mayRoll: actor?.isOwner || helper,
        mayDismiss: actor?.isOwner,
      };
    }),
  );
}

function savesContext(row: Row, actor: Actor | undefined): object[] {
  const rolled = (row.saves ?? []).flatMap(({ index, result, private: isPrivate }) => {
    const { condition, secret } = (row.commands[index] ?? {}) as { condition?: string; secret?: boolean };
    if (secret && !game.user.isGM) return [];
    return {
      label: t("ORDEAL.Card.saved", {
        name: conditionName(row.ruleset, condition ?? ""),
        result: isPrivate && !game.user.isGM ? "?" : result,
      }),
    };
  });
  const due = (actor?.isOwner ? dueSaves(row) : []).map(({ index, condition, request }) => {
    return {
      index: String(index),
      label: conditionName(row.ruleset, condition),
      detail: checkName(row.ruleset, request),
    };
  });
  return [...rolled, ...due];
}

/** An owner can press a row's buttons. So can the card's author, whose press may then wait for the GM. */
export function mayApply(row: Row, message: ChatMessage): boolean {
  const actor = findActor(row.actor);
  const isOpen = row.status !== "applied" && actor !== undefined && creatureOf(actor).ruleset === row.ruleset;
  return isOpen && (actor.isOwner || (message.isAuthor && row.status !== "requested"));
}

export function rowContext(stored: Row, message: ChatMessage): object {
  const actor = findActor(stored.actor);
  // An undo from the sheet or a macro shows here too.
  const isUndone = actor && creatureOf(actor).records.some(({ id, change }) => id === stored.id && !change);
  const row: Row = isUndone && stored.status === "applied" ? { ...stored, status: "undone" } : stored;
  const {
    events = [],
    prompts = [],
    problem,
  } = row.status === "applied" ? { ...row, prompts: [], problem: undefined } : preview(row, actor);
  const coming = prompts
    .filter(({ secret }) => game.user.isGM || !secret)
    .map((prompt) => promptName(row.ruleset, prompt));
  const lines = eventsContext(row, events, actor);
  const isAttack = row.commands.some(({ type }) => type === "attacked");
  return {
    key: rowKey(row),
    name: row.name,
    status: row.status,
    statusLabel: row.status === "offered" ? undefined : t(`ORDEAL.Card.status.${row.status}`),
    problem,
    events: lines,
    coming: [...new Set(coming)],
    nothing:
      !problem &&
      lines.length + coming.length === 0 &&
      row.status !== "applied" &&
      (isAttack ? term(row.ruleset, "moment", "attacked") : t("ORDEAL.Card.nothing")),
    rolls: row.status === "applied" ? reportsContext(row.rolls ?? [], false) : [],
    saves: savesContext(row, actor),
    prompts: promptsContext(row, actor),
    mayApply: !problem && mayApply(row, message),
    mayUndo: row.status === "applied" && row.change && actor?.isOwner,
  };
}
