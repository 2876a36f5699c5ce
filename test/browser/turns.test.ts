import { describe, expect, it } from "vitest";
import { GENERATIONS, rigDice, targetTokens, waitUntilReady } from "./harness";
import {
  add,
  apply,
  cardCount,
  cards,
  giveItem,
  hero,
  idle,
  inspect,
  monster,
  pressButton,
  setSettings,
} from "./table";
import { startCombat, stateOf, statOf, step, typeResult, useTable, valueOf } from "./table";

const DAY = 86_400;

describe.each(GENERATIONS)("turns and the clock, v%i", (generation) => {
  const table = useTable({ generation });
  const clock = () => table.gm.evaluate(() => game.time.worldTime);
  const advance = async (seconds) => {
    await table.gm.evaluate(async (seconds) => void (await game.time.advance(seconds)), seconds);
    await idle(table.gm);
  };

  it("plays a fight of several rounds, with a rewind in it", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", { str: 4, dex: 3, per: 3, sta: 6, weaponry: 3, athletics: 1, survival: 1 });
    const ghoul = await monster(gm, "Ghoul", { sta: 8 });
    const torch = {
      type: "weapon",
      name: "Torch",
      system: { mode: "weaponry", kind: "lethal", inflicts: [{ type: "add", condition: "burn", amount: 3 }] },
    };
    const id = await giveItem(gm, ada, torch);
    await add(gm, ada, "bleed", 2);
    const start = await clock();
    await startCombat(gm, ada, ghoul);

    // Round 1. Ada staunches 1 of her 2 bleed, and hits: 4 + 3 dice against Defense 2.
    await expect.poll(async () => (await cards(player).last().innerText()).match(/Staunch/g)).toHaveLength(1);
    await pressButton(player, "Roll");
    await typeResult(player, 1);
    await expect.poll(() => valueOf(gm, ada, "bleed")).toBe(1);
    await targetTokens(player, "Ghoul");
    await rigDice(player, [8, 9, 2, 3, 4]);
    await player.evaluate(
      ([uuid, id]) => game.system.api.useItem(fromUuidSync(uuid).items.get(id), { quick: true }),
      [ada, id],
    );
    await expect.poll(() => cards(gm).last().innerText()).toMatch(/5d10[^]*Burn 0 → 3/);
    await pressButton(player, "Apply");
    await expect.poll(() => cards(gm).last().innerText()).toContain("waits for the GM");
    await pressButton(gm, "Apply");
    await expect.poll(() => statOf(gm, ghoul, "lethal")).toBe(2);

    await step(gm, "nextTurn");
    expect(await statOf(gm, ada, "lethal")).toBe(1);
    const midRound = [await stateOf(gm, ada), await stateOf(gm, ghoul)];

    // The ghoul burns for 3 as it finishes acting, and then the fire fades by 1.
    await step(gm, "nextTurn");
    const roundTwo = [await stateOf(gm, ada), await stateOf(gm, ghoul)];
    expect([await statOf(gm, ghoul, "lethal"), await valueOf(gm, ghoul, "burn"), await clock()]).toEqual([
      5,
      2,
      start + 6,
    ]);

    for (const isReloaded of [false, true, false]) {
      await step(gm, "previousTurn");
      expect([await stateOf(gm, ada), await stateOf(gm, ghoul), await clock()]).toEqual([...midRound, start]);
      if (isReloaded) await gm.reload().then(() => waitUntilReady(gm));
      await step(gm, "nextTurn");
      expect([await stateOf(gm, ada), await stateOf(gm, ghoul), await clock()]).toEqual([...roundTwo, start + 6]);
    }

    await step(gm, "nextTurn", "nextTurn", "nextRound");
    expect([
      await statOf(gm, ghoul, "lethal"),
      await valueOf(gm, ghoul, "burn"),
      await statOf(gm, ada, "lethal"),
    ]).toEqual([5 + 2 + 1, 0, 3]);
  });

  it("ticks nobody when initiative is rerolled, or a combatant comes or goes", async () => {
    const { gm } = table;
    const all = [await monster(gm, "A"), await monster(gm, "B"), await monster(gm, "C"), await monster(gm, "D")];
    for (const uuid of all) await add(gm, uuid, "burn", 1);
    await startCombat(gm, ...all.slice(0, 3));
    await step(gm, "nextTurn");
    const states = () => Promise.all(all.map((uuid) => stateOf(gm, uuid)));
    const before = await states();
    await rigDice(gm, [1, 2, 10]);
    await gm.evaluate(async (uuid) => {
      const { combat } = game;
      await combat.rollInitiative(combat.turns.map(({ id }) => id));
      const { token } = fromUuidSync(uuid);
      await combat.createEmbeddedDocuments("Combatant", [
        { tokenId: token.id, sceneId: token.parent.id, actorId: token.actorId, initiative: 99 },
      ]);
      await combat.turns.at(-1).delete();
      await combat.combatant.delete();
    }, all[3]);
    await idle(gm);
    expect(await states()).toEqual(before);
  });

  it("rolls initiative from the actor's check, halved for the deafened", async () => {
    const { gm } = table;
    const a = await monster(gm, "A", { dex: 3, com: 2 });
    const b = await monster(gm, "B", { dex: 3, com: 2 });
    await add(gm, b, "deafened");
    await startCombat(gm, a, b);
    await rigDice(gm, [6, 6]);
    const scores = await gm.evaluate(async () => {
      await game.combat.rollInitiative(game.combat.turns.map(({ id }) => id));
      return game.combat.turns.map(({ initiative }) => initiative);
    });
    expect(scores).toEqual([11, 5]);
  });

  it.each([
    ["first, before its turn", 0, 1, 2],
    ["first, during its turn", 0, 0, 3],
    ["last, before its turn", 1, 0, 2],
    ["last, during its turn", 1, 1, 3],
  ])("lets one round cover one whole turn of a bearer who is %s", async (_, place, gainedAt, turns) => {
    const { gm } = table;
    const pair = [await monster(gm, "A"), await monster(gm, "B")];
    await startCombat(gm, ...pair);
    if (gainedAt === 1) await step(gm, "nextTurn");
    await add(gm, pair[place], "held", 1, { duration: { rounds: 1 } });
    await step(gm, ...Array(turns - 1).fill("nextTurn"));
    expect(await valueOf(gm, pair[place], "held")).toBe(1);
    await step(gm, "nextTurn");
    expect(await valueOf(gm, pair[place], "held")).toBe(0);
  });

  it("ends what lasts until another creature's turn ends", async () => {
    const { gm } = table;
    const rogue = await monster(gm, "Rogue");
    const guard = await monster(gm, "Guard");
    await startCombat(gm, rogue, guard);
    await add(gm, guard, "held", 1, { duration: { until: "turnEnd", of: rogue } });
    await step(gm, "nextTurn");
    expect(await valueOf(gm, guard, "held")).toBe(0);
    await step(gm, "previousTurn");
    expect(await valueOf(gm, guard, "held")).toBe(1);
  });

  it("ticks round 1 of a second combat", async () => {
    const { gm } = table;
    const pair = [await monster(gm, "A"), await monster(gm, "B")];
    await add(gm, pair[0], "bleed", 1);
    for (const lethal of [1, 2]) {
      await startCombat(gm, ...pair);
      await step(gm, "nextTurn");
      expect(await statOf(gm, pair[0], "lethal")).toBe(lethal);
      await step(gm, "delete");
    }
  });

  it("ticks copies of one NPC apart, and leaves their base actor alone", async () => {
    const { gm } = table;
    const first = await monster(gm, "Rat", { sta: 6 });
    const copies = await gm.evaluate(async (uuid) => {
      const base = fromUuidSync(uuid).token.baseActor;
      const data = await Promise.all(
        [3, 5].map(async (x) => (await base.getTokenDocument({ x: x * 100, y: 100 })).toObject()),
      );
      return (await canvas.scene.createEmbeddedDocuments("Token", data)).map(({ actor }) => actor.uuid);
    }, first);
    await add(gm, copies[0], "bleed", 2);
    await add(gm, copies[1], "bleed", 5);
    await startCombat(gm, first, ...copies);
    await step(gm, "nextRound");
    await advance(DAY);
    expect(await Promise.all([first, ...copies].map((uuid) => statOf(gm, uuid, "lethal")))).toEqual([0, 2, 5]);
    expect(await gm.evaluate(() => game.actors.contents[0].toObject())).toMatchObject({
      system: { entries: [], counters: [] },
      effects: [],
    });
  });

  it("waits for a click under ask, and does nothing under off", async () => {
    const { gm } = table;
    const pair = [await monster(gm, "A"), await monster(gm, "B")];
    await add(gm, pair[0], "bleed", 2);
    await setSettings(gm, { ticks: "ask" });
    await startCombat(gm, ...pair);
    await step(gm, "nextTurn");
    expect(await statOf(gm, pair[0], "lethal")).toBe(0);
    await pressButton(gm, "Apply");
    await expect.poll(() => statOf(gm, pair[0], "lethal")).toBe(2);
    await step(gm, "previousTurn");
    expect(await statOf(gm, pair[0], "lethal")).toBe(0);
    await setSettings(gm, { ticks: "off" });
    await step(gm, "nextRound");
    expect(await statOf(gm, pair[0], "lethal")).toBe(0);
  });

  it("rewinds the answer to a turn's prompt with that turn, whether it was asked or automatic", async () => {
    const { gm } = table;
    const knight = await monster(gm, "Knight", {}, "wounds");
    const squire = await monster(gm, "Squire", {}, "wounds");
    await add(gm, knight, "bleeding", 2, { tn: 9 });
    await startCombat(gm, knight, squire);
    await step(gm, "nextTurn");
    const before = await stateOf(gm, knight);
    for (const saves of ["ask", "auto"]) {
      await setSettings(gm, { saves });
      await rigDice(gm, [1, 1], 6);
      await step(gm, "nextTurn");
      if (saves === "ask") await pressButton(gm, "Roll", ["Shift"]);
      await expect.poll(() => valueOf(gm, knight, "wounded")).toBe(2);
      await idle(gm);
      await step(gm, "previousTurn");
      expect(await stateOf(gm, knight)).toEqual(before);
    }
    await setSettings(gm, { saves: "off" });
    await step(gm, "nextTurn");
    expect((await stateOf(gm, knight)).prompts).toEqual([]);
  });

  it("plays a three-day journey without food", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", { sta: 3, str: 3 });
    await apply(gm, ada, { type: "beginJourney" });
    await advance(DAY / 2);
    expect(await valueOf(gm, ada, "hunger-and-thirst")).toBe(1);

    // Each day of it is a STA roll against Stamina 3, and the shortfall is fatigue.
    for (const [successes, fatigue] of [
      [3, 0],
      [1, 2],
      [0, 5],
    ]) {
      await advance(DAY);
      await pressButton(player, "Roll");
      await typeResult(player, successes);
      await expect
        .poll(async () => [await valueOf(gm, ada, "fatigue"), (await stateOf(gm, ada)).prompts])
        .toEqual([fatigue, []]);
    }
    await apply(player, ada, { type: "eat" });
    await gm.evaluate((actor) => game.system.api.passTime(900, { length: "short", actors: [{ actor }] }), ada);
    await pressButton(player, "Roll");
    await typeResult(player, 2);
    await expect
      .poll(async () => Object.entries((await inspect(gm, ada)).conditions).map(([id, { value }]) => [id, value]))
      .toEqual([["fatigue", 3]]);
  });

  it("sums up a month on one card, and harms nobody when the clock goes back", async () => {
    const { gm } = table;
    const party = [await hero(gm, "Ada"), await hero(gm, "Bo")];
    for (const uuid of party) await add(gm, uuid, "hunger-and-thirst");
    await apply(gm, party[0], { type: "damage", amount: 3, kind: "lethal" });
    const count = await cardCount(gm);
    await advance(30 * DAY);
    expect([await cardCount(gm), await statOf(gm, party[0], "lethal")]).toEqual([count + 1, 0]);
    expect(await cards(gm).last().innerText()).toContain("× 30");

    const before = await stateOf(gm, party[0]);
    await advance(-10 * DAY);
    await advance(10 * DAY);
    expect([await stateOf(gm, party[0]), await cardCount(gm)]).toEqual([before, count + 1]);
  });

  it("warns of a fire when time passes, and plays it out when a round does", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    await add(gm, ada, "burn", 2);
    await advance(60);
    expect([await statOf(gm, ada, "lethal"), await cards(gm).last().innerText()]).toEqual([
      0,
      expect.stringContaining("does harm each round"),
    ]);
    await gm.evaluate((uuid) => game.system.api.passRound([fromUuidSync(uuid)]), ada);
    expect([await statOf(gm, ada, "lethal"), await valueOf(gm, ada, "burn")]).toEqual([2, 1]);
  });
});
