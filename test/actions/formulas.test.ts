/** The language of formulas, as docs/actions.md describes it. */
import { describe, expect, it } from "vitest";
import { evaluate } from "../../module/engine";
import { perform } from "../../module/rules";
import { add, conditions, foe, hero, refusal, rollOf, use } from "./cast";

const PLACE = { item: "Hook", field: "amount" };
const NAMES = { one: 1, two: 2, none: 0, "mental-bind": 7, mental: 100 };
const valueOf = (formula) => evaluate(formula, (name) => NAMES[name], PLACE);
const bracketed = (depth) => `${"(".repeat(depth)}1${")".repeat(depth)}`;

describe("a formula's value", () => {
  it.for([
    ["<", [1, 0, 0]],
    ["<=", [1, 1, 0]],
    [">", [0, 0, 1]],
    [">=", [0, 1, 1]],
    ["==", [0, 1, 0]],
    ["!=", [1, 0, 1]],
  ])("is 1 or 0 for the comparison %s", ([operator, expected]) => {
    expect([1, 2, 3].map((left) => valueOf(`${left} ${operator} 2`))).toEqual(expected);
  });

  it.for([
    ["&&", [0, 0, 0, 1]],
    ["||", [0, 1, 1, 1]],
  ])("reads any number but 0 as true in %s", ([operator, expected]) => {
    const formulas = [`0 ${operator} 0`, `0 ${operator} 5`, `5 ${operator} 0`, `5 ${operator} 5`];
    expect(formulas.map(valueOf)).toEqual(expected);
  });

  it("takes a sign or a negation before a term", () => {
    expect(["-@two", "+@two", "!@two", "!@none"].map(valueOf)).toEqual([-2, 2, 0, 1]);
  });

  it("skips the right side where it cannot matter", () => {
    expect(valueOf("@none == 0 || 6 / @none > 1")).toBe(1);
    expect(valueOf("@none > 0 && 6 / @none > 1")).toBe(0);
  });

  it("tells a hyphen inside a name from a minus sign", () => {
    expect(["@mental-bind", "@mental-bind-2", "@mental-1e1", "@mental-@two"].map(valueOf)).toEqual([7, 5, 90, 98]);
  });

  it("can hold more than ten names", () => {
    expect(valueOf(`${"@one + ".repeat(11)}@two`)).toBe(13);
  });
});

describe("a formula's limits", () => {
  it("are 300 characters", () => {
    expect(valueOf("1".padEnd(300))).toBe(1);
    expect(refusal(() => valueOf("1".padEnd(301)))).toMatchObject({
      code: "formulaTooLong",
      data: { ...PLACE, limit: 300 },
    });
  });

  it("are brackets 10 deep, however many stand side by side", () => {
    expect(valueOf(`${bracketed(10)} + ${bracketed(10)}`)).toBe(2);
    expect(refusal(() => valueOf(bracketed(11))).code).toBe("formulaTooDeep");
  });

  it.for(["min()", "floor(1, 2)", "sqrt(4)", "true", "null", "two", "1 & 2", "1 << 2", "1, 2", "$0", "@two + $0"])(
    "leave out %s",
    (formula) => {
      expect(refusal(() => valueOf(formula))).toMatchObject({ code: "formulaUnreadable", data: { formula } });
    },
  );

  it("leave out a number too large to hold", () => {
    expect(refusal(() => valueOf("1e308 * 10"))).toMatchObject({ code: "formulaTooLarge", data: PLACE });
  });

  it("let an amount be 10,000 and no more", () => {
    const fixed = (formula) => use({ fixed: formula }).row.successes;
    expect(fixed("100 * 100")).toBe(10_000);
    expect(refusal(() => fixed("100 * 100 + 1")).code).toBe("formulaTooLarge");
  });
});

describe("the names of an action", () => {
  const near = { distance: 2 };
  const strong = foe({ str: 7 });

  it("give the user's roll the target and its distance", () => {
    const action = { roll: { mode: "weaponry", bonus: "@target.str - @distance" } };
    const plain = rollOf({ roll: { mode: "weaponry" } }, hero(), { ...strong, ...near });
    expect(rollOf(action, hero(), { ...strong, ...near }).total).toBe(plain.total + 5);
  });

  it("give a fixed result the target and its distance", () => {
    expect(use({ fixed: "@target.str - @distance" }, near, { target: strong }).row.successes).toBe(5);
  });

  it("give the target's roll the user's result as well", () => {
    const action = { fixed: 4, resist: { name: "will", tn: "@successes + @target.str - @distance" } };
    expect(use(action, near, { target: strong }).row.resist.tn).toBe(9);
  });

  it("read 0 for a pool that the user has and the target lacks", () => {
    const mage = hero();
    mage.state = { ...mage.state, pools: [{ id: "mana", name: "Mana", max: 6 }] };
    const { target } = use({ does: [add("pain", "@user.mana - @target.mana")] }, {}, { user: mage });
    expect(conditions(target)).toEqual({ pain: 6 });
  });

  it("read 0 for a target when there is none", () => {
    const done = perform({ does: [add("pain", "2 + @target.str", { to: "user" })] }, hero());
    expect(conditions(done.user)).toEqual({ pain: 2 });
  });

  it.for([
    ["cost.0.amount", "@target.str", { cost: [{ track: "willpower", amount: "@target.str" }] }],
    ["area.radius", "@distance", { area: { radius: "@distance" } }],
    ["roll.bonus", "@successes", { roll: { mode: "weaponry", bonus: "@successes" } }],
    ["resist.penalty", "@margin", { fixed: 1, resist: { name: "will", penalty: "@margin" } }],
    ["does.0.amount", "@target.luck", { does: [add("pain", "@target.luck")] }],
    ["does.0.amount", "@sword.power", { does: [add("pain", "@sword.power")] }],
    ["does.0.amount", "@item.weight", { does: [add("pain", "@item.weight")] }],
  ])("do not let %s read %s", ([field, name, action]) => {
    expect(refusal(() => use(action))).toMatchObject({ code: "formulaUnknownName", data: { field, name } });
  });
});
