import { describe, expect, it } from "vitest";
import { createContext } from "../../module/engine";
import { mentionsSecret, parseLink } from "../../module/formats/links";
import { rulesets } from "../../module/rulesets";
import { mergeLanguage } from "../../tools/build/languages";

const languages = ["en", "cn"].map((language) => mergeLanguage(`lang/${language}`).ORDEAL);

function wordsFor(ruleset, kind, id) {
  const entries = languages.flatMap((words) => words[ruleset]?.[kind]?.[id] ?? words.Common[kind]?.[id] ?? []);
  return entries.map((entry) => entry.name ?? entry);
}

const brew = (id, name, more = {}) => ({ id, name, ruleset: "points", counting: "sum", ...more });
const fields = [
  { id: "strain", type: "text" },
  { id: "depth", type: "number", min: 1 },
  { id: "saps", type: "trait" },
  { id: "becomes", type: "condition" },
];
const definitions = [
  brew("rot", "Rot", { fields }),
  brew("rot-2", "Rot (copy)"),
  brew("stage-2-rot", "Stage 2 Rot"),
  brew("agent-47", "Agent 47"),
  brew("degree", "3rd Degree Burn"),
  brew("shame", "Secret Shame"),
];
const contexts = Object.values(rulesets).map((ruleset) => createContext(ruleset, { definitions }));
const pointsFirst = contexts.toSorted((a, b) => Number(b.ruleset.id === "points") - Number(a.ruleset.id === "points"));
const read = (text) => parseLink(text, { contexts: pointsFirst, wordsFor });

describe("a link", () => {
  it.for([
    ["pain 3", { condition: "pain", amount: 3 }],
    ["secret 3 Pain stacking", { condition: "pain", amount: 3, secret: true, stacking: true }],
    ["Stage 2 Rot 3", { condition: "stage-2-rot", amount: 3 }],
    ["Stage 2 Rot", { condition: "stage-2-rot" }],
    ["Agent 47", { condition: "agent-47" }],
    ["Agent 47 2 lasting", { condition: "agent-47", amount: 2, lasting: true }],
    ["3rd degree burn 2", { condition: "degree", amount: 2 }],
    ["Secret Shame 2", { condition: "shame", amount: 2 }],
    ["Secret Shame secret", { condition: "shame", secret: true }],
    ["rot 2", { condition: "rot", amount: 2 }],
    ["rot-2", { condition: "rot-2" }],
    ["恶心3", { condition: "nausea", amount: 3 }],
    ["恶心３点　ｓｅｃｒｅｔ", { condition: "nausea", amount: 3, secret: true }],
    ["ＰＡＩＮ　１２　ｔｎ＝３", { condition: "pain", amount: 12, tn: 3 }],
    ["pain save=Will", { condition: "pain", save: { name: "will" } }],
    ["pain Save=意志豁免", { condition: "pain", save: { name: "will" } }],
    ["pain save=None", { condition: "pain", save: false }],
    ["pain until=TurnEnd", { condition: "pain", duration: { until: "turnEnd" } }],
    ["pain hours=1 minutes=30", { condition: "pain", duration: { seconds: 5400 } }],
    ["pain categories=Poison，magic", { condition: "pain", categories: ["poison", "magic"] }],
    ["pain source=「锈钉（Ａ）」", { condition: "pain", source: "锈钉（Ａ）" }],
    ["burn fire=Magical", { condition: "burn", data: { fire: "magical" } }],
    [
      "rot strain=12 depth=２ saps=Strength becomes=恶心",
      { condition: "rot", data: { strain: "12", depth: 2, saps: "str", becomes: "nausea" } },
    ],
  ])("reads %s", ([text, command]) => expect(read(text).command).toEqual({ type: "add", ...command }));

  it.for([
    ["", "noCondition"],
    ["3 secret", "noCondition"],
    ["pian 3", "noSuchCondition"],
    ["pain 3 4", "noSuchCondition"],
    ["rot-3", "noSuchCondition"],
    ["pain 0", "fieldTooSmall"],
    ["pain −3", "fieldTooSmall"],
    ["pain 1.5", "fieldFractional"],
    ["pain save=luck", "fieldInvalid"],
    ["pain route=post", "fieldInvalid"],
    ["pain categories=poison,cheese", "fieldInvalid"],
    ["pain hours=many", "fieldInvalid"],
    ["burn fire=wet", "fieldInvalid"],
    ["rot depth=0", "fieldTooSmall"],
    ["rot becomes=pian", "noSuchCondition"],
    ["pain colour=red", "fieldUnknown"],
    ["pain ruleset=chess", "unknownRuleset"],
  ])("refuses %s as it is read", ([text, code]) => expect(() => read(text)).toThrow(expect.objectContaining({ code })));

  it("refuses text of any great length", () => {
    expect(() => read("a ".repeat(20_000))).toThrow(expect.objectContaining({ code: "linkTooLong" }));
  });

  it.for(Object.keys(rulesets))("finds each condition of %s by its id and by both of its names", (ruleset) => {
    for (const { id } of rulesets[ruleset].conditions) {
      for (const name of [id, ...wordsFor(ruleset, "condition", id)]) {
        const { command } = read(`${name} 2 ruleset=${ruleset.toUpperCase()}`);
        expect([name, command.condition, command.amount]).toEqual([name, id, 2]);
      }
    }
  });

  it.for([
    ["pian secret, tn=3", true],
    ['pian source="nail secret', true],
    ["pian 3ＳＥＣＲＥＴ", true],
    ["pian Secret=yes", true],
    ["pian secret=false", false],
    ["pian 3", false],
  ])("that cannot be read, such as %s, is taken as secret: %s", ([text, isSecret]) => {
    expect(mentionsSecret(text)).toBe(isSecret);
  });
});
