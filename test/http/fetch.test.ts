import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { httpFetch, reasonOfFailure } from "../../lib/http/fetch.ts";
import { host } from "../pack/host.ts";
import { startProxy } from "./proxy.ts";

beforeEach(() => {
  for (const name of ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"]) {
    vi.stubEnv(name, undefined);
    vi.stubEnv(name.toLowerCase(), undefined);
  }
});
afterEach(() => vi.unstubAllEnvs());

const textAt = async (url) => (await httpFetch(url)).text();

it("goes through HTTP_PROXY, with its password, unless NO_PROXY names the host", async () => {
  const [site, proxy] = [await host(Buffer.from("tea")), await startProxy()];
  vi.stubEnv("HTTP_PROXY", proxy.url.replace("//", "//me:secret@"));
  expect(await textAt(site.url)).toBe("tea");
  vi.stubEnv("NO_PROXY", "example.org, 127.0.0.1");
  expect(await textAt(site.url)).toBe("tea");
  expect(proxy.seen).toEqual([{ method: "GET", url: site.url, authorization: `Basic ${btoa("me:secret")}` }]);
});

it("uses https_proxy, also without a scheme, for a tunnel and not for plain HTTP", async () => {
  const [site, proxy] = [await host(Buffer.from("tea")), await startProxy()];
  vi.stubEnv("https_proxy", new URL(proxy.url).host);
  expect(await textAt(site.url)).toBe("tea");
  site.stop();
  expect(await textAt(site.url.replace("http", "https")).catch(reasonOfFailure)).toContain("Proxy response (502)");
  expect(proxy.seen).toEqual([{ method: "CONNECT", url: new URL(site.url).host }]);
});

it("refuses a proxy that is no address, without showing it", async () => {
  vi.stubEnv("HTTPS_PROXY", "ftp://me:secret@127.0.0.1");
  await expect(textAt("https://127.0.0.1:1")).rejects.toThrow(
    /^HTTPS_PROXY must be the address of a proxy, such as \S+$/,
  );
});
