import { expect, it } from "vitest";
import { linkDocument } from "../../lib/link/pipeline.ts";
import { index, link, optionsWith } from "./sample.ts";

const notices = async (options) => (await link("They sailed to Japan.", options)).notices;

it("says nothing of options that the index can serve, in any of its languages", async () => {
  const glossary = { "our beans": "coffee", leaves: "茶", k8s: "https://en.wikipedia.org/wiki/Kubernetes" };
  expect(await notices({ title: "green_tea", glossary, neverLink: ["Category:Drinks", "any phrase"] })).toBeUndefined();
});

it.each([
  [{ title: "Grene tea" }, /lacks the title "Grene tea"/],
  [{ linkAttribute: "class=a", format: "markdown" }, /attributes are left out of markdown/],
  [{ linkAttribute: "class=a", inputFormat: "wikitext" }, /attributes are left out of wikitext/],
  [{ neverLink: ["Category:Drinks", "category:Drnks"] }, /bar nothing.*: "Category:Drnks"\./],
  [{ neverLink: ["France", "Japan,competitor"] }, /look like rows.*"Japan,competitor"/],
  [{ neverLink: ["France", "Q17"] }, /Wikidata ids, but the index has none.*"Q17"/],
  [{ glossary: { sailed: "Coffee#History" } }, /"Coffee#History" links to the whole article/],
  [{ glossary: { sailed: "https://en.wikipedia.org/wiki/Coffee#History" } }, /section is left out/],
  [{ neverLink: ["A-17", "A-18"] }, /knows none of the never-link list's entries/],
])("says what is wrong with %j", async (options, notice) => {
  expect(await notices(options)).toEqual([expect.stringMatching(notice)]);
});

it("says nothing of Wikidata ids where the index has them", async () => {
  const concepts = async (ids) => (await index.concepts(ids)).map((one) => Object.assign(one, { wikidata: 1 }));
  const options = optionsWith({ neverLink: ["Q17"] });
  const { result } = await linkDocument({ ...index, concepts }, { text: "They sailed to Japan." }, options);
  expect(result.notices).toBeUndefined();
});

it("reads a list's categories for the first document only, even from a new copy of the list", async () => {
  const neverLink = Array.from({ length: 500 }, (_, number) => `Category:Thing ${number}`);
  async function keysRead() {
    let count = 0;
    const anchors = (keys) => {
      count += keys.length;
      return index.anchors(keys);
    };
    await linkDocument({ ...index, anchors }, { text: "They sailed to Japan." }, optionsWith({ neverLink }));
    return count;
  }
  expect(await keysRead()).toBeGreaterThan(500);
  expect(await keysRead()).toBeLessThan(10);
});

it("says that markup was read as plain text, where the output then escapes it", async () => {
  const text = "It is a [[green tea]] from Japan.";
  expect((await link(text, { format: "wikitext" })).notices).toEqual([expect.stringContaining("looks like wikitext")]);
  expect((await link(text, { format: "wikitext", inputFormat: "text" })).notices).toBeUndefined();
  expect((await link("It is from Japan [1].", { format: "wikitext" })).notices).toBeUndefined();
});
