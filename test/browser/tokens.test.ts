import { describe, expect, it } from "vitest";
import { GENERATIONS } from "./harness";
import { add, cards, hero, monster, offer, startCombat, statuses, step, useTable } from "./table";

describe.each(GENERATIONS)("tokens and statuses that Foundry treats oddly, v%i", (generation) => {
  const table = useTable({ generation, paint: true });

  it("keeps a hidden creature off players' cards, though it once had a token in sight", async () => {
    const { gm } = table;
    const uuid = await gm.evaluate(async () => {
      const actor = await Actor.create({ name: "Lurker", type: "npc" });
      const data = [false, true].map((hidden) => ({ name: "Lurker", actorId: actor.id, actorLink: true, hidden }));
      const [seen] = await canvas.scene.createEmbeddedDocuments("Token", data);
      await seen.delete();
      return actor.uuid;
    });
    await offer(gm, [{ type: "add", condition: "prone" }], [uuid]);
    expect(await gm.evaluate(() => game.messages.contents.at(-1).system.parts[0].subject.hidden)).toBe(true);
  });

  it("keeps a hidden combatant's rolls and ways out off a turn card that players read", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada");
    const lurker = await monster(gm, "Lurker");
    await add(gm, ada, "burn", 1);
    await add(gm, lurker, "bleed", 1);
    await startCombat(gm, ada, lurker);
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).token.update({ hidden: true })), lurker);
    await step(gm, "nextTurn");
    await expect.poll(() => cards(player).last().innerText()).toContain("Burn: 1 damage");
    expect(await cards(player).last().innerText()).not.toMatch(/Bleed|A creature/);
    expect(await cards(gm).last().innerText()).toContain("Bleed: Staunch");
  });

  it("shows players no card that is offered to hidden creatures alone", async () => {
    const { gm, player } = table;
    const lurker = await monster(gm, "Lurker");
    await gm.evaluate(async (uuid) => {
      const actor = fromUuidSync(uuid);
      await actor.token.update({ hidden: true });
      await game.system.api.offer("points", [{ type: "add", condition: "pain", amount: 3, source: "Pit" }], [actor]);
    }, lurker);
    await offer(gm, [{ type: "add", condition: "prone" }], [lurker, await hero(gm, "Ada")]);
    const titles = (page) => cards(page).locator(".card-title").allTextContents();
    await expect.poll(() => titles(gm)).toEqual(["Pain 3 · Pit", "A test"]);
    await expect.poll(() => titles(player)).toEqual(["A test"]);
  });

  it("still draws a card after one of its tokens has been linked", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    const ghoul = await monster(gm, "Ghoul");
    await offer(gm, [{ type: "add", condition: "prone" }], [ada, ghoul]);
    await gm.evaluate(async (uuid) => {
      await fromUuidSync(uuid).token.update({ actorLink: true });
      for (const card of document.querySelectorAll("ordeal-card")) card.draw();
    }, ghoul);
    expect(await cards(gm).getByRole("button", { name: "Apply", exact: true }).count()).toBe(1);
  });

  it("takes homebrew that is named like a method of the list of statuses", async () => {
    const { gm } = table;
    await gm.evaluate(async () => {
      for (const condition of ["push", "find", "shove"]) {
        const system = { ruleset: "points", condition, definition: '{"counting":"state"}' };
        await Item.create({ name: condition, type: "condition", system });
      }
    });
    const ada = await hero(gm, "Ada");
    await add(gm, ada, "push");
    expect(await statuses(gm, ada)).toEqual(["push"]);
    expect(await gm.evaluate(() => CONFIG.statusEffects.some(({ id }) => id === "shove"))).toBe(true);
  });
});
