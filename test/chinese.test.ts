import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import journals from "../packs/rules-cn";
import { listFiles } from "../tools/files";

const read = (file: string) => readFileSync(file, "utf8");
const PAGES = ["README.zh.md", "docs/rules/points.zh.md"];

describe("the rules of Points in Chinese", () => {
  test("have the English page's headings, in its order", () => {
    // A comment under each Chinese heading holds the English one that it translates.
    const translated = [...read("docs/rules/points.zh.md").matchAll(/^(#+) .+\n(?:\n<!-- (.+) -->)?/gm)];
    const english = read("docs/rules/points.md").match(/^#+ .+/gm);
    expect(translated.map(([, level, original]) => `${level} ${original}`)).toEqual(english);
  });

  test("are a journal with no English page, and no Markdown left in it", () => {
    const { pages } = journals.find(({ flags }) => flags.ordeal.ruleset === "points");
    expect(pages.length).toBeGreaterThan(5);
    expect(pages[0].text.content).toContain("模型翻译");
    expect(pages.filter(({ name }) => !/\p{Script=Han}/u.test(name))).toEqual([]);
    expect(pages.filter(({ text }) => /\*\*|<!--/.test(text.content)).map(({ name }) => name)).toEqual([]);
  });
});

test.for(PAGES)("%s says at its top that it is model-translated", (file) => {
  expect(read(file).slice(0, 100)).toMatch(/模型翻译/);
});

test.for([
  ["致命伤害", "严重伤害"],
  ["自动成功", "附加成功"],
  ["穿甲", "破甲"],
  ["护甲", "盔甲"],
  ["专精", "专业"],
  ["机会骰", "机运骰"],
])("Points does not say %s for %s", ([wrong]) => {
  const others = ["ladders.json", "markers.json", "severity.json", "wounds.json"];
  const texts = listFiles("lang/cn").filter((file) => !others.includes(file));
  const files = [...PAGES, ...texts.map((file) => `lang/cn/${file}`)];
  expect(files.filter((file) => read(file).includes(wrong))).toEqual([]);
});
