/** Names and prices, as both cards and stat blocks give them. */
import { LIMITS } from "../../engine";
import type { Findings } from "./findings";
import type { Passage } from "./passage";
import type { ItemValues } from "./values";

/** A Rank and points. A doubled letter is the same Rank, paid twice. */
export const RANKED_PRICE = /(?<![A-Z])(?<priceRank>[SABCD]{1,4})(?:级?支线)?\+\d+分?/;

/** The name as it was typed, without a heading's marks or the punctuation that leads to what follows it. */
export function nameOf(passage: Passage): string {
  const start = passage.matchAt(/[#*\n]{0,6}/, 0)?.end ?? 0;
  const end = passage.find(/[:;(,*\n]{1,4}$/)?.start ?? passage.text.length;
  const { typed } = passage.slice(start, Math.max(start, end));
  return typed.replace(/[\r\n]+/g, "").slice(0, LIMITS.name);
}

export function readName(passage: Passage, whole: Passage, findings: Findings): string {
  const name = nameOf(passage);
  if (name === "") findings.markMissing("nameMissing", whole);
  findings.read("name", passage);
  return name;
}

/** The Rank that a price gives. One in points alone gives none. */
export function readRank(price: Passage, findings: Findings): string | undefined {
  const match = price.find(RANKED_PRICE) ?? price.matchAt(/(?<priceRank>[SABCD])(?:级|$)/, 0);
  if (match) findings.read("rank", match.passage);
  return match?.groups.priceRank?.charAt(0);
}

export function newItem(type: ItemValues["type"], name: string, text?: Passage): ItemValues {
  return { type, name, text: text?.typed ?? "", stats: [], actions: [] };
}

/** The entries of a list as they were typed. Here a space does separate. */
export function typedList(passage: Passage): string[] {
  const entries = passage.typed.split(/[\s,，、;；。]+/).filter((entry) => entry !== "");
  return entries.slice(0, LIMITS.list).map((entry) => entry.slice(0, LIMITS.name));
}
