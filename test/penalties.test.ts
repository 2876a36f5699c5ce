import { expect, test } from "vitest";
import { createContext, createState, View } from "../module/engine";
import { rulesetOf } from "../module/rulesets";
import { penaltiesOf } from "../module/ui/sheets/penalties";

function blindPenalties(...features: string[]) {
  const ruleset = rulesetOf("points");
  const entries = [{ id: "a", condition: "blinded", value: 1 }];
  const view = View.of({ ...createState(ruleset, {}), entries, features }, createContext(ruleset, {}));
  return penaltiesOf(view, view.conditions.get("blinded")!);
}

test("Blinded states each drawback once", () => {
  expect(blindPenalties()).toMatchObject([
    { op: "set", value: 0, keys: ["baseDefense", "dodgeDefense"], all: [] },
    { op: "halve", keys: ["speed"], all: [] },
    { op: "halveResult", any: ["physical"], all: [], none: [] },
    { op: "fail", any: ["sight", "lip-reading"], all: [], none: [] },
    { op: "halveResult", any: ["investigation"], all: [], none: ["listening"] },
  ]);
});

test("with blindsight, the same drawbacks hold only beyond its range", () => {
  expect(blindPenalties("blindsight")).toEqual(blindPenalties().map((each) => ({ ...each, all: ["beyond-senses"] })));
});

test("with blindsense, lip reading still fails and Skill rolls are spared within its range", () => {
  const withinRange = blindPenalties("blindsense").filter(({ all }) => all.length === 0);
  expect(withinRange).toMatchObject([
    { op: "halveResult", any: ["physical"], none: ["skill"] },
    { op: "fail", any: ["sight"], none: ["skill"] },
    { op: "fail", any: ["lip-reading"], none: [] },
  ]);
});
