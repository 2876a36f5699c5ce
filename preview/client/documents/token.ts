import { asData, type Data, isData } from "../../shared/data";
import { type ElevatedPoint, type GridData, SquareGrid } from "../canvas/grid";
import type { Token } from "../canvas/token";
import type { Collection } from "../core/collection";
import { canvas, game, host, only, ui } from "../core/state";
import { getProperty, randomID } from "../core/utils";
import { ObjectField, SchemaField } from "../data/containers";
import { NumberField } from "../data/fields";
import type { Actor } from "./actor";
import { reload } from "./backend";
import type { Combatant } from "./combatant";
import { type Descendants, Document, documentClass, type Veto } from "./document";
import { REGION_EVENTS, type RegionDocument } from "./region";
import { EmbeddedField, ID, loose, OWNED, type Schema } from "./schema";
import type { User } from "./user";

export interface Bar {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

type Position = ElevatedPoint & { width: number; height: number };

interface Movement {
  id: string;
  method: "api";
  origin: Position;
  /** Where the token goes on to, if a region has cut its move in two. */
  rest?: Point;
}

interface Point {
  x: number;
  y: number;
}

/** How long the animation of a move's first part takes, in milliseconds. */
const CHECKPOINT_PAUSE = 400;

/** The latest move of each token. A new one stops what was left of the one before. */
const latestMoves = new WeakMap<TokenDocument, string>();

/** The fields that a token shares with its actor's prototype. */
export function appearance(): Schema {
  const bar = (attribute: string | null = null): SchemaField => new SchemaField(loose({ attribute }));
  return {
    ...loose({ name: "", displayName: 0, displayBars: 0, actorLink: false, disposition: -1, width: 1, height: 1 }),
    ...loose({ lockRotation: false, rotation: 0, alpha: 1, sight: {}, light: {}, ring: {}, turnMarker: {} }),
    ...loose({ detectionModes: [], occludable: {}, movementAction: null }),
    texture: new SchemaField(
      loose({ src: "icons/svg/mystery-man.svg", scaleX: 1, scaleY: 1, tint: "#ffffff", fit: "contain" }),
    ),
    bar1: bar(host.manifest.primaryTokenAttribute),
    bar2: bar(host.manifest.secondaryTokenAttribute),
  };
}

export class TokenDocument extends Document {
  static override documentName = "Token";
  static override defineSchema(): Schema {
    return {
      ...ID(),
      ...appearance(),
      ...loose({ actorId: null, x: 0, y: 0, elevation: 0, sort: 0, hidden: false, locked: false }),
      ...loose({ ...only(14, { level: null }) }),
      delta: new ObjectField({ nullable: true }),
    };
  }

  static async createCombatants(
    tokens: TokenDocument[],
    { combat = game.combat as Document | null } = {},
  ): Promise<Document[]> {
    const target =
      combat ?? (await documentClass("Combat").createDocuments([{ scene: canvas.scene?.id, active: true }]))[0];
    const data = tokens
      .filter((token) => !token.inCombat)
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
    return target?.createEmbeddedDocuments("Combatant", data) ?? [];
  }

  static getTrackedAttributeChoices({ bar }: { bar: string[][] }): Data[] {
    return bar.map((path) => ({ group: "Attribute Bars", value: path.join("."), label: path.join(".") }));
  }

  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare disposition: number;
  declare texture: { src: string };
  declare _synthetic: Actor | undefined;

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }
  get isLinked(): boolean {
    return this.actorLink;
  }
  get object(): Token | null {
    return (this.parent === canvas.scene && canvas.tokens.get(this.id)) || null;
  }
  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this.id)[0] ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }

  get actor(): Actor | null {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    if (!this._synthetic) {
      const value = new (documentClass("Actor"))(this._actorSource(), { parent: this, lenient: true });
      Object.defineProperty(this, "_synthetic", { value, configurable: true });
    }
    return this._synthetic ?? null;
  }

  _actorSource(): Data | undefined {
    return host.store.actorOf(host.store.read(this.uuid) ?? this._source);
  }

  _reloadActor(): void {
    if (!this._synthetic || this.actorLink || !this.baseActor) return;
    reload(this._synthetic, this._actorSource());
    this._synthetic.render();
  }

  override toObject(source = true): Data {
    // Writes to the synthetic actor reach the store without reloading the scene.
    return { ...super.toObject(source), delta: structuredClone((host.store.read(this.uuid) ?? this._source).delta) };
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }
  hasStatusEffect(id: string): boolean {
    return this.actor?.statuses.has(id) ?? false;
  }

  getBarAttribute(bar: string, { alternative }: { alternative?: string } = {}): Bar | null {
    const attribute = alternative ?? getProperty(this, `${bar}.attribute`);
    if (typeof attribute !== "string" || !this.actor) return null;
    const found = getProperty(this.actor.system, attribute);
    const stored = (path: string): boolean => this.actor?._model?.schema.getField(path) instanceof NumberField;
    if (typeof found === "number") return { type: "value", attribute, value: found, editable: stored(attribute) };
    if (!isData(found) || !("value" in found && "max" in found)) return null;
    return {
      type: "bar",
      attribute,
      value: Number(found.value),
      max: Number(found.max),
      editable: stored(`${attribute}.value`),
    };
  }

  getCenterPoint({ x, y, elevation, width, height }: Position = this): ElevatedPoint {
    const size = this.parent?.grid.size ?? 0;
    return { x: x + (width * size) / 2, y: y + (height * size) / 2, elevation };
  }

  testInsideRegion(region: RegionDocument, position: Position = this): boolean {
    return region.testPoint(this.getCenterPoint(position));
  }

  override _preUpdate(changes: Data, options: Data, user: User): Veto {
    if (["x", "y", "elevation"].some((key) => key in changes)) {
      const { x, y, elevation, width, height } = this;
      const movement: Movement = { id: randomID(), method: "api", origin: { x, y, elevation, width, height } };
      const destination = { x: Number(changes.x ?? x), y: Number(changes.y ?? y) };
      const checkpoint = this._firstCheckpoint(movement.origin, destination);
      if (checkpoint) {
        Object.assign(changes, checkpoint);
        movement.rest = destination;
      }
      options._movement = { ...asData(options._movement), [this.id]: movement };
    }
    return super._preUpdate(changes, options, user);
  }

  /** As in Foundry, a move halts where it enters a region that has a behavior, and goes on in another update. */
  _firstCheckpoint(origin: Position, destination: Point): Point | undefined {
    const regions = this.parent?.regions.filter(({ behaviors }) => behaviors.some(({ active }) => active)) ?? [];
    const steps = Math.hypot(destination.x - origin.x, destination.y - origin.y);
    let last = origin;
    for (let step = 1; step < steps; step += 1) {
      const x = Math.round(origin.x + ((destination.x - origin.x) * step) / steps);
      const y = Math.round(origin.y + ((destination.y - origin.y) * step) / steps);
      const next = { ...origin, x, y };
      const isEntered = (region: RegionDocument): boolean =>
        this.testInsideRegion(region, next) && !this.testInsideRegion(region, last);
      if (regions.some(isEntered)) return { x, y };
      last = next;
    }
    return undefined;
  }

  _continueMove({ id, rest }: Movement, userId: string): void {
    latestMoves.set(this, id);
    if (!rest || userId !== game.userId) return;
    setTimeout(() => {
      if (latestMoves.get(this) === id && this.parent?.tokens.has(this.id)) void this.update({ ...rest });
    }, CHECKPOINT_PAUSE);
  }

  _enterRegions(movement: Movement, userId: string): void {
    for (const region of this.parent?.regions.contents ?? []) {
      if (!this.testInsideRegion(region) || this.testInsideRegion(region, movement.origin)) continue;
      const data = { token: this, movement };
      region._handleEvent({ name: REGION_EVENTS.TOKEN_MOVE_IN, data, user: game.users.get(userId) });
    }
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    await (active ? TokenDocument.createCombatants([this]) : this.combatant?.delete());
    return active;
  }

  _onRelatedUpdate(_changed: Data = {}, _options: Data = {}): void {
    this.object?.renderFlags.set({ refreshBars: true });
    if (this.inCombat) void ui.combat.render();
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if ("actorId" in changed) Reflect.deleteProperty(this, "_synthetic");
    const redraw = ["delta", "actorId", "actorLink", "texture", "disposition"].some((key) => key in changed);
    if (redraw) this._reloadActor();
    this.object?.renderFlags.set({ redraw, refresh: true });
    const movement = asData(options._movement)[this.id] as Movement | undefined;
    if (!movement) return;
    this._enterRegions(movement, userId);
    this._continueMove(movement, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(asData(this._synthetic?.apps) as Document["apps"])) void app.close();
    if (this.actorLink) this.baseActor?._deletedTokens.push(this);
    if (userId === game.userId) void this.combatant?.delete();
  }
}

export class Scene extends Document {
  static override documentName = "Scene";
  static override defineSchema(): Schema {
    return {
      ...OWNED(),
      ...loose({ active: false, width: 4000, height: 3000, padding: 0.25, tokenVision: false }),
      ...loose({ background: { src: null }, backgroundColor: "#999999", thumb: null, initial: {} }),
      ...loose({ grid: { type: 1, size: 100, distance: 1, units: "", ...host.manifest.grid } }),
      tokens: new EmbeddedField("Token"),
      regions: new EmbeddedField("Region"),
    };
  }

  declare active: boolean;
  declare width: number;
  declare height: number;
  declare background: { src: string | null };
  declare backgroundColor: string;
  declare initial: { x?: number; y?: number; scale?: number };
  declare tokens: Collection<TokenDocument>;
  declare regions: Collection<RegionDocument>;
  declare grid: SquareGrid;

  get isView(): boolean {
    return this === canvas.scene;
  }

  async activate(): Promise<this> {
    const changed = game.scenes.filter((scene) => scene.active !== (scene === this));
    await Scene.updateDocuments(changed.map(({ id, active }) => ({ _id: id, active: !active })));
    return this;
  }

  /** As in Foundry, the canvas is not ready until some time after the call. */
  async view(): Promise<this> {
    canvas.ready = false;
    await new Promise((resolve) => setTimeout(resolve));
    canvas._draw(this);
    return this;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active === true) void this.view();
  }

  override prepareBaseData(): void {
    this.grid = new SquareGrid(this._source.grid as GridData);
  }

  override _onCreateDescendantDocuments(...args: Descendants): void {
    this._syncLayer(...args);
  }
  override _onUpdateDescendantDocuments(...args: Descendants): void {
    this._syncLayer(...args);
  }
  override _onDeleteDescendantDocuments(...args: Descendants): void {
    this._syncLayer(...args);
  }

  _syncLayer(...[parent, collection]: Descendants): void {
    if (parent === canvas.scene) (collection === "regions" ? canvas._regions : canvas.tokens)._sync();
  }
}
