import { statSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { runSteps } from "../../../lib/indexing/local.ts";
import { trainEditor } from "../../../lib/indexing/train/editor.ts";
import { loadExamples, requestOf } from "../../../lib/indexing/train/examples.ts";
import { judgeTexts } from "../../../lib/indexing/train/judged-meanings.ts";
import { meaningTrainer } from "../../../lib/indexing/train/meaning.ts";
import { trainReader } from "../../../lib/indexing/train/reader.ts";
import { folderContext } from "../../../lib/indexing/worker.ts";
import { anchor, disambiguate, filter, linkDocument, rank } from "../../../lib/link/pipeline.ts";
import { readerMethodWith } from "../../../lib/link/reader/method.ts";
import { prepareReaderModel } from "../../../lib/link/reader/model.ts";
import { packagePath } from "../../../lib/package.ts";
import { index, optionsWith } from "../../link/sample.ts";

const folder = await mkdtemp(join(tmpdir(), "crosslinker-train-"));
afterAll(() => rm(folder, { recursive: true }));
const key = packagePath("sample", "wiki", "enwiki.xml");
const config = { sources: [{ key, name: "enwiki.xml", size: statSync(key).size }] };
await runSteps(config, folder, { threads: 1, until: "train" });
const examples = await loadExamples(folderContext(config, folder), "en");

async function linkWith(name, stored, text, options) {
  const through = {
    ...index,
    model: (family, code) => (family.name === name ? family.prepare(stored) : index.model(family, code)),
  };
  return (await linkDocument(through, { text }, optionsWith(options))).result.links;
}

it("learns to link as the editors do on articles that it has not seen, and leaves the examples as they were", async () => {
  const { options } = structuredClone(requestOf(examples[0]));
  expect((await trainEditor(examples)).score.f1).toBeGreaterThan(0.8);
  // Or the next model would depend on which thread trains it.
  expect(requestOf(examples[0]).options).toEqual(options);
});

it("learns a meaning model that gives a word's meanings at most 1 between them", async () => {
  const { model } = await meaningTrainer.train(examples);
  const links = await linkWith("meaning", model, "Mercury is near the Sun and Venus.", { style: "editor" });
  const { probability, alternatives } = links.find(({ text }) => text === "Mercury");
  expect(alternatives.length).toBeGreaterThan(0);
  expect(alternatives.reduce((sum, other) => sum + other.probability, probability)).toBeLessThanOrEqual(1.001);
});

it("learns what a reader wants from judged texts", async () => {
  const input = { text: "Japan grows rice. France grows wheat.", language: "en" };
  const wanting = async (...useful) => {
    const plain = ["Japan", "France", "Rice", "Wheat"].filter((title) => !useful.includes(title));
    const answers = { id: "", useful: useful.map((title) => [title]), optional: [], trivial: plain };
    const model = prepareReaderModel(trainReader(await judgeTexts([{ input, answers, index, weight: 100 }])));
    const job = await filter(index, await anchor(index, input, optionsWith({ minScore: 0.5 })));
    const method = readerMethodWith(async () => model);
    const { links } = (await rank(index, await disambiguate(index, job, method), method)).result;
    return links.map(({ text }) => text).sort();
  };
  expect(await wanting("Japan", "France")).toEqual(["France", "Japan"]);
  expect(await wanting("Japan", "France", "Rice", "Wheat")).toEqual(["France", "Japan", "rice", "wheat"]);
});
