import { describe, expect, it } from "vitest";
import { GENERATIONS, openWorld } from "./harness";
import { add, apply, cardCount, hero, idle, inspect, known, monster, notices, refusal, startCombat } from "./table";
import { stateOf, statOf, statuses, step, useTable, valueOf } from "./table";

const point = { type: "add", condition: "pain", amount: 1, stacking: true };

describe.each(GENERATIONS)("the one write path, v%i", (generation) => {
  const table = useTable({ generation, latency: 5 });

  it("loses no update when a GM and a player add without waiting", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", { sta: 10, res: 10 });
    await known(player, ada);
    const burst = (page) =>
      page.evaluate(
        ([uuid, point]) =>
          Promise.all([3, 4].map((amount) => game.system.api.apply(fromUuidSync(uuid), { ...point, amount }))),
        [ada, point],
      );
    await Promise.all([burst(gm), burst(player)]);
    expect(await valueOf(gm, ada, "pain")).toBe(14);
  });

  it("does nothing for an id that has run, even after its undo", async () => {
    const ada = await hero(table.gm, "Ada");
    await apply(table.gm, ada, { ...point, id: "once" });
    await apply(table.player, ada, { ...point, id: "once" });
    expect(await valueOf(table.gm, ada, "pain")).toBe(1);
    await table.gm.evaluate((uuid) => game.system.api.undo(fromUuidSync(uuid)), ada);
    await apply(table.gm, ada, { ...point, id: "once" });
    expect(await valueOf(table.gm, ada, "pain")).toBe(0);
  });

  it("makes one write for a point within a tier, and one of each kind for a crossing", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    await apply(gm, ada, point);
    const writes = (command) =>
      gm.evaluate(
        async ([uuid, command]) => {
          const seen = [];
          const hooks = [
            "updateActor",
            "createActiveEffect",
            "updateActiveEffect",
            "deleteActiveEffect",
            "createChatMessage",
          ];
          const ids = hooks.map((hook) => Hooks.on(hook, () => void seen.push(hook)));
          await game.system.api.apply(fromUuidSync(uuid), command);
          hooks.forEach((hook, index) => Hooks.off(hook, ids[index]));
          return seen;
        },
        [ada, command],
      );
    expect(await writes(point)).toEqual(["updateActor"]);
    // Severe pain brings unconscious, and that brings helpless.
    expect(await writes({ ...point, amount: 2 })).toEqual([
      "updateActor",
      "createActiveEffect",
      "createActiveEffect",
      "createChatMessage",
    ]);
  });

  it("undoes the actual change past a cap, and keeps an unrelated one", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    await add(gm, ada, "fatigue", 3, { stacking: true });
    const before = await stateOf(gm, ada);
    const { id } = await add(gm, ada, "fatigue", 7, { stacking: true });
    expect((await inspect(gm, ada)).traits).toMatchObject({ str: 1, dex: 1, sta: 2 });
    await add(gm, ada, "prone");
    await gm.evaluate(([uuid, id]) => game.system.api.undo(fromUuidSync(uuid), id), [ada, id]);
    const after = await stateOf(gm, ada);
    expect({ ...after, entries: after.entries.slice(0, 1) }).toEqual(before);
    expect(await statuses(gm, ada)).toEqual(["fatigue", "prone"]);
  });

  it("turns every write to a mirror into a command", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada");
    const on = (page, work) =>
      page.evaluate(`(${work})(fromUuidSync("${ada}")).then((result) => result?.name ?? result)`);
    await known(player, ada);
    expect(await on(player, (actor) => actor.toggleStatusEffect("prone"))).toBe("Prone");
    expect(await valueOf(gm, ada, "prone")).toBe(1);
    await on(player, (actor) => actor.effects.contents[0].update({ disabled: true }));
    expect([await valueOf(gm, ada, "prone"), await statuses(gm, ada)]).toEqual([0, []]);

    await on(gm, async (actor) =>
      ActiveEffect.create((await ActiveEffect.fromStatusEffect("dazed")).toObject(), { parent: actor, keepId: true }),
    );
    expect(await valueOf(gm, ada, "dazed")).toBe(1);
    await on(gm, (actor) => actor.effects.contents[0].delete());
    expect(await valueOf(gm, ada, "dazed")).toBe(0);

    await add(gm, ada, "nausea", 4);
    await on(gm, (actor) => actor.effects.find(({ name }) => name === "Nauseated").delete());
    expect(await statuses(gm, ada)).toEqual(["nausea", "nauseated"]);
    expect(await notices(gm)).toContain("Nauseated is held on by Nausea");
  });

  it("follows Foundry's special statuses, and mends mirrors after a direct edit", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", { sta: 4 });
    await add(gm, ada, "dazzle", 4);
    expect(await statuses(gm, ada)).toEqual(["dazzle"]);
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ "system.traits.sta": 2 })), ada);
    await expect.poll(() => statuses(gm, ada)).toEqual(["blind", "blinded", "dazzle"]);
    await apply(gm, ada, { type: "damage", amount: 7, kind: "aggravated" });
    expect(await statuses(gm, ada)).toContain("dead");
  });

  it("lets an effect move a threshold and a pool, and never saves it as the base", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", { sta: 2, res: 2 });
    await add(gm, ada, "nausea", 4);
    const changes = [
      ["system.traits.sta", "2"],
      ["system.rolls.attack", "3"],
    ].map(([key, value]) => ({ key, mode: 2, value }));
    await gm.evaluate(
      async ([uuid, changes]) =>
        void (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Belt", changes }])),
      [ada, changes],
    );
    await add(gm, ada, "prone");
    expect((await inspect(gm, ada)).conditions.nausea).toMatchObject({ tier: "mild", threshold: 6 });
    const check = await gm.evaluate(
      (uuid) => game.system.api.check(fromUuidSync(uuid), { traits: ["sta"], tags: ["attack"] }),
      ada,
    );
    expect(check.total).toBe(2 + 2 + 3 - 4);
    expect(check.modifiers.filter(({ label }) => label === "Belt").map(({ value }) => value)).toEqual([2, 3]);
    expect((await stateOf(gm, ada)).traits.sta).toBe(2);
  });

  it("edits Health from a token's bar", async () => {
    const { gm } = table;
    const ghoul = await monster(gm, "Ghoul");
    const bar = await gm.evaluate(async (uuid) => {
      await fromUuidSync(uuid).modifyTokenAttribute("health", -3, true);
      return fromUuidSync(uuid).token.getBarAttribute("bar1");
    }, ghoul);
    expect(bar).toMatchObject({ value: 4, max: 7, editable: true });
  });

  it("adds nothing to an immune creature by any route, and nothing appears later", async () => {
    const { gm } = table;
    const ghoul = await monster(gm, "Ghoul");
    const immune = (immunities) =>
      gm.evaluate(
        async ([uuid, immunities]) => void (await fromUuidSync(uuid).update({ system: { immunities } })),
        [ghoul, immunities],
      );
    await immune(["pain"]);
    for (const command of [
      point,
      { type: "expose" },
      { type: "set", value: 3 },
      { type: "step", by: 1 },
      { type: "increase" },
    ]) {
      await apply(gm, ghoul, { ...command, condition: "pain" });
    }
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).toggleStatusEffect("pain")), ghoul);
    await immune([]);
    expect(await stateOf(gm, ghoul)).toMatchObject({ entries: [], prompts: [] });
  });

  it("refuses bad input with a translated message, and changes nothing", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada");
    const ghoul = await monster(gm, "<b>Ghoul</b>");
    expect(await refusal(player, ada, { ...point, condition: "hiccups" })).toBe("unknownCondition");
    expect(await refusal(player, ada, { ...point, amount: -1 })).toBe("fieldTooSmall");
    expect(await refusal(player, ada, { ...point, amount: 0.5 })).toBe("fieldFractional");
    expect(await refusal(player, ghoul, point)).toBe("noRight");
    expect(await notices(player)).toContain("You may not change <b>Ghoul</b>.");
    expect(await gm.evaluate((point) => game.system.api.applyAll([], point).catch(({ code }) => code), point)).toBe(
      "noTarget",
    );
    expect([(await stateOf(gm, ada)).entries, (await stateOf(gm, ghoul)).entries, await cardCount(gm)]).toEqual([
      [],
      [],
      0,
    ]);
  });

  it("refuses a socket request that names another user, another's actor or nonsense", async () => {
    const { gm, player } = table;
    const ghoul = await monster(gm, "Ghoul");
    const answers = await player.evaluate(
      ([uuid, command]) => {
        const writer = game.users.activeGM.id;
        const job = { kind: "command", id: "forged", actors: [uuid], command };
        const jobs = [
          job,
          { ...job, user: writer },
          { kind: "time", seconds: 60 },
          { kind: "undo", actor: uuid },
          { kind: "rm" },
          null,
        ];
        return Promise.all(
          jobs.map(
            (job, index) =>
              new Promise((resolve) => {
                const ticket = `t${index}`;
                game.socket.on(
                  "system.ordeal",
                  (answer) => answer.ticket === ticket && resolve(answer.code ?? answer.type),
                );
                game.socket.emit("system.ordeal", { type: "job", ticket, writer, job, sender: writer, userId: writer });
              }),
          ),
        );
      },
      [ghoul, point],
    );
    expect(answers).toEqual(["noRight", "fieldUnknown", "gmOnly", "noRight", "fieldInvalid", "fieldInvalid"]);
    expect(await valueOf(gm, ghoul, "pain")).toBe(0);
  });

  it("keeps unknown and damaged entries, and the rest of the actor works", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    const odd = [
      { id: "a", condition: "gone-homebrew", value: 2 },
      { id: "b", condition: "pain", value: "many" },
    ];
    await gm.evaluate(
      async ([uuid, entries]) => void (await fromUuidSync(uuid).update({ system: { entries } })),
      [ada, odd],
    );
    await apply(gm, ada, point);
    expect(await valueOf(gm, ada, "pain")).toBe(1);
    expect(await gm.evaluate((uuid) => fromUuidSync(uuid).toObject().system.entries, ada)).toEqual(
      expect.arrayContaining(odd),
    );
  });

  it("leaves an actor of a newer format untouched", async () => {
    const { gm } = table;
    const uuid = await gm.evaluate(
      async () => (await Actor.create({ name: "Later", type: "character", system: { format: 99 } })).uuid,
    );
    expect(await refusal(gm, uuid, point)).toBe("newerFormat");
    expect((await stateOf(gm, uuid)).entries).toEqual([]);
  });

  it("tells modules before and after a change, and lets them stop it", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada");
    await player.evaluate(
      () => void Hooks.once("ordeal.applied", (actor, { events }) => (globalThis.heard = [actor.name, events[0].to])),
    );
    await apply(gm, ada, point);
    await expect.poll(() => player.evaluate(() => globalThis.heard)).toEqual(["Ada", 1]);
    await gm.evaluate(() => void Hooks.once("ordeal.preApply", () => false));
    expect(await refusal(player, ada, point)).toBe("vetoed");
    expect(await valueOf(gm, ada, "pain")).toBe(1);
  });
});

describe.each(GENERATIONS)("several GMs, v%i", (generation) => {
  it("ticks once with an assistant, without the first GM, and with one GM in two tabs", async () => {
    const world = await openWorld({ generation });
    const gm = await world.join("gm");
    const ghoul = await monster(gm, "Ghoul", { sta: 12 });
    const ada = await hero(gm, "Ada");
    await add(gm, ghoul, "bleed", 1);
    await startCombat(gm, ghoul, ada);
    const round = async (page, others, lethal) => {
      const cards = await cardCount(page);
      await step(page, "nextTurn");
      await expect.poll(() => cardCount(page)).toBe(cards + 1);
      for (const each of [page, ...others]) await idle(each);
      expect([await statOf(page, ghoul, "lethal"), await cardCount(page)]).toEqual([lethal, cards + 1]);
      await step(page, "nextTurn");
      await expect.poll(() => cardCount(page)).toBe(cards + 2);
    };

    const assistant = await world.join("assistant");
    await round(assistant, [gm], 1);
    await gm.close();
    await assistant.waitForFunction(() => game.user.isActiveGM);
    await round(assistant, [], 2);
    const second = await world.join("assistant");
    await round(second, [assistant], 3);
    await apply(second, ada, point);
    await assistant.close();
    await apply(second, ada, point);
    await round(second, [], 4);
    expect(await valueOf(second, ada, "pain")).toBe(2);

    // With no GM, an owner's client writes.
    const player = await world.join("player1");
    await second.close();
    await player.waitForFunction(() => !game.users.activeGM);
    await apply(player, ada, point);
    expect([await valueOf(player, ada, "pain"), await statuses(player, ada)]).toEqual([3, ["pain"]]);
    expect(world.errors).toEqual([]);
    await world.close();
  });
});
