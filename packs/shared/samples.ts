/** Turns the samples of each ruleset into items and actors. */
import path from "node:path";
import { pathToFileURL } from "node:url";
import { FORMAT, iconPath, SYSTEM_ID } from "../../module/constants";
import { toPairs } from "../../module/data/stored";
import { apply, create, rulesets } from "../../module/rules";
import type { PackDocument } from "../../tools/build/packs";
import { listFiles } from "../../tools/files";
import type { Sample, SampleActor, SampleItem, Samples } from "../samples/types";
import { byRuleset, html, idIn, idOf, itemData, type Language } from "./documents";
import { inLanguage } from "./translation";

/** Foundry's `TOKEN_DISPLAY_MODES` and `TOKEN_DISPOSITIONS`. */
const HOVER = 30;
const OWNER = 40;
const ALWAYS = 50;
const HOSTILE = -1;
const FRIENDLY = 1;

const files: Samples[] = await Promise.all(
  listFiles("packs/samples")
    .filter((file) => file !== "types.ts")
    .map(async (file) => {
      const { href } = pathToFileURL(path.join("packs/samples", file));
      return ((await import(href)) as { default: Samples }).default;
    }),
);

/** All of a ruleset's samples, whichever files they are in. */
export function samplesOf(ruleset: string): Samples {
  const own = files.filter((file) => file.ruleset === ruleset);
  return {
    ruleset,
    items: own.flatMap(({ items }) => items),
    actors: own.flatMap(({ actors }) => actors),
    scene: own.find(({ scene }) => scene)?.scene,
  };
}

export const samples: Samples[] = Object.keys(rulesets).map(samplesOf);

/** One sample may name another, as a gun names its ammunition. */
function translated<Given extends Sample>(language: Language, ruleset: string, sample: Given): Omit<Given, "cn"> {
  const names = Object.fromEntries(samplesOf(ruleset).items.map(({ name, cn }) => [name, cn.name]));
  return inLanguage(language, sample, names);
}

function itemOf(language: Language, ruleset: string, sample: SampleItem): PackDocument {
  const { type, name, icon, description, effects = [], ...numbers } = translated(language, ruleset, sample);
  const img = iconPath(icon);
  return {
    _id: idIn(language, "item", ruleset, sample.name),
    name,
    type,
    img,
    system: { ...itemData(ruleset, description), ...numbers },
    effects: effects.map((effect, index) => ({ _id: idOf("effect", sample.name, String(index)), img, ...effect })),
  };
}

function creatureData(ruleset: string, sample: Omit<SampleActor, "cn">): object {
  const { traits, features = [], pools = [], specialties = [], commands = [], description } = sample;
  const state = commands.reduce((before, command, index) => apply(before, { id: `sample${index}`, ...command }).state, {
    ...create(ruleset, traits),
    features: features as readonly string[],
  });
  const pairs = { counters: toPairs(state.counters), resistances: toPairs(state.resistances) };
  return { ...state, ...pairs, pools, specialties, format: FORMAT, history: [], notes: html(description) };
}

/** Characters stand on cool grounds and monsters on warm ones, and neighbours in a list differ. */
const GROUNDS = { character: ["1f5670", "2a6150", "45458a", "3d5468"], npc: ["7a2530", "74401a", "5e2a5a", "4f4a24"] };

function portraitOf(ruleset: string, sample: SampleActor): string {
  const grounds = GROUNDS[sample.type];
  const index = samplesOf(ruleset).actors.indexOf(sample);
  return `systems/${SYSTEM_ID}/portraits/${grounds[index % grounds.length]}/${path.basename(sample.icon)}`;
}

export interface ActorDocument extends PackDocument {
  name: string;
  prototypeToken: { actorLink: boolean; [field: string]: unknown };
}

export function actorOf(language: Language, ruleset: string, sample: SampleActor): ActorDocument {
  const { type, demo, cells = 1 } = sample;
  const items = (sample.items ?? []).map((wanted) => {
    const item = samplesOf(ruleset).items.find((each) => each.name === wanted);
    if (!item) throw new Error(`${sample.name} carries "${wanted}", which is no sample item of ${ruleset}.`);
    return itemOf(language, ruleset, item);
  });
  const worded = translated(language, ruleset, sample);
  const img = portraitOf(ruleset, sample);
  const isCharacter = type === "character";
  const bar = (attribute: string): object => ({
    attribute: rulesets[ruleset]?.tracks.some((track) => track.bar === attribute) ? attribute : null,
  });
  return {
    _id: idIn(language, "actor", ruleset, sample.name),
    name: worded.name,
    type,
    img,
    system: creatureData(ruleset, worded),
    items,
    prototypeToken: {
      name: worded.name,
      texture: { src: img },
      width: cells,
      height: cells,
      actorLink: isCharacter,
      sight: { enabled: isCharacter },
      lockRotation: true,
      disposition: isCharacter ? FRIENDLY : HOSTILE,
      displayName: HOVER,
      displayBars: isCharacter ? ALWAYS : OWNER,
      bar1: bar("health"),
      bar2: bar("willpower"),
    },
    flags: demo?.owner ? { [SYSTEM_ID]: { demo: { owner: demo.owner } } } : {},
  };
}

export function sampleItems(language: Language): PackDocument[] {
  return byRuleset(language, "Item", (ruleset) =>
    samplesOf(ruleset).items.map((item) => itemOf(language, ruleset, item)),
  );
}

export function sampleActors(language: Language, type: SampleActor["type"]): PackDocument[] {
  return byRuleset(language, "Actor", (ruleset) =>
    samplesOf(ruleset)
      .actors.filter((actor) => actor.type === type)
      .map((actor) => actorOf(language, ruleset, actor)),
  );
}
