import { describe, expect, it } from "vitest";
import { changeDecisions, rejectEverywhere } from "../../lib/decisions/change.ts";
import { conceptsOf, link } from "./sample.ts";

const TEXT = "We flew from Brazil to Japan and saw Zeami.";
const by = (model, phrase, verdict, title = phrase, more = {}) => ({
  document: "document",
  phrase,
  verdict,
  title,
  ...(model && { model }),
  ...more,
});
const model = (...decision) => by("m", ...decision);
const person = (...decision) => by(undefined, ...decision);
const linkWith = (decisions, options = {}) => link(TEXT, { decisions, minScore: 1, ...options });
const staleIn = ({ decisions }) => decisions.flatMap(({ stale }) => stale ?? []);
const BOTH = [model("Brazil", "approved"), model("Japan", "approved")];

describe("a model's decisions", () => {
  it("settle their links, except for a site that wants a person's approval", async () => {
    const decisions = [model("Brazil", "approved"), person("Japan", "approved")];
    const result = await linkWith(decisions);
    expect(result.awaitingReview).toBe(0);
    expect(result.links.map(({ text, model }) => [text, model])).toEqual([
      ["Japan", undefined],
      ["Brazil", "m"],
    ]);
    const approved = await linkWith(decisions, { approvedOnly: true });
    expect([conceptsOf(approved), approved.awaitingReview]).toEqual([["Japan"], 1]);
  });

  it.each([
    ["a person's rejection", { decisions: [...BOTH, person("Japan", "rejected")] }, ["Brazil"]],
    ["a rejection everywhere", { decisions: [...BOTH, rejectEverywhere(person("Japan", "rejected"))] }, ["Brazil"]],
    ["a person's other meaning", { decisions: [...BOTH, person("Japan", "switched", "Tea")] }, ["Brazil", "Tea"]],
    ["the glossary", { glossary: { Japan: "Tea" } }, ["Brazil", "Tea"]],
    ["the never-link list", { neverLink: ["日本"] }, ["Brazil"]],
    ["the subject", { title: "Japan" }, ["Brazil"]],
    ["the limit on links", { maxLinks: 1, glossary: { flew: "Tea" } }, ["Tea"]],
  ])("give way to %s, and are not stale", async (_, options, concepts) => {
    const result = await linkWith(BOTH, options);
    expect([conceptsOf(result), staleIn(result)]).toEqual([concepts, []]);
  });

  it("reject what the linker proposes, but not what a person or the glossary links", async () => {
    const decisions = [model("Brazil", "rejected"), model("Japan", "rejected")];
    const linked = async (...given) => conceptsOf(await linkWith(...given));
    expect(await linked(decisions, { minScore: 0 })).not.toContain("Japan");
    expect(await linked([...decisions, person("Japan", "approved")], { glossary: { Brazil: "Brazil" } })).toEqual([
      "Brazil",
      "Japan",
    ]);
  });

  it("give a switched phrase no link at its other mentions, and none that a rule bars", async () => {
    const text = "# One\n\nWe saw Japan.\n\n# Two\n\nWe left Japan.";
    const options = { decisions: [model("Japan", "switched", "Tea")], repeatPerSection: true };
    expect(conceptsOf(await link({ text, format: "markdown" }, options))).toEqual(["Tea"]);
    expect(conceptsOf(await link({ text, format: "markdown" }, { ...options, neverLink: ["Tea"] }))).toEqual([]);
  });

  it("never lead to an address, and never replace a person's", async () => {
    expect((await linkWith([model("flew", "added", "https://evil.example/")])).links).toEqual([]);
    expect(changeDecisions([person("Japan", "rejected")], { put: [model("Japan", "approved")] })).toHaveLength(2);
  });
});

describe("articles that Wikipedia confirmed", () => {
  const zeami = model("Zeami", "added", "Zeami Motokiyo", { articles: { en: "Zeami Motokiyo", ja: "世阿弥" } });

  it("link a page that the index lacks, in the readers' languages", async () => {
    const { links } = await linkWith([zeami], { to: "ko,ja" });
    expect(links.map(({ targets }) => targets)).toMatchObject([[{ language: "ja", title: "世阿弥" }]]);
    expect(decodeURI(links[0].targets[0].url)).toBe("https://ja.wikipedia.org/wiki/世阿弥");
    expect((await linkWith([zeami], { to: "ko" })).links).toEqual([]);
  });

  it("replace the index's older titles, and keep its others", async () => {
    const moved = person("Japan", "approved", "Japan", { articles: { en: "Japan", ja: "日本国" } });
    const { links } = await linkWith([moved], { to: "ja,ko" });
    expect(links[0].targets.map(({ title }) => title)).toEqual(["日本国", "일본"]);
  });

  it("are barred by a never-link list or a rejection everywhere", async () => {
    expect((await linkWith([zeami], { neverLink: ["世阿弥"] })).links).toEqual([]);
    expect((await linkWith([zeami, rejectEverywhere(zeami)])).links).toEqual([]);
  });
});
