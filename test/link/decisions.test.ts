import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rejectEverywhere } from "../../lib/decisions/change.ts";
import { readDocument } from "../../lib/documents/read.ts";
import { linkDocument } from "../../lib/link/pipeline.ts";
import { makeDecision } from "../../lib/link/select/phrase-mentions.ts";
import { conceptsOf, index, link, optionsWith, sampleDocument } from "./sample.ts";

const TRIP = "Last year we flew to Japan in the spring. Then France, and at last Japan once more.";
const SKY = "Like Venus and Mars, Mercury orbits the Sun. Nobody lives on Mercury.";

function decide(text, phrase, verdict, title = phrase, start = text.indexOf(phrase)) {
  const span = { start, end: start + phrase.length };
  const document = readDocument({ id: "a.md", text, format: "markdown" });
  return makeDecision({ document, language: "en" }, span, verdict, { title });
}
const linkWith = (text, decisions, options = {}) =>
  link({ id: "a.md", text, format: "markdown" }, { decisions, format: "markdown", ...options });
const decided = ({ links }) => links.filter(({ verdict }) => verdict);

describe("an approved link", () => {
  const second = decide(TRIP, "Japan", "approved", "Japan", TRIP.lastIndexOf("Japan"));

  it("is made where it was approved, whatever the threshold, and the others await review", async () => {
    const result = await linkWith(TRIP, [second], { approvedOnly: true });
    expect(result.links).toMatchObject([{ start: TRIP.lastIndexOf("Japan"), verdict: "approved" }]);
    expect(result.awaitingReview).toBe((await linkWith(TRIP, [])).links.length - 1);
    expect(conceptsOf(await linkWith(TRIP, [second], { minScore: 1 }))).toEqual(["Japan"]);
  });

  it.each([
    ["a new opening", `We love Japan.\n\n${TRIP}`],
    ["new wrapping and markup", TRIP.replace("at last ", "at *last*\n")],
    ["an edit on one side", TRIP.replace("and at last", "but after that")],
  ])("survives %s", async (_, text) => {
    const result = await linkWith(text, [second]);
    expect(decided(result)).toMatchObject([{ start: text.lastIndexOf("Japan") }]);
    expect(result.notices).toBeUndefined();
  });

  it.each([
    ["is deleted", "tea", "They drink water in the morning.", /no longer in the text/],
    ["becomes part of a longer name", "tea", "They drink green tea in the morning.", /only in a longer name/],
    ["becomes code", "tea", "They drink `tea` in the morning.", /no link can go|no longer in the text/],
  ])("is reported when its phrase %s", async (_, phrase, text, stale) => {
    const decision = decide("They drink tea in the morning.", phrase, "approved", "Tea");
    const result = await linkWith(text, [decision], { style: "editor" });
    expect(decided(result)).toEqual([]);
    expect(result.decisions).toEqual([{ decision, stale: expect.stringMatching(stale) }]);
    expect(result.notices).toEqual([expect.stringMatching(/^a.md: the approved link from "tea" to "Tea" is stale/)]);
  });

  it("does not move to a mention that has another meaning", async () => {
    const decision = decide("Like Venus and Mars, Mercury shines.", "Mercury", "approved", "Mercury (element)");
    const result = await linkWith(SKY, [decision], { approvedOnly: true });
    expect(result).toMatchObject({ links: [], decisions: [{ stale: expect.stringMatching(/no longer suggests/) }] });
  });

  it("follows a redirect from its title", async () => {
    const redirected = decide(TRIP, "France", "switched", "USA");
    expect(decided(await linkWith(TRIP, [redirected]))).toMatchObject([{ concept: { title: "United States" } }]);
  });

  it("trusts its Wikidata id above its title", async () => {
    const concepts = async (ids) => (await index.concepts(ids)).map((one) => ({ ...one, wikidata: one.id + 1 }));
    const resultOf = async (decisions) =>
      (await linkDocument({ ...index, concepts }, { id: "a.md", text: TRIP }, optionsWith({ decisions }))).result;
    const { concept } = (await resultOf([])).links.find(({ text }) => text === "Japan");
    const renamed = { ...second, title: "France", wikidata: concept.wikidata };
    expect(decided(await resultOf([renamed]))).toMatchObject([{ concept }]);
    expect(decided(await resultOf([{ ...renamed, wikidata: "Q999999" }]))).toEqual([]);
  });

  it("is reported, and nothing takes its place, when its concept is gone", async () => {
    const result = await linkWith(TRIP, [{ ...second, title: "Atlantis" }]);
    expect(result.decisions).toMatchObject([{ stale: "the index no longer has its concept" }]);
    expect(result.links.map(({ text }) => text)).not.toContain("Japan");
  });

  it("gives way to the never-link list, and says so", async () => {
    const result = await linkWith(TRIP, [second], { neverLink: ["日本"] });
    expect(conceptsOf(result)).not.toContain("Japan");
    expect(result.decisions).toMatchObject([{ stale: "it is on the never-link list" }]);
  });

  it("is not made twice when the output is linked again", async () => {
    const { output } = await linkWith(TRIP, [second], { approvedOnly: true, to: "ja" });
    const again = await linkWith(output, [second], { approvedOnly: true, to: "ja" });
    expect(again).toMatchObject({ output, decisions: [{ decision: second }] });
    expect(again.notices).toBeUndefined();
  });
});

describe("a rejection", () => {
  const rejected = decide(TRIP, "Japan", "rejected");

  it("holds for every mention in its own document, and in no other", async () => {
    const result = await linkWith(TRIP, [rejected]);
    expect(conceptsOf(result)).not.toContain("Japan");
    expect(result.decisions).toEqual([{ decision: rejected, start: 21, end: 26 }]);
    expect(conceptsOf(await link({ id: "b.md", text: TRIP }, { decisions: [rejected] }))).toContain("Japan");
  });

  it("links nothing inside its phrase", async () => {
    const text = "They drink green tea.";
    const decisions = [decide(text, "green tea", "rejected", "Green tea")];
    expect((await linkWith(text, decisions, { style: "editor" })).links).toEqual([]);
  });

  it("everywhere outranks an approval, but not a link that was added", async () => {
    const everywhere = rejectEverywhere(rejected);
    const result = await linkWith(TRIP, [everywhere, { ...rejected, verdict: "approved" }]);
    expect(conceptsOf(result)).not.toContain("Japan");
    expect(result.decisions).toEqual([{ decision: everywhere, start: 21, end: 26 }]);
    expect(conceptsOf(await linkWith(TRIP, [everywhere, { ...rejected, verdict: "added" }]))).toContain("Japan");
  });
});

it("switches a meaning, keeps the old one as an alternative, and does not link it at a later mention", async () => {
  const { links } = await linkWith(SKY, [decide(SKY, "Mercury", "switched", "Mercury (element)")]);
  const [found, ...others] = links.filter(({ text }) => text === "Mercury");
  expect([found.concept.title, found.alternatives[0].concept.title]).toEqual(["Mercury (element)", "Mercury (planet)"]);
  expect(others.map(({ concept }) => concept.title)).not.toContain("Mercury (planet)");
});

it("adds a link on a phrase that the index lacks", async () => {
  const decisions = [decide(TRIP, "the spring", "added", "Tea"), decide(TRIP, "flew", "added", "https://example.org/")];
  expect((await linkWith(TRIP, decisions, { approvedOnly: true })).output).toContain(
    "we [flew](https://example.org/) to Japan in [the spring](https://en.wikipedia.org/wiki/Tea).",
  );
});

it("approves and rejects a glossary's link to a page that the index lacks", async () => {
  const options = { glossary: { spring: "https://en.wikipedia.org/wiki/Sakura" } };
  const approved = await linkWith(TRIP, [decide(TRIP, "spring", "approved", "Sakura")], options);
  expect(decided(approved)).toMatchObject([{ targets: [{ url: options.glossary.spring }] }]);
  const rejection = decide(TRIP, "spring", "rejected", "Sakura");
  for (const decision of [rejection, rejectEverywhere(rejection)]) {
    expect(conceptsOf(await linkWith(TRIP, [decision], options))).not.toContain("Sakura");
  }
});

it("leaves the document as it was proposed, whichever of its links are approved", async () => {
  const text = sampleDocument("mercury.md");
  const document = readDocument({ id: "a.md", text, format: "markdown" });
  for (const repeatPerSection of [false, true]) {
    const { links, output } = await linkWith(text, [], { repeatPerSection });
    await fc.assert(
      fc.asyncProperty(fc.subarray(links), async (approved) => {
        const decisions = approved.map((found) =>
          makeDecision({ document, language: "en" }, found, "approved", found.concept),
        );
        const result = await linkWith(text, decisions, { repeatPerSection });
        expect(result).toMatchObject({ output, awaitingReview: links.length - approved.length });
      }),
      { numRuns: 20 },
    );
  }
});
