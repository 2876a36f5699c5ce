/** Rolls a pool that was typed in chat. No trait or condition has a say in it. */
import { type RollPart, rollPart } from "../cards/parts/roll";
import { postCard } from "../cards/post";
import { chosenVisibility } from "../compat";
import { actorsOf } from "../data/creature";
import type { RollReport } from "../dice/report";
import { throwDice, type Thrown } from "../dice/throw";
import { ruleLine } from "../engine";
import { type Pool, type PoolCommand, poolFormula, poolNotation, poolResult } from "../formats/pool-command";
import { actorName } from "../text/terms";

/** The notation is that of the Points game, whose words the card uses. */
const RULESET = "points";

async function throwPool(pool: Pool, speaker?: Actor): Promise<Thrown> {
  const formula = poolFormula(pool);
  const { roll, faces, hits = [] } = await throwDice(formula);
  const result = poolResult(pool, hits.length);
  const lines = pool.extra === 0 ? [] : [ruleLine("extraSuccesses", pool.extra, { op: "result" })];
  const report = {
    actor: speaker?.uuid ?? "",
    name: speaker ? actorName(speaker) : game.user.name,
    ruleset: RULESET,
    check: { name: poolNotation(pool), total: pool.dice, lines },
    formula,
    faces,
    hits,
    verdict: { result, successes: result, success: result > 0, label: result > 0 ? "success" : "failure" },
  };
  return { roll, report };
}

/** A user who speaks for no creature rolls under their own name, which everyone may read. */
function partOfUser(report: RollReport): RollPart {
  const roller = { actor: "", name: game.user.name, knownTo: game.users.map(({ id }) => id) };
  return { type: "roll", id: foundry.utils.randomID(), report, roller };
}

export async function rollPool({ repeats, reason, ...pool }: PoolCommand): Promise<ChatMessage | undefined> {
  const [speaker] = actorsOf([...(canvas.tokens?.controlled ?? []), { actor: game.user.character }]);
  const rolls: Thrown[] = [];
  while (rolls.length < repeats) rolls.push(await throwPool(pool, speaker));
  const parts = rolls.map(({ report }) => (speaker ? rollPart(report, speaker) : partOfUser(report)));
  return postCard({ heading: { text: reason }, parts }, { speaker, visibility: chosenVisibility(), rolls });
}
