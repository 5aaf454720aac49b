import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { openWikipedia } from "../../lib/live/wikipedia.ts";
import { run } from "../e2e/cli.ts";
import { skipBackOff } from "../wiki/back-off.ts";
import { itReadsTheWikis, WIKIS } from "./contract.ts";
import { startMediaWiki } from "./mediawiki/start.ts";

let wiki: Awaited<ReturnType<typeof startMediaWiki>>;
beforeAll(async () => {
  wiki = await startMediaWiki(WIKIS);
}, 600_000);
afterAll(() => wiki?.stop());

itReadsTheWikis(async () => openWikipedia(wiki.settings));

it("asks about 1,000 titles in 20 requests, and about none of them again", async () => {
  const titles = Array.from({ length: 1000 }, (_, n) => `Page ${n}`);
  wiki.takeRequests();
  for (const _ of [1, 2]) await openWikipedia(wiki.settings).pages("en", titles, ["ja"]);
  expect(wiki.takeRequests()).toHaveLength(20);
});

it("translates through the command line", async () => {
  const input = "[[Nippon]], [[Tokyo|the city]] and [[Crane]]";
  expect(await run(["translate", "--from", "en", "--to", "zh", ...wiki.flags], { input })).toMatchObject({
    code: 0,
    stdout: "[[日本|Nippon]], [[東京都|the city]] and {{tsl|en|Crane|Crane}}",
    stderr: expect.stringContaining('stdin:1: "Crane" has no page in zh.'),
  });
});

it("takes MediaWiki's own refusal for lag as a request to wait", async () => {
  skipBackOff();
  // No replica can be less than two seconds ahead.
  const real = fetch;
  vi.spyOn(globalThis, "fetch").mockImplementationOnce((url, init) => real(url.replace("maxlag=5", "maxlag=-2"), init));
  const onWait = vi.fn();
  const pages = await openWikipedia({ ...wiki.settings, onWait, maxAgeMs: 0 }).pages("en", ["Japan"], []);
  expect([pages[0].status, onWait.mock.calls]).toEqual(["article", [[5000]]]);
});
