/** Macros that are useful as they are, and short enough to serve as examples of `game.system.api`. */
import { iconPath } from "../../module/constants";
import type { PackDocument } from "../../tools/build/packs";
import { idIn, type Language } from "./documents";

const API = "const { api } = game.system;";
const SELECTED = "const actors = [...new Set(canvas.tokens.controlled.flatMap((token) => token.actor ?? []))];";

interface SampleMacro {
  names: Record<Language, string>;
  icon: string;
  lines: string[];
}

function macro(en: string, cn: string, icon: string, ...lines: string[]): SampleMacro {
  return { names: { en, cn }, icon, lines };
}

/** Ends a macro that has moved the clock. A card reports whatever happened, so this speaks only when there is none. */
const TELL_IF_NOTHING = 'if (!isPosted) ui.notifications.info(game.i18n.localize("ORDEAL.Clock.nothingHappened"));';

function rest(length: string): string[] {
  return [
    'const party = game.actors.filter((actor) => actor.type === "character" && actor.hasPlayerOwner);',
    'if (party.length === 0) return ui.notifications.warn(game.i18n.localize("ORDEAL.Clock.noParty"));',
    "// Rulesets differ, and a party waits for its slowest.",
    `const seconds = Math.max(...party.map(({ system }) => api.rulesets[system.ruleset].time.${length}));`,
    "const actors = party.map(({ uuid }) => ({ actor: uuid }));",
    `const { results } = await api.passTime(seconds, { length: "${length}", actors });`,
    `const rested = results.filter(({ events }) => events.some(({ key }) => key === "${length}Rest"));`,
    "const others = party.filter(({ uuid }) => !rested.some(({ actor }) => actor === uuid));",
    'const names = foundry.utils.escapeHTML(others.map(({ name }) => name).join(", "));',
    'if (names) ui.notifications.warn(game.i18n.format("ORDEAL.Clock.couldNotRest", { names }));',
  ];
}

const MACROS = [
  macro(
    "Undo the latest change to the selected",
    "撤销所选单位的最近一次改动",
    "icons/anticlockwise-rotation.svg",
    SELECTED,
    "for (const actor of actors) await api.undo(actor);",
  ),
  macro(
    "Clear the conditions of the selected",
    "清除所选单位的不良状态",
    "icons/broom.svg",
    SELECTED,
    "for (const actor of actors) {",
    "  // An implied condition has no entries, and ends with what holds it on.",
    "  const held = Object.entries(api.inspect(actor).conditions).filter(([, { entries }]) => entries.length > 0);",
    '  await api.apply(actor, { type: "batch", commands: held.map(([condition]) => ({ type: "remove", condition })) });',
    "}",
  ),
  macro(
    "Pass a round for the selected",
    "让所选单位度过一轮",
    "icons/stopwatch.svg",
    SELECTED,
    "const { isPosted } = await api.passRound(actors);",
    TELL_IF_NOTHING,
  ),
  macro(
    "Pass an hour",
    "度过一小时",
    "icons/sands-of-time.svg",
    "const { isPosted } = await api.passTime(60 * 60);",
    TELL_IF_NOTHING,
  ),
  macro("Short rest for the party", "全队短休", "icons/campfire.svg", ...rest("short")),
  macro("Long rest for the party", "全队长休", "icons/night-sleep.svg", ...rest("long")),
  macro("Load the sample fight", "载入示例战斗", "icons/crossed-swords.svg", "await api.loadSampleFight();"),
];

export function macros(language: Language): PackDocument[] {
  return MACROS.map(({ names, icon, lines }) => ({
    _id: idIn(language, "macro", names.en),
    name: names[language],
    type: "script",
    img: iconPath(icon),
    command: [API, ...lines].join("\n"),
  }));
}
