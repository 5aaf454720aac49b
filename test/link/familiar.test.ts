import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { conceptsOf, link } from "./sample.ts";

const TEXT = "We drank green tea in Kyoto, far from France.";
const kept = async (document, options) => conceptsOf(await link(document, { skipFamiliar: true, ...options }));
const onFrance = (rest) => ({ decisions: [{ document: "document", phrase: "France", title: "France", ...rest }] });

describe("skipping what is familiar", () => {
  it.each([
    ["en", TEXT],
    ["ja", "京都で緑茶を飲み、それからフランスへ行った。"],
    ["zh", "我们在京都喝绿茶，然后去了法国。"],
    ["ko", "우리는 교토에서 녹차를 마시고 프랑스로 갔다."],
  ])("leaves out only the big country from %s, and says why", async (from, text) => {
    const titlesOf = ({ links }) => links.map(({ targets }) => targets[0].title);
    const all = titlesOf(await link(text, { from }));
    const result = await link(text, { from, skipFamiliar: true, explain: true });
    expect(all).toEqual(expect.arrayContaining(["France", "Green tea"]));
    expect(titlesOf(result)).toEqual(all.filter((title) => title !== "France"));
    expect(result.dropped.filter(({ reason }) => reason.includes("every reader knows it"))).toHaveLength(1);
  });

  it.each([
    ["its opening heading", { text: `# A week in France\n\n${TEXT}`, format: "markdown" }, "France"],
    ["its repeated subject", "France is large. Paris is the capital of France.", "France"],
  ])("keeps what a document is about: %s", async (_, document, title) => expect(await kept(document)).toContain(title));

  it("counts a longer phrase that ends in a concept's name as a mention of it", async () => {
    expect(await kept("We saw China, and most of all Kenya.")).not.toContain("China");
    expect(await kept("We saw China, and most of all the Great Wall of China.")).toContain("China");
  });

  it("does not take a country for the topic where another thing is mentioned far more", async () => {
    const text = "Kyoto is far from France. Kyoto is old, Kyoto is calm, and we left France for Kyoto.";
    expect(await kept(text)).toEqual(["Kyoto"]);
  });

  it.each([
    ["an approval", onFrance({ verdict: "approved" })],
    ["an approval in every post", onFrance({ document: "*", verdict: "approved" })],
    ["an added link", onFrance({ verdict: "added" })],
    ["the glossary", { glossary: { France: "France" } }],
  ])("gives way to %s", async (_, options) => expect(await kept(TEXT, options)).toContain("France"));

  it("gives way to a given mention, and not to a model", async () => {
    const start = TEXT.indexOf("France");
    expect(await kept({ text: TEXT, mentions: [{ start, end: start + 6 }] })).toEqual(["France"]);
    const approval = onFrance({ verdict: "approved", model: "m" });
    expect(await kept(TEXT, approval)).not.toContain("France");
  });

  it("adds nothing to its own output, however often each thing is mentioned", () => {
    const names = fc.constantFrom("France", "Japan", "Kyoto", "green tea", "tea", "Mount Fuji");
    const options = { skipFamiliar: true, minScore: undefined, format: "markdown", inputFormat: "markdown" };
    return fc.assert(
      fc.asyncProperty(fc.array(names, { maxLength: 10 }), async (things) => {
        const { output } = await link(things.map((thing) => `We saw ${thing} there.`).join(" "), options);
        expect((await link(output, options)).output).toBe(output);
      }),
      { numRuns: 40 },
    );
  });
});
