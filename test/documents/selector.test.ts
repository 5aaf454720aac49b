import { is } from "css-select";
import fc from "fast-check";
import { DomUtils, parseDocument } from "htmlparser2";
import { expect, it } from "vitest";
import { select } from "../../lib/documents/formats/html/selector.ts";

const COUNTING = ["nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type"]
  .flatMap((name) => ["2", "odd", "n", "-n + 2", "3n+1"].map((rule) => `:${name}(${rule})`))
  .concat(
    ":first-of-type",
    ":last-of-type",
    ":only-of-type",
    ":nth-child(2 of b, .c)",
    ":nth-last-child(odd of i > *)",
  );

it("counts siblings as css-select does", () => {
  const tags = fc.array(fc.constantFrom("<b>", "<i>", '<i class="c">', "<u></u>", "</b>", "</i>"), {
    maxLength: 30,
    size: "max",
  });
  const property = fc.property(tags, fc.constantFrom(...COUNTING), (parts, pseudoClass) => {
    const elements = DomUtils.findAll(() => true, parseDocument(`<div>${parts.join("")}</div>`).children);
    const selector = `div ${pseudoClass}`;
    expect([...select(selector, elements)]).toEqual(elements.map((element) => Number(is(element, selector))));
  });
  fc.assert(property, { numRuns: Number(process.env.RUNS ?? 500) });
});
