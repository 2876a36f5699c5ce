/** What Ordeal tells Foundry's types. */
import type { OrdealHooks } from "./api-types";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  /** Only `init` runs before `game` is whole, and it uses nothing but settings and keybindings. */
  interface AssumeHookRan {
    ready: never;
  }

  namespace Hooks {
    interface HookConfig extends OrdealHooks<Actor> {}
  }
}
