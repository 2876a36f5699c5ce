import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { type Generation, isUserKey, USERS } from "../shared/protocol";
import { Hub } from "./hub";
import { readSystem } from "./system";
import { WorldFile } from "./world-file";

export interface PreviewOptions {
  /** 0 takes any free port. */
  port: number;
  generation: Generation;
  /** The world's folder. */
  data: string;
  /** The built system's folder. */
  system: string;
  /** The built client's folder. */
  client: string;
  /** Whether a new world gets the demo party. */
  demo?: boolean;
  /** Milliseconds by which every message to a tab is late. */
  latency?: number;
}

export interface Preview {
  url: string;
  close(): Promise<void>;
}

const LOOPBACK = "127.0.0.1";

/** There are no passwords, so no other site's page may reach the world, not even by a name that resolves here. */
function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

export async function startPreview(options: PreviewOptions): Promise<Preview> {
  const system = await readSystem(options.system, options.generation);
  const file = new WorldFile(options.data, system.manifest.id, options.demo ?? false);
  const hub = new Hub(file, system, options.generation, options.latency ?? 0);

  const prefix = `/systems/${system.manifest.id}/`;
  const serveSystem = sirv(options.system, { dev: true, etag: true });
  const serveClient = sirv(options.client, { dev: true, etag: true });
  function route(request: IncomingMessage, response: ServerResponse): void {
    const { url = "/" } = request;
    const pack = url.startsWith("/packs/") && system.packs.get(url.slice("/packs/".length))?.documents;
    if (!isLocal(request)) response.writeHead(403).end();
    else if (pack) response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(pack));
    else if (url.startsWith(prefix))
      serveSystem(Object.assign(request, { url: url.slice(prefix.length - 1) }), response);
    else serveClient(request, response);
  }

  const server = createServer(route);
  try {
    await once(server.listen(options.port, LOOPBACK), "listening");
  } catch (error) {
    file.close();
    throw error;
  }
  const sockets = new WebSocketServer({ server, verifyClient: ({ req }: { req: IncomingMessage }) => isLocal(req) });
  sockets.on("connection", (tab, { url = "" }) => {
    const user = new URLSearchParams(url.split("?")[1]).get("user");
    if (isUserKey(user)) hub.join(tab, USERS[user]._id);
    else tab.close(1008, "There is no such user.");
  });

  async function shutDown(): Promise<void> {
    for (const tab of sockets.clients) tab.terminate();
    // Saving comes before any wait, since a process whose terminal has closed may not get long.
    file.save();
    sockets.close();
    const closed = once(server.close(), "close");
    server.closeAllConnections();
    await closed;
    file.save();
    file.close();
  }

  let closing: Promise<void> | undefined;
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    close() {
      closing ??= shutDown();
      return closing;
    },
  };
}
