import { SYSTEM_ID } from "./constants";
import { nearestSetting, type SettingDefinition, type Settings } from "./engine";
import { DEFAULT_RULESET, rulesets } from "./rulesets";

const AUTOMATION = ["auto", "ask", "off"] as const;
export type Automation = (typeof AUTOMATION)[number];

export interface OwnSettings {
  /** For new actors. Each actor stores its own. */
  ruleset: string;
  ticks: Automation;
  saves: Automation;
  trustPlayers: boolean;
  rulesetChosen: boolean;
  /** The GM has had the card of things to try. */
  greeted: boolean;
  /** The latest world time that the rules have run to; `-1` until the clock first moves. */
  clockMark: number;
  /** Ties a world time to the rules' own time. `data/world-clock.ts` checks its shape. */
  clockAnchor: Record<string, unknown>;
  /** What deleted combats still owe their fighters, by their ids. `flows/combat-end.ts` checks its shape. */
  combatEndings: Record<string, unknown>;
  /** The format that the world was last migrated to. */
  format: number;
}

export function setting<K extends keyof OwnSettings>(key: K): OwnSettings[K] {
  return game.settings.get(SYSTEM_ID, key) as OwnSettings[K];
}

export async function saveSetting<K extends keyof OwnSettings>(key: K, value: OwnSettings[K]): Promise<void> {
  await game.settings.set<typeof SYSTEM_ID, keyof OwnSettings, undefined>(SYSTEM_ID, key, value);
}

/** The settings of all rulesets, as the engine takes them. */
export function ruleSettings(): Settings {
  const all = Object.values(rulesets).flatMap(({ settings = [] }) => settings);
  return Object.fromEntries(all.map((each) => [each.id, nearestSetting(each, game.settings.get(SYSTEM_ID, each.id))]));
}

function register(prefix: string, { id, initial, choices, range }: SettingDefinition, more: object = {}): void {
  const types = { string: String, number: Number, boolean: Boolean };
  game.settings.register(SYSTEM_ID, id, {
    name: `${prefix}${id}.name`,
    hint: `${prefix}${id}.hint`,
    scope: "world",
    config: true,
    type: types[typeof initial as keyof typeof types],
    default: initial,
    ...(choices && {
      choices: Object.fromEntries(choices.map((choice) => [choice, `${prefix}${id}.choices.${choice}`])),
    }),
    ...(range && { range: { ...range, step: 1 } }),
    ...more,
  });
}

export function registerSettings(onRulesChange: () => void): void {
  const own = "ORDEAL.Setting.";
  const names = Object.fromEntries(Object.keys(rulesets).map((id) => [id, `ORDEAL.${id}.name`]));
  register(own, { id: "ruleset", initial: DEFAULT_RULESET }, { choices: names });
  register(own, { id: "ticks", initial: "auto", choices: AUTOMATION });
  register(own, { id: "saves", initial: "ask", choices: AUTOMATION });
  register(own, { id: "trustPlayers", initial: false });
  for (const [id, initial] of Object.entries({ rulesetChosen: false, greeted: false, clockMark: -1, format: 0 })) {
    register(own, { id, initial }, { config: false, name: id, hint: "" });
  }
  for (const id of ["clockAnchor", "combatEndings"] as const) {
    game.settings.register(SYSTEM_ID, id, { scope: "world", config: false, type: Object, default: {} });
  }
  for (const { id, settings = [] } of Object.values(rulesets)) {
    for (const definition of settings) register(`ORDEAL.${id}.setting.`, definition, { onChange: onRulesChange });
  }
}
