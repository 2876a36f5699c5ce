/** The Save buttons of a card. */
import { requireOwner } from "../writer/rights";
import type { Row } from "../cards/card";
import { creatureOf, findActor } from "../data/creature";
import { liveView } from "../data/scene";
import { type RollOptions, rollPlan } from "./roll";
import { withPurpose } from "../dice/throw";
import { type CheckRequest, COMMANDS, gainOf, isImmune, saveAgainst } from "../engine";
import { setting } from "../settings";
import { promptName, t } from "../text/terms";
import { postCard } from "../cards/post";
import { pressButton } from "./press";
import * as v from "valibot";

export interface DueSave {
  row: Row;
  actor: Actor;
  index: number;
  condition: string;
  secret?: boolean;
  request: CheckRequest;
}

/** The saves that a row still allows. A player is not shown those against a secret condition. */
export function dueSaves(row: Row): DueSave[] {
  const actor = findActor(row.actor);
  if (!actor || row.status === "applied" || setting("saves") === "off" || creatureOf(actor).ruleset !== row.ruleset)
    return [];
  const view = liveView(actor);
  return row.commands.flatMap((command, index) => {
    if (!v.is(COMMANDS.add, command) || !view.context.definitions.has(command.condition)) return [];
    const { condition, secret } = command;
    const isDone =
      row.saves?.some((save) => save.index === index) || (secret && !game.user.isGM) || isImmune(view, command);
    const request = isDone ? undefined : saveAgainst(view, gainOf(command));
    return request ? { row, actor, index, condition, secret, request } : [];
  });
}

/** Rolls saves onto one card of their own, and records each on the card that called for it. */
export async function rollSaves(message: ChatMessage, saves: readonly DueSave[], options: RollOptions): Promise<void> {
  const done = [];
  for (const { row, actor, index, condition, secret, request } of saves) {
    requireOwner(game.user, actor);
    const purpose = { kind: "save", condition, secret };
    const title = t("ORDEAL.Text.pair", { first: row.name, second: promptName(row.ruleset, purpose) });
    const rolled = await rollPlan(
      { title, rollers: [actor], request: () => request, isSecret: secret || row.hidden },
      options,
    );
    if (!rolled) return;
    const { visibility } = rolled.choices;
    const thrown = withPurpose(rolled.thrown, { ...purpose, secret: secret || row.hidden });
    done.push({
      row,
      thrown,
      actor,
      visibility,
      save: { index, result: thrown.report.verdict.result, private: visibility !== "public" },
    });
  }
  const shown = done.find(({ thrown }) => !thrown.report.secret) ?? done[0];
  if (!shown) return;
  const rolls = done.map(({ thrown }) => thrown);
  const speaker = done.every(({ actor }) => actor === shown.actor) ? shown.actor : undefined;
  await postCard({ reports: rolls.map(({ report }) => report) }, { speaker, visibility: shown.visibility, rolls });
  await pressButton(message, "save", done);
}
