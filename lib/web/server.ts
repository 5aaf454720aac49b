import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { finished } from "node:stream/promises";
import { HttpError, problemReply, type Reply } from "../api/reply.ts";
import { bodyTooLarge } from "../api/requests.ts";
import { busy, type Capacity, Queue, Transfers } from "./admission.ts";
import type { Routes } from "./routes.ts";

/** Room for the largest document, escaped as JSON, and its options. */
export const MAX_LOCAL_BODY_BYTES = 12 * 1024 * 1024;

const CAPACITY: Capacity = {
  arriving: 4 * MAX_LOCAL_BODY_BYTES,
  waiting: { requests: 256, bytes: 4 * MAX_LOCAL_BODY_BYTES },
  leaving: 16 * MAX_LOCAL_BODY_BYTES,
};
const IDLE_CONNECTION_MS = 120_000;

const SAFETY_HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; " +
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

/** Serves the routes to this machine only. Port 0 picks a free one. */
export async function startServer(routes: Routes, port: number, limits: Partial<Capacity> = {}): Promise<Server> {
  const capacity = { ...CAPACITY, ...limits };
  const arriving = new Transfers(capacity.arriving);
  const queue = new Queue(capacity.waiting);
  const leaving = new Transfers(capacity.leaving);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<Reply> {
    refuseOtherSites(request);
    const [path, query] = (request.url ?? "").split("?");
    const route = routes.get(path);
    if (!route) throw new HttpError(404, "There is no such route. The reader is at /, and jobs need the cloud.");
    if (route.method !== (request.method === "HEAD" ? "GET" : request.method)) {
      response.setHeader("allow", route.method);
      throw new HttpError(405, `${path} takes ${route.method}.`);
    }
    const parameters = new URLSearchParams(query);
    if (route.method === "GET") return route.handle(new Uint8Array(), parameters);

    const body = await readBody(request, arriving);
    // The client is not idle while it waits, and a language model may take minutes.
    response.setTimeout(0);
    const gone = new AbortController();
    response.on("close", () => gone.abort());
    return queue.inTurn(body.length, async (endTurn) => {
      if (response.closed) throw new HttpError(400, "The client has gone.");
      return route.handle(body, parameters, { endTurn, signal: gone.signal });
    });
  }

  const server = createServer(async (request, response) => {
    const reply = await answer(request, response).catch(async (error) => {
      // A client that is still sending would see a broken pipe and not the refusal.
      await finished(request.resume()).catch(() => {});
      const problem = problemReply(error);
      if (problem.statusCode === 500 && !response.closed) console.error(error);
      return problem;
    });
    if (response.closed) return;
    response.setTimeout(IDLE_CONNECTION_MS);
    const transfer = leaving.start(() => response.destroy());
    response.on("close", () => leaving.end(transfer));
    response.writeHead(reply.statusCode, { ...SAFETY_HEADERS, ...reply.headers }).end(reply.body);
    leaving.grow(transfer, response.writableLength);
  });
  // A client that stalls would otherwise keep its connection for ever.
  server.timeout = IDLE_CONNECTION_MS;
  // Node's 5 seconds can pass while a large document is linked, and it then closes connections with requests unread.
  server.keepAliveTimeout = IDLE_CONNECTION_MS;
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}

/** Checking `Host` stops a site whose name resolves to this machine, and checking `Origin` stops any other page. */
function refuseOtherSites({ headers: { host = "", origin } }: IncomingMessage): void {
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host) || (origin !== undefined && origin !== `http://${host}`)) {
    throw new HttpError(403, "This server answers only its own page and programs on this machine, at 127.0.0.1.");
  }
}

/** Leaving the loop early would close the connection, so the rest of a refused body is read and dropped. */
async function readBody(request: IncomingMessage, arriving: Transfers): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  let isDropped = false;
  const drop = (): void => {
    isDropped = true;
    chunks.length = 0;
    arriving.end(transfer);
  };
  const transfer = arriving.start(drop);
  try {
    for await (const chunk of request) {
      size += chunk.length;
      if (size > MAX_LOCAL_BODY_BYTES) drop();
      if (isDropped) continue;
      chunks.push(chunk);
      arriving.grow(transfer, chunk.length);
    }
  } finally {
    arriving.end(transfer);
  }
  if (size > MAX_LOCAL_BODY_BYTES) throw bodyTooLarge(MAX_LOCAL_BODY_BYTES);
  if (isDropped) throw busy();
  return Buffer.concat(chunks);
}
