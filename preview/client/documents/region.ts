import { Polygon, Rectangle } from "pixi.js";
import { type Data, fail } from "../../shared/data";
import type { ElevatedPoint } from "../canvas/grid";
import type { Collection } from "../core/collection";
import { only } from "../core/state";
import { ArrayField, SchemaField } from "../data/containers";
import { NumberField, StringField } from "../data/fields";
import { TypeDataModel } from "../data/model";
import { Document } from "./document";
import { EmbeddedField, ID, loose, type Schema, typed } from "./schema";
import type { Scene } from "./token";

export const REGION_VISIBILITY = { LAYER: 0, GAMEMASTER: 1, ALWAYS: 2 };

/** The only event here. */
export const REGION_EVENTS = { TOKEN_MOVE_IN: "tokenMoveIn" };

export class RegionBehaviorType extends TypeDataModel {
  static events: Record<string, (event: Data) => Promise<void>> = {};

  get behavior(): RegionBehavior {
    return this.parent as RegionBehavior;
  }
  get region(): RegionDocument {
    return this.behavior.region;
  }
}

export class RegionBehavior extends Document {
  static override documentName = "RegionBehavior";
  static override defineSchema(): Schema {
    return { ...ID(), ...typed("RegionBehavior"), ...loose({ name: "", disabled: false }) };
  }

  declare disabled: boolean;

  get region(): RegionDocument {
    return this.parent as RegionDocument;
  }
  get active(): boolean {
    return !this.disabled;
  }
}

/** The only shape here is a polygon. */
function shapeField(): SchemaField {
  return new SchemaField({
    type: new StringField({ required: true, choices: ["polygon"] }),
    points: new ArrayField(new NumberField({ required: true, nullable: false })),
  });
}

export class RegionDocument extends Document {
  static override documentName = "Region";
  static override defineSchema(): Schema {
    return {
      ...ID(),
      name: new StringField({ required: true, blank: false }),
      ...loose({ color: "#d9822b", locked: false, ...only(14, { levels: [] }) }),
      shapes: new ArrayField(shapeField()),
      elevation: new SchemaField(loose({ bottom: null, top: null })),
      visibility: new NumberField({ initial: REGION_VISIBILITY.LAYER, choices: Object.values(REGION_VISIBILITY) }),
      behaviors: new EmbeddedField("RegionBehavior"),
    };
  }

  declare readonly parent: Scene;
  declare color: string;
  declare shapes: { points: number[] }[];
  declare elevation: { bottom: number | null; top: number | null };
  declare visibility: number;
  declare behaviors: Collection<RegionBehavior>;

  get polygons(): Polygon[] {
    return this.shapes.map(({ points }) => new Polygon(points));
  }

  get bounds(): Rectangle {
    const points = this.shapes.flatMap((shape) => shape.points);
    const xs = points.filter((_, index) => index % 2 === 0);
    const ys = points.filter((_, index) => index % 2 === 1);
    const left = Math.min(...xs);
    const top = Math.min(...ys);
    return new Rectangle(left, top, Math.max(...xs) - left, Math.max(...ys) - top);
  }

  testPoint({ x, y, elevation }: ElevatedPoint): boolean {
    const { bottom, top } = this.elevation;
    const isAtHeight = elevation >= (bottom ?? -Infinity) && elevation <= (top ?? Infinity);
    return isAtHeight && this.polygons.some((polygon) => polygon.contains(x, y));
  }

  /** Runs on every client. */
  _handleEvent(event: Data & { name: string }): void {
    for (const { system } of this.behaviors.filter(({ active }) => active)) {
      if (!(system instanceof RegionBehaviorType)) fail("A behavior's model must extend RegionBehaviorType.");
      const { events } = system.constructor as typeof RegionBehaviorType;
      events[event.name]?.call(system, { ...event, region: this }).catch(reportError);
    }
  }
}
