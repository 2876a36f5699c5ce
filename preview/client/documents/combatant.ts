import { fail } from "../../shared/data";
import { CONFIG, game, host } from "../core/state";
import { getProperty } from "../core/utils";
import { NumberField } from "../data/fields";
import { Roll } from "../dice/roll";
import type { Actor } from "./actor";
import type { Combat } from "./combat";
import { Document } from "./document";
import { ID, loose, type Schema, typed } from "./schema";
import type { TokenDocument } from "./token";
import type { User } from "./user";

export class Combatant extends Document {
  static override documentName = "Combatant";
  static override defineSchema(): Schema {
    return {
      ...ID(),
      ...typed("Combatant", "base"),
      ...loose({ actorId: null, tokenId: null, sceneId: null, name: "", img: null, hidden: false, defeated: false }),
      initiative: new NumberField({ initial: null }),
    };
  }

  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;
  declare resource: unknown;

  get combat(): Combat | null {
    return this.parent as Combat | null;
  }
  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  get players(): User[] {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }
  get isDefeated(): boolean {
    return this.defeated || !!this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  }
  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }
  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
    this.updateResource();
  }

  /** The preview never calls this after an actor's update, since Foundry does not do so for every combatant. */
  updateResource(): unknown {
    const { resource } = game.settings.get("core", "combatTrackerConfig") as { resource?: string };
    this.resource = resource && this.actor ? (getProperty(this.actor.system, resource) ?? null) : null;
    return this.resource;
  }

  _getInitiativeFormula(): string {
    return (
      CONFIG.Combat.initiative.formula ?? host.manifest.initiative ?? fail("The system has no initiative formula.")
    );
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData());
  }

  async rollInitiative(formula?: string): Promise<unknown> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
