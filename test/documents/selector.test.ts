import { is, selectAll } from "css-select";
import fc from "fast-check";
import { parseDocument } from "htmlparser2";
import { expect, it } from "vitest";
import { select } from "../../lib/documents/formats/html/selector.ts";
import { readDocument } from "../../lib/documents/read.ts";

const simple = fc.constantFrom("div", "span", ".a", "div.a", "span:first-child");
const combinator = fc.constantFrom(" ", " > ", " + ", " ~ ");
const chain = (part) =>
  fc
    .tuple(part, fc.array(fc.tuple(combinator, part), { maxLength: 2 }))
    .map(([first, rest]) => first + rest.flat().join(""));
const compound = fc.oneof(
  simple,
  fc.tuple(simple, fc.constantFrom("is", "not"), chain(simple)).map(([own, name, inner]) => `${own}:${name}(${inner})`),
  fc.tuple(simple, combinator, simple).map(([own, how, inner]) => `${own}:has(${how}${inner})`),
);
const page = fc.array(fc.constantFrom("<div>", "<span>", "<div class=a>", "</div>", "</span>"), {
  minLength: 8,
  maxLength: 40,
});

it("selects what css-select does, element by element", () => {
  const property = fc.property(page, fc.array(chain(compound), { minLength: 1, maxLength: 2 }), (tags, selectors) => {
    const elements = selectAll("*", parseDocument(tags.join("")));
    const selector = selectors.join(",");
    expect([...select(selector, elements)]).toEqual(
      elements.map((one) => Number(is(one, selector, { cacheResults: false }))),
    );
  });
  fc.assert(property, { numRuns: 500 });
});

it("answers for 30,000 nested elements", () => {
  const text = `${"<div>no ".repeat(30_000)}<b>yes`;
  const select = ".post div div, div:has(i), div:not(:is(div div)) b";
  expect(readDocument({ text, format: "html" }, { select }).text).toBe("yes");
});
