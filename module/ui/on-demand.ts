/** Windows that most clients never open are fetched when they are first asked for, and are no part of the start-up. */
import { attempt } from "../text/notify";

type App = foundry.applications.api.ApplicationV2.Any;

/** A settings menu needs a class at once. This one opens the real window in its own place. */
export function menuOnDemand(open: () => Promise<unknown>): never {
  return class OrdealMenu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await attempt(open);
      return this;
    }
  } as never;
}

/** One window that a key or a control opens and closes. `shown` is that window while it is open. */
export class Toggle<T extends App> {
  #loading?: Promise<T>;
  #app?: T;

  constructor(private readonly load: () => Promise<T>) {}

  get shown(): T | undefined {
    return this.#app?.rendered ? this.#app : undefined;
  }

  readonly press = (): true => {
    void attempt(async () => {
      const app = (this.#app = await (this.#loading ??= this.load()));
      await (app.rendered ? app.close() : app.render({ force: true }));
    });
    return true;
  };
}
