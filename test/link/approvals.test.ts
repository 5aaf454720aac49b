import { describe, expect, it } from "vitest";
import { changeDecisions } from "../../lib/decisions/change.ts";
import { conceptsOf, link } from "./sample.ts";

const PLANET = "Like Venus and Mars, Mercury orbits the Sun.";
const METAL = "Mercury is a metal and a chemical element, like gold, silver and iron.";
const TRIP = "Last year we flew to Japan, and then to France.";

const always = (phrase, title = phrase) => ({ document: "*", phrase, verdict: "approved", title });
const here = (phrase, verdict, more = {}) => ({ document: "document", phrase, verdict, title: phrase, ...more });
const published = async (text, decisions, options = {}) =>
  conceptsOf(await link(text, { decisions, approvedOnly: true, ...options }));

describe("an approval for every document", () => {
  it("approves the link in a document that nobody has seen, and the others still await review", async () => {
    const decision = always("Japan");
    const result = await link(TRIP, { decisions: [decision], approvedOnly: true });
    expect(result.links).toMatchObject([{ text: "Japan", verdict: "approved" }]);
    expect(result.decisions).toEqual([{ decision, start: TRIP.indexOf("Japan"), end: TRIP.indexOf(",") }]);
    expect(result.awaitingReview).toBe((await link(TRIP)).links.length - 1);
  });

  it("holds only where the linker reads the phrase so", async () => {
    const decisions = [always("Mercury", "Mercury (planet)")];
    expect(conceptsOf(await link(METAL))).toContain("Mercury (element)");
    expect([await published(PLANET, decisions), await published(METAL, decisions)]).toEqual([["Mercury (planet)"], []]);
  });

  it("holds only for its phrase, and makes no link that the linker would not", async () => {
    expect(await published(TRIP, [always("Nippon", "Japan")])).toEqual([]);
    expect(await published(TRIP, [always("Japan")], { minScore: 1 })).toEqual([]);
    expect(await published(TRIP, [always("Japan")], { neverLink: ["Japan"] })).toEqual([]);
  });

  it("yields to a person's rejection, here or everywhere", async () => {
    for (const document of ["document", "*"]) {
      expect(await published(TRIP, [always("Japan"), here("Japan", "rejected", { document })])).toEqual([]);
    }
  });

  it.each(["approved", "rejected"])("outranks a link that a model %s", async (verdict) => {
    const decisions = [
      always("Japan"),
      here("Japan", verdict, { model: "m" }),
      here("France", "approved", { model: "m" }),
    ];
    const { links } = await link(TRIP, { decisions, approvedOnly: true });
    expect(links.map(({ text, verdict, model }) => [text, verdict, model])).toEqual([["Japan", "approved", undefined]]);
  });

  it("stands beside those of the concept's other phrases", () => {
    const put = [always("Japan"), always("Nippon", "Japan")];
    expect(changeDecisions([], { put })).toEqual(put);
  });
});

it("counts a glossary's links as approved, until one is rejected", async () => {
  const glossary = { "last year": "France" };
  const result = await link(TRIP, { decisions: [], approvedOnly: true, glossary, explain: true });
  expect(result.links).toMatchObject([{ text: "Last year", explanation: { features: [{ name: "glossary" }] } }]);
  expect(await published(TRIP, [here("Last year", "rejected", { title: "France" })], { glossary })).toEqual([]);
});

it("does not move a meaning that was switched away to a later mention", async () => {
  const text = "We left the USA in May. By June we missed the United States.";
  expect((await link(text)).links).toMatchObject([{ text: "USA", concept: { title: "United States" } }]);
  expect(conceptsOf(await link(text, { decisions: [here("USA", "switched", { title: "Japan" })] }))).toEqual(["Japan"]);
});
