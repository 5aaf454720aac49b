import { describe, expect, it } from "vitest";
import { FEATURES } from "../../lib/indexing/mappings/classifier.ts";
import { readShortlists } from "../../lib/indexing/mappings/compare.ts";
import { WEIGHTS_KEY } from "../../lib/indexing/mappings/decide.ts";
import { COMPARED, INSTANCES, LEADS } from "../../lib/indexing/mappings/rows.ts";
import { readRows } from "../../lib/indexing/shuffle/read-rows.ts";
import { parseLinkOptions } from "../../lib/link/options.ts";
import { linkDocument } from "../../lib/link/pipeline.ts";
import { getJson } from "../../lib/storage/blob-store.ts";
import { english, japanese, linksOf, pairedWikis } from "./paired-wikis.ts";
import { build, buildEnglish, dump } from "./wiki.ts";

const FALLBACK = FEATURES.map(({ fallback }) => fallback);

async function comparisonsOf({ context }, shuffle) {
  const partitions = shuffle === INSTANCES ? [0] : [0, 1];
  const lists = await Promise.all(partitions.map((partition) => readShortlists(context.work, shuffle, partition)));
  return lists.flat().flatMap(({ comparisons }) => comparisons);
}

describe("candidates", () => {
  it.each([
    ["address", "[https://www.example.org/tower/ Site]", "[http://example.org/tower#top 公式]"],
    ["address", "[https://web.archive.org/web/2019/http://example.org/a Site]", "http://example.org/a "],
    ["image", "[[File:Red tower.jpg|thumb]]", "{{基礎情報|画像=Red_tower.jpg}}"],
    ["names", "{{nihongo|Tower|鉄塔}}", ""],
    ["isNamed", "", "{{lang-en|steel tower}}"],
    ["isNamed", "", "鉄塔（てっとう、英: Steel tower）"],
  ])("come from evidence of the kind %s: %s %s", async (kind, en, ja) => {
    const wiki = await build({
      en: dump("en", { "Steel tower": `Tall. ${en}`, Hut: "Low. http://example.org/hut [[File:Hut.jpg]]" }),
      ja: dump("ja", { 鉄塔: `${ja}高い。` }),
    });
    const comparisons = await comparisonsOf(wiki, COMPARED);
    expect(comparisons.map(({ title }) => title).sort()).toEqual(["Steel tower", "鉄塔"]);
    expect(comparisons.find(({ title }) => title === "鉄塔").evidence[kind]).toBe(1);
  });

  it("do not come from an icon or an address that many pages have", async () => {
    const text = "Text. [[File:Stub icon.svg]] http://example.org/";
    const pages = (title) => Object.fromEntries(Array.from({ length: 13 }, (_, page) => [title("Page", page), text]));
    const { context } = await build({ en: dump("en", pages(english)), ja: dump("ja", pages(japanese)) });
    for (const partition of [0, 1]) expect((await readRows(context.work, LEADS, partition)).length).toBe(0);
  });

  it("are not looked for in a single wiki's links, images or addresses", async () => {
    const { context } = await buildEnglish({
      Tea: "[[Leaf]] [[File:A.jpg]] http://example.org/ [[ja:茶]]",
      Leaf: "A.",
    });
    for (const folder of ["clues/", "profiles/", "shortlisted/"]) expect(await context.work.list(folder)).toEqual([]);
  });
});

describe.each([
  ["its own classifier", 60, false],
  ["the fallback weights", 0, true],
])("a build with %s", async (_, mapped, usesFallback) => {
  const more = {
    en: { Twin: linksOf(100, english), "Other twin": linksOf(100, english), Stub: `[[${english("Topic", 1)}]]` },
    ja: { 双子: linksOf(100, japanese), 断片: `[[${japanese("Topic", 1)}]]`, 孤立: linksOf(101, japanese) },
  };
  const wiki = await build(pairedWikis(64, mapped, more));
  const [source, target] = [english("Subject", 63), japanese("Subject", 63)];
  const bestOf = async (title) => Math.max(0, ...Object.values(await wiki.inferred(title, "ja")));

  it("chooses its weights by the number of sure pairs", async () => {
    expect(String(await getJson(wiki.context.work, WEIGHTS_KEY)) === String(FALLBACK)).toBe(usesFallback);
  });

  it("maps articles with much the same links both ways, reliably, and keeps them two concepts", async () => {
    const inferred = await wiki.inferred(source);
    expect(Object.keys(inferred)).toEqual([target]);
    expect(inferred[target]).toBeGreaterThanOrEqual(0.9);
    expect(Object.keys(await wiki.inferred(target, "ja"))).toEqual([source]);
    expect(await wiki.titles(source)).toEqual({ en: source });
  });

  it.each([
    ["no counterpart", "孤立"],
    ["two equal candidates", "双子"],
    ["one link in common with a stub", "断片"],
  ])("gives no reliable mapping to an article with %s", async (_, title) => {
    expect(await bestOf(title)).toBeLessThan(0.6);
  });

  it("links to an inferred target, showing its confidence, unless only sure ones are wanted", async () => {
    const link = async (options) => {
      const settings = parseLinkOptions({ from: "en", to: ["ja"], minScore: 0, ...options });
      return (await linkDocument(wiki.index, { text: `About ${source}.` }, settings)).result.links;
    };
    const confidence = (await wiki.inferred(source))[target];
    expect(await link({})).toMatchObject([{ targets: [{ title: target, confidence }] }]);
    expect(await link({ minConfidence: 1 })).toEqual([]);
  });
});

it("describes a sure pair as it would were its mapping unknown", async () => {
  const describePair = async (mapped, shuffle) => {
    const comparisons = await comparisonsOf(await build(pairedWikis(1, mapped)), shuffle);
    const { candidate: _, ...described } = comparisons.find(({ title }) => title === japanese("Subject", 0));
    return described;
  };
  const sure = await describePair(1, INSTANCES);
  // 24 links of weight ln(1 + 2/2) are shared, and each has 4 of weight ln(1 + 2/1) to itself.
  const shared = 24 * Math.log(2) ** 2;
  expect(sure).toMatchObject({
    sharedLinks: 24,
    relatedness: expect.closeTo(shared / (shared + 4 * Math.log(3) ** 2)),
  });
  expect(await describePair(0, COMPARED)).toEqual(sure);
});
