import { asData, asList, type Data, fail, patch } from "./data";
import type { Operation, Tables } from "./protocol";

/** The field of its parent in which each embedded document lives. */
export const EMBEDDED: Record<string, string> = {
  Item: "items",
  ActiveEffect: "effects",
  Token: "tokens",
  Region: "regions",
  RegionBehavior: "behaviors",
  Combatant: "combatants",
  JournalEntryPage: "pages",
};

const byId = (list: Data[], id: unknown): Data | undefined => list.find((entry) => entry._id === id);
const fieldOf = (type: string): string => EMBEDDED[type] ?? fail(`${type} is not an embedded document.`);
const listIn = (parent: Data, key: string): Data[] => asList((parent[key] ??= []));

/** The world as plain data. The server and every client apply the same operations to a copy of their own. */
export class Store {
  constructor(readonly tables: Tables) {}

  /** The data at a uuid. An unlinked token's actor is its base with the token's delta laid over it. */
  read(uuid: string): Data | undefined {
    const [type = "", id, ...rest] = uuid.split(".");
    let found = byId(this.tables[type] ?? [], id);
    for (let at = 0; found && at < rest.length; at += 2) {
      const child = rest[at] ?? "";
      found = child === "Actor" ? this.actorOf(found) : byId(asList(found[fieldOf(child)]), rest[at + 1]);
    }
    return found;
  }

  actorOf(token: Data): Data | undefined {
    const base = this.read(`Actor.${token.actorId}`);
    if (!base || token.actorLink) return base;
    const { items, effects, ...delta } = asData(token.delta);
    const actor = patch(structuredClone(base), delta);
    for (const [key, own] of Object.entries({ items, effects })) {
      const merged = new Map([...asList(actor[key]), ...asList(own)].map((entry) => [entry._id, entry]));
      actor[key] = [...merged.values()].filter((entry) => !entry._tombstone);
    }
    return { ...actor, _id: base._id };
  }

  /** Throws, before anything has changed, if an id is taken or missing. */
  apply(operation: Operation): void {
    const { action, type, parent, data } = operation;
    const uuid = (entry: Data): string => [parent, type, entry._id].filter(Boolean).join(".");
    if (parent && !this.read(parent)) fail(`${parent} does not exist.`);
    for (const entry of data) {
      const existing = this.read(uuid(entry));
      const repeated = byId(data, entry._id) !== entry;
      if (action === "create" && (existing || repeated)) fail(`${uuid(entry)} already exists.`);
      if (action !== "create" && !existing) fail(`${uuid(entry)} does not exist.`);
      if (action === "update") patch(structuredClone(asData(existing)), entry);
    }
    for (const entry of data) {
      if (action === "update") {
        patch(this.#writable(uuid(entry)), entry);
        continue;
      }
      const list = parent ? listIn(this.#writable(parent), fieldOf(type)) : listIn(this.tables, type);
      const index = list.findIndex(({ _id }) => _id === entry._id);
      if (index >= 0) list.splice(index, 1);
      const inherited = this.read(uuid(entry));
      if (action === "create") list.push(structuredClone(entry));
      else if (inherited) list.push({ _id: entry._id, _tombstone: true });
    }
  }

  /** The stored object behind a uuid. What a token inherits is copied into its delta on the first write. */
  #writable(uuid: string): Data {
    const parts = uuid.split(".");
    const [type = "", id] = parts.splice(-2);
    const current = this.read(uuid) ?? fail(`${uuid} does not exist.`);
    if (parts.length === 0) return current;
    const parent = this.#writable(parts.join("."));
    if (type === "Actor") return asData((parent.delta ??= {}));
    const list = listIn(parent, fieldOf(type));
    if (!byId(list, id)) list.push(structuredClone(current));
    return asData(byId(list, id));
  }
}
