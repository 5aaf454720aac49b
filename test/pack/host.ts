import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { sha256 } from "../../lib/pack/pack-file.ts";

/**
 * A static host with one file. A test may change its fields at any time. HEAD may have its own `headStatus` and
 * `headFile`, and with `stallAt` the bytes from there on never come.
 */
export async function host(file: Buffer, settings = {}, atEnd = onTestFinished) {
  const site = { file, status: 200, hasEtag: true, takesRanges: true, breakAfter: [], sent: 0, gets: 0, ...settings };
  const server = createServer(({ method, url, headers }, response) => {
    if (url === "/latest") return response.writeHead(302, { location: "/wiki.pack" }).end();
    if (site.isSilent) return;
    const isHead = method === "HEAD";
    const status = (isHead && site.headStatus) || site.status;
    if (status !== 200) return response.writeHead(status).end();
    const whole = (isHead && site.headFile) || site.file;
    const range = site.takesRanges && /(\d+)-(\d+)?/.exec(headers.range ?? "");
    const start = Number(range?.[1] ?? 0);
    const body = whole.subarray(start, range?.[2] ? Number(range[2]) + 1 : undefined);
    if (range && body.length === 0) return response.writeHead(416).end();
    response.writeHead(range ? 206 : 200, {
      "content-length": body.length,
      ...(range && { "content-range": `bytes ${start}-${start + body.length - 1}/${whole.length}` }),
      ...(site.hasEtag && { etag: `"${sha256(whole)}"` }),
    });
    if (isHead) return response.end();
    site.gets++;
    if (site.stallAt < start + body.length) return response.write(body.subarray(0, site.stallAt - start));
    const limit = site.breakAfter.shift();
    site.sent += Math.min(body.length, limit ?? body.length);
    if (limit === undefined) return response.end(body);
    // The client drops what it has not yet read when the connection breaks.
    response.write(body.subarray(0, limit), () => setTimeout(() => response.destroy(), 200));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  atEnd(stop);
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/wiki.pack`, stop });
}
