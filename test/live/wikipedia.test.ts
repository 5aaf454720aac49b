import { appendFileSync, globSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { liveSettingsOf, takeLiveOptions } from "../../lib/live/options.ts";
import { openWikipedia } from "../../lib/live/wikipedia.ts";
import { skipBackOff } from "../wiki/back-off.ts";
import { itReadsTheWikis, WIKIS } from "./contract.ts";
import { startWiki } from "./wiki.ts";

let cache: string;
beforeEach(() => {
  cache = mkdtempSync(join(tmpdir(), "live-"));
  vi.stubEnv("CROSSLINKER_CACHE", cache);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  rmSync(cache, { recursive: true });
});

const japan = (wiki, settings = {}) => openWikipedia({ ...wiki.settings, ...settings }).pages("en", ["Japan"], []);

describe("the answers", () => {
  itReadsTheWikis(async () => openWikipedia((await startWiki(WIKIS)).settings));

  it("joins an answer that comes in parts", async () => {
    const wiki = await startWiki(WIKIS);
    const pages = [{ pageid: 1, ns: 0, title: "Hobnob", langlinks: [{ lang: "ja", title: "緑茶" }] }];
    wiki.faults.push({ body: { continue: { ppcontinue: 1, continue: "||" }, query: { pages } } });
    const [page] = await openWikipedia(wiki.settings).pages("en", ["Hobnob"], ["ja"]);
    expect([page.targets[0].title, wiki.requests[1].asked.ppcontinue]).toEqual(["緑茶", "1"]);
  });

  it("puts only the code of a Wikipedia in the address", async () => {
    const wiki = await startWiki(WIKIS);
    for (const language of ["jq", "x/../y"]) {
      await expect(openWikipedia(wiki.settings).pages(language, ["A"], [])).rejects.toThrow("not name a Wikipedia");
    }
    expect(wiki.requests).toEqual([]);
  });
});

describe("etiquette", () => {
  it("asks about 1,000 titles of 1,000 callers in 20 requests for a language, one at a time", async () => {
    const titles = Array.from({ length: 1000 }, (_, n) => `Page ${n}`);
    const wiki = await startWiki({
      en: Object.fromEntries(titles.map((t, n) => [t, { wikidata: `Q${n + 1}`, links: { ja: `${t}頁` } }])),
    });
    const wikipedia = openWikipedia(wiki.settings);
    const found = await Promise.all(titles.map((title) => wikipedia.pages("en", [title, "Page 0"], ["ja"])));
    expect(found.map(([page]) => page.targets[0].title)).toEqual(titles.map((title) => `${title}頁`));
    const sentTo = (wanted) => wiki.requests.filter(({ language }) => language === wanted).length;
    expect([sentTo("en"), sentTo("ja"), wiki.mostAtOnce]).toEqual([20, 0, 1]);
    expect(wiki.requests[0].userAgent).toMatch(/^crosslinker\/[\d.]+ \(tests@example\.org\)$/);
    expect(wiki.requests[0].asked.maxlag).toBe("5");
  });

  it("makes two clients take turns", async () => {
    const wiki = await startWiki(WIKIS);
    await Promise.all([japan(wiki), japan(wiki), openWikipedia(wiki.settings).search("en", "J", [])]);
    expect(wiki.mostAtOnce).toBe(1);
  });

  it("waits as long as a lagging wiki asks", async () => {
    skipBackOff();
    const wiki = await startWiki(WIKIS);
    wiki.faults.push({ headers: { "retry-after": "1" }, body: { error: { code: "maxlag" } } }, { status: 429 });
    const [began, onWait] = [performance.now(), vi.fn()];
    expect(await japan(wiki, { onWait })).toMatchObject([{ status: "article" }]);
    expect(onWait.mock.calls).toEqual([[1000]]);
    expect(performance.now() - began).toBeGreaterThan(990);
  });

  it.each([
    [{ status: 503 }, "HTTP 503. Try again later"],
    [{ status: 429, headers: { "retry-after": "3600" } }, "as the site asks"],
    [{ status: 404 }, "HTTP 404"],
    [{ status: 403 }, "no working contact"],
    [{ body: { error: { code: "toomanyvalues" } } }, "toomanyvalues"],
    [{ body: "<html>Sign in to the network</html>" }, "not that of MediaWiki's API"],
    [{ body: { batchcomplete: true } }, "not that of MediaWiki's API"],
    [{ body: { query: { pages: [] } } }, "not that of MediaWiki's API"],
  ])("fails on %j, and does not remember it as missing", async (fault, message) => {
    skipBackOff();
    const wiki = await startWiki(WIKIS);
    const wikipedia = openWikipedia(wiki.settings);
    wiki.faults.push(...Array(5).fill(fault));
    await expect(wikipedia.pages("en", ["Japan"], ["ja", "zh"])).rejects.toThrow(message);
    wiki.faults.length = 0;
    expect(await wikipedia.pages("en", ["Japan"], ["ja"])).toMatchObject([{ status: "article" }]);
  });
});

describe("the cache", () => {
  it("believes an answer for a day, and then deletes it", async () => {
    const wiki = await startWiki(WIKIS);
    const requestsAt = async (time) => {
      vi.useFakeTimers({ toFake: ["Date"], now: new Date(time) });
      await japan(wiki);
      return wiki.requests.splice(0).length;
    };
    expect(await requestsAt("2030-01-01T12:00Z")).toBe(1);
    expect(await requestsAt("2030-01-02T11:59Z")).toBe(0);
    expect(await requestsAt("2030-01-02T12:01Z")).toBe(1);
    expect(await requestsAt("2030-01-03T13:00Z")).toBe(1);
    expect(readdirSync(join(cache, "wikipedia"))).toEqual(["2030-01-02", "2030-01-03"]);
  });

  it("passes over damaged lines", async () => {
    const wiki = await startWiki(WIKIS);
    const first = await japan(wiki);
    appendFileSync(globSync(join(cache, "**/*.jsonl"))[0], '\n{"title":"Japan","at":"x"}\n{"title":"Jap');
    expect([await japan(wiki), wiki.requests.length]).toEqual([first, 1]);
  });

  it("answers without a cache that it can write, and says so", async () => {
    writeFileSync(join(cache, "wikipedia"), "");
    const onWarning = vi.fn();
    expect(await japan(await startWiki(WIKIS), { onWarning })).toMatchObject([{ status: "article" }]);
    expect(onWarning.mock.calls).toEqual([[expect.stringContaining("CROSSLINKER_CACHE")]]);
  });
});

describe("the options", () => {
  const settingsOf = (given) => liveSettingsOf(takeLiveOptions(given)[0]);

  it("is off by default, and asks Wikipedia itself when on", () => {
    expect(settingsOf({ contact: "a@example.org" })).toBeUndefined();
    expect(settingsOf({ live: true, contact: "a@example.org" }).wikiApi).toContain("{language}.wikipedia.org");
  });

  it.each([
    [{ live: true }, "--contact you@example.org"],
    [{ live: true, contact: "me" }, "must be your e-mail address or a URL"],
    [{ wikiApi: "https://en.wikipedia.org/w/api.php" }, "with {language} in it"],
    [{ wikiApi: "file:///{language}" }, "http or https"],
  ])("refuses %j", (given, message) => {
    expect(() => settingsOf(given)).toThrow(message);
  });
});
