import type { Specialty } from "../../module/data/specialties";
import type { Action, Command, CommandOf, EnergyPool } from "../../module/engine";

/** A sample's texts in Chinese. Its numbers are written once, with the English. */
export interface ChineseTexts {
  name: string;
  description: string;
  /** Each other English text of the sample, such as an action's name, with the Chinese that replaces it. */
  words?: Record<string, string>;
}

/** `icon` is `icons/<name>.svg`, by which the build finds the icons to bundle. */
export interface Sample {
  /** The document's id is made from it, so a released sample keeps its name. */
  name: string;
  icon: string;
  description: string;
  cn: ChineseTexts;
}

type Infliction = CommandOf<"add"> | CommandOf<"increase">;

/** An active effect as v13 stores it, which v14 also reads. */
export interface SampleEffect {
  name: string;
  changes: { key: string; mode: number; value: string }[];
  flags?: object;
}

interface Usable {
  actions?: Action[];
  inflicts?: Infliction[];
  rank?: string;
  power?: number;
  charges?: { value: number; max: string; recovery?: string };
  bulky?: boolean;
}

interface Attack extends Usable {
  type: "weapon" | "ability";
  /** An attack mode of the ruleset. An ability without one needs no attack roll. */
  mode?: string;
  traits?: string[];
  tags?: string[];
  bonus?: number;
  damage?: number;
  kind?: string;
  strength?: number;
  pierce?: { speed?: number; armor?: number; magic?: number };
  /** The English name of another sample item. */
  ammunition?: string;
  group?: string;
  category?: string;
}

interface Gear extends Usable {
  type: "gear";
  quantity?: number;
  consumable?: boolean;
}

interface Armor {
  type: "armor";
  armor?: number;
  rangedArmor?: number;
  shield?: number;
  protections?: { id: string; value: number }[];
  bulky?: boolean;
}

export type SampleItem = Sample & { effects?: SampleEffect[] } & (Attack | Gear | Armor);

/** An actor's part in its ruleset's sample fight. */
export interface Place {
  /** In grid cells. */
  x: number;
  y: number;
  initiative: number;
  /** Who plays it in the preview. */
  owner?: "player1" | "player2";
  /** Copies stand two cells apart in a row, and act one after another. */
  copies?: number;
}

export interface SampleActor extends Sample {
  type: "character" | "npc";
  traits: Record<string, number>;
  features?: string[];
  pools?: EnergyPool[];
  specialties?: Specialty[];
  /** Played in order to give the actor its conditions. */
  commands?: Command[];
  /** The English names of items of the same ruleset. */
  items?: string[];
  /** The side of its token, in grid cells. */
  cells?: number;
  demo?: Place;
}

/** The scene of a sample fight. */
export interface SampleScene {
  name: string;
  cn: { name: string };
  /** The name of a drawing in `tools/build/maps.ts`. */
  map: string;
}

/** What a file in this folder exports. A ruleset may have several files, of which one gives its scene. */
export interface Samples {
  ruleset: string;
  items: SampleItem[];
  actors: SampleActor[];
  scene?: SampleScene;
}
