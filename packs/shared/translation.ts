/** Puts a sample into a language, and leaves its numbers as they are. */
import type { Sample } from "../samples/types";
import type { Language } from "./documents";

/** The sample without its `cn`. In Chinese, each text that `cn` or `names` translates is replaced, however deep it lies. */
export function inLanguage<Given extends Sample>(
  language: Language,
  { cn, ...english }: Given,
  names: Readonly<Record<string, string>>,
): Omit<Given, "cn"> {
  if (language === "en") return english;
  const own = { [english.name]: cn.name, [english.description]: cn.description };
  const words = new Map(Object.entries({ ...names, ...cn.words, ...own }));
  const translate = (_key: string, value: unknown): unknown =>
    typeof value === "string" ? (words.get(value) ?? value) : value;
  return JSON.parse(JSON.stringify(english), translate) as Omit<Given, "cn">;
}
