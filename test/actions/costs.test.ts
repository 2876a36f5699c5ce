/** What an action costs, and what a boost adds. The hero has 10 Willpower. */
import { describe, expect, it } from "vitest";
import { chargeLimit, takesBoost } from "../../module/engine";
import { perform } from "../../module/rules";
import { add, hero, refusal, stat, viewOf } from "./cast";

const mage = { ...hero(), state: { ...hero().state, pools: [{ id: "mana", name: "Mana", max: 8 }] } };
const willpower = (amount) => ({ track: "willpower", amount });
const mana = (amount) => ({ track: "mana", amount });
const bow = { name: "Bow", charges: 3, quantity: 1, others: { Arrow: { quantity: 2 } } };

const pay = (cost, extras) => perform({ cost }, mage, [], { item: bow, ...extras });
const left = (cost, extras) => ["willpower", "mana"].map((id) => stat(pay(cost, extras).user, id));

describe("a cost from a track", () => {
  it("can take the last point", () => {
    expect(left([willpower(10)])).toEqual([0, 8]);
  });

  it("adds up with others from that track, and only with those", () => {
    expect(left([willpower(2), mana(3), willpower(4)])).toEqual([4, 5]);
    expect(refusal(() => pay([mana(5), mana(4)])).message).toBe("Bow costs 9 Mana, and there is only 8.");
  });

  it("needs a user that has the track, unless it comes to 0", () => {
    const rage = (amount) => [{ track: "Rage", amount }];
    expect(refusal(() => pay(rage(1))).message).toBe("Bow is paid from Rage, which its user does not have.");
    expect(left(rage(0))).toEqual([10, 8]);
  });
});

describe("a cost from an item", () => {
  const arrows = (amount) => ({ item: "quantity", of: "Arrow", amount });

  it("is listed once for each thing that is spent", () => {
    const { spent } = pay([{ item: "charges" }, arrows(1), { item: "quantity" }, { item: "charges", amount: 2 }]);
    expect(spent).toEqual([{ item: "charges", amount: 3 }, arrows(1), { item: "quantity", amount: 1 }]);
  });

  it("names what runs short", () => {
    expect(refusal(() => pay([arrows(2), arrows(1)])).message).toBe("Bow needs 3 of Arrow, and 2 are left.");
    expect(refusal(() => pay([{ item: "quantity", amount: 2 }])).data.resource).toBe("Bow");
  });

  it.for([bow, { name: "Sling" }, undefined])("cannot be paid with ammunition that is not there", (item) => {
    const error = refusal(() => pay([{ item: "quantity", of: "Bolt" }], { item }));
    expect(error).toMatchObject({ code: "costUsedUp", data: { resource: "Bolt", left: 0 } });
  });

  it("cannot be paid with no item", () => {
    expect(refusal(() => pay([{ item: "charges" }], { item: undefined })).code).toBe("costNoCharges");
  });

  it("has as many charges as a formula of the user and the item gives", () => {
    expect(chargeLimit("@user.int + @item.power", viewOf(mage), { power: 2 })).toBe(7);
    expect(refusal(() => chargeLimit("@margin", viewOf(mage), bow)).data).toMatchObject({
      item: "Bow",
      field: "charges.max",
    });
  });
});

describe("a boost", () => {
  it("is added to the first cost alone", () => {
    expect(left([mana("1 + 1"), willpower(1)], { boost: 3 })).toEqual([9, 3]);
  });

  it("is not added where any cost's formula reads it", () => {
    expect(left([mana(2), willpower("2 * @boost")], { boost: 3 })).toEqual([4, 6]);
  });

  it("is refused past its maximum", () => {
    const error = refusal(() => perform({ boost: { max: "@user.int" } }, mage, [], { item: bow, boost: 6 }));
    expect(error.message).toBe("Bow can be boosted by at most 5.");
  });

  it("is asked for if the action allows or reads one", () => {
    const actions = [{ boost: {} }, { does: [add("pain", "@boost")] }, { does: [add("pain", "@margin")] }];
    expect(actions.map(takesBoost)).toEqual([true, true, false]);
  });
});
