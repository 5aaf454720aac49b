import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { handleLink } from "../../lib/api/handle-link.ts";
import { openLinker } from "../../lib/crosslinker.ts";
import { index, link } from "./sample.ts";

const TEXT = "🍵 Japan, so far from France. Japan is near Zzyzx.";
const spanOf = (phrase, text = TEXT, start = text.indexOf(phrase)) => ({ start, end: start + phrase.length });
const inOrder = ({ links }) => links.toSorted((a, b) => a.start - b.start).map(({ text }) => text);

it("gives every mention, the subject's too, with no threshold", async () => {
  const result = await link(TEXT, { mentions: "all", minScore: undefined, title: "France" });
  expect(inOrder(result)).toEqual(["Japan", "France", "Japan"]);
});

describe("given mentions", () => {
  it("come back in their order, an unknown one with no concept, and no others", async () => {
    const mentions = [spanOf("Zzyzx"), spanOf("Japan", TEXT, TEXT.lastIndexOf("Japan")), spanOf("Japan")];
    const { links } = await link({ text: TEXT, mentions }, { minScore: 1, maxLinks: 1 });
    expect(links).toMatchObject(mentions);
    expect(links.map(({ concept }) => concept?.title)).toEqual([undefined, "Japan", "Japan"]);
    expect((await link({ text: TEXT, mentions: [] }, { mentions: "given" })).links).toEqual([]);
    expect((await link({ text: TEXT, mentions: [] })).links).toEqual((await link(TEXT)).links);
  });

  it("may overlap, and are written only where a link does no harm", async () => {
    const text = "They drink green tea in **Japan** and France.";
    const mentions = ["green tea", "tea", "*Japan", "France"].map((phrase) => spanOf(phrase, text));
    const { links, output } = await link({ text, mentions, format: "markdown" }, { format: "markdown" });
    expect(links.map(({ concept }) => concept.title)).toEqual(["Green tea", "Tea", "Japan", "France"]);
    expect(output.replace(/\(.*?\)/g, "")).toBe("They drink [green tea] in **Japan** and [France].");
  });

  it("show in a table", async () => {
    expect((await link({ text: TEXT, mentions: [spanOf("Zzyzx")] }, { format: "table" })).output).toContain("Zzyzx");
  });

  it.each([
    ["utf-16", 1, 8, "splits a character"],
    ["utf-8", 2, 10, "splits a character"],
    ["code-points", 2, 99, "is outside the text, which is 49 long"],
    ["utf-8", 10, 5, "does not end after it starts"],
  ])("in %s from %i to %i are refused by name", async (offsets, start, end, fault) => {
    const mentions = [
      { start: 5, end: 6 },
      { start, end },
    ];
    await expect(link({ text: TEXT, mentions }, { offsets })).rejects.toThrow(
      `mentions[1], from ${start} to ${end}, ${fault}`,
    );
  });
});

it.each([
  ["code-points", (text, { start, end }) => [...text].slice(start, end).join("")],
  ["utf-8", (text, { start, end }) => String(Buffer.from(text).subarray(start, end))],
])("counts offsets in %s, both in results and in given mentions", (offsets, slice) => {
  const words = fc.array(fc.constantFrom("Japan", "France", "👩‍👩‍👧", "𠮷", "é", "茶", "\r\n"), { maxLength: 12 });
  const holds = async (parts) => {
    const text = `\ufeff${parts.join(" ")} or Japan or France`;
    const { links, dropped, output } = await link(text, { offsets, explain: true, maxLinks: 1, format: "html" });
    expect(dropped).not.toEqual([]);
    for (const found of [...links, ...dropped]) expect(slice(text, found)).toBe(found.text);
    expect(output).toBe((await link(text, { maxLinks: 1, format: "html" })).output);
    const [{ start, end, concept }] = links;
    expect((await link({ text, mentions: [{ start, end }] }, { offsets })).links).toMatchObject([
      { start, end, concept },
    ]);
  };
  return fc.assert(fc.asyncProperty(words, holds), { numRuns: 25 });
});

it("the API and the library take a record's other mentions for other data", async () => {
  const documents = [undefined, [], ["@bob"], [{ name: "bob" }], 3].map((mentions) => ({
    id: "a",
    text: TEXT,
    mentions,
  }));
  const { results } = await handleLink(index, { to: "en", documents });
  expect(results[0].links).not.toEqual([]);
  expect(results).toEqual(documents.map(() => results[0]));
  expect(await (await openLinker()).link(documents[2], { to: "en" })).toEqual(results[0]);
  const given = await handleLink(index, { to: "en", mentions: "given", documents });
  expect(given.results.map(({ links, error }) => links ?? error.status)).toEqual([[], [], 422, 422, 422]);
  expect((await handleLink(index, { to: "en", text: TEXT, mentions: [] })).links).toEqual([]);
});
