import { Parser, Store } from "n3";
import { expect, test } from "vitest";
import { handleNif } from "../../lib/nif/handle-nif.ts";
import { index } from "../link/sample.ts";

const NIF = "http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#";
const ITS = "http://www.w3.org/2005/11/its/rdf#";
const TEXT = '😀 "Japan" and France trade.\nJapan sells to Zzyzx.';
const CONTEXT = `@prefix nif: <${NIF}> . @prefix its: <${ITS}> .
  <http://example.org/1#char=0,49> a nif:Context ; nif:isString ${JSON.stringify(TEXT)} .`;
const span = (start, end, more = "a nif:Phrase") =>
  `<http://example.org/given/${start}-${end}> nif:referenceContext <http://example.org/1#char=0,49> ;
    nif:beginIndex ${start} ; nif:endIndex ${end} ; ${more} .`;

const send = (turtle, query = "") => handleNif(index, Buffer.from(turtle), new URLSearchParams(query));

/** Each span of the answer, in order: its name, the text at its offsets in code points, and its meanings. */
async function spansOf(...request) {
  const store = new Store(new Parser().parse((await send(...request)).body));
  const values = (node, property) => store.getObjects(node, property, null).map(({ value }) => value);
  expect(values(null, `${NIF}isString`)).toEqual([TEXT]);
  return store
    .getSubjects(`${NIF}referenceContext`, null, null)
    .map((node) => [node, ...["beginIndex", "endIndex"].map((name) => Number(values(node, NIF + name)))])
    .sort((a, b) => a[1] - b[1])
    .map(([node, start, end]) => [
      node.value,
      [...TEXT].slice(start, end).join(""),
      ...values(node, `${ITS}taIdentRef`),
    ]);
}

test("annotates every mention, with offsets in code points", async () => {
  expect(await spansOf(CONTEXT)).toEqual(
    expect.arrayContaining([
      ["http://example.org/1#char=3,8", "Japan", "https://en.wikipedia.org/wiki/Japan"],
      ["http://example.org/1#char=14,20", "France", "https://en.wikipedia.org/wiki/France"],
      ["http://example.org/1#char=28,33", "Japan", "https://en.wikipedia.org/wiki/Japan"],
    ]),
  );
});

test("disambiguates the given phrases and adds none, whatever meanings they came with", async () => {
  const request =
    CONTEXT + span(28, 33) + span(43, 48, "its:taIdentRef <http://example.org/answer>") + span(0, 27, "a nif:Sentence");
  expect((await spansOf(request, "to=ja")).slice(1)).toEqual([
    ["http://example.org/given/28-33", "Japan", encodeURI("https://ja.wikipedia.org/wiki/日本")],
    ["http://example.org/given/43-48", "Zzyzx"],
  ]);
});

const SIMPLE = { ...index.manifest.languages.en, baseUrl: "https://simple.wikipedia.org/wiki/" };
const simple = { ...index, manifest: { ...index.manifest, languages: { ...index.manifest.languages, en: SIMPLE } } };
const withWikidata = (wikidata) => ({
  ...simple,
  concepts: async (ids) => (await index.concepts(ids)).map((concept) => Object.create(concept, { wikidata })),
});

test.each([
  ["Chinese", index, "to=zh", "https://en.wikipedia.org/wiki/Japan"],
  ["Chinese, then Korean", index, "to=zh-TW,ko", encodeURI("https://ko.wikipedia.org/wiki/일본")],
  ["Simple English", withWikidata({ value: 0 }), "", "https://en.wikipedia.org/wiki/Japan"],
  ["Simple English with Wikidata's ids", withWikidata({ value: 17 }), "", "http://www.wikidata.org/entity/Q17"],
])("answers with an address that GERBIL knows in place of %s", async (_, index, query, address) => {
  const { body } = await handleNif(index, Buffer.from(CONTEXT + span(28, 33)), new URLSearchParams(query));
  const answers = new Store(new Parser().parse(body)).getObjects(null, `${ITS}taIdentRef`, null);
  expect(answers.map(({ value }) => value)).toEqual([address]);
});

test.each([
  ['{"text": "Japan"}', "", /must be NIF in Turtle/],
  ["", "", /has no text/],
  [CONTEXT + span(40, 99), "", /from 40 to 99, is outside the text/],
  [CONTEXT + span(1, true), "", /needs a whole number as its nif:endIndex/],
  [CONTEXT, "glossary=x", /no option "glossary"/],
  [CONTEXT, "minScore=high", /minScore/],
])("refuses bad request %#", async (turtle, query, message) => {
  await expect(send(turtle, query)).rejects.toThrow(message);
});
