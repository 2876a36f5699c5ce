import { templatePath } from "../../constants";
import { creatureOf } from "../../data/creature";
import { answerPrompt, takeAction } from "../../flows/check";
import { rollOptions } from "../roll/dialog";
import { briefView } from "../../engine";
import { HandlebarsApp } from "../base";
import { dataOf, keepKeys, STEPPER } from "../hud/edits";
import { draw } from "../hud/draw";
import { rowContext } from "./row";

type Core = InstanceType<typeof HandlebarsApp>;

export interface Member {
  actor: Actor;
  token?: TokenDocument | null;
}

/** A live list of creatures. The frame renders once; after that only the rows of those who changed are drawn. */
export abstract class Roster extends HandlebarsApp {
  static override DEFAULT_OPTIONS: object = { classes: ["ordeal", "ordeal-roster"], window: { resizable: true } };

  /** By the actor's uuid, in the list's order. */
  protected rows = new Map<string, Member & { element: HTMLElement }>();
  protected abstract readonly rowTemplate: string;

  protected abstract members(): Member[];

  /** Brings the list up to date, and draws these actors and any newcomers. */
  async sync(changed?: ReadonlySet<Actor | null>): Promise<void> {
    const list = this.element?.querySelector("[data-rows]");
    if (!list) return;
    const [old, drawings] = [this.rows, [] as Promise<void>[]];
    this.rows = new Map();
    for (const member of this.members()) {
      const { actor, token } = member;
      if (this.rows.has(actor.uuid)) continue;
      const element = old.get(actor.uuid)?.element ?? Object.assign(document.createElement("li"), { tabIndex: -1 });
      this.rows.set(actor.uuid, { ...member, element });
      if (old.get(actor.uuid)?.actor === actor && !changed?.has(actor)) continue;
      element.dataset.actor = actor.uuid;
      const about = { img: token?.texture.src ?? actor.img, isHidden: token?.hidden };
      drawings.push(draw(element, this.rowTemplate, { ...rowContext(actor), ...about }));
    }
    for (const [uuid, { element }] of old) if (!this.rows.has(uuid)) element.remove();
    // A row that is in its place is not moved, which would take the focus from it.
    let next = list.firstChild;
    for (const { element } of this.rows.values()) {
      if (element === next) next = element.nextSibling;
      else list.insertBefore(element, next);
    }
    await Promise.all(drawings);
  }

  protected override async _onRender(...args: Parameters<Core["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    await this.sync();
  }

  protected override async _preFirstRender(...args: Parameters<Core["_preFirstRender"]>): Promise<void> {
    await super._preFirstRender(...args);
    // Once, and not by each of two hundred rows at the same time.
    await foundry.applications.handlebars.loadTemplates([STEPPER, "board/buttons", this.rowTemplate].map(templatePath));
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    keepKeys(this.element);
  }

  protected override _onClose(...args: Parameters<Core["_onClose"]>): void {
    super._onClose(...args);
    this.rows.clear();
  }

  protected override _onClickAction(event: PointerEvent, { dataset: { action, key } }: HTMLElement): void {
    const actor = this.rows.get(dataOf(event, "actor"))?.actor;
    if (!actor || event.button !== 0) return;
    const [{ shown }, options] = [creatureOf(actor), rollOptions(event.shiftKey)];
    const prompt = shown.state.prompts.find(({ id }) => id === key);
    const wish = briefView(shown).actions.find((each) => [each.condition, each.action, each.entry].join() === key);
    if (action === "sheet") void actor.sheet?.render(true);
    else if (action === "prompt" && prompt) void answerPrompt(actor, prompt, options);
    else if (action === "act" && wish) void takeAction(actor, wish, options);
  }
}
