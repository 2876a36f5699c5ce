import { templatePath } from "../../constants";
import { creatureOf } from "../../data/creature";
import { briefView } from "../../engine";
import { answerPrompt, takeAction } from "../../flows/check";
import { HandlebarsApp } from "../base";
import { draw } from "../hud/draw";
import { STEPPER } from "../hud/edits";
import { dataOf, keepKeys } from "../hud/events";
import { rollOptions } from "../roll/dialog";
import { actionKey, rowContext } from "./row";

type Core = InstanceType<typeof HandlebarsApp>;

export interface Member {
  actor: Actor;
  token?: TokenDocument | null;
}

interface Row extends Member {
  element: HTMLElement;
}

function newRowElement({ uuid }: Actor): HTMLElement {
  const element = document.createElement("li");
  element.tabIndex = -1;
  element.dataset.actor = uuid;
  return element;
}

/** A row that is in its place is not moved, since moving it would take the focus from it. */
function putInOrder(list: Element, rows: Iterable<Row>): void {
  let next = list.firstChild;
  for (const { element } of rows) {
    if (element === next) next = element.nextSibling;
    else list.insertBefore(element, next);
  }
}

/** A live list of creatures. The frame renders once; after that only the rows of those who changed are drawn. */
export abstract class Roster extends HandlebarsApp {
  static override DEFAULT_OPTIONS: object = { classes: ["ordeal", "ordeal-roster"], window: { resizable: true } };

  /** By the actor's uuid, in the list's order. */
  protected rows = new Map<string, Row>();
  protected abstract readonly rowTemplate: string;

  protected abstract members(): Member[];

  /** Brings the list up to date, and draws these actors and any newcomers. */
  async sync(changed?: ReadonlySet<Actor | null>): Promise<void> {
    const list = this.element?.querySelector("[data-rows]");
    if (!list) return;
    const oldRows = this.rows;
    const drawings: Promise<void>[] = [];
    this.rows = new Map();
    for (const { actor, token } of this.members()) {
      if (this.rows.has(actor.uuid)) continue;
      const oldRow = oldRows.get(actor.uuid);
      const element = oldRow?.element ?? newRowElement(actor);
      this.rows.set(actor.uuid, { actor, token, element });
      const isStale = oldRow?.actor !== actor || changed?.has(actor);
      if (isStale) drawings.push(draw(element, this.rowTemplate, rowContext(actor, token)));
    }
    for (const [uuid, { element }] of oldRows) {
      if (!this.rows.has(uuid)) element.remove();
    }
    putInOrder(list, this.rows.values());
    await Promise.all(drawings);
  }

  protected override async _onRender(...args: Parameters<Core["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    await this.sync();
  }

  protected override async _preFirstRender(...args: Parameters<Core["_preFirstRender"]>): Promise<void> {
    await super._preFirstRender(...args);
    // Otherwise each of two hundred rows would fetch the templates at the same time.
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

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    const actor = this.rows.get(dataOf(event, "actor"))?.actor;
    if (!actor || event.button !== 0) return;
    const { action, key } = target.dataset;
    const { shown } = creatureOf(actor);
    const options = rollOptions(event.shiftKey);
    if (action === "sheet") {
      void actor.sheet?.render(true);
    } else if (action === "prompt") {
      const prompt = shown.state.prompts.find(({ id }) => id === key);
      if (prompt) void answerPrompt(actor, prompt, options);
    } else if (action === "act") {
      const recovery = briefView(shown).actions.find((each) => actionKey(each) === key);
      if (recovery) void takeAction(actor, recovery, options);
    }
  }
}
