import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { onTestFinished } from "vitest";

/** A local server's address under a name that is nobody's, so that a request for it goes to the proxy. */
export const afar = (url: string) => url.replace("127.0.0.1", "far.invalid");

/** A forward proxy on 127.0.0.1 that reaches only that address, and stops with the test. `seen` lists what it passed on. */
export async function startProxy() {
  const seen: { method: string; url: string; authorization?: string }[] = [];
  const note = ({ method, url, headers }) => seen.push({ method, url, authorization: headers["proxy-authorization"] });
  const server = createServer((incoming, outgoing) => {
    note(incoming);
    const { port, pathname, search } = new URL(incoming.url);
    const { method, headers } = incoming;
    const onward = request({ host: "127.0.0.1", port, path: pathname + search, method, headers }, (reply) => {
      reply.on("error", () => outgoing.destroy()).pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    });
    incoming.pipe(onward.on("error", () => outgoing.writeHead(502).end()));
  });
  server.on("connect", (incoming, socket) => {
    note(incoming);
    const onward = connect(Number(incoming.url.split(":").at(-1)), "127.0.0.1", () => {
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(onward).pipe(socket);
    });
    onward.on("error", () => socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n"));
    socket.on("error", () => onward.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, seen };
}
