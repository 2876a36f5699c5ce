import { attempt } from "../text/notify";

/** One window that a key or a scene control opens and closes. */
export class Toggle<App extends foundry.applications.api.ApplicationV2.Any> {
  #app?: App;

  constructor(private readonly create: () => App) {}

  /** The window, while it is open. */
  get shown(): App | undefined {
    return this.#app?.rendered ? this.#app : undefined;
  }

  async open(): Promise<void> {
    this.#app ??= this.create();
    await this.#app.render({ force: true });
  }

  /** Returns true, which tells Foundry that the key press was handled. */
  readonly press = (): true => {
    void attempt(async () => {
      if (this.shown) await this.shown.close();
      else await this.open();
    });
    return true;
  };
}
