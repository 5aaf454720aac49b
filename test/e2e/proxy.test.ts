import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startMirror } from "../../local-cloud/mirror.ts";
import { folderWith } from "../cli/folder.ts";
import { wikiOf } from "../cloud/small-dumps.ts";
import { afar, startProxy } from "../http/proxy.ts";
import { host } from "../pack/host.ts";
import { run } from "./cli.ts";

/** The proxy passes everything on to 127.0.0.1, and says what it saw. */
async function proxied() {
  const [proxy, cwd] = [await startProxy(), folderWith()];
  const env = { http_proxy: "", HTTP_PROXY: proxy.url, no_proxy: "", NO_PROXY: "", CROSSLINKER_CACHE: join(cwd, "c") };
  return { seen: proxy.seen, settings: { cwd, env } };
}

test("dumps come through the proxy, and go on after a break", async () => {
  const { seen, settings } = await proxied();
  const mirror = await startMirror([{ wiki: "enwiki", date: "20260101", files: { "pages-articles.xml": wikiOf(3) } }]);
  onTestFinished(mirror.close);
  mirror.inject({ path: "articles", dropAfter: 100 });
  expect(await run(`index build --wiki en --mirror ${afar(mirror.url)} --out x --threads 1`, settings)).toMatchObject({
    code: 0,
  });
  expect(mirror.requests.at(-1).range).toMatch(/^bytes=100-/);
  expect(seen.map(({ url }) => url)).toEqual(mirror.requests.map(({ path }) => afar(mirror.url) + path));
});

test("a pack is fetched and checked through the proxy", async () => {
  const { seen, settings } = await proxied();
  await run("index pack --from en --to ja --out a.pack", settings);
  const site = await host(readFileSync(join(settings.cwd, "a.pack")));
  for (const _ of [1, 2]) expect(await run(`index info ${afar(site.url)}`, settings)).toMatchObject({ code: 0 });
  expect(seen.map(({ method }) => method)).toEqual(["GET", "HEAD"]);
});
