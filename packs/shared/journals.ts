/** The manual's page on each ruleset as a journal, with a journal page for each of its sections. */
import { existsSync, readFileSync } from "node:fs";
import { SYSTEM_ID } from "../../module/constants";
import { rulesetOf, rulesets } from "../../module/rulesets";
import type { PackDocument } from "../../tools/build/packs";
import { conditionWord, html, idIn, type Language, rulesetName } from "./documents";

/** Foundry's `JOURNAL_ENTRY_PAGE_FORMATS.HTML`. */
const HTML = 1;

const MANUALS = {
  en: (ruleset: string): string => `docs/rules/${ruleset}.md`,
  cn: (ruleset: string): string => `docs/rules/${ruleset}.zh.md`,
};

const GLANCE = {
  en: { name: "Conditions at a glance", head: "| Condition | Effect |" },
  cn: { name: "不良状态速查", head: "本页由模型翻译。\n\n| 不良状态 | 效果 |" },
};

const NOT_TRANSLATED = "这套规则的完整说明只有英文版，见后面各页。";

interface Section {
  name: string;
  markdown: string;
}

function sectionsOf(file: string): Section[] {
  // A link to another file of the manual leads nowhere in a journal, so only its text stays.
  const manual = readFileSync(file, "utf8")
    .replace(/\[([^[\]]+)\]\((?!https?:)[^)]*\)/g, "$1")
    .replace(/<!--.*?-->/g, "");
  return manual.split(/^(?=##? )/m).map((section) => {
    const [heading = "", ...body] = section.split("\n");
    return { name: heading.replace(/^#+ |`/g, "").trim(), markdown: body.join("\n") };
  });
}

function glanceAt(language: Language, ruleset: string): Section {
  const rows = rulesetOf(ruleset).conditions.map(
    ({ id }) => `| [[/condition ${id} ruleset=${ruleset}]] | ${conditionWord(language, ruleset, id, "text")} |`,
  );
  const { name, head } = GLANCE[language];
  return { name, markdown: [head, "|-|-|", ...rows].join("\n") };
}

/** Where the manual has no translation, the translated table of conditions leads, and the English follows. */
function sectionsIn(language: Language, ruleset: string): Section[] {
  const glance = glanceAt(language, ruleset);
  const manual = MANUALS[language](ruleset);
  if (existsSync(manual)) return [...sectionsOf(manual), glance];
  return [{ ...glance, markdown: `${NOT_TRANSLATED}${glance.markdown}` }, ...sectionsOf(MANUALS.en(ruleset))];
}

function journalOf(language: Language, ruleset: string): PackDocument {
  const pages = sectionsIn(language, ruleset).map(({ name, markdown }, index, all) => {
    // Two sections may share a heading.
    const twins = all.slice(0, index).filter((page) => page.name === name);
    return {
      _id: idIn(language, "page", ruleset, name, String(twins.length)),
      name,
      type: "text",
      sort: (index + 1) * 100_000,
      text: { format: HTML, content: html(markdown) },
    };
  });
  const flags = { [SYSTEM_ID]: { ruleset } };
  return { _id: idIn(language, "journal", ruleset), name: rulesetName(language, ruleset), pages, flags };
}

export function journals(language: Language): PackDocument[] {
  return Object.keys(rulesets)
    .filter((ruleset) => existsSync(MANUALS.en(ruleset)))
    .map((ruleset) => journalOf(language, ruleset));
}
