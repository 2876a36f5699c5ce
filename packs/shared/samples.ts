/** Turns the samples of each ruleset into items and actors. */
import { existsSync } from "node:fs";
import path from "node:path";
import { FORMAT, iconPath, SYSTEM_ID } from "../../module/constants";
import { toPairs } from "../../module/data/stored";
import { apply, create, rulesets } from "../../module/rules";
import type { PackDocument } from "../../tools/build/packs";
import type { SampleActor, SampleItem, Samples } from "../samples/types";
import { byRuleset, html, idOf, itemData } from "./documents";

/** The demo lends the marker states to other rulesets, so a sample may bear them. */
export const SAMPLE_OPTIONS = { settings: { markers: true } };

/** Foundry's `TOKEN_DISPLAY_MODES` and `TOKEN_DISPOSITIONS`. */
const [HOVER, OWNER, ALWAYS] = [30, 40, 50];
const [HOSTILE, FRIENDLY] = [-1, 1];

export const samples: Samples[] = await Promise.all(
  Object.keys(rulesets)
    .map((ruleset) => new URL(`../samples/${ruleset}.ts`, import.meta.url))
    .filter((file) => existsSync(file))
    .map(async ({ href }) => ((await import(href)) as { default: Samples }).default),
);

const samplesOf = (id: string): Samples | undefined => samples.find(({ ruleset }) => ruleset === id);

function itemOf(ruleset: string, { type, name, icon, description, ...numbers }: SampleItem): PackDocument {
  const system = { ...itemData(ruleset, description), ...numbers };
  return { _id: idOf("item", ruleset, name), name, type, img: iconPath(icon), system };
}

function creatureData(ruleset: string, { traits, features = [], commands = [], description }: SampleActor): object {
  const state = commands.reduce(
    (before, command, index) => apply(before, { id: `sample${index}`, ...command }, SAMPLE_OPTIONS).state,
    { ...create(ruleset, traits), features: features as readonly string[] },
  );
  const pairs = { counters: toPairs(state.counters), resistances: toPairs(state.resistances) };
  return { ...state, ...pairs, format: FORMAT, history: [], notes: html(description) };
}

/** Characters stand on cool grounds and monsters on warm ones, and neighbours in a list differ. */
const GROUNDS = { character: ["1f5670", "2a6150", "45458a", "3d5468"], npc: ["7a2530", "74401a", "5e2a5a", "4f4a24"] };

function portraitOf(ruleset: string, sample: SampleActor): string {
  const grounds = GROUNDS[sample.type];
  const index = samplesOf(ruleset)?.actors.indexOf(sample) ?? 0;
  return `systems/${SYSTEM_ID}/portraits/${grounds[index % grounds.length]}/${path.basename(sample.icon)}`;
}

function actorOf(ruleset: string, sample: SampleActor): PackDocument {
  const { name, type, demo } = sample;
  const items = (sample.items ?? []).map((wanted) => {
    const item = samplesOf(ruleset)?.items.find((each) => each.name === wanted);
    if (!item) throw new Error(`${name} carries "${wanted}", which is no sample item of ${ruleset}.`);
    return itemOf(ruleset, item);
  });
  const img = portraitOf(ruleset, sample);
  const isCharacter = type === "character";
  const bar = (attribute: string): object => ({
    attribute: rulesets[ruleset]?.tracks.some((track) => track.bar === attribute) ? attribute : null,
  });
  return {
    _id: idOf("actor", ruleset, name),
    name,
    type,
    img,
    system: creatureData(ruleset, sample),
    items,
    prototypeToken: {
      name,
      texture: { src: img },
      actorLink: isCharacter,
      sight: { enabled: isCharacter },
      lockRotation: true,
      disposition: isCharacter ? FRIENDLY : HOSTILE,
      displayName: HOVER,
      displayBars: isCharacter ? ALWAYS : OWNER,
      bar1: bar("health"),
      bar2: bar("willpower"),
    },
    flags: demo ? { [SYSTEM_ID]: { demo } } : {},
  };
}

export function sampleItems(): PackDocument[] {
  return byRuleset("Item", (ruleset) => samplesOf(ruleset)?.items.map((item) => itemOf(ruleset, item)) ?? []);
}

export function sampleActors(type: SampleActor["type"]): PackDocument[] {
  return byRuleset("Actor", (ruleset) =>
    (samplesOf(ruleset)?.actors ?? []).filter((actor) => actor.type === type).map((actor) => actorOf(ruleset, actor)),
  );
}
