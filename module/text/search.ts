/** Finds things by their words in any of Ordeal's languages, whichever one the user reads. */
import { languages } from "../../system.json";
import { SYSTEM_ID } from "../constants";
import { folded } from "../formats/links";
import { conditionName } from "./terms";

let loading: Promise<void> | undefined;
const translations: object[] = [];

async function loadOtherLanguages(): Promise<void> {
  const others = languages.filter(({ lang }) => lang !== game.i18n.lang);
  const requests = others.map(({ path }) => foundry.utils.fetchJsonWithTimeout(`systems/${SYSTEM_ID}/${path}`));
  translations.push(...((await Promise.all(requests)) as object[]));
}

/** Fetches the other languages, once. Await it before a first search, which otherwise knows only the user's own. */
export function prepareSearch(): Promise<void> {
  loading ??= loadOtherLanguages().catch(console.warn);
  return loading;
}

/** Every language's word for an id of some kind, such as `condition` or `check`. */
export function wordsInEveryLanguage(ruleset: string, kind: string, id: string): string[] {
  const path = kind === "condition" ? `${kind}.${id}.name` : `${kind}.${id}`;
  return [`ORDEAL.${ruleset}.${path}`, `ORDEAL.Common.${path}`].flatMap((key) => {
    const own = game.i18n.has(key) ? game.i18n.localize(key) : undefined;
    const others = translations.map((language) => foundry.utils.getProperty(language, key));
    return [own, ...others].filter((word) => typeof word === "string");
  });
}

/** An empty query matches everything. */
export function matchesText(text: string, query: string): boolean {
  return folded(text).includes(folded(query));
}

export function matchesCondition(ruleset: string, id: string, query: string): boolean {
  void prepareSearch();
  const names = [id, conditionName(ruleset, id), ...wordsInEveryLanguage(ruleset, "condition", id)];
  return names.some((name) => matchesText(name, query));
}
