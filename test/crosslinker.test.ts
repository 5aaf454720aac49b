import { writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { buildIndex, estimateBuild, IndexError, openLinker, packIndex, UsageError } from "../lib/crosslinker.ts";
import rehypeCrosslinker from "../lib/rehype/plugin.ts";
import { fileWith } from "./cli/folder.ts";
import { anchorsOf, SENTENCE } from "./e2e/cli.ts";

const linker = await openLinker();

it("links text on the sample index", async () => {
  const result = await linker.link(SENTENCE, { to: ["ko"], style: "editor" });
  expect(anchorsOf(result)).toEqual(["France", "Japan", "coffee", "rice", "tea"]);
  expect(result.indexVersion).toBe(linker.manifest.version);
});

it("gives a document back with its links", async () => {
  const document = { text: SENTENCE, format: "wikitext", title: "Japan" };
  const { output } = await linker.link(document, { to: "ja", format: "wikitext", minScore: 0 });
  expect(output).toMatch(/^Japan and \[\[:ja:フランス\|France\]\]/);
});

it("sees a list or a decisions file that changed since the last call", async () => {
  const options = { to: "ja", neverLink: ["Brazil"], decisions: fileWith("d.jsonl", "") };
  const anchors = async () => anchorsOf(await linker.link({ id: "a", text: "From Japan to France." }, options));
  expect(await anchors()).toEqual(["France", "Japan"]);
  options.neverLink.push("Japan");
  expect(await anchors()).toEqual(["France"]);
  writeFileSync(options.decisions, '{"document": "a", "phrase": "France", "verdict": "rejected", "title": "France"}');
  expect(await anchors()).toEqual([]);
});

it("rejects with the package's error classes", async () => {
  await expect(linker.link(SENTENCE, { to: "xx" })).rejects.toThrow(UsageError);
  await expect(linker.link({ body: SENTENCE }, { to: "ja" })).rejects.toThrow('"text" is required.');
  await expect(openLinker({ index: "nowhere" })).rejects.toThrow(IndexError);
});

it("refuses a Map as a glossary, also after an empty glossary", async () => {
  await linker.link(SENTENCE, { to: "ja", glossary: {} });
  await expect(linker.link(SENTENCE, { to: "ja", glossary: new Map([["rice", "Tea"]]) })).rejects.toThrow(
    '"glossary" must be a plain object, not a Map.',
  );
});

const address = new URL("file:///wiki.index");

it.each([
  ['such as { index: "wiki.index" }, and not "wiki.index"', () => openLinker("wiki.index")],
  ['no option "indx". Did you mean "index"?', () => openLinker({ indx: "wiki.index" })],
  ['"index" must be a string, not a URL', () => openLinker({ index: address })],
  ['"onWarning" must be a function', () => openLinker({ onWarning: true })],
  ['such as { to: "ja" }, and not "ja"', () => linker.link(SENTENCE, "ja")],
  ["and not a list", () => linker.translate(SENTENCE, ["en", "ja"])],
  ['"phrase" must be a string', () => linker.lookup("en")],
  ['Did you mean "exclude"?', () => buildIndex({ out: "a", files: ["b"], exlude: [] })],
  ['"files" must be a list', () => estimateBuild({ out: "a", files: "b" })],
  ['Did you mean "onProgress"?', () => packIndex({ index: "a", from: "en", to: "ja", out: "b", onProgres() {} })],
  ['"index" must be a string', async () => rehypeCrosslinker({ to: "ja", index: address })],
])("refuses a wrong argument, saying %s", async (message, call) => {
  await expect(call()).rejects.toThrow(UsageError);
  await expect(call()).rejects.toThrow(message);
});
