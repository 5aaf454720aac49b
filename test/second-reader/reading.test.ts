import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { openLinker } from "../../lib/crosslinker.ts";
import { understand } from "../../lib/link/pipeline.ts";
import { openWikipedia } from "../../lib/live/wikipedia.ts";
import { resultWithOutput } from "../../lib/output/render.ts";
import { parseAnswer } from "../../lib/second-reader/answer.ts";
import { rankWithModel } from "../../lib/second-reader/link.ts";
import { conceptsOf, index, link, optionsWith, sampleDocument } from "../link/sample.ts";
import { startWiki } from "../live/wiki.ts";
import { keepingAll, knowing, modelThat, partsOfQuestion, startModel } from "./model-server.ts";

async function linkWith(model, document, given = {}, wikipedia = undefined) {
  const options = optionsWith({ minScore: undefined, ...given });
  const job = await understand(index, typeof document === "string" ? { text: document } : document, options);
  return resultWithOutput(await rankWithModel(index, job, { model, wikipedia }), options);
}
const pairsOf = ({ links }) =>
  links.toSorted((a, b) => a.start - b.start).map(({ text, concept }) => [text, concept.title]);
const TRIP = "We flew from Brazil to Japan. Like Venus and Mars, Mercury was in the sky, and we had a cuppa.";

it("keeps, switches, drops and adds links, and its decisions give the same links with no model", async () => {
  const model = modelThat(knowing({ Japan: "Japan", Mercury: "Mercury (element)", cuppa: "Tea", sky: "No such page" }));
  const result = await linkWith(model, TRIP);
  expect(pairsOf(result)).toEqual([
    ["Japan", "Japan"],
    ["Mercury", "Mercury (element)"],
    ["cuppa", "Tea"],
  ]);
  expect(result.model).toMatchObject({ name: "stand-in", kept: 1, switched: 1, added: 1, unconfirmed: 1, requests: 1 });
  expect(result.model.dropped).toBeGreaterThan(0);
  expect(result.awaitingReview).toBe(0);
  const decisions = result.decisions.map(({ decision }) => decision);
  expect((await link(TRIP, { decisions, minScore: undefined })).links).toEqual(result.links);
});

it("is told each proposal's description and other meanings", async () => {
  const model = modelThat(keepingAll);
  await linkWith(model, TRIP);
  expect(model.asked[0]).toMatch(/^Mercury -> Mercury \(planet\) \[.+\] \| .*Mercury \(element\)/m);
});

it("takes titles by a redirect or from another wiki, for a text in another language", async () => {
  const model = modelThat(knowing({ 米国: "USA", お茶: "ja:茶" }));
  const { links } = await linkWith(model, "米国でお茶を飲んだ。", { from: "ja" });
  expect(links.map(({ targets }) => targets[0].title).sort()).toEqual(["Tea", "United States"]);
});

it("takes a title that was copied with its description", async () => {
  const model = modelThat(knowing({ Japan: "Japan [A country in Asia] | Japan (band)", cuppa: "[[Tea]]" }));
  expect(conceptsOf(await linkWith(model, TRIP))).toEqual(["Japan", "Tea"]);
});

it("takes no answer from reasoning that never ends", () => {
  const draft = '{"links": [{"phrase": "Kyoto", "title": "Kyoto"}]}';
  expect([parseAnswer(`<think>A draft: ${draft} But no`), parseAnswer(`<think></think>${draft}`)?.length]).toEqual([
    undefined,
    1,
  ]);
});

describe("a phrase's place", () => {
  it("is not inside a word in katakana", async () => {
    const model = modelThat(knowing({ タイ: "Japan" }));
    expect((await linkWith(model, "タイプライターが好きです。", { from: "ja" })).links).toEqual([]);
    expect((await linkWith(model, "タイが好きです。", { from: "ja" })).links).toHaveLength(1);
  });

  it("is not inside a longer name, even one that has no article", async () => {
    const text = "The Japan Tea Club meets in Japan.";
    const { links } = await linkWith(modelThat(knowing({ "Japan Tea Club": "Japan Tea Club", Japan: "Japan" })), text);
    expect(links).toMatchObject([{ start: text.lastIndexOf("Japan") }]);
  });

  it("is the marked mention, so that one phrase can mean two things", async () => {
    const text = "Mercury orbits the Sun. The old tube held Mercury too.";
    const model = modelThat(knowing({ Mercury: "Mercury (planet)", "held [[Mercury]]": "Mercury (element)" }));
    expect(conceptsOf(await linkWith(model, text))).toEqual(["Mercury (planet)", "Mercury (element)"]);
  });

  it("is each section's first mention, or every one, or the given ones, as the options say", async () => {
    const text = "# One\n\nJapan and Japan.\n\n# Two\n\nJapan and Nihon.";
    const model = modelThat(knowing({ Japan: "Japan", Nihon: "Japan" }));
    const count = async (options, more = {}) =>
      (await linkWith(model, { text, format: "markdown", ...more }, options)).links.length;
    expect([await count({}), await count({ repeatPerSection: true }), await count({ mentions: "all" })]).toEqual([
      1, 2, 4,
    ]);
    const mentions = [{ start: text.indexOf("Nihon"), end: text.length - 1 }];
    expect(pairsOf(await linkWith(model, { text, format: "markdown", mentions }))).toEqual([["Nihon", "Japan"]]);
  });
});

describe("the model is not trusted", () => {
  it("links no address, disambiguation page, date, title in another case, or phrase outside the prose", async () => {
    const text = "# Brazil\n\nWe flew in 1990 and saw `Japan`, [France](/x) and a ship.";
    const model = modelThat(() => {
      const titles = { flew: "https://evil.example/", saw: "Mercury (disambiguation)", 1990: "1990", ship: "TEA" };
      const all = { ...titles, Brazil: "Brazil", Japan: "Japan", France: "France", China: "China" };
      return JSON.stringify({ links: Object.entries(all).map(([phrase, title]) => ({ phrase, title })) });
    });
    expect((await linkWith(model, { text, format: "markdown" })).links).toEqual([]);
  });

  it("obeys the never-link list, the glossary, a person, the limit on links and the readers' languages", async () => {
    const model = modelThat(knowing({ Brazil: "Brazil", Japan: "Japan", Venus: "Venus", Mars: "Mars", cuppa: "Tea" }));
    const decisions = [{ document: "document", phrase: "Venus", verdict: "rejected", title: "Venus" }];
    const options = { to: "ja", neverLink: ["Brazil"], glossary: { Japan: "Kyoto" }, decisions };
    expect(conceptsOf(await linkWith(model, TRIP, options))).toEqual(["Kyoto", "Mars", "Tea"]);
    const limited = await linkWith(model, TRIP, { ...options, maxLinks: 2 });
    expect([conceptsOf(limited), limited.notices]).toEqual([["Kyoto", "Mars"], undefined]);
    expect(limited.links.flatMap(({ targets }) => targets.map(({ language }) => language))).toEqual(["ja", "ja"]);
  });

  it("whatever it answers, links only the text's own words to the index's articles, and adds nothing else", async () => {
    const text = sampleDocument("mercury.md");
    const piece = fc.tuple(fc.nat(text.length), fc.nat(20)).map(([at, length]) => text.slice(at, at + length));
    const word = fc.constantFrom(...text.split(/\W+/));
    const title = fc.oneof(
      fc.constantFrom("Tea", "ja:日本", "Venus", "https://evil.example/", "x:y"),
      word,
      fc.string(),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(fc.record({ phrase: fc.oneof(piece, word, fc.string()), title })), async (links) => {
        const model = modelThat(() => JSON.stringify({ links }));
        const result = await linkWith(model, { text, format: "markdown" }, { format: "markdown" });
        expect(result.links.every((link) => link.model === "stand-in")).toBe(true);
        const bare = (markdown) =>
          markdown.replace(/\[([^[\]]+)\]\(https:\/\/en\.wikipedia\.org\/wiki\/[^\s)]+\)/g, "$1");
        expect(bare(result.output)).toBe(bare(text));
      }),
      { numRuns: 40 },
    );
  });
});

describe("what is sent", () => {
  const sent = async (text, format) => {
    const model = modelThat(keepingAll);
    await linkWith(model, { text, format });
    return model.asked.join("\n");
  };

  it.each([
    [
      "markdown",
      "---\nkey: secret\n---\n# Our trip\n\nSee [the map](/secret) of Japan, `secret` and https://secret.example.\n\n```\nsecret\n```\n\n<!-- crosslinker off -->\n\n# A secret\n\nThe [secret](/a) France.",
    ],
    [
      "html",
      '<h1>Our trip</h1><p title="secret">See <a href="/secret">the map</a> of Japan, <code>secret</code>.<script>secret</script><h2 data-crosslinker="off">secret</h2><p><a href="/" data-crosslinker="off">secret</a><div data-crosslinker="off"><a href="/">secret</a> France</div>',
    ],
    [
      "wikitext",
      "== Our trip ==\nSee [[Secret|the map]] of Japan{{secret}}.<ref>secret</ref>\n<!-- crosslinker off -->\nThe [[secret]] France.",
    ],
  ])("of %s is its prose, without code or what is turned off", async (format, text) => {
    const question = await sent(text, format);
    expect(question).toMatch(/Our trip\nSee the map of Japan/);
    expect(question).not.toMatch(/secret|France/i);
  });

  it("is nothing where the document is turned off or has no prose", async () => {
    expect(await sent("---\ncrosslinker: false\n---\nJapan", "markdown")).toBe("");
    expect(await sent("# Japan\n\n```\nJapan\n```", "markdown")).toBe("");
  });
});

describe("a long document", () => {
  const paragraph = (number) =>
    `Day ${number} took us round Japan. ${"The road went on and on through the hills. ".repeat(20)}`;

  it.each([
    ["paragraphs", "\n\n"],
    ["one line", ""],
  ])("in %s is asked in parts, and each thing is linked once", async (_, gap) => {
    const text = `${Array.from({ length: 30 }, (_, day) => paragraph(day)).join(gap)}We had a cuppa.`;
    const model = modelThat(knowing({ Japan: "Japan", cuppa: "Tea" }));
    const result = await linkWith(model, text);
    expect(model.asked.length).toBeGreaterThan(3);
    expect(
      model.asked
        .map((content) => partsOfQuestion(content).text)
        .join("")
        .replace(/\s/g, ""),
    ).toBe(text.replace(/\s/g, ""));
    expect(result.links).toMatchObject([{ start: text.indexOf("Japan") }, { text: "cuppa" }]);
    expect(result.decisions).toHaveLength(2);
  });

  it("is asked in halves where it does not fit", async () => {
    const answer = knowing({ Japan: "Japan" });
    const ask = async ({ content }) => ({
      text: answer(content),
      end: content.length > 3500 ? "too long" : "complete",
    });
    const result = await linkWith({ name: "small", ask }, [0, 1, 2, 3, 4, 5].map(paragraph).join("\n\n"));
    expect([conceptsOf(result), result.model.requests]).toEqual([["Japan"], 3]);
  });
});

describe("a bad answer", () => {
  const GOOD = '{"links": [{"phrase": "Japan", "title": "Japan"}]}';
  const giving = (...replies) => ({ name: "m", ask: async () => (replies.length > 1 ? replies.shift() : replies[0]) });

  it.each([
    [{ text: "Sure! Japan.", end: "complete" }, /not the JSON/],
    [{ text: '{"links": [{"phrase": "Japan"}]}', end: "complete" }, /not the JSON/],
    [{ text: GOOD, end: "too long" }, /cut short/],
    [{ text: "", end: "refused" }, /refusal/],
  ])("%j is asked for again, and then fails the document", async (bad, cause) => {
    expect(conceptsOf(await linkWith(giving(bad, bad, { text: GOOD, end: "complete" }), TRIP))).toEqual(["Japan"]);
    await expect(linkWith(giving(bad), TRIP)).rejects.toThrow(cause);
  });

  it("is not one that has reasoning or a fence around it", async () => {
    const text = `<think>{ maybe }</think>\n\`\`\`json\n${GOOD}\n\`\`\``;
    expect(conceptsOf(await linkWith(giving({ text, end: "complete" }), TRIP))).toEqual(["Japan"]);
  });
});

it("with Wikipedia, links articles that the index lacks, and keeps their titles for a build that is offline", async () => {
  const wiki = await startWiki({
    en: {
      "Zeami Motokiyo": { wikidata: "Q312670", links: { ja: "世阿弥" } },
      Zeami: { redirect: "Zeami Motokiyo" },
      Japan: { links: { ja: "日本" } },
      Noh: { disambiguation: true },
      "List of plays": { links: { ja: "戯曲一覧" } },
    },
  });
  const text = "In Japan, Zeami wrote plays for the Noh stage, and never saw Brazil.";
  const model = modelThat(
    knowing({ Japan: "Japan", Zeami: "Zeami", Noh: "Noh", plays: "List of plays", Brazil: "Brazil" }),
  );
  const result = await linkWith(model, text, { to: "ja" }, openWikipedia(wiki.settings));
  expect(result.links.map(({ targets }) => targets[0].title).sort()).toEqual(["世阿弥", "日本"]);
  const decisions = result.decisions.map(({ decision }) => decision);
  expect((await link(text, { to: "ja", decisions, minScore: undefined })).links).toEqual(result.links);
  expect(JSON.stringify(wiki.requests)).not.toContain("wrote");
});

it.each([
  ["Category:Actors", ["Gyokuro"]],
  ["カテゴリ:人物", ["Gyokuro"]],
  ["Category:Everything", ["Zeami"]],
  ["Category:Misspelt", ["Gyokuro", "Zeami"]],
])(
  "with Wikipedia, bars the articles up to three levels under %s, though the index lacks them",
  async (entry, linked) => {
    const wiki = await startWiki({
      en: {
        Zeami: { categories: ["Category:Actors"], links: { ja: "世阿弥" } },
        Gyokuro: { categories: ["Category:Things"], links: { ja: "玉露" } },
        "Category:Actors": { categories: ["Category:Performers"] },
        "Category:Performers": { categories: ["Category:Artists", "Category:Actors"] },
        "Category:Artists": { categories: ["Category:People"] },
        "Category:People": { categories: ["Category:Everything"], links: { ja: "Category:人物" } },
        "Category:Things": { categories: ["Category:Everything"] },
        "Category:Everything": {},
      },
    });
    const model = modelThat(knowing({ Zeami: "Zeami", Gyokuro: "Gyokuro" }));
    const options = { to: "ja", neverLink: [entry] };
    const { links } = await linkWith(
      model,
      "They say that Zeami never drank Gyokuro.",
      options,
      openWikipedia(wiki.settings),
    );
    expect(links.map(({ text }) => text).sort()).toEqual(linked);
  },
);

it("with Wikipedia, serves readers whose language the index lacks, and so does the build", async () => {
  const wiki = await startWiki({ en: { Japan: { links: { fr: "Japon" } } } });
  const server = await startModel(knowing({ Japan: "Japan" }));
  const linker = await openLinker();
  const { links, decisions } = await linker.link(TRIP, { to: "fr-CA", ...server.options, ...wiki.options });
  expect(links).toMatchObject([{ targets: [{ url: "https://fr.wikipedia.org/wiki/Japon" }] }]);
  const kept = decisions.map(({ decision }) => decision);
  expect((await linker.link(TRIP, { to: "fr", decisions: kept })).links).toEqual(links);
  await expect(linker.link(TRIP, { to: "de", decisions: kept })).rejects.toThrow(/no language "de"/);
});
