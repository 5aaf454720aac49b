import { expect, it } from "vitest";
import { SyntheticWiki } from "../../../bench/synthetic-wiki.ts";
import type { Index } from "../../../lib/index/index.ts";
import { openIndex } from "../../../lib/index/open.ts";
import { LEAST_CONTEXT } from "../../../lib/link/context.ts";
import { anchor, disambiguate, filter } from "../../../lib/link/pipeline.ts";
import { runInProcess } from "../../indexing/in-process.ts";
import { MemoryStore } from "../../indexing/memory-store.ts";
import { dump } from "../../indexing/wiki.ts";
import { optionsWith } from "../sample.ts";
import { wikiOf } from "./wiki.ts";

const wiki = new SyntheticWiki(500);
const TEXTS = Array.from({ length: 10 }, (_, number) =>
  wiki
    .paragraphsOf(wiki.articles + number)
    .join("\n\n")
    .replace(/\[\[(?:[^|\]]*\|)?([^\]]*)\]\]/g, "$1"),
);

/** The wiki with each article's text several times over: every count grows, and every proportion stays. */
async function indexOfSize(copies: number) {
  const pages = Object.fromEntries([...wiki.pages()].map(({ title, text }) => [title, text]));
  for (let concept = 0; concept < wiki.articles; concept++) {
    const text = wiki.paragraphsOf(concept).join("\n\n");
    for (let copy = 1; copy < copies; copy++) pages[`Copy ${copy} of ${concept}`] = text;
  }
  const xml = Buffer.from(dump("en", pages));
  const config = { sources: [{ key: "en", name: "en", size: xml.length }] };
  const context = {
    config,
    sources: new MemoryStore([["en", xml]]),
    work: new MemoryStore(),
    output: new MemoryStore(),
  };
  // Training is left out, so that both sizes have the package's models.
  await runInProcess(context, "survey", "spotters");
  await runInProcess(context, "manifest");
  const index = await openIndex(context.output);
  // Below a floor that no quick build reaches, how common a title is counts articles by design. This lifts both sizes above it.
  index.manifest.languages.en.links *= 20;
  return index;
}

/** Each phrase's features, by the text and the phrase. */
async function featuresOn(index: Index) {
  const rows = new Map<string, Record<string, number>>();
  for (const [number, text] of TEXTS.entries()) {
    const job = await disambiguate(index, await filter(index, await anchor(index, { text }, optionsWith())));
    for (const { anchor, row, lostAt } of job.meanings) {
      const { features, values: table } = job.table;
      const values = features.map(({ id }, column) => [id, table[row * features.length + column]]);
      if (!lostAt) rows.set(`${number} ${anchor.record.form}`, Object.fromEntries(values));
    }
  }
  return rows;
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

it("keeps each feature's mean on a wiki three times the size", async () => {
  const [small, large] = [await featuresOn(await indexOfSize(1)), await featuresOn(await indexOfSize(3))];
  const shared = [...small.keys()].filter((key) => large.has(key));
  expect(shared.length).toBeGreaterThan(200);
  const drifts = Object.keys(small.get(shared[0])).map((name) => {
    const [before, after] = [small, large].map((rows) => shared.map((key) => rows.get(key)[name]));
    return [name, Math.abs(mean(after) - mean(before)) / (mean(before.map(Math.abs)) || 1)];
  });
  // A count would drift by 2. Pseudo-counts and sketches move a proportion a little.
  // That only one article calls a thing by a phrase is as doubtful in a wiki of any size.
  expect(drifts.filter(([, drift]) => drift > 0.1).map(([id]) => id)).toEqual(["once"]);
});

it("finds no rival better suited to a text that has no other concept", async () => {
  const mentions = Array.from({ length: 30 }, (_, number) => [`Film ${number}`, "It is like Hitchcock."]);
  const { featuresOf } = await wikiOf({ en: ["Alfred Hitchcock|Hitchcock"] }, Object.fromEntries(mentions));
  const features = await featuresOf("Hitchcock made it.", "Hitchcock");
  const values = Object.fromEntries(features.map(({ id, value }) => [id, value]));
  // So seldom linked a phrase is too light to be its own context.
  expect(values.fit).toBeLessThan(LEAST_CONTEXT);
  expect(values).toMatchObject({ similar: 0, "rival-topic": 0 });
});

it("takes no support for a meaning from its own rival", async () => {
  const histories = Array.from({ length: 8 }, (_, number) => [
    `History ${number}`,
    number < 2 ? "They met at [[Yalta Conference|Yalta]]." : "The [[Yalta Conference]] was held in [[Yalta]].",
  ]);
  const { featuresOf } = await wikiOf({ en: ["Yalta", "Yalta Conference"] }, Object.fromEntries(histories));
  const features = await featuresOf("We had dinner in Yalta.", "Yalta");
  expect(Object.fromEntries(features.map(({ id, value }) => [id, value]))).toMatchObject({ "rival-topic": 0 });
});
