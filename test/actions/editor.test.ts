import { afterEach, describe, expect, it } from "vitest";
import { createContext, readAction, View } from "../../module/engine";
import { perform, rulesets } from "../../module/rules";
import samples from "../../packs/samples/points-actions";
import { add, after, attack, conditions, foe, hero, HURT, refusal, stat, use, wounds } from "./cast";
import { editorFor, enterInEditor, i18n } from "./editor-user";

const [FORTITUDE, REFLEX, WILL] = ["fortitude", "reflex", "will"].map((name) => ({ name }));
const WOUNDED = { if: "@damage > 0" };
const POOLS = [
  { id: "mana", name: "Mana", max: 9 },
  { id: "seeds", name: "Seeds", max: 6 },
];
const withPools = editorFor("points", POOLS);
const mage = () => ({ ...hero(), state: { ...hero().state, pools: POOLS } });
const mana = (amount) => [{ track: "Mana", amount }];

afterEach(() => (i18n.lang = "en"));

/** Each is an action, what was rolled, and the lethal damage and conditions that follow. All Attributes are 5. */
const ABILITIES = {
  "successes in an area, which fade": [
    {
      roll: { mode: "weaponry" },
      area: { radius: 5 },
      does: [add("freeze", "@successes", { save: REFLEX, fades: 1 })],
    },
    { result: 5, saved: { 0: 2 } },
    [0, { freeze: 3 }],
  ],
  "successes with a cap of their own, paid from a pool": [
    {
      cost: mana(5),
      roll: { traits: ["int", "occult"], bonus: 2, cap: "@user.int + @user.occult + 2" },
      area: { radius: 100, from: "token", affects: "enemies" },
      does: [add("paralysis", "@successes", { save: FORTITUDE })],
    },
    { result: 13, saved: { 0: 4 } },
    [0, { paralysis: 7 }],
  ],
  "points equal to the damage, with piercing and again": [
    {
      roll: { mode: "weaponry", tags: ["8-again"], pierce: { magic: 6 } },
      does: [
        HURT,
        add("freeze", "@damage", { save: FORTITUDE }),
        { type: "increase", condition: "freeze", amount: 2, ...WOUNDED },
      ],
    },
    { result: 4, saved: { 1: 1 } },
    [4, { freeze: 5 }],
  ],
  "half of an area's damage": [
    {
      roll: { mode: "weaponry" },
      resist: REFLEX,
      area: { radius: "10 + @user.willpowerMax" },
      does: [{ type: "damage", amount: "@margin" }, add("bleed", "@damage / 2")],
    },
    { result: 7, resisted: 2 },
    [5, { bleed: 2 }],
  ],
  "damage less a trait, for a charge": [
    {
      cost: [{ item: "charges" }],
      ...attack("firearms", HURT, add("entangle", "@damage - @target.dex", { save: false })),
    },
    { result: 7 },
    [7, { entangle: 2 }],
  ],
  "the shortfall of a save against the damage": [
    attack("brawl", HURT, add("nausea", "@damage", { save: FORTITUDE })),
    { result: 5, saved: { 1: 3 } },
    [5, { nausea: 2 }],
  ],
  "half a margin, with a further save": [
    {
      roll: { traits: ["man", "intimidation"] },
      resist: WILL,
      does: [add("dejection", "@margin / 2", { save: WILL })],
    },
    { result: 8, resisted: 1, saved: { 0: 1 } },
    [0, { dejection: 2 }],
  ],
  "an aura's margin": [
    {
      roll: { traits: ["str", "intimidation"] },
      resist: WILL,
      area: { radius: 50 },
      aura: {},
      does: [add("fear", "@margin", { save: false })],
    },
    { result: 6, resisted: 2 },
    [0, { fear: 4 }],
  ],
  "a trait less Legendary levels, for a scene": [
    {
      area: { radius: 30, affects: "enemies" },
      does: [
        add("fear", "@user.str - @target.legendary.res - @target.legendary.com", {
          save: WILL,
          duration: { scene: true },
        }),
      ],
    },
    { saved: { 0: 1 } },
    [0, { fear: 4 }],
  ],
  "the weapon's figure, on damage": [
    attack("weaponry", HURT, add("paralysis", "@item.damage", { save: FORTITUDE, stacking: true, ...WOUNDED })),
    { result: 1, saved: { 1: 1 } },
    [1, { paralysis: 3 }],
  ],
  "one save for two kinds, and a stun past the higher of two traits": [
    attack(
      "brawl",
      HURT,
      add("pain", 5, { save: WILL }),
      add("mental-bind", 5, { sharesSave: true }),
      add("stun", "@item.damage", { save: FORTITUDE, if: "@damage > max(@target.size, @target.sta)" }),
    ),
    { result: 6, saved: { 1: 7, 3: 1 } },
    [6, { "mental-bind": 3, stun: 3 }],
  ],
  "a poison with a save for each kind": [
    attack("firearms", ...["stun", "paralysis"].map((id) => add(id, 5, { save: FORTITUDE, categories: ["poison"] }))),
    { result: 1, saved: { 0: 1, 1: 3 } },
    [0, { stun: 4, paralysis: 2 }],
  ],
  "bands of distance, and a save by a bare trait": [
    {
      area: { radius: 10, from: "token" },
      does: [add("dazzle", "3 + 2 * (@distance <= 5)", { save: { traits: ["sta"] }, fades: 1 })],
    },
    { distance: 4, saved: { 0: 1 } },
    [0, { dazzle: 4 }],
  ],
  "points for some rounds, which spare machines": [
    {
      area: { radius: 20, from: "token" },
      does: [
        add("paralysis", 8, { save: FORTITUDE, duration: { rounds: 3 }, if: "0 == @target.is.construct" }),
        { type: "text", text: "It shuts down.", if: "0 < @target.is.construct" },
      ],
    },
    { saved: { 0: 2 } },
    [0, { paralysis: 6 }],
  ],
  "a zone of the power, whose second save loses the user's successes": [
    {
      cost: mana(5),
      roll: { mode: "weaponry" },
      resist: FORTITUDE,
      area: { radius: "@user.sta * 10", affects: "enemies" },
      zone: { duration: { scene: true } },
      does: [
        { type: "damage", amount: "@item.power - @resisted", types: ["cold"] },
        add("freeze", "@item.power", { stacking: true, save: { ...FORTITUDE, lostSuccesses: "@successes" } }),
      ],
    },
    { result: 3, resisted: 2, saved: { 1: 1 } },
    [4, { freeze: 5 }],
  ],
  "a zone with the roll as its DC, and a boost": [
    {
      cost: mana(1),
      boost: { max: 2 },
      roll: { mode: "spell" },
      resist: WILL,
      area: { radius: "@user.man * @item.power * 10", affects: "enemies" },
      zone: { on: ["turnStart", "enter"], duration: { rounds: "@item.power" } },
      does: [add("fear", "1 + @boost", { save: false, if: "@margin > 0", categories: ["mind-affecting"] })],
    },
    { result: 4, resisted: 3 },
    [0, { fear: 1 }],
  ],
};

describe("an ability that is entered in the editor", () => {
  it.for(Object.entries(ABILITIES))("%s", ([, [action, answers, expected]]) => {
    const [entered] = enterInEditor([action], withPools);
    expect(entered).toEqual(action);
    const { target } = use(entered, answers, { user: mage(), item: { damage: 4, power: 6, charges: 1 } });
    expect([wounds(target)[1], conditions(target)]).toEqual(expected);
  });

  it("either natural Defense or temporary Health, for rounds equal to a trait", () => {
    const duration = { rounds: "@user.int" };
    const actions = [
      { name: "Bark", does: [{ type: "bonus", key: "system.stats.naturalDefense", value: "@item.power", duration }] },
      { name: "Sap", does: [{ type: "track", track: "temporaryHealth", by: "@item.power", duration }] },
    ];
    const [barked, sapped] = enterInEditor(actions).map((action) => use(action, {}, { item: { power: 2 } }).target);
    expect([stat(barked, "defense"), stat(sapped, "temporaryHealth")]).toEqual([7, 2]);
  });

  it("a store that is filled at a price, and spent on cures or to soften a blow", () => {
    const seeds = [{ track: "Seeds" }];
    const negation = { type: "bonus", key: "system.stats.negation", value: 2, duration: { until: "damaged" } };
    const onUser = (...steps) => steps.map((step) => ({ ...step, to: "user" }));
    const actions = [
      { cost: seeds, boost: {}, does: onUser({ type: "cure", amount: "4 * (1 + @boost)" }) },
      { cost: seeds, does: onUser(negation) },
      {
        cost: mana(3),
        does: onUser({ type: "damage", amount: 1, unavoidable: true }, { type: "track", track: "Seeds", value: 6 }),
      },
    ];
    const [cure, soften, fill] = enterInEditor(actions, withPools);
    const run = (action, who, extras) => ({ ...who, state: perform(action, who, [], extras).user.state });
    const cured = run(cure, after(mage(), add("pain", 9)), { boost: 1 });
    expect([conditions(cured), stat(cured, "seeds")]).toEqual([{ pain: 1 }, 4]);
    const blow = { type: "damage", amount: 3 };
    expect(wounds(after(run(soften, cured), blow, blow))).toEqual([0, 4, 0]);
    const filled = run(fill, cured);
    expect([stat(filled, "seeds"), stat(filled, "mana"), wounds(filled)]).toEqual([6, 6, [0, 1, 0]]);
  });

  it("a margin that takes one kind of points before it gives another, and holds at the threshold", () => {
    const held = {
      type: "add",
      condition: "held",
      save: false,
      if: "@target.points.dejection >= @target.threshold.dejection",
    };
    const action = {
      roll: WILL,
      resist: WILL,
      does: [add("dejection", "@margin / 2", { stacking: true, save: false }), held],
    };
    const target = after(foe(), add("elation", 2));
    const [entered] = enterInEditor([action]);
    expect(conditions(use(entered, { result: 26, resisted: 2 }, { target }).target)).toMatchObject({
      dejection: 10,
      held: 1,
    });
  });
});

it.for([
  ["@damage / 0", "formulaDividesByZero"],
  ["max(1, 2 + @margin / 0)", "formulaDividesByZero"],
  [10_001, "formulaTooLarge"],
])("refuses the amount %j before the action is used", ([amount, code]) => {
  const context = createContext(rulesets.points);
  const read = () => readAction({ does: [add("pain", amount)] }, View.of(hero().state, context), { name: "Awl" });
  expect(refusal(read)).toMatchObject({ code, data: { item: "Awl", field: "does.0.amount" } });
});

it("holds a target against whoever uses the action", () => {
  const actions = [{ does: [{ type: "add", condition: "held", against: "user" }] }];
  expect(use(enterInEditor(actions)[0]).target.state.entries).toMatchObject([{ condition: "held", against: "hero" }]);
});

it("reads a sub-skill in a formula, whatever its script", () => {
  const user = hero({ "expression:歌唱": 3 });
  const action = { does: [add("charm", "@user.expression:歌唱 * 2-1", { save: false })] };
  expect(conditions(use(action, {}, { user }).target)).toEqual({ charm: 5 });
});

describe("the editor reaches", () => {
  it.for(samples.items.filter(({ actions }) => actions))("all of the sample $name", ({ actions }) => {
    expect(enterInEditor(actions, withPools)).toEqual(actions);
  });

  it("the rare fields", () => {
    const action = {
      name: "All at once",
      cost: [{ item: "quantity", of: "Bolt", amount: 2 }, { track: "Qi" }],
      roll: {
        mode: "archery",
        traits: ["per", "archery"],
        tn: 2,
        cap: false,
        pierce: { speed: 1, armor: "@user.str" },
      },
      area: { radius: 3, includesUser: true, separateAttacks: true },
      does: [
        {
          type: "damage",
          amount: 4,
          kind: "bashing",
          qualities: ["silver"],
          portion: { amount: 2, kind: "aggravated" },
        },
        { type: "damage", amount: 1, trait: "sta" },
        add("burn", 2, { data: { fire: "malicious" }, duration: {}, tn: 3, save: { penalty: "@successes" } }),
        add("pain", 2, {
          duration: { until: "turnStart", of: "user" },
          source: "Barb",
          route: "injury",
          boundTo: "burn",
        }),
        add("stun", 2, { duration: { rounds: 2, until: "damaged" }, secret: true, lasting: true, note: "Deep" }),
        { type: "remove", condition: "fear", amount: 2, stacking: false, source: "Ghost", if: "@margin > @target.res" },
        { type: "cure", conditions: ["pain"], categories: ["poison"] },
        { type: "track", track: "willpower", by: "-@margin" },
        { type: "regenerate", amount: 2, kind: "bashing", duration: { seconds: 300 } },
        { type: "bonus", key: "system.traits.str", value: 2, op: "multiply", duration: { seconds: "@user.int * 60" } },
        { type: "endure", condition: "pain", amount: "@user.pre" },
      ],
    };
    expect(enterInEditor([action])).toEqual([action]);
  });
});

describe.for(Object.keys(rulesets))("in %s", (ruleset) => {
  it.for(["en", "cn"])("each choice of a new action and a new step has words in %s", (language) => {
    i18n.lang = language;
    const controlsOf = editorFor(ruleset);
    const start = { actions: [{ cost: [{}], does: [{ type: "add" }] }] };
    const drafts = [...controlsOf(start).values()].flatMap((slot) => {
      return slot.control.type === "choice" ? slot.control.choices.map(({ id }) => slot.draftWith(id)) : [];
    });
    const texts = drafts.flatMap((draft) => {
      const slots = controlsOf(draft);
      return [
        slots.get("actions").control.summary(draft.actions[0]),
        ...[...slots.values()].map(({ control }) => control.label),
      ];
    });
    expect(drafts.length).toBeGreaterThan(30);
    expect(texts.filter((text) => /undefined|ORDEAL|@/.test(text))).toEqual([]);
  });
});
