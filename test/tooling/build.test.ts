import { execFileSync } from "node:child_process";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { describe, expect, test } from "vitest";
import { mentionedIcons, writeIcons } from "../../tools/build/icons";
import { mergeLanguage } from "../../tools/build/languages";
import { writePack } from "../../tools/build/packs";
import { buildScript, CEILING_KB, scriptSize } from "../../tools/build/script";
import { compileStyles } from "../../tools/build/styles";
import { findChromium } from "../../tools/chromium";
import { contents, scratch } from "./scratch";

describe("the script", () => {
  test("is minified, and keeps class names", async () => {
    const folder = scratch({
      "package.json": { type: "module" },
      "other.ts": "export class OtherRoll {}",
      "entry.ts": `import { OtherRoll as Other } from "./other";
        class PoolRoll {}
        const longLocalName = [PoolRoll, Other];
        for (const each of longLocalName) console.log(each.name, longLocalName.length > 1 ? "kept" : "");`,
    });
    await buildScript(`${folder}/entry.ts`, folder);
    const output = execFileSync(process.execPath, [`${folder}/ordeal.js`], { encoding: "utf8" });
    expect(output).toBe("PoolRoll kept\nOtherRoll kept\n");
    expect(contents(folder)["ordeal.js"]).not.toContain("longLocalName");
  });

  test("stays under its ceiling", () => {
    expect(scriptSize("dist/ordeal")).toBeLessThanOrEqual(CEILING_KB);
  });

  test("is the one file that the manifest lists", () => {
    const files = contents("dist/ordeal");
    const { esmodules } = JSON.parse(files["system.json"]);
    expect(Object.keys(files).filter((file) => file.endsWith(".js"))).toEqual(esmodules);
  });
});

test("every style file is compiled once, with the tokens first", () => {
  const folder = scratch({ "_tokens.scss": ".t{top:0}", "apps/hud.scss": '@use "../tokens"; .h{.i{top:1px}}' });
  expect(compileStyles(folder)).toBe(".t{top:0}.h .i{top:1px}");
});

describe("a language", () => {
  test("is merged deeply from its files", () => {
    const folder = scratch({ "a.json": { A: { B: { c: "1" } } }, "b.json": { A: { "B.d": "2", e: "3" } } });
    expect(mergeLanguage(folder)).toEqual({ A: { B: { c: "1", d: "2" }, e: "3" } });
  });

  test.for([
    ["twice", { A: { b: "2" } }, /A\.b is defined twice: in .*a\.json and in .*b\.json/],
    ["as both text and prefix", { A: { b: { c: "2" } } }, /A\.b is defined twice/],
    ["as both text and dotted prefix", { "A.b.c": "2" }, /A\.b is defined twice/],
    ["as a number", { A: { c: 2 } }, /A\.c in .*b\.json is neither text/],
    ["in broken JSON", "{", /Cannot read .*b\.json/],
  ])("may not define a key %s", ([, second, message]) => {
    expect(() => mergeLanguage(scratch({ "a.json": { A: { b: "1" } }, "b.json": second }))).toThrow(message);
  });
});

describe("icons", () => {
  test("are found by their paths, leaving Foundry's own alone", () => {
    expect(mentionedIcons('"systems/ordeal/icons/skull-crack.svg" "icons/svg/skull.svg"')).toEqual(["skull-crack"]);
  });

  test("are written with a size, a colour and their credit", () => {
    const folder = scratch();
    writeIcons(["flame"], folder);
    expect(contents(folder)).toEqual({
      "flame.svg": expect.stringMatching(/^<svg [^>]*width="128" height="128".*fill="#fff"/),
      "CREDITS.txt": expect.stringContaining("CC BY 3.0"),
    });
  });

  test("must be in the set", () => {
    expect(() => writeIcons(["flame", "flmae"], scratch())).toThrow("no icon named flmae.");
  });
});

describe("a pack", () => {
  const options = { type: "Actor", coreVersion: "13.347" };
  const [a, b, c] = ["a", "b", "c"].map((letter) => letter.repeat(16));

  test("keeps embedded documents, each stamped with the oldest supported build", async () => {
    const folder = scratch();
    await writePack([{ _id: a, items: [{ _id: b, effects: [{ _id: c }] }] }], `${folder}/pack`, options);
    await extractPack(`${folder}/pack`, `${folder}/out`);
    const _stats = { coreVersion: "13.347" };
    expect(Object.values(contents(`${folder}/out`)).map((text) => JSON.parse(text))).toMatchObject([
      { _id: a, _stats, items: [{ _id: b, _stats, effects: [{ _id: c, _stats }] }] },
    ]);
  });

  test("refuses a malformed or repeated id", async () => {
    await expect(writePack([{ _id: "short", name: "Ghoul" }], scratch(), options)).rejects.toThrow(/Ghoul.*16 letters/);
    await expect(writePack([{ _id: a }, { _id: a }], scratch(), options)).rejects.toThrow(a);
  });
});

test("Chromium is taken from CHROMIUM_PATH, or else from PATH", () => {
  const PATH = scratch({ chromium: "", other: "" });
  expect(findChromium({ PATH })).toBe(`${PATH}/chromium`);
  expect(findChromium({ PATH, CHROMIUM_PATH: `${PATH}/other` })).toBe(`${PATH}/other`);
  expect(() => findChromium({ PATH, CHROMIUM_PATH: `${PATH}/none` })).toThrow("which is not there");
});
