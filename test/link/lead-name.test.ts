import { expect, it } from "vitest";
import { conceptsOf, link } from "./sample.ts";

const concepts = async (text, options = {}) => conceptsOf(await link({ text, format: "wikitext" }, options));

it("links neither the bold names that open an article, nor its subject later on", async () => {
  const found = await concepts("{{Box}}\n'''Japan''' or '''Kyoto land''' is near China.\n\nJapan is far from France.");
  expect(found).toEqual(expect.arrayContaining(["China", "France"]));
  expect(found.filter((title) => /Japan|Kyoto/.test(title))).toEqual([]);
});

it.each(["''Japan'' is near China.", "It is near China.\n\nSo is '''Japan'''."])("links Japan in %j", async (text) => {
  expect(await concepts(text)).toContain("Japan");
});

it("lets a given title name the subject", async () => {
  const found = await concepts("'''Japan''' is near China.\n\nJapan is an island.", { title: "China" });
  expect([found.includes("Japan"), found.includes("China")]).toEqual([true, false]);
});
