import fc from "fast-check";
import { Parser } from "htmlparser2";
import { expect, it } from "vitest";
import { attributesOf, nameOf, readTokens } from "../../lib/documents/formats/html/tokens.ts";

const PIECES = [
  ..."<>/=\"' \n-!?",
  "<b",
  "<B ",
  "</b",
  "</b>",
  "a",
  "x=",
  'y="',
  "<!--",
  "-->",
  "<script>",
  "</script",
];

function ours(html) {
  const found = { text: "", tags: [] };
  readTokens(html, 0, html.length, {
    text: (start, end) => (found.text += html.slice(start, end)),
    startTag(tag) {
      const attributes = attributesOf(tag).map(({ name, start, end }) => [name, tag.slice(start, end)]);
      found.tags.push([nameOf(tag), ...attributes]);
      return nameOf(tag);
    },
    comment() {},
    endTag() {},
  });
  return found;
}

function theirs(html) {
  const found = { text: "", tags: [] };
  let attributes = [];
  const handler = {
    ontext: (text) => (found.text += text),
    onopentagname: () => (attributes = []),
    onattribute: (name, value) => attributes.push([name, value]),
    onopentag: (name, _, isImplied) => isImplied || found.tags.push([name, ...attributes]),
  };
  new Parser(handler, { decodeEntities: false }).end(html);
  return found;
}

it("finds the text, tags and attributes that htmlparser2 does, however broken the markup", () => {
  const property = fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 20, size: "max" }), (pieces) => {
    // The ending closes whatever is open, since the two differ on what is left of a tag that is cut short.
    const html = `${pieces.join("")} "'>"'>--></script>`;
    expect(ours(html)).toEqual(theirs(html));
  });
  fc.assert(property, { numRuns: Number(process.env.RUNS ?? 2000) });
});

it("reads a tag with millions of attributes", () => {
  const texts = [];
  const html = `<a ${"b ".repeat(3_900_000)}>x`;
  readTokens(html, 0, html.length, { text: (start) => texts.push(html[start]), startTag: nameOf });
  expect(texts).toEqual(["x"]);
});
