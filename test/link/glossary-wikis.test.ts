import { expect, it } from "vitest";
import { parseLinkOptions } from "../../lib/link/options.ts";
import { linkDocument } from "../../lib/link/pipeline.ts";
import { build, dump } from "../indexing/wiki.ts";

// "Wine" is a drink in one wiki and a program in the other.
const { index } = await build({
  "enwiki.xml": dump("en", {
    Wine: "A drink. [[ja:ワイン]]",
    "Wine (software)": "A program. [[ja:Wine]]",
    Gyokuro: "A tea.",
  }),
  "jawiki.xml": dump("ja", { ワイン: "酒。[[en:Wine]]", Wine: "ソフト。[[en:Wine (software)]]" }),
});

async function linked(phrase, title, from, to) {
  const options = parseLinkOptions({ from, to, glossary: { [phrase]: title }, approvedOnly: true });
  const { links, notices } = (await linkDocument(index, { text: `${phrase}.` }, options)).result;
  return { titles: links.map(({ targets }) => targets[0].title), notices };
}

it.each([
  ["ワイン", "Wine", "ja", "en", "Wine"],
  ["Wine", "Wine", "ja", "en", "Wine (software)"],
  ["wine", "Wine", "en", "ja", "ワイン"],
  ["うちの酒", "en:Wine", "ja", "en", "Wine"],
])("takes the page that the phrase may mean: %s = %s, from %s to %s", async (phrase, title, from, to, expected) => {
  expect(await linked(phrase, title, from, to)).toEqual({ titles: [expected], notices: undefined });
});

it("says so where nothing tells which wiki's title it is", async () => {
  expect(await linked("うちの酒", "Wine", "ja", "en")).toEqual({
    titles: ["Wine (software)"],
    notices: [expect.stringContaining("write en: before it")],
  });
});

it("says so where the readers have no article", async () => {
  expect(await linked("our tea", "Gyokuro", "en", "ja")).toEqual({
    titles: [],
    notices: [expect.stringContaining('"Gyokuro" has no article in ja')],
  });
});
