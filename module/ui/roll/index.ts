import { rollPool } from "../../flows/pool";
import { poolWordIn, readPoolCommand } from "../../formats/pool-command";
import { registerChatCommand } from "../chat-commands";
import { RollDialog } from "./dialog";

/** A roll reads the creatures, where their tokens stand, and what the scene is marked as. */
const CHANGES = ["ordeal.refresh", "deleteActor", "updateToken", "deleteToken", "updateScene"] as const;

export function registerRolls(): void {
  for (const hook of CHANGES) Hooks.on(hook, RollDialog.refreshAll);
  registerChatCommand({
    wordIn: poolWordIn,
    run: async (message) => rollPool(readPoolCommand(message)),
    usage: "ORDEAL.Pool.usage",
  });
}
