/** The scene of each ruleset's sample fight, with its tokens in place. */
import { FORMAT, SYSTEM_ID } from "../../module/constants";
import { MAP } from "../../tools/build/maps";
import type { PackDocument } from "../../tools/build/packs";
import type { SampleActor } from "../samples/types";
import { byRuleset, idIn, idOf, type Language } from "./documents";
import { actorOf, samplesOf } from "./samples";

/** Foundry's `GRID_TYPES.SQUARE`. */
const SQUARE = 1;

function tokensOf(language: Language, ruleset: string, sample: SampleActor): PackDocument[] {
  if (!sample.demo) return [];
  const { x, y, initiative, copies = 1 } = sample.demo;
  const { _id: actorId, name, prototypeToken } = actorOf(language, ruleset, sample);
  return Array.from({ length: copies }, (_, index) => {
    const _id = idOf("token", actorId, String(index));
    return {
      ...prototypeToken,
      _id,
      actorId,
      name: copies === 1 ? name : `${name} ${index + 1}`,
      x: (x + 2 * index) * MAP.cell,
      y: y * MAP.cell,
      ...(!prototypeToken.actorLink && { delta: { _id, system: {}, items: [], effects: [] } }),
      flags: { [SYSTEM_ID]: { format: FORMAT, initiative: initiative - index } },
    };
  });
}

function scenesOf(language: Language, ruleset: string): PackDocument[] {
  const { scene, actors } = samplesOf(ruleset);
  if (!scene) return [];
  const { width, height, cell } = MAP;
  const src = `systems/${SYSTEM_ID}/maps/${scene.map}.svg`;
  return [
    {
      _id: idIn(language, "scene", ruleset),
      name: language === "en" ? scene.name : scene.cn.name,
      width,
      height,
      padding: 0,
      background: { src },
      backgroundColor: "#14161a",
      thumb: src,
      // The sidebar takes the right of the window, so the view is centred to the right of the fight.
      initial: { x: width / 2 + cell, y: height / 2 + cell / 2, scale: 1 },
      grid: { type: SQUARE, size: cell, distance: 1, units: "m" },
      tokenVision: false,
      tokens: actors.flatMap((actor) => tokensOf(language, ruleset, actor)),
      flags: { [SYSTEM_ID]: { sampleFight: ruleset } },
    },
  ];
}

export function sampleScenes(language: Language): PackDocument[] {
  return byRuleset(language, "Scene", (ruleset) => scenesOf(language, ruleset));
}
