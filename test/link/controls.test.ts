import { describe, expect, it } from "vitest";
import { conceptsOf, link as linkSample, sampleDocument } from "./sample.ts";

/** The controls are the same in both styles, and the editor's links everyday words too. */
const link = (document, options?) => linkSample(document, { style: "editor", ...options });
const FARMS = "Farmers in Japan and France grow rice and coffee.";
const concepts = async (document, options?) => conceptsOf(await link(document, options));

describe("the never-link list", () => {
  it.each([
    ["nothing", [], ["Japan", "France", "Rice", "Coffee"]],
    ["a phrase, in any case", [" JAPAN "], ["France", "Rice", "Coffee"]],
    ["a concept, by its title in another language", ["フランス"], ["Japan", "Rice", "Coffee"]],
    ["a concept, by its address", ["https://ja.wikipedia.org/wiki/%E7%B1%B3"], ["Japan", "France", "Coffee"]],
    ["a concept, as a wiki link", ["[[Japan]]"], ["France", "Rice", "Coffee"]],
    ["a category, by its address", ["https://en.wikipedia.org/wiki/Category:Drinks"], ["Japan", "France", "Rice"]],
    ["a category", ["category:Drinks"], ["Japan", "France", "Rice"]],
    ["a category further up", ["Category:Countries"], ["Rice", "Coffee"]],
  ])("bars %s", async (_, neverLink, left) => {
    expect(await concepts(FARMS, { neverLink })).toEqual(left);
  });

  it("bars a concept under each of its names", async () => {
    expect(await concepts("They flew to the USA.")).toEqual(["United States"]);
    expect(await concepts("They flew to the USA.", { neverLink: ["United States"] })).toEqual([]);
  });

  it.each([
    ["an anchor", "green tea", "They drink green tea."],
    ["a phrase that the index lacks", "Japan Airlines", "They work for Japan Airlines."],
  ])("links no word inside %s", async (_, phrase, text) => {
    expect(await concepts(text)).not.toEqual([]);
    expect(await concepts(text, { neverLink: [phrase] })).toEqual([]);
  });

  it("leaves a longer anchor that holds a barred word", async () => {
    expect(await concepts("They drink green tea.", { neverLink: ["tea"] })).toEqual(["Green tea"]);
  });

  it("bars alternatives too", async () => {
    const readings = async (neverLink) =>
      (await link("They spoke of Mercury.", { neverLink })).links.flatMap((found) => [found, ...found.alternatives]);
    const [, { concept }] = await readings([]);
    expect((await readings([concept.title])).map((reading) => reading.concept)).not.toContainEqual(concept);
  });
});

describe("the glossary", () => {
  it("overrides the context, whatever the threshold", async () => {
    const glossary = { mercury: "Mercury (element)" };
    const { links } = await link("The planet Mercury orbits the Sun.", { glossary, minScore: 1, to: "ja" });
    expect(links).toMatchObject([{ text: "Mercury", score: 1, targets: [{ title: "水銀" }] }]);
  });

  it("links a phrase that the index lacks, once, and nothing inside it", async () => {
    const { links } = await link("Try our Japan Blend. All like Japan Blend.", {
      glossary: { "japan blend": "茶" },
      to: "ja",
    });
    expect(links).toMatchObject([{ text: "Japan Blend", start: 8, concept: { title: "Tea" } }]);
  });

  it("takes an article's address for its title", async () => {
    const glossary = { brew: "https://en.wikipedia.org/wiki/Green_tea" };
    expect(await concepts("Try our brew.", { glossary })).toEqual(["Green tea"]);
  });

  it("prefers the longer of two phrases", async () => {
    const glossary = { blend: "Coffee", "house blend": "Tea" };
    expect(await concepts("Try our house blend.", { glossary })).toEqual(["Tea"]);
  });

  it.each([
    ["https://ja.wikipedia.org/wiki/Kubernetes", "https://ja.wikipedia.org/wiki/Kubernetes"],
    ["https://fr.wikipedia.org/wiki/Kubernetes#Histoire", "https://fr.wikipedia.org/wiki/Kubernetes#Histoire"],
    ["https://example.org/docs?a=1&b=(2)", "https://example.org/docs?a=1&b=(2)"],
  ])("links to %s, which the index lacks, and only once", async (title, url) => {
    for (const format of ["markdown", "html", "wikitext"]) {
      const options = { glossary: { k8s: title }, to: "ja", inputFormat: format, format };
      const first = await link("We run k8s in Japan. We like k8s.", options);
      expect(first.links).toMatchObject([{ start: 7, targets: [{ url }] }, { text: "Japan" }]);
      expect((await link(first.output, options)).output).toBe(first.output);
    }
  });
});

describe("the density cap", () => {
  const text = `${FARMS}${" word".repeat(91)}`;

  it("keeps the best links, so many for each 100 words", async () => {
    expect((await link(text, { maxDensity: 2 })).links).toEqual((await link(text)).links.slice(0, 2));
  });

  it("counts the links that the document has", async () => {
    expect((await link(`[[Moon]] ${text}`, { maxDensity: 2, inputFormat: "wikitext" })).links).toHaveLength(1);
  });
});

it.each(["ja", "zh-TW", "ko,en"])("keeps to `maxLinks` when its output into %s is linked again", async (to) => {
  for (const format of ["markdown", "html", "wikitext"]) {
    const options = { maxLinks: 2, to, inputFormat: format, format };
    const first = await link(FARMS, options);
    expect(first.links).toHaveLength(2);
    expect((await link(first.output, options)).output).toBe(first.output);
    const others = await concepts(first.output, { ...options, maxLinks: undefined });
    expect([...conceptsOf(first), ...others].sort()).toEqual((await concepts(FARMS, { to })).sort());
  }
});

describe("repeating a link in each section", () => {
  const text = "We saw Japan. We left Japan.\n\n## Later\n\nWe missed Japan.\n\n## Last\n\nWe forgot Japan.";
  const starts = async (text, options) =>
    (await link(text, { inputFormat: "markdown", ...options })).links.map(({ start }) => start);

  it("is off unless asked for", async () => {
    expect(await starts(text, {})).toEqual([7]);
    expect(await starts(text, { repeatPerSection: true })).toEqual([7, 50, 77]);
  });

  it("skips a section that has the link", async () => {
    const linked = text.replace("forgot Japan", "forgot [it](https://en.wikipedia.org/wiki/Japan), Japan");
    expect(await starts(linked, { repeatPerSection: true })).toEqual([7, 50]);
  });
});

describe("a context title", () => {
  it.each([
    ["Venus", "Mercury (planet)"],
    ["Gold", "Mercury (element)"],
  ])("such as %s settles a short text", async (title, sense) => {
    expect(await concepts("It is often compared with Mercury.", { title })).toEqual([sense]);
  });

  it("is not linked, and gives way to the document's own title", async () => {
    expect(await concepts(FARMS, { title: "japan" })).toEqual(["France", "Rice", "Coffee"]);
    expect(await concepts({ text: FARMS, title: "France" }, { title: "Japan" })).toEqual(["Japan", "Rice", "Coffee"]);
  });
});

it.each([
  ["markdown", "<!-- crosslinker off -->\n\nIn Japan and France.\n\n<!-- crosslinker on -->\n\nWe saw Japan."],
  ["html", "<!-- crosslinker off --><p>In Japan and France.</p><!-- crosslinker on --><p>We saw Japan.</p>"],
  ["html", '<p data-crosslinker="off">In Japan and France.</p><p>We saw Japan.</p>'],
])("moves a link past a passage of %s that is turned off", async (inputFormat, text) => {
  expect((await link(text, { inputFormat })).links).toMatchObject([
    { text: "Japan", start: text.lastIndexOf("Japan") },
  ]);
});

describe("marked-up documents", () => {
  it.each([
    ["html", '<p><a href="https://ja.wikipedia.org/wiki/%E9%87%91">It</a> is like Mercury, as gold is.</p>'],
    ["markdown", "[It](https://en.wikipedia.org/wiki/Gold) is like Mercury, as gold is."],
    ["wikitext", "[[gold|It]] is like Mercury, as gold is."],
  ])("in %s do not repeat an existing link", async (inputFormat, text) => {
    expect(await concepts(text, { inputFormat })).toEqual([expect.stringMatching(/^Mercury/)]);
  });

  it.each([
    ["Venus", "Mercury (planet)"],
    ["Thermometer", "Mercury (element)"],
  ])("take an existing link to %s as context", async (title, sense) => {
    expect(await concepts(`[[${title}|It]] has to do with Mercury.`, { inputFormat: "wikitext" })).toEqual([sense]);
  });

  it.each([
    ["voyage.html", "html", "ja"],
    ["mercury.md", "markdown", "en"],
    ["draft.wiki", "wikitext", "en"],
    ["draft.wiki", "wikitext", "zh"],
  ])("gain no duplicate when %s is linked twice as %s into %s", async (name, format, to) => {
    const options = { inputFormat: format, format, to };
    const first = await link(sampleDocument(name), options);
    const again = await concepts(first.output, options);
    expect(first.links.length).toBeGreaterThan(3);
    expect(again.filter((title) => conceptsOf(first).includes(title))).toEqual([]);
  });

  it("get the concepts that the same article gets as plain text", async () => {
    const text = sampleDocument("tea.txt").trim();
    const paragraphs = text.split("\n\n");
    const html = paragraphs.map((paragraph) => `<p>${paragraph.replace("habit", "<b>habit</b>")}</p>`).join("\n");
    const plain = await concepts(text, { minScore: undefined });
    expect(plain).toContain("Buddhism");
    expect(await concepts(html, { inputFormat: "html", minScore: undefined })).toEqual(plain);
    expect(
      await concepts(text.replace("habit", "**habit**"), { inputFormat: "markdown", minScore: undefined }),
    ).toEqual(plain);
  });
});
