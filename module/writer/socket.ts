/** Messages between clients, on the channel that Foundry gives each system. */
import * as v from "valibot";
import { SYSTEM_ID } from "../constants";

const CHANNEL = `system.${SYSTEM_ID}`;

export function emit(message: { type: string } & Record<string, unknown>): void {
  game.socket.emit(CHANNEL, message);
}

/** Hears the messages of one shape. The sender is the user that the server names, whatever the message claims. */
export function listen<T extends v.GenericSchema>(
  schema: T,
  hear: (message: v.InferOutput<T>, sender: User) => unknown,
): void {
  game.socket.on(CHANNEL, (message: unknown, senderId: unknown) => {
    const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
    const { success, output } = v.safeParse(schema, message);
    if (sender && success) hear(output, sender);
  });
}
