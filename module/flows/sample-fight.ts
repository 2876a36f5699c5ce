/** Sets up a ruleset's sample fight from the compendiums. What the world already has of it is left as it is. */
import { packDocuments } from "../data/compendiums";
import { OrdealError } from "../engine";
import { rulesetOf } from "../rulesets";
import { rulesetName } from "../text/terms";
import { enqueue } from "../writer/queue";
import { requireGM } from "../writer/rights";

const QUEUE = "sampleFight";

/** The scene's tokens name their actors by the ids that those have in the packs. */
const IMPORT = { keepId: true, clearFolder: true } as const;

async function importActors({ tokens }: Scene): Promise<void> {
  const samples = [...(await packDocuments("characters")), ...(await packDocuments("monsters"))];
  const missing = samples.filter(({ id }) => tokens.some(({ actorId }) => actorId === id) && !game.actors.has(id));
  const data = missing.map((actor) => game.actors.fromCompendium(actor, IMPORT));
  await Actor.implementation.createDocuments(data, { keepId: true });
}

async function importScene(ruleset: string): Promise<Scene> {
  const sample = (await packDocuments("scenes")).find(({ flags }) => flags.ordeal?.sampleFight === ruleset);
  if (!sample) throw new OrdealError("noSample", { name: rulesetName(ruleset) });
  await importActors(sample);
  const scene =
    game.scenes.get(sample.id) ??
    (await Scene.implementation.create(game.scenes.fromCompendium(sample, IMPORT), { keepId: true }));
  if (!scene) throw new OrdealError("writeRefused", { name: sample.name });
  return scene;
}

async function combatIn(scene: Scene): Promise<Combat> {
  const existing = game.combats.find((each) => each.scene === scene);
  if (existing) return existing;
  const combat = await Combat.implementation.create({ scene: scene.id, active: true });
  if (!combat) throw new OrdealError("writeRefused", { name: scene.name });
  const combatants = scene.tokens.map(({ id, actorId, flags }) => ({
    sceneId: scene.id,
    tokenId: id,
    actorId,
    initiative: flags.ordeal?.initiative,
  }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  return combat.startCombat();
}

/** Foundry draws a scene some time after it is activated, and never if the user has turned the canvas off. */
async function show(scene: Scene): Promise<void> {
  const isDrawn = !canvas.initialized || (canvas.ready && canvas.scene === scene);
  const drawn = isDrawn ? undefined : new Promise((resolve) => Hooks.once("canvasReady", resolve));
  if (!scene.active) await scene.activate();
  else if (!scene.isView) await scene.view();
  await drawn;
}

/** Selects the token whose turn it is. Unless the user has targeted one of its foes, it targets the nearest. */
function takeAim({ combatant, turns }: Combat): void {
  const attacker = combatant?.token;
  if (!attacker?.object) return;
  attacker.object.control({ releaseOthers: true });

  const distanceTo = ({ x, y }: TokenDocument): number => Math.hypot(x - attacker.x, y - attacker.y);
  const foes = turns
    .flatMap(({ token, isDefeated }) => (token && !isDefeated ? [token] : []))
    .filter(({ disposition }) => disposition !== attacker.disposition)
    .sort((one, other) => distanceTo(one) - distanceTo(other));
  if (!foes.some(({ object }) => object?.isTargeted)) foes[0]?.object?.setTarget(true, { releaseOthers: true });
}

export async function loadSampleFight(ruleset: string): Promise<Combat> {
  requireGM(game.user);
  const { id } = rulesetOf(ruleset);
  // In the queue, a second click waits, and then finds what the first has made.
  const scene = await enqueue(QUEUE, () => importScene(id));
  await show(scene);
  const combat = await enqueue(QUEUE, () => combatIn(scene));
  takeAim(combat);
  return combat;
}
