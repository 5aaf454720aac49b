import { expect, test } from "vitest";
import { handleTranslate } from "../../lib/api/handle-translate.ts";
import { openLinker } from "../../lib/crosslinker.ts";
import { WIKIS } from "../live/contract.ts";
import { startWiki } from "../live/wiki.ts";

const linker = await openLinker();

async function translate(text, options = {}, wikis = WIKIS) {
  const wiki = await startWiki(wikis);
  return { wiki, ...(await linker.translate(text, { from: "en", to: "ja", ...wiki.options, ...options })) };
}

test.each([
  ["[[Nippon|it]]", "[[日本|it]]", "translated", undefined],
  ["[[Japanese climate]]", "[[日本|Japanese climate]]", "translated", 'now leads to the whole of "日本"'],
  ["[[Category:Tea|T]]", "[[カテゴリ:茶|T]]", "translated", undefined],
  ["[[:Category:Tea|teas]]", "[[:カテゴリ:茶|teas]]", "translated", undefined],
  ["[[Hobnob]]", "{{仮リンク|Hobnob|en|Hobnob}}", "missing", "has no page in ja"],
  ["[[Crane]]", "{{仮リンク|Crane|en|Crane}}", "missing", "has no page in ja"],
  ["[[Zzz]]", "{{仮リンク|Zzz|en|Zzz}}", "missing", "has no page even in en"],
  ["[[Mercury]]", "{{仮リンク|Mercury|en|Mercury}}", "unsure", "is a disambiguation page"],
])("carries %s over as Wikipedia has it", async (text, expected, status, note) => {
  const { output, links, indexVersion } = await translate(text);
  expect([output, links[0].status, indexVersion]).toEqual([expected, status, "live"]);
  expect(links[0].note).toEqual(note && expect.stringContaining(note));
});

test("serves languages that the index lacks, and sends only titles", async () => {
  const wikis = { de: { Tee: { links: { th: "ชา" } } } };
  const text = "Geheim: [ein Getränk](https://de.wikipedia.org/wiki/Tee)";
  const { output, wiki } = await translate(text, { from: "de", to: "th" }, wikis);
  expect(decodeURI(output)).toBe("Geheim: [ein Getränk](https://th.wikipedia.org/wiki/ชา)");
  expect(wiki.requests.map(({ titles }) => titles)).toEqual([["Tee"], ["ชา"]]);
});

test("gives a Chinese variant's address", async () => {
  const { links } = await translate("[[Tokyo]]", { to: "zh-CN" });
  expect([decodeURI(links[0].target.url), links[0].target.variant.title]).toEqual([
    "https://zh.wikipedia.org/zh-cn/東京都",
    "东京都",
  ]);
});

test("asks Simple English about its own links", async () => {
  const wikis = { en: { Bank: { links: { ja: "銀行" } } }, simple: { Bank: { links: { ja: "岸" } }, Nib: {} } };
  const { output } = await translate("[[Bank]] [[:simple:Bank|b]] [[:simple:Nib|n]]", {}, wikis);
  expect(output).toBe("[[銀行|Bank]] [[岸|b]] {{仮リンク|Nib|simple|Nib|label=n}}");
});

test("writes no template whose red link would lead to another page", async () => {
  const { output } = await translate("[[NHK]]", {}, { en: { NHK: {} }, ja: { NHK: {} } });
  expect(output).toBe("[[:en:NHK|NHK]]");
});

test("takes the options from the linker, unless a call turns them off, and shares requests among calls", async () => {
  const wiki = await startWiki(WIKIS);
  const live = await openLinker(wiki.options);
  const options = { from: "en", to: "ja" };
  expect((await live.translate("[[Japan]]", { ...options, live: false })).indexVersion).toBe(live.manifest.version);
  await Promise.all(["[[Japan]]", "[[Edo]]", "[[C]]"].map((text) => live.translate(text, options)));
  expect(wiki.requests.map(({ titles }) => titles.length)).toEqual([3, 2]);
});

test("lets no request name a host", async () => {
  const { options } = await startWiki(WIKIS);
  const body = { text: "[[Japan]]", from: "en", to: "ja", ...options };
  await expect(handleTranslate(undefined, body)).rejects.toThrow('There is no option "live"');
});
