import { describe, expect, it } from "vitest";
import { openLinker } from "../../lib/crosslinker.ts";
import { readDescriptions } from "../../lib/index/descriptions.ts";
import { openIndex } from "../../lib/index/open.ts";
import { readPartition, recordFileCount } from "../../lib/index/record-file.ts";
import { parseLinkOptions } from "../../lib/link/options.ts";
import { linkDocument } from "../../lib/link/pipeline.ts";
import { readTitled } from "../../lib/link/titles.ts";
import { packagePath } from "../../lib/package.ts";
import { build, dump, table } from "./wiki.ts";

const item = (id, titles, descriptions) =>
  JSON.stringify({
    type: "item",
    id,
    sitelinks: Object.fromEntries(Object.entries(titles).map(([site, title]) => [site, { site, title }])),
    descriptions: Object.fromEntries(Object.entries(descriptions).map(([language, value]) => [language, { value }])),
  });

const wiki = await build({
  "enwiki.xml": dump("en", {
    Tea: "{{Short description|Hot drink}}'''Tea''' is drunk with [[milk]] and [[sugar]].",
    Milk: "{{short description|White ''liquid''|noreplace}}'''Milk''' goes into [[tea]].",
    Sugar: "'''Sugar''' goes into [[tea]].",
    Salt: "{{Short description|none}}'''Salt''' is a mineral. It is white.",
    Chai: "#REDIRECT [[Salt]]",
    Cha: "'''Cha''' is a word that may mean [[tea]].{{disambiguation}}",
  }),
  "enwiki-page_props.sql": table("enwiki", "page_props", "pp_page pp_propname pp_value", [
    [1, "wikibase-shortdesc", "Brewed\\ndrink"],
    [5, "wikibase-shortdesc", "A redirect"],
  ]),
  "wikidata.json": [
    item("Q1", { enwiki: "Tea", jawiki: "茶", zhwiki: "茶" }, { en: "drink", ja: "飲み物", "zh-hans": "饮料" }),
    item("Q2", { enwiki: "Milk" }, { en: "liquid" }),
    item("Q3", { enwiki: "Sugar", jawiki: "砂糖" }, { en: "sweet crystals" }),
  ].join("\n"),
});

describe("a concept's description", () => {
  it.each([
    ["page_props", "Tea", "Brewed drink"],
    ["the template", "Milk", "White liquid"],
    ["Wikidata", "Sugar", "sweet crystals"],
    ["the first sentence, and never from a redirect", "Salt", "Salt is a mineral."],
    ["nowhere for a disambiguation page", "Cha", undefined],
  ])("comes from %s", async (_, title, line) => expect((await wiki.concept(title)).description).toBe(line));

  it("is in the first language that has one, or else in English", async () => {
    const ids = (await readTitled(wiki.index, ["Tea", "Sugar"], ["en"])).map(([{ id }]) => id);
    expect([...(await readDescriptions(wiki.index, [...ids, ...ids], ["ko", "zh", "ja"])).values()]).toEqual([
      { language: "zh", text: "饮料" },
      { language: "en", text: "sweet crystals" },
    ]);
  });

  it("is among the records that the manifest counts, which are those loaded into a table", async () => {
    const { manifest } = wiki.index;
    let records = 0;
    for (let file = 0; file < recordFileCount(manifest); file++)
      records += [...(await readPartition(wiki.context.output, manifest, file))].length;
    expect(records).toBe(manifest.counts.records);
    expect(records).toBe(manifest.counts.anchors + manifest.counts.concepts + 4);
  });

  it.each([
    [false, undefined],
    [true, "Brewed drink"],
  ])("is read and given only where it is asked for: %s", async (descriptions, line) => {
    const { output } = wiki.context;
    const read = [];
    const index = await openIndex({ get: (key) => read.push(key) && output.get(key) });
    const options = parseLinkOptions({ from: "en", to: "ja", minScore: 0, descriptions });
    const { result } = await linkDocument(index, { text: "I drink tea." }, options);
    expect(result.links.map(({ concept }) => concept.description)).toEqual([line]);
    expect(read.some((key) => Number(/\d+/.exec(key)) >= index.manifest.partitions)).toBe(descriptions);
  });

  it.each(["format-1", "format-2"])("is absent from an index of %s", async (folder) => {
    const linker = await openLinker({ index: packagePath("test", "index", "fixtures", folder) });
    const { links } = await linker.link("Tea from Japan.", { from: "en", to: "ja", minScore: 0, descriptions: true });
    expect(links.length).toBeGreaterThan(0);
    expect(links.filter(({ concept }) => "description" in concept)).toEqual([]);
  });
});
