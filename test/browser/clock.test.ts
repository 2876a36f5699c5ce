import { describe, expect, it } from "vitest";
import { rigDice, waitUntilReady } from "./harness";
import { add, apply, cardCount, cards, hero, idle, inspect, monster, notices, setSettings } from "./table";
import { startCombat, statOf, stateOf, step, useTable, valueOf } from "./table";

const HOUR = 3600;
const DAY = 24 * HOUR;

describe("the world's clock", () => {
  const table = useTable({ generation: 14 });
  const blind = (uuid, seconds) => add(table.gm, uuid, "blinded", 1, { duration: { seconds } });
  const timeLeft = async (uuid, page = table.gm) =>
    (await inspect(page, uuid)).conditions.blinded?.entries[0].remaining;
  const stored = (uuid) => table.gm.evaluate((uuid) => JSON.stringify(fromUuidSync(uuid).toObject()), uuid);

  async function advance(...spans: number[]) {
    for (const seconds of spans) {
      await table.gm.evaluate(async (seconds) => void (await game.time.advance(seconds)), seconds);
      await idle(table.gm);
    }
  }

  /** Lets a module veto every call of a hook while `work` runs, or only those for one document. */
  async function vetoing(hook: string, name: string, work: () => Promise<void>) {
    const id = await table.gm.evaluate(
      ([hook, name]) => Hooks.on(hook, (document) => !(document.key ?? document.name).startsWith(name)),
      [hook, name],
    );
    await work();
    await table.gm.evaluate(([hook, id]) => Hooks.off(hook, id), [hook, id]);
  }

  it("writes nothing until something happens, warns once, and shows the true time left", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada");
    await add(gm, ada, "bleed", 1);
    await blind(ada, 5);
    const before = await stored(ada);
    const count = await cardCount(gm);
    await advance(1, 1, 1);
    expect([await stored(ada), await cardCount(gm), await timeLeft(ada)]).toEqual([before, count + 1, 2]);
    await expect.poll(() => timeLeft(ada, player)).toBe(2);

    await advance(1, 1);
    expect([await timeLeft(ada), await cardCount(gm)]).toEqual([undefined, count + 2]);
    expect(await cards(gm).last().innerText()).not.toContain("does harm each round");
  });

  it("catches up before a command, and is passed over by Undo", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    await advance(HOUR);
    await blind(ada, HOUR);
    await advance(600);
    await add(gm, ada, "freeze", 2);
    await advance(3, 3);
    expect([await timeLeft(ada), await valueOf(gm, ada, "freeze")]).toEqual([2994, 1]);
    await gm.evaluate((uuid) => game.system.api.undo(fromUuidSync(uuid)), ada);
    expect([await timeLeft(ada), await valueOf(gm, ada, "freeze")]).toEqual([2994, 0]);
  });

  it("keeps the time left up to date on a player's open sheet", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada");
    await blind(ada, 5 * HOUR);
    await expect.poll(() => timeLeft(ada, player)).toBe(5 * HOUR);
    await player.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.render(true)), ada);
    await advance(2 * HOUR);
    await expect.poll(() => player.locator(".application.sheet").textContent()).toContain("3 h");
  });

  it("runs a span once for a creature whose write was vetoed, and when its own mark's was", async () => {
    const { gm } = table;
    const party = [await hero(gm, "Ada"), await hero(gm, "Bo")];
    for (const uuid of party) await add(gm, uuid, "freeze", 3);
    const freeze = () => Promise.all(party.map((uuid) => valueOf(gm, uuid, "freeze")));
    await vetoing("preUpdateActor", "Bo", () => advance(6));
    expect([await freeze(), await notices(gm)]).toEqual([[2, 3], expect.stringContaining("could not pass for Bo")]);
    await vetoing("preUpdateSetting", "ordeal.clockMark", () => advance(3));
    await vetoing("preUpdateSetting", "ordeal.clock", () => advance(2));
    await advance(1);
    expect(await freeze()).toEqual([1, 1]);
  });

  it("runs what was left when the GM is back", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    await blind(ada, 60);
    await vetoing("preUpdateActor", "Ada", () => advance(HOUR));
    expect(await valueOf(gm, ada, "blinded")).toBe(1);
    await gm.reload();
    await waitUntilReady(gm);
    await expect.poll(() => valueOf(gm, ada, "blinded")).toBe(0);
  });

  it("names a creature whose time cannot be run, and ages the others", async () => {
    const { gm } = table;
    const crowded = await hero(gm, "Crowded");
    const ada = await hero(gm, "Ada");
    await gm.evaluate(async (uuid) => {
      const entries = Array.from({ length: 500 }, (_, at) => ({ id: `e${at}`, condition: "lost", value: 1 }));
      await fromUuidSync(uuid).update({ system: { entries } });
    }, crowded);
    for (const uuid of [crowded, ada]) await apply(gm, uuid, { type: "beginJourney" });
    await advance(13 * HOUR);
    expect(await valueOf(gm, ada, "hunger-and-thirst")).toBe(1);
    expect(await notices(gm)).toContain("could not pass for Crowded");
    await apply(gm, crowded, { type: "remove", condition: "lost" });
    await expect.poll(() => valueOf(gm, crowded, "hunger-and-thirst")).toBe(1);
  });

  it("does not age an import or a new token for time that it never lived", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    const rat = await monster(gm, "Rat");
    const pattern = await gm.evaluate((uuid) => fromUuidSync(uuid).token.baseActor.uuid, rat);
    for (const uuid of [ada, pattern]) await blind(uuid, HOUR);
    const exported = await stored(ada);
    await advance(DAY);

    const copies = await gm.evaluate(
      async ([exported, ada, pattern]) => {
        const { _id, effects: _, ...data } = JSON.parse(exported);
        const imported = await Actor.create(data);
        await fromUuidSync(ada).update({ system: data.system });
        const token = await fromUuidSync(pattern).getTokenDocument({ x: 700, y: 700 });
        const [placed] = await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
        return [imported.uuid, ada, placed.actor.uuid];
      },
      [exported, ada, pattern],
    );
    await advance(600);
    expect(await Promise.all([...copies, rat].map((uuid) => timeLeft(uuid)))).toEqual([3000, 3000, 3000, undefined]);

    await gm.evaluate(async (pattern) => {
      const tokens = canvas.scene.tokens.filter(({ baseActor }) => baseActor.uuid === pattern);
      await canvas.scene.deleteEmbeddedDocuments(
        "Token",
        tokens.map(({ id }) => id),
      );
    }, pattern);
    await advance(60);
    expect(await timeLeft(pattern)).toBe(HOUR - 60);
  });

  it("counts a changed scene or setting only from its moment", async () => {
    const { gm } = table;
    const mark = (situation) =>
      gm.evaluate(
        async (situation) => void (await canvas.scene.update({ flags: { ordeal: { situation } } })),
        situation,
      );
    const ada = await hero(gm, "Ada");
    await mark(["cold"]);
    await add(gm, ada, "freeze", 3);
    await advance(2 * DAY);
    await mark([]);
    await advance(6);
    expect(await valueOf(gm, ada, "freeze")).toBe(2);

    await advance(2 * DAY);
    await setSettings(gm, { needs: true });
    await advance(11 * HOUR);
    expect((await inspect(gm, ada)).conditions).toEqual({});
    await advance(HOUR);
    expect(await valueOf(gm, ada, "hunger-and-thirst")).toBe(1);
    await setSettings(gm, { needs: false });
  });

  it("counts a combat's rounds once, and takes them back from bystanders on a rewind", async () => {
    const { gm } = table;
    const fighter = await monster(gm, "Fighter");
    const bystander = await hero(gm, "Ada");
    for (const uuid of [fighter, bystander]) await blind(uuid, HOUR);
    await advance(600);
    await add(gm, bystander, "freeze", 3);
    await startCombat(gm, fighter);
    const now = async () => [
      await timeLeft(fighter),
      await timeLeft(bystander),
      await valueOf(gm, bystander, "freeze"),
    ];
    const count = await cardCount(gm);
    await step(gm, "nextRound", "nextRound");
    expect(await now()).toEqual([2988, 2988, 1]);
    expect(await cards(gm).last().innerText()).toContain("Meanwhile");
    await step(gm, "previousRound", "previousRound");
    expect([await now(), await cardCount(gm)]).toEqual([[3000, 3000, 3], count]);
    await step(gm, "nextRound");
    expect(await now()).toEqual([2994, 2994, 2]);
  });

  it("takes a round back by the clock from a creature that has joined the combat since", async () => {
    const { gm } = table;
    const fighter = await monster(gm, "Fighter");
    const joiner = await hero(gm, "Ada");
    await gm.evaluate((uuid) => game.system.api.passRound([fromUuidSync(uuid)]), joiner);
    await blind(joiner, HOUR);
    await startCombat(gm, fighter);
    await step(gm, "nextRound");
    await gm.evaluate(async (uuid) => {
      const [{ id, actorId }] = fromUuidSync(uuid).getDependentTokens();
      await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, sceneId: canvas.scene.id, actorId }]);
    }, joiner);
    await step(gm, "previousRound");
    expect(await timeLeft(joiner)).toBe(HOUR);
  });

  it("lets a round pass by the clock for a creature whose write of it was vetoed", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    await blind(ada, HOUR);
    const round = (uuid) => game.system.api.passRound([fromUuidSync(uuid)]).catch(() => undefined);
    await vetoing("preUpdateActor", "Ada", () => gm.evaluate(round, ada));
    expect(await timeLeft(ada)).toBe(HOUR - 6);
  });

  it("gives no rest to a creature that is cold for all but its last hour", async () => {
    const { gm } = table;
    const bo = await hero(gm, "Bo", {}, "markers");
    await apply(gm, bo, { type: "damage", amount: 3, kind: "hits" });
    await add(gm, bo, "cold", 1, { duration: { seconds: 7 * HOUR } });
    await gm.evaluate((actor) => game.system.api.passTime(28_800, { length: "long", actors: [{ actor }] }), bo);
    expect([await statOf(gm, bo, "hits"), await valueOf(gm, bo, "cold")]).toEqual([5, 0]);
  });

  it("warns on a rest's card of a creature that bleeds through it", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    await add(gm, ada, "bleed", 1);
    await gm.evaluate((actor) => game.system.api.passTime(28_800, { length: "long", actors: [{ actor }] }), ada);
    await expect.poll(() => cards(gm).last().innerText()).toContain("does harm each round");
  });

  it("asks before a jump of over 30 days from outside", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    await blind(ada, HOUR);
    await advance(900 * DAY);
    await gm.getByRole("button", { name: "Only the date was set" }).click();
    await idle(gm);
    await advance(60);
    expect(await timeLeft(ada)).toBe(HOUR - 60);
    await advance(31 * DAY);
    await gm.getByRole("button", { name: "They lived through it" }).click();
    await expect.poll(() => valueOf(gm, ada, "blinded")).toBe(0);
  });

  it("passes no time in a rest while the window says that nobody is affected", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    await blind(ada, 12 * HOUR);
    await advance(8 * HOUR, -DAY);
    await gm.keyboard.press("Alt+t");
    await gm.getByRole("button", { name: /Long rest/ }).dblclick();
    await gm.getByText("for the next 16 h").waitFor();
    await idle(gm);
    expect(await timeLeft(ada)).toBe(4 * HOUR);
    await gm.getByRole("button", { name: "Count from now" }).click();
    await gm.getByRole("button", { name: "+1 h" }).click();
    await expect.poll(() => timeLeft(ada)).toBe(3 * HOUR);
  });

  it("rolls a rest's saves in one press, worst first, until the creature is clear", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", { sta: 4, res: 4, per: 4, survival: 1 });
    await add(gm, ada, "dazzle", 1);
    await add(gm, ada, "nausea", 2);
    await gm.evaluate((actor) => game.system.api.passTime(28_800, { length: "long", actors: [{ actor }] }), ada);
    const count = await cardCount(gm);
    await rigDice(gm, Array(100).fill(8));
    await cards(gm)
      .last()
      .getByRole("button", { name: /Roll all/ })
      .click();
    await expect.poll(async () => (await stateOf(gm, ada)).entries).toEqual([]);
    await idle(gm);
    expect([(await stateOf(gm, ada)).prompts, await cardCount(gm)]).toEqual([[], count]);
  });

  it("tells a macro who could not rest, and refuses a round for nobody", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    await apply(gm, ada, { type: "damage", amount: 50, kind: "aggravated" });
    const outcome = await gm.evaluate(async (actor) => {
      const { api } = game.system;
      const start = game.time.worldTime;
      const refusal = await api.passRound([]).catch(({ code }) => code);
      const moved = game.time.worldTime - start;
      const { results } = await api.passTime(900, { length: "short", actors: [{ actor }] });
      return [refusal, moved, results[0].events.map(({ key }) => key)];
    }, ada);
    expect(outcome).toEqual(["noTarget", 0, ["restForbidden"]]);
    expect(await statOf(gm, ada, "health")).toBe(0);
  });
});
