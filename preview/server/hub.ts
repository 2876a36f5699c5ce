import type { WebSocket } from "ws";
import { asData, fail } from "../shared/data";
import { permits } from "../shared/permissions";
import { type ClientMessage, CLOCK_ID, type Generation, type Operation, type ServerMessage } from "../shared/protocol";
import { Store } from "../shared/store";
import type { System } from "./system";
import type { WorldFile } from "./world-file";

/** Puts the tabs' writes in one order, and tells every tab of each. */
export class Hub {
  readonly #tabs = new Map<WebSocket, string>();
  readonly #store: Store;

  constructor(
    private readonly file: WorldFile,
    private readonly system: System,
    private readonly generation: Generation,
    private readonly latency: number,
  ) {
    this.#store = new Store(file.world.tables);
  }

  get #active(): Set<string> {
    return new Set(this.#tabs.values());
  }

  join(tab: WebSocket, userId: string): void {
    if (!this.#active.has(userId)) this.#broadcast({ kind: "presence", userId, active: true });
    this.#tabs.set(tab, userId);
    const indexes = [...this.system.packs].map(([pack, { documents, folders }]) => [
      pack,
      {
        folders,
        entries: documents.map(({ _id, name, img, type, sort, folder }) => ({ _id, name, img, type, sort, folder })),
      },
    ]);
    this.#send(tab, {
      ...this.file.world,
      kind: "welcome",
      generation: this.generation,
      manifest: this.system.manifest,
      indexes: Object.fromEntries(indexes),
      userId,
      active: [...this.#active],
    });

    tab.on("error", () => tab.terminate());
    tab.on("message", (text) => {
      try {
        this.#receive(tab, userId, JSON.parse(String(text)));
      } catch {
        tab.close(1007, "The preview could not read that message.");
      }
    });
    tab.on("close", () => {
      this.#tabs.delete(tab);
      if (!this.#active.has(userId)) this.#broadcast({ kind: "presence", userId, active: false });
    });
  }

  #receive(tab: WebSocket, userId: string, message: ClientMessage): void {
    if (message.kind === "emit") return this.#broadcast({ ...message, args: [...message.args, userId] }, tab);
    if (message.kind === "demoDone") {
      this.file.world.demoPending = false;
      return this.file.saveSoon();
    }
    const { request, operation } = message;
    try {
      if (!permits(this.#store, userId, operation)) {
        fail(`${this.#store.read(`User.${userId}`)?.name} lacks permission to ${operation.action} ${operation.type}.`);
      }
      this.#commit(operation, userId, { tab, request });
      const { delta } = asData(operation.options.worldTime);
      if (operation.type === "Combat" && typeof delta === "number" && delta !== 0) this.#advanceClock(delta, userId);
    } catch (error) {
      this.#send(tab, { kind: "refusal", request, reason: error instanceof Error ? error.message : String(error) });
    }
  }

  #advanceClock(seconds: number, userId: string): void {
    const value = String(Number(this.#store.read(`Setting.${CLOCK_ID}`)?.value) + seconds);
    const data = [{ _id: CLOCK_ID, value }];
    this.#commit({ action: "update", type: "Setting", parent: null, data, options: {} }, userId);
  }

  #commit(operation: Operation, userId: string, origin?: { tab: WebSocket; request: number }): void {
    this.#store.apply(operation);
    this.file.saveSoon();
    this.#broadcast({ kind: "write", operation, userId }, origin?.tab);
    if (origin) this.#send(origin.tab, { kind: "write", operation, userId, request: origin.request });
  }

  #broadcast(message: ServerMessage, except?: WebSocket): void {
    for (const tab of this.#tabs.keys()) if (tab !== except) this.#send(tab, message);
  }

  #send(tab: WebSocket, message: ServerMessage): void {
    const text = JSON.stringify(message);
    if (this.latency > 0) setTimeout(() => tab.send(text), this.latency);
    else tab.send(text);
  }
}
