import { describe, expect, it } from "vitest";
import { GENERATIONS, waitUntilReady } from "./harness";
import { add, apply, cards, hero, idle, monster, offer, pressButton, refusal, startCombat } from "./table";
import { stateOf, statOf, step, useTable, valueOf } from "./table";

const lethal = (amount) => ({ type: "damage", amount, kind: "lethal" });

/** The code of the refusal that an undo meets. */
function undo(page, uuid, id?) {
  const run = ([uuid, id]) =>
    game.system.api.undo(fromUuidSync(uuid), id).then(
      () => "accepted",
      ({ code }) => code,
    );
  return page.evaluate(run, [uuid, id]);
}

describe.each([GENERATIONS[1]])("history, v%i", (generation) => {
  const table = useTable({ generation });
  const clock = () => table.gm.evaluate(() => game.time.worldTime);
  const undoButtons = (page) => cards(page).getByRole("button", { name: "Undo", exact: true });
  const reload = async () => {
    await table.gm.reload();
    await waitUntilReady(table.gm);
    await idle(table.gm);
  };
  const manyCommands = (uuid, count) =>
    table.gm.evaluate(
      async ([uuid, count]) => {
        for (let index = 0; index < count; index += 1)
          await game.system.api.apply(fromUuidSync(uuid), { type: "step", condition: "pain", by: index % 2 ? -1 : 1 });
      },
      [uuid, count],
    );

  it("undoes out of order twice, and counts a heal that did nothing at the time", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    const first = await apply(gm, ada, lethal(5));
    await apply(gm, ada, lethal(5));
    await undo(gm, ada, first.id);
    expect([await statOf(gm, ada, "lethal"), await statOf(gm, ada, "aggravated")]).toEqual([5, 0]);

    const cure = await apply(gm, ada, { type: "heal", amount: 5, kind: "lethal" });
    await apply(gm, ada, { type: "heal", amount: 2, kind: "lethal" });
    await undo(gm, ada, cure.id);
    expect(await statOf(gm, ada, "lethal")).toBe(3);
  });

  it("skips the cost of being attacked when no change is named", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    const defense = await statOf(gm, ada, "defense");
    await add(gm, ada, "pain", 1);
    await apply(gm, ada, { type: "attacked" });
    await undo(gm, ada);
    expect([await valueOf(gm, ada, "pain"), await statOf(gm, ada, "defense")]).toEqual([0, defense - 1]);
  });

  it("does not offer a card's Undo again, however long ago it was undone", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    await offer(gm, [lethal(3)], [ada]);
    await pressButton(gm, "Apply");
    await expect.poll(() => undoButtons(gm).count()).toBe(1);
    await undo(gm, ada);
    await manyCommands(ada, 64);
    expect(await undoButtons(gm).count()).toBe(0);
  });

  it("keeps a GM's tick from a player, ticks again after its undo and a rewind, and ticks for a cure that is undone", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada");
    await add(gm, ada, "bleed", 2);
    await startCombat(gm, ada, await monster(gm, "Rat"));
    await step(gm, "nextTurn");
    const tick = await gm.evaluate(() => `${game.combat.id}:1:${game.combat.turns[0].id}:turnEnd`);
    expect([await undo(player, ada, tick), await undo(gm, ada, tick)]).toEqual(["nothingToUndo", "accepted"]);
    await step(gm, "previousTurn", "nextTurn");
    expect(await statOf(gm, ada, "lethal")).toBe(2);

    const cure = await apply(gm, ada, { type: "remove", condition: "bleed" });
    await step(gm, "nextTurn", "nextTurn");
    await undo(gm, ada, cure.id);
    expect(await statOf(gm, ada, "lethal")).toBe(4);
  });

  it("leaves a fire out that was doused after the turn that is rewound", async () => {
    const { gm } = table;
    const rat = await monster(gm, "Rat", { sta: 6 });
    await add(gm, rat, "burn", 3);
    await startCombat(gm, rat);
    await step(gm, "nextTurn");
    await apply(gm, rat, { type: "remove", condition: "burn" });
    await step(gm, "previousTurn");
    expect([await valueOf(gm, rat, "burn"), await statOf(gm, rat, "lethal")]).toEqual([0, 0]);
  });

  it("rewinds an answer with its turn, and its card no longer offers Undo", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    await add(gm, ada, "bleed", 2);
    await startCombat(gm, await monster(gm, "Rat"), ada);
    await step(gm, "nextTurn");
    const { prompts } = await stateOf(gm, ada);
    await apply(gm, ada, { type: "resolve", prompt: prompts[0].id, result: 1 });
    expect(await valueOf(gm, ada, "bleed")).toBe(1);
    await step(gm, "previousTurn");
    expect(await valueOf(gm, ada, "bleed")).toBe(2);
    await expect.poll(() => cards(gm).last().innerText()).toContain("undone");
    expect(await undoButtons(gm).count()).toBe(0);
  });

  it("runs a step's ticks and its round once, when the GM is back from dropping out in the middle of it", async () => {
    const { gm } = table;
    const rats = [await monster(gm, "A"), await monster(gm, "B")];
    for (const rat of rats) await add(gm, rat, "bleed", 1);
    await startCombat(gm, ...rats);
    const start = await clock();
    await gm.evaluate(async (uuid) => {
      // This write never comes back, as if the link had dropped.
      fromUuidSync(uuid).update = () => new Promise(() => undefined);
      await game.combat.nextRound();
    }, rats[1]);
    await expect.poll(() => statOf(gm, rats[0], "lethal")).toBe(1);
    for (let returns = 0; returns < 2; returns += 1) {
      await reload();
      expect([await statOf(gm, rats[0], "lethal"), await statOf(gm, rats[1], "lethal")]).toEqual([1, 1]);
      expect(await clock()).toBe(start + 6);
    }
  });

  it.each([
    ["never comes back", () => new Promise(() => undefined)],
    ["is refused", async () => undefined],
  ])("ends a combat for a fighter whose write %s, once the GM is back", async (_, update) => {
    const { gm } = table;
    const rats = [await monster(gm, "A", {}, "markers"), await monster(gm, "B", {}, "markers")];
    await startCombat(gm, ...rats);
    for (const rat of rats) await add(gm, rat, "shaken");
    await gm.evaluate(`void (fromUuidSync("${rats[1]}").update = ${update})`);
    await gm.evaluate(async () => void (await game.combat.delete()));
    await expect.poll(() => valueOf(gm, rats[0], "shaken")).toBe(0);
    expect(await valueOf(gm, rats[1], "shaken")).toBe(1);
    await reload();
    expect(await valueOf(gm, rats[1], "shaken")).toBe(0);
    expect(await gm.evaluate(() => game.settings.get("ordeal", "combatEndings"))).toEqual({});
  });

  it("runs a tick at the next step, if its write was refused", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    await add(gm, ada, "bleed", 2);
    await startCombat(gm, ada, await monster(gm, "A"), await monster(gm, "B"));
    await gm.evaluate(() => void Hooks.once("preUpdateActor", () => false));
    await step(gm, "nextTurn");
    expect(await statOf(gm, ada, "lethal")).toBe(0);
    await step(gm, "nextTurn", "nextTurn");
    expect(await statOf(gm, ada, "lethal")).toBe(2);
  });

  it.each(["first", "last"])(
    "starts the next turn once when the current combatant, who is %s, leaves",
    async (place) => {
      const { gm } = table;
      const leaver = await monster(gm, "A", {}, "markers");
      const bleeder = await monster(gm, "B", {}, "markers");
      await startCombat(gm, ...(place === "first" ? [leaver, bleeder] : [bleeder, leaver]));
      if (place === "last") await step(gm, "nextTurn");
      await add(gm, bleeder, "bleeding", 4);
      await gm.evaluate(async () => void (await game.combat.combatant.delete()));
      await expect.poll(() => valueOf(gm, bleeder, "bleeding")).toBe(3);
      await gm.evaluate(() => game.combat.setInitiative(game.combat.combatant.id, 3));
      await idle(gm);
      expect(await valueOf(gm, bleeder, "bleeding")).toBe(3);
    },
  );

  it("keeps counters, prompts and records that it cannot read", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    const junk = {
      counters: [{ id: "lethal", value: -4 }, { id: 5 }],
      prompts: [{ kind: 7 }],
      history: [{ id: "old", change: "?" }],
    };
    await gm.evaluate(
      async ([uuid, system]) => {
        await fromUuidSync(uuid).update({ system });
        await fromUuidSync(uuid).sheet.render({ force: true });
      },
      [ada, junk],
    );
    await apply(gm, ada, lethal(1));
    expect(await statOf(gm, ada, "lethal")).toBe(1);
    const stored = await gm.evaluate((uuid) => fromUuidSync(uuid).system.toObject(), ada);
    for (const [key, items] of Object.entries(junk)) expect(stored[key]).toEqual(expect.arrayContaining(items));
  });

  it("leaves a token of a newer format alone, whatever its base actor's", async () => {
    const { gm } = table;
    const rat = await monster(gm, "Rat");
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).token.update({ "flags.ordeal.format": 99 })), rat);
    expect(await refusal(gm, rat, lethal(1))).toBe("newerFormat");
  });
});
