import dns from "node:dns";
import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { httpFetch, isOnThisMachine, reasonOfFailure } from "../../lib/http/fetch.ts";
import { host } from "../pack/host.ts";
import { afar, startProxy } from "./proxy.ts";

beforeEach(() => {
  for (const name of ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"]) {
    vi.stubEnv(name, undefined);
    vi.stubEnv(name.toLowerCase(), undefined);
  }
  // Every name leads to this machine, so no request can leave it.
  vi.spyOn(dns, "lookup").mockImplementation((_name, _options, done) =>
    done(null, [{ address: "127.0.0.1", family: 4 }]),
  );
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const textAt = async (url) => (await httpFetch(url)).text();

it("goes through HTTP_PROXY, with its password, unless NO_PROXY names the host", async () => {
  const [site, proxy] = [await host(Buffer.from("tea")), await startProxy()];
  vi.stubEnv("HTTP_PROXY", proxy.url.replace("//", "//me:secret@"));
  expect(await textAt(afar(site.url))).toBe("tea");
  vi.stubEnv("NO_PROXY", "example.org, far.invalid");
  expect(await textAt(afar(site.url))).toBe("tea");
  expect(proxy.seen).toEqual([{ method: "GET", url: afar(site.url), authorization: `Basic ${btoa("me:secret")}` }]);
});

it("uses https_proxy, also without a scheme, for a tunnel and not for plain HTTP", async () => {
  const [site, proxy] = [await host(Buffer.from("tea")), await startProxy()];
  vi.stubEnv("https_proxy", new URL(proxy.url).host);
  expect(await textAt(afar(site.url))).toBe("tea");
  site.stop();
  expect(await textAt(afar(site.url).replace("http", "https")).catch(reasonOfFailure)).toContain(
    "Proxy response (502)",
  );
  expect(proxy.seen).toEqual([{ method: "CONNECT", url: new URL(afar(site.url)).host }]);
});

it("shows a proxy nothing that is sent to this machine, and still uses it after a redirect away", async () => {
  const [site, proxy] = [await host(Buffer.from("tea")), await startProxy()];
  const moved = createServer((_, response) => response.writeHead(302, { location: afar(site.url) }).end());
  await once(moved.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => moved.close().closeAllConnections());
  vi.stubEnv("HTTP_PROXY", proxy.url);
  for (const url of [site.url, site.url.replace("127.0.0.1", "localhost")]) expect(await textAt(url)).toBe("tea");
  expect(proxy.seen).toEqual([]);
  expect(await textAt(`http://127.0.0.1:${moved.address().port}`)).toBe("tea");
  expect(proxy.seen.map(({ url }) => url)).toEqual([afar(site.url)]);
});

it("knows this machine by any spelling of its addresses, and by no name that only looks like one", () => {
  const own = ["LocalHost", "127.8.9.1", "127.1", "0.0.0.0", "[::]", "[0:0:0:0:0:0:0:1]", "[::ffff:127.0.0.1]"];
  const others = ["localhost.invalid", "127.0.0.1.invalid", "localhost@far.invalid", "192.0.2.1", "[2001:db8::1]"];
  expect([...own, ...others].filter((name) => isOnThisMachine(`http://${name}:80/`))).toEqual(own);
});

it("refuses a proxy that is no address, without showing it", async () => {
  vi.stubEnv("HTTPS_PROXY", "ftp://me:secret@127.0.0.1");
  await expect(textAt("https://127.0.0.1:1")).rejects.toThrow(
    /^HTTPS_PROXY must be the address of a proxy, such as \S+$/,
  );
});
