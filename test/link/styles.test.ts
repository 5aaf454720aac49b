import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { STYLE_NAMES } from "../../lib/link/options.ts";
import { conceptsOf, link, sampleDocument } from "./sample.ts";

const TEA = sampleDocument("tea.txt");

it.each([
  ["text", "reader", TEA],
  ["markdown", "reader", TEA],
  ["html", "reader", `<p>${TEA}</p>`],
  ["wikitext", "editor", TEA],
  ["ntcir", "editor", `<article><name>Leaves</name><id>1</id><bdy><p>${TEA}</p></bdy></article>`],
])("links %s in the %s style unless told otherwise", async (format, usual, text) => {
  const { links } = await link({ text, format });
  for (const style of STYLE_NAMES) {
    const styled = expect((await link({ text, format }, { style })).links);
    (style === usual ? styled : styled.not).toEqual(links);
  }
});

it("leaves the other methods as they are", async () => {
  const [reader, editor] = await Promise.all(STYLE_NAMES.map((style) => link(TEA, { method: "prior", style })));
  expect(reader).toEqual(editor);
});

describe.each(STYLE_NAMES)("the %s style", (style) => {
  it("gives the probability of each meaning beside its score", async () => {
    const text = "Like Venus and Mars, tiny Mercury orbits the Sun in the Solar System.";
    const { links } = await link(text, { style });
    for (const found of links) {
      const probabilities = [found, ...found.alternatives].map(({ probability }) => probability);
      expect(Math.min(...probabilities)).toBeGreaterThanOrEqual(0);
      expect(probabilities.reduce((sum, probability) => sum + probability)).toBeLessThanOrEqual(1.001);
    }
    const mercury = links.find(({ text }) => text === "Mercury");
    expect(mercury.concept.title).toBe("Mercury (planet)");
    expect(mercury.probability).toBeGreaterThan(mercury.alternatives[0].probability);
  });

  it("scores typographic and straight apostrophes alike", async () => {
    const text = "Japan's tea isn't China's. They don't say 'Mercury' in France's schools, but O'Venus does.";
    const readings = async (text) =>
      (await link(text, { style })).links.map(({ start, score, concept }) => [start, score, concept.title]);
    const straight = await readings(text);
    expect(straight.map(([, , title]) => title)).toEqual(expect.arrayContaining(["Japan", "China", "France"]));
    expect(await readings(text.replace("'Mercury", "‘Mercury").replaceAll("'", "’"))).toEqual(straight);
  });
});

describe("the reader style", () => {
  it("links the terms of a post about tea", async () => {
    expect(conceptsOf(await link(TEA, { minScore: undefined }))).toEqual(
      expect.arrayContaining(["Green tea", "Buddhism", "Kyoto", "Tang dynasty"]),
    );
  });

  it("is surer of what an everyday word means than that it deserves a link", async () => {
    const { links } = await link("They took milk to Kenya.");
    const [milk, kenya] = ["milk", "Kenya"].map((phrase) => links.find(({ text }) => text === phrase));
    expect(milk.score).toBeLessThan(milk.probability);
    expect(milk.score).toBeLessThan(kenya.score);
  });

  it("gives one name two meanings in a document, each where it is meant", async () => {
    const text = sampleDocument("mercury.md");
    const { links } = await link({ text, format: "markdown" });
    expect(Object.fromEntries(links.map(({ concept, start }) => [concept.title, start]))).toMatchObject({
      "Mercury (planet)": text.indexOf("Mercury is the smallest"),
      "Mercury (element)": text.indexOf("mercury**"),
    });
  });

  const PIECES = [
    ..."Japan|green tea|Mercury|New York|Isaac Newton|Newton|Mr.|President|of|al-|USA|The|1776|日本|東京|大統領|氏|中国|緑茶|フランス|ヴェ|ー|일본|프랑스|은|에서|대통령".split(
      "|",
    ),
    ..."  \n\r.,'’\"-—・·=&「」",
  ];
  const piece = fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(...PIECES) },
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const text = fc
    .array(fc.tuple(piece, fc.constantFrom("", " ")), { maxLength: 40, size: "max" })
    .map((pieces) => pieces.flat().join(""))
    // A zero byte is refused as binary data.
    .filter((text) => !text.includes("\0"));

  it.each(["en", "ja", "ko", "zh"])("gives exact links that never overlap on any text in %s", async (from) => {
    let linkCount = 0;
    const holds = async (text, mentions) => {
      const { links } = await link(text, { from, mentions, explain: true });
      let free = 0;
      for (const found of links.toSorted((a, b) => a.start - b.start)) {
        expect(found.start).toBeGreaterThanOrEqual(free);
        expect(text.slice(found.start, found.end)).toBe(found.text);
        expect(found.score).toSatisfy((score) => score >= 0 && score <= found.probability + 0.001);
        expect(found.probability).toBeLessThanOrEqual(1);
        free = found.end;
      }
      linkCount += links.length;
    };
    await fc.assert(fc.asyncProperty(text, fc.constantFrom("first", "all"), holds), {
      numRuns: Number(process.env.RUNS ?? 60),
    });
    expect(linkCount).toBeGreaterThan(10);
  });
});

describe.each(["reader", "editor"])("the %s style", (style) => {
  it("links a name in the prose, and not in a heading of plain text", async () => {
    const text = "We left early.\n\nSri Lanka and beyond\n\nThen we flew to Sri Lanka, and rested.";
    const { links } = await link(text, { style });
    expect(links.find(({ text }) => text === "Sri Lanka").start).toBe(text.lastIndexOf("Sri Lanka"));
  });
});

it("guesses a second meaning only in the editor's ranking", async () => {
  const text = "They spoke of Mercury. Later they spoke of Mercury again.";
  const meanings = async (options) => new Set(conceptsOf(await link(text, options))).size;
  expect(await meanings({ style: "editor" })).toBe(2);
  expect(await meanings({ style: "reader" })).toBe(1);
});
