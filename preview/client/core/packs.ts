import { asList, type Data, fail } from "../../shared/data";
import type { PackIndex, PackInfo } from "../../shared/protocol";
import { type Document, documentClass } from "../documents/document";
import { Compendium } from "../ui/directories";
import { Collection } from "./collection";
import { game, host } from "./state";
import { fetchJsonWithTimeout, getProperty, setProperty } from "./utils";

/** A compendium, which the preview can only read. It holds the documents that have been fetched. */
export class Pack extends Collection<Document> {
  readonly collection: string;
  readonly index: Collection<Data>;
  readonly metadata: PackInfo & { id: string; packageName: string; packageType: string };
  readonly locked = true;
  readonly _folders: Data[];
  #browser: Compendium | undefined;
  #sources: Promise<Data[]> | undefined;

  constructor(info: PackInfo, { entries, folders }: PackIndex = { entries: [], folders: [] }) {
    super();
    this._folders = folders.toSorted((a, b) => Number(a.sort) - Number(b.sort));
    this.collection = `${host.manifest.id}.${info.name}`;
    this.metadata = { ...info, id: this.collection, packageName: host.manifest.id, packageType: "system" };
    this.index = new Collection(
      entries.map((entry) => [String(entry._id), { ...entry, uuid: this.getUuid(String(entry._id)) }]),
    );
  }

  get documentName(): string {
    return this.metadata.type;
  }
  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }
  get visible(): boolean {
    return game.user.isGM || this.metadata.ownership?.PLAYER !== "NONE";
  }
  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    for (const source of fields.length > 0 ? await this.#fetch() : []) {
      const entry = this.index.get(String(source._id)) ?? fail(`${this.collection} changed while it was open.`);
      for (const path of fields) setProperty(entry, path, getProperty(source, path));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return (await this.getDocuments({ _id: id }))[0];
  }

  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Data): boolean =>
      Object.entries(query).every(([key, wanted]) =>
        [wanted].flat().includes(getProperty(source, key.replace(/__in$/, ""))),
      );
    return (await this.#fetch()).filter(matches).map((source) => {
      const id = String(source._id);
      const document = this.get(id) ?? new (documentClass(this.documentName))(source, { pack: this.collection });
      this.set(id, document);
      return document;
    });
  }

  render(force = false): void {
    void (this.#browser ??= new Compendium(this)).render({ force });
  }

  #fetch(): Promise<Data[]> {
    return (this.#sources ??= fetchJsonWithTimeout(`packs/${this.metadata.name}`).then(asList));
  }
}
