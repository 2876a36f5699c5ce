import type { Data } from "../../shared/data";
import { Panel } from "../apps/application";
import { DialogV2 } from "../apps/dialog";
import { TextEditor } from "../apps/text-editor";
import { button, el, formGroup, select, startDrag } from "../core/dom";
import type { Pack } from "../core/packs";
import { game } from "../core/state";
import { fromUuid } from "../core/uuid";
import { documentClass } from "../documents/document";
import { configOf, subtypes } from "../documents/schema";
import { renderOnChange, SidebarTab } from "./tab";

export async function openSheet(uuid: string | undefined): Promise<void> {
  const found = await fromUuid(uuid);
  const page = found?.documentName === "JournalEntryPage";
  await (page ? found.parent : found)?.sheet.render({ force: true, pageId: page ? found.id : undefined });
}

interface Entry {
  _id?: unknown;
  uuid?: unknown;
  name?: unknown;
  img?: unknown;
}

function list(type: string, entries: Entry[], label: string, act: (uuid: string) => unknown): HTMLElement {
  const sorted = entries.toSorted((a, b) => String(a.name).localeCompare(String(b.name)));
  return el(
    "ol",
    { class: "directory-list" },
    ...sorted.map(({ _id, uuid, name, img }) =>
      el(
        "li",
        {
          class: "directory-item entry document",
          "data-entry-id": String(_id),
          draggable: "true",
          ondragstart: (event: DragEvent) => startDrag(event, { type, uuid }),
        },
        typeof img === "string" &&
          el("img", { class: "thumbnail", src: img, alt: "", loading: "lazy", draggable: "false" }),
        el("a", { class: "entry-name", onclick: () => openSheet(String(uuid)) }, String(name)),
        game.user.isGM && button(label, () => act(String(uuid)), { class: "plain", "aria-label": `${label} ${name}` }),
      ),
    ),
  );
}

async function importEntry(uuid: string): Promise<void> {
  const found = await fromUuid(uuid);
  if (found && (found.pack || found.parent) && game.user.isGM) await documentClass(found.documentName).create(found);
}

async function deleteEntry(uuid: string): Promise<void> {
  const found = await fromUuid(uuid);
  const content = el("p", {}, `Delete ${found?.name}?`).outerHTML;
  if (await DialogV2.confirm({ window: { title: "Delete" }, content })) await found?.delete();
}

abstract class DocumentDirectory extends SidebarTab {
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  constructor() {
    super();
    renderOnChange(this, this.documentName);
  }

  get documentName(): string {
    return String(this.options.documentName);
  }

  protected build(): Node[] {
    const type = this.documentName;
    const creatable = game.user.isGM && type !== "JournalEntry";
    const entries = game.collections.get(type)?.filter((entry) => entry.visible) ?? [];
    const body = list(type, entries, "Delete", deleteEntry);
    body.addEventListener("dragover", (event) => event.preventDefault());
    body.addEventListener("drop", (event) => {
      const data = TextEditor.getDragEventData(event);
      if (data.type === type) void importEntry(String(data.uuid));
    });
    const create =
      creatable &&
      button(`Create ${type}`, () => this.#create(), { class: "create-entry", "data-action": "createEntry" });
    return [
      el(
        "header",
        { class: "directory-header" },
        el("div", { class: "header-actions action-buttons flexrow" }, create),
      ),
      body,
      el("footer", { class: "directory-footer" }),
    ];
  }

  async #create(): Promise<void> {
    const type = this.documentName;
    const types = Object.fromEntries(
      subtypes(type).map((each) => [each, game.i18n.localize(configOf(type).typeLabels[each] ?? each)]),
    );
    const content = el(
      "div",
      {},
      formGroup("Name", el("input", { type: "text", name: "name", autofocus: true })),
      formGroup("Type", select(types, "", { name: "type" })),
    );
    const data = (await DialogV2.input({
      window: { title: `Create ${type}` },
      content,
      ok: { label: "Create" },
    })) as Data | null;
    if (data)
      await documentClass(type).create(
        { ...data, name: String(data.name).trim() || `New ${type}` },
        { renderSheet: true },
      );
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "actors", documentName: "Actor" };
}

export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "items", documentName: "Item" };
}

export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "journal", documentName: "JournalEntry" };
}

export class Compendium extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory"],
    window: { resizable: true },
    position: { width: 340, height: 560, left: 140, top: 70 },
  };

  constructor(readonly collection: Pack) {
    super({ id: `compendium-${collection.metadata.name}`, window: { title: collection.title } });
  }

  protected build(): Node[] {
    const { documentName, index, _folders } = this.collection;
    const listIn = (id: unknown): HTMLElement =>
      list(
        documentName,
        index.filter(({ folder }) => (folder ?? null) === id),
        "Import",
        importEntry,
      );
    const folders = _folders.map(({ _id, name }) =>
      el("details", { class: "folder", open: true }, el("summary", {}, String(name)), listIn(_id)),
    );
    return [el("div", { class: "folders" }, ...folders, listIn(null))];
  }
}

export class CompendiumDirectory extends SidebarTab {
  static override DEFAULT_OPTIONS: Data = { id: "compendium" };

  protected build(): Node[] {
    const rows = game.packs
      .filter((pack) => pack.visible)
      .map((pack) =>
        el(
          "li",
          { class: "directory-item compendium", "data-pack": pack.collection },
          el("a", { class: "entry-name", onclick: () => pack.render(true) }, pack.title),
          el("span", { class: "hint" }, String(pack.index.size)),
        ),
      );
    return [el("ol", { class: "directory-list" }, ...rows)];
  }
}
