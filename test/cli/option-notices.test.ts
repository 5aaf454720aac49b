import { expect, it } from "vitest";
import { optionNotices } from "../../lib/cli/option-notices.ts";
import { index, optionsWith } from "../link/sample.ts";

const notices = (options) => optionNotices(index, optionsWith(options));

it("says nothing of options that the index can serve, in any of its languages", async () => {
  const glossary = { "our beans": "coffee", leaves: "茶", home: "https://en.wikipedia.org/wiki/Japan" };
  expect(await notices({ title: "green_tea", glossary, neverLink: ["Category:Drinks", "any phrase"] })).toEqual([]);
});

it.each([
  [{ title: "Grene tea" }, /lacks the title "Grene tea"/],
  [{ glossary: { Coffee: "our beans", Tea: "leaves" } }, /"our beans", "leaves"\. Its columns seem to be swapped/],
  [{ glossary: { "our beans": "Cofee", leaves: "Tea" } }, /lacks: "Cofee"\. A document that needs one fails/],
  [{ neverLink: ["Category:Drinks", "category:Drnks"] }, /bar nothing: "Category:Drnks"\./],
])("says what is wrong with %j", async (options, notice) => {
  expect(await notices(options)).toEqual([expect.stringMatching(notice)]);
});
