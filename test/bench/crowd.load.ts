import { expect, it, onTestFinished } from "vitest";
import { crowd, retained } from "../browser/crowd";
import { idle, step } from "../browser/table";

it("holds on to no more after 500 changes of selection and a round among 100 afflicted tokens", async () => {
  const { world, gm } = await crowd(100);
  onTestFinished(world.close);

  async function playWith(selections) {
    await gm.evaluate((selections) => {
      const tokens = canvas.tokens.placeables;
      for (let index = 0; index < selections; index += 1) tokens[index % tokens.length].control();
      canvas.tokens.releaseAll();
    }, selections);
    await step(gm, "nextRound");
    await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => undefined));
    await idle(gm);
    return gm.evaluate(() => {
      const count = ({ children = [] }) => children.reduce((sum, child) => sum + count(child), 1);
      // Hook ids count up, so two of them tell how many listeners were added in between.
      return { shapes: count(canvas.stage), hookId: Hooks.once("neverCalled", () => undefined) };
    });
  }

  const first = await playWith(100);
  const { listeners } = await retained(gm);
  expect(await playWith(500)).toEqual({ shapes: first.shapes, hookId: first.hookId + 1 });
  await expect.poll(async () => (await retained(gm)).listeners).toBeLessThanOrEqual(listeners);
  expect(world.errors).toEqual([]);
});
