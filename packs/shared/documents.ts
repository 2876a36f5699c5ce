/** What all packs are made with. */
import { createHash } from "node:crypto";
import { marked } from "marked";
import { FORMAT } from "../../module/constants";
import { rulesets } from "../../module/rulesets";
import { mergeLanguage, type Translations } from "../../tools/build/languages";
import type { PackDocument } from "../../tools/build/packs";

export type Language = "en" | "cn";

const TRANSLATIONS = { en: mergeLanguage("lang/en"), cn: mergeLanguage("lang/cn") };

/** The same in every build, so that links to a document outlive an update. */
export function idOf(...names: string[]): string {
  return createHash("sha256").update(names.join("/")).digest("hex").slice(0, 16);
}

/** A Chinese document has an id of its own, so that a world can hold it beside the English one. */
export function idIn(language: Language, ...names: string[]): string {
  return language === "en" ? idOf(...names) : idOf(language, ...names);
}

/** The text of a key under `ORDEAL`. */
function word(language: Language, key: string): string | undefined {
  const step = (group: Translations | string | undefined, name: string): Translations | string | undefined =>
    typeof group === "object" ? group[name] : undefined;
  const text = key.split(".").reduce(step, TRANSLATIONS[language].ORDEAL);
  return typeof text === "string" ? text : undefined;
}

export function rulesetName(language: Language, ruleset: string): string {
  return word(language, `${ruleset}.name`) ?? ruleset;
}

/** As in play: the ruleset's own word, or else the common one, or else the id. */
export function conditionWord(language: Language, ruleset: string, id: string, part: "name" | "text"): string {
  const key = `condition.${id}.${part}`;
  return word(language, `${ruleset}.${key}`) ?? word(language, `Common.${key}`) ?? id;
}

export function html(markdown: string): string {
  return marked.parse(markdown, { async: false }).trim();
}

export function itemData(ruleset: string, description: string): object {
  return { format: FORMAT, ruleset, description: html(description) };
}

/** Files each ruleset's documents in a folder of its name. */
export function byRuleset(
  language: Language,
  type: string,
  documentsOf: (ruleset: string) => PackDocument[],
): PackDocument[] {
  return Object.keys(rulesets).flatMap((ruleset, sort) => {
    const _id = idIn(language, "folder", type, ruleset);
    const documents = documentsOf(ruleset).map((document) => ({ ...document, folder: _id }));
    if (documents.length === 0) return [];
    const name = rulesetName(language, ruleset);
    return [{ _id, _key: `!folders!${_id}`, name, type, sorting: "a", sort }, ...documents];
  });
}
