import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createToken, GENERATIONS, openWorld, selectTokens, waitUntilReady } from "./harness";
import { seriousFaults } from "./surfaces";

const HOUR = 3600;
const DAY = 86_400;

describe.each(GENERATIONS)("the GM's tools under v%i", (generation) => {
  let world, gm, ada, bo;
  const setting = (key) => gm.evaluate((key) => game.settings.get("ordeal", key), key);
  const set = (key, value) => gm.evaluate(([key, value]) => game.settings.set("ordeal", key, value), [key, value]);
  const now = () => gm.evaluate(() => game.time.worldTime);
  const apply = (uuid, command) =>
    gm.evaluate(([uuid, command]) => game.system.api.apply(fromUuidSync(uuid), command), [uuid, command]);
  const inspect = (uuid) => gm.evaluate((uuid) => game.system.api.inspect(fromUuidSync(uuid)), uuid);
  const time = () => gm.locator("#ordeal-time");
  const press = (name) => time().getByRole("button", { name }).click();

  beforeAll(async () => {
    world = await openWorld({ generation, ask: true });
    gm = await world.join("gm", { theme: generation === 13 ? "light" : "dark" });
  });
  afterAll(() => world.close());

  test("a new world asks once for its ruleset", async () => {
    await gm.getByRole("radio", { name: /wound/i }).first().check();
    expect(await gm.getByRole("radio").count()).toBe(5);
    expect(await seriousFaults(gm, ".ordeal-rulesets")).toEqual([]);
    await gm.getByRole("button", { name: "Play this ruleset" }).click();
    await expect.poll(() => setting("rulesetChosen")).toBe(true);
    expect(await setting("ruleset")).toBe("wounds");

    await gm.reload();
    await waitUntilReady(gm);
    await set("ruleset", "points");
    ada = await createToken(gm, { name: "Ada <b>", type: "character", owner: "player1" });
    bo = await createToken(gm, { name: "Bo", type: "character", owner: "player2" });
    // A command waits until the tab knows that it writes, as the question does.
    await apply(ada, { type: "track", track: "willpower", by: -1 });
    expect(await gm.getByRole("radio").count()).toBe(0);
  });

  test("time passes by a button or by any span, and a bad span is refused", async () => {
    await gm.keyboard.press("Alt+t");
    await press("+1 h");
    await expect.poll(now).toBe(HOUR);
    await time().getByLabel("Unit of time").selectOption("days");
    await time().getByLabel("How long").fill("1.5");
    await time().getByLabel("How long").press("Enter");
    await expect.poll(now).toBe(HOUR + 1.5 * DAY);
    await time().getByLabel("How long").fill("99999999");
    await press(/^Pass$/);
    await gm.getByText("must be at most").waitFor();
    expect(await now()).toBe(HOUR + 1.5 * DAY);
    expect(await seriousFaults(gm, "#ordeal-time")).toEqual([]);
  });

  test("a span that is being typed outlasts a redrawing of the window", async () => {
    const span = time().getByLabel("How long");
    await span.fill("1");
    await gm.evaluate(async () => void (await foundry.applications.instances.get("ordeal-time").render()));
    await gm.keyboard.type("2");
    expect(await span.inputValue()).toBe("12");
  });

  test("a long rest is for those who are ticked, each in their mode", async () => {
    await apply(bo, { type: "track", track: "willpower", by: -1 });
    const willpower = () => Promise.all([ada, bo].map(async (uuid) => (await inspect(uuid)).stats.willpower));
    const [first, second] = await willpower();
    const start = await now();
    await time().getByRole("checkbox", { name: "Bo" }).uncheck();
    await press(/Long rest/);
    await expect.poll(willpower).toEqual([first + 1, second]);
    expect(await now()).toBe(start + 8 * HOUR);

    await apply(ada, { type: "track", track: "willpower", by: -1 });
    await time().getByRole("checkbox", { name: "Bo" }).check();
    await time().getByLabel("How Ada <b> spends").selectOption("short-rests");
    await press(/Long rest/);
    await expect.poll(willpower).toEqual([first, second + 1]);
  });

  test("a rest that was only begun starts over after harm", async () => {
    await time().getByLabel("Only begin the rest").check();
    await press(/Long rest/);
    await time().getByText("resting, 8 h to go").first().waitFor();
    await press("+1 h");
    await expect.poll(() => time().getByText("resting, 7 h to go").count()).toBe(2);
    await apply(bo, { type: "damage", amount: 1 });
    await press("Finish the rest · 8 h");
    await expect.poll(() => time().getByText("resting,").count()).toBe(0);
  });

  test("a round is played for a selected monster too", async () => {
    const ghoul = await createToken(gm, { name: "Ghoul", type: "npc", x: 1, y: 5 });
    await apply(ghoul, { type: "add", condition: "bleed", amount: 1 });
    const { health } = (await inspect(ghoul)).stats;
    await selectTokens(gm, "Ghoul");
    await time().getByRole("checkbox", { name: "Ghoul" }).waitFor();
    await press("Play a round");
    await expect.poll(async () => (await inspect(ghoul)).stats.health).toBe(health - 1);
    await selectTokens(gm);
  });

  test("the party sets out with a day's food, goes hungry, and eats", async () => {
    const hungry = () =>
      Promise.all([ada, bo].map(async (uuid) => "hunger-and-thirst" in (await inspect(uuid)).conditions));
    await time().getByLabel("Days of food and water").fill("1");
    await press("Begin a journey");
    await time().getByRole("button", { name: "End the journey" }).waitFor();
    const start = await now();
    await press("+1 d");
    await expect.poll(now).toBe(start + DAY);
    expect(await hungry()).toEqual([false, false]);
    await press("+1 d");
    await expect.poll(hungry).toEqual([true, true]);
    await press("Eat and drink");
    await expect.poll(hungry).toEqual([false, false]);
  });

  test("the scene is marked, and the rules count from a clock that was set back", async () => {
    await press("Cold");
    await time().getByRole("button", { name: "Cold", pressed: true }).waitFor();
    expect(await gm.evaluate(() => canvas.scene.flags.ordeal.situation)).toEqual(["cold"]);
    await gm.evaluate(() => game.time.advance(-7200));
    await time().getByText("for the next 2 h").waitFor();
    await press("Count from now");
    await expect.poll(() => setting("clockMark")).toBe(await now());
    await gm.locator("[data-tool=ordealTime]").click();
    await time().waitFor({ state: "detached" });
  });

  describe("the self-check", () => {
    const check = () => gm.locator("#ordeal-self-check");
    const contents = () =>
      gm.evaluate(() => [game.time.worldTime, JSON.stringify([game.actors, game.scenes, game.combats, game.messages])]);

    /** Gives the steps that did not pass. */
    async function run() {
      const before = await contents();
      await check().getByRole("button", { name: "Run" }).click();
      await check().getByText("Running").waitFor();
      await check().getByRole("button", { name: "Copy" }).waitFor();
      expect(await contents()).toEqual(before);
      expect(await check().locator("[data-step]").count()).toBe(12);
      const failed = check().locator("[data-step]:not([data-status=pass])");
      return failed.evaluateAll((rows) => rows.map((row) => `${row.dataset.step}: ${row.lastElementChild.innerText}`));
    }

    test("passes, leaves the world as it was, and copies its report", async () => {
      await gm.evaluate(() => new (game.settings.menus.get("ordeal.selfCheck").type)().render({ force: true }));
      expect(await run()).toEqual([]);
      await check().getByRole("button", { name: "Copy" }).click();
      await gm.getByText("on your clipboard").waitFor();
      const report = await gm.evaluate(() => navigator.clipboard.readText());
      expect(report).toMatch(new RegExp(`Foundry ${generation}\\.[^]*modules: [^]*PASS add[^]*PASS cleanUp`));
      expect(await seriousFaults(gm, "#ordeal-self-check")).toEqual([]);
    });

    async function playBy(ruleset, ticks, saves) {
      for (const [key, value] of Object.entries({ ruleset, ticks, saves })) await set(key, value);
    }

    test("passes under another ruleset and other settings", async () => {
      await (generation === 13 ? playBy("wounds", "ask", "auto") : playBy("markers", "off", "auto"));
      expect(await run()).toEqual([]);
    });

    test("makes a scene of its own where none is in view, and skips the HUD", async () => {
      await (generation === 13 ? playBy("severity", "auto", "off") : playBy("ladders", "ask", "ask"));
      await gm.evaluate(() => void (canvas.scene = null));
      const unpassed = await run().finally(() => gm.evaluate(() => void (canvas.scene = game.scenes.active)));
      expect(unpassed).toEqual(["hud: Skipped: no scene in view"]);
    });

    test("names the steps that a broken Foundry fails, and still cleans up", async () => {
      await set("ticks", "auto");
      await gm.evaluate(() => {
        Hooks.on("preCreateActiveEffect", (effect) => !effect.flags.ordeal?.scratch);
        Combat.implementation.prototype.previousTurn = async () => undefined;
      });
      expect(await run()).toEqual([
        expect.stringMatching(/^effect: .*found .* expected/),
        expect.stringMatching(/^turn: .*found .* expected/),
      ]);
    });
  });

  test("a player has none of them, and nothing went wrong", async () => {
    const player = await world.join("player1");
    await player.keyboard.press("Alt+t");
    expect(await player.locator("#ordeal-time, [data-tool=ordealTime], [data-key='ordeal.selfCheck']").count()).toBe(0);
    expect(world.errors).toEqual([]);
  });
});
