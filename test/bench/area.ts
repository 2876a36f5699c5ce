import { openWorld } from "../browser/harness";
import { giveItem, idle, monster } from "../browser/table";
import { type Figure, ratio, sideBySide } from "./measure";

const TARGETS = 20;

const HAILSTORM = {
  roll: { mode: "spell" },
  resist: { name: "reflex" },
  does: [
    { type: "damage", amount: "@margin" },
    { type: "add", condition: "freeze", amount: "@damage / 2", save: { name: "fortitude" } },
  ],
};

/** Uses the item, rolls for all NPCs and applies all rows. Gives the time up to the frame that shows the last step. */
async function castOn([item, count]: [string, number]): Promise<number> {
  const { api } = game.system;
  const settle = async () => {
    await api.idle();
    await new Promise((resolve) => setTimeout(resolve));
    await new Promise(requestAnimationFrame);
  };
  const find = (selector: string) => document.querySelector<HTMLElement>(`#chat ordeal-card ${selector}`);
  const pressAll = async (selector: string) => {
    for (let button = find(selector); button; button = find(selector)) {
      button.click();
      while (button.isConnected) await settle();
    }
  };

  await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  const old = canvas.scene.tokens.filter(({ name }) => name === "Rat").map(({ id }) => id);
  await canvas.scene.deleteEmbeddedDocuments("Token", old);
  const rat = (await game.actors.getName("Rat").getTokenDocument()).toObject();
  const places = Array.from({ length: count }, (_, at) => ({
    ...rat,
    x: (at % 10) * 100,
    y: 300 + Math.floor(at / 10) * 100,
  }));
  const targets = (await canvas.scene.createEmbeddedDocuments("Token", places)).map(({ actor }) => actor);
  await settle();
  // The user's dice succeed, and the targets' fail.
  let successes = 5;
  CONFIG.Dice.randomUniform = () => (successes-- > 0 ? 0.25 : 0.85);
  await globalThis.startCounting();

  const start = performance.now();
  await api.useItem(fromUuidSync(item), { quick: true, targets });
  while (!find(".action-row")) await settle();
  await pressAll(count === 1 ? ".due [data-press=ownRoll]" : "[data-press=rollNPCs]");
  await pressAll(count === 1 ? "[data-press=apply]" : "[data-press=applyAction]");
  await settle();
  const time = performance.now() - start;
  if (!targets.every((actor) => api.inspect(actor).conditions.freeze?.value === 2))
    throw new Error("It was not applied.");
  return time;
}

export async function measureArea(): Promise<Figure[]> {
  const world = await openWorld({ generation: 14 });
  const gm = await world.join("gm");
  const mage = await monster(gm, "Mage", { int: 4, occult: 3 });
  await monster(gm, "Rat", { sta: 5, dex: 2, athletics: 1, survival: 1 });
  const id = await giveItem(gm, mage, { type: "ability", name: "Hailstorm", system: { actions: [HAILSTORM] } });

  // tsx wraps each named function in a helper, which the page lacks.
  await gm.evaluate("globalThis.__name = (named) => named");
  let writes: string[] = [];
  await gm.exposeFunction("startCounting", () => void (writes = []));
  const session = await gm.context().newCDPSession(gm);
  await session.send("Network.enable");
  session.on("Network.webSocketFrameSent", ({ response }) => {
    const { operation } = JSON.parse(response.payloadData);
    if (operation) writes.push(`${operation.action} ${operation.type}`);
  });

  const sample = (count: number) => () => gm.evaluate(castOn, [`${mage}.Item.${id}`, count]);
  const times = await sideBySide(7, sample(1), sample(TARGETS));
  await idle(gm);
  await world.close();
  const updates = writes.filter((write) => /^update (?!ChatMessage)/.test(write)).length;
  const posted = writes.filter((write) => write === "create ChatMessage").length;
  return [
    ratio(`An area from use to Apply on ${TARGETS} targets, against 1`, times, 5),
    {
      work: `Its updates of creatures, and its cards`,
      measured: `${updates}, ${posted}`,
      bar: `${TARGETS}, 1`,
      holds: updates === TARGETS && posted === 1,
    },
  ];
}
