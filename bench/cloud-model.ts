// Usage: npm run build && node bench/cloud-model.ts INDEX DATA
// Estimates what 1,000 news articles cost with a model. The questions are those that INDEX gives for DATA's dev news,
// and what AWS bills beside the model is counted on the local cloud.
import assert from "node:assert/strict";
import { join } from "node:path";
import { openLocalIndex } from "../lib/index/local.ts";
import { parseLinkOptions } from "../lib/link/options.ts";
import { score, understand } from "../lib/link/pipeline.ts";
import { estimateUsage } from "../lib/second-reader/ask.ts";
import type { Question } from "../lib/second-reader/model.ts";
import { DEFAULT_PARALLEL } from "../lib/second-reader/options.ts";
import { SecondReading } from "../lib/second-reader/reading.ts";
import { clientOf } from "../local-cloud/client.ts";
import { startCloud } from "../local-cloud/cloud.ts";
import { dollarsOf, PRICES, scaled, usageOf } from "./cloud-bill.ts";
import { readLines } from "./setup.ts";

/** Assumed: dollars for a million tokens in and out, and the time that a function waits for an answer. */
const MODELS = { small: [0.1, 0.5], "mid-size": [2, 10] };
const SECONDS_AN_ANSWER = 8;

const [folder, data] = process.argv.slice(2);
assert(data, "Give an index and the data folder.");
const newsIn = (language: string) =>
  readLines<{ id: string; text: string }>(join(data, "news", `dev.${language}.jsonl`));
const index = await openLocalIndex(folder);

for (const from of ["en", "ja"]) {
  const articles = newsIn(from);
  const options = parseLinkOptions({ from, to: from === "en" ? "ja" : "en" });
  const questions: Question[] = [];
  for (const article of articles) {
    const job = await score(index, await understand(index, article, options));
    questions.push(...(await SecondReading.of(index, job)).questions());
  }
  const { requests, tokens } = estimateUsage(questions);
  const characters = articles.reduce((sum, { text }) => sum + text.length, 0);
  const thousand = (amount: number): number => Math.round((1000 * amount) / articles.length);
  const [input, output] = [thousand(tokens.input), thousand(tokens.output)];
  console.log(`1,000 in ${from}, from ${articles.length}:`, {
    characters: thousand(characters),
    requests: thousand(requests),
    input,
    output,
  });
  for (const [name, prices] of Object.entries(MODELS)) {
    console.log(`  A ${name} model: $${((input * prices[0] + output * prices[1]) / 1e6).toFixed(2)}`);
  }
}

const cloud = await startCloud({ props: { model: "stand-in.keeps-all" } });
try {
  const { upload } = clientOf(cloud);
  const articles = newsIn("en");
  await upload("topics/ja/options.json", '{"model": true}');
  const gigabytes = cloud.lambdas.functions.get("second-reader")?.properties.MemorySize / 1024;
  const report = async (name: string, atOnce: number, work: () => Promise<unknown>): Promise<void> => {
    const usage = await usageOf(cloud, work);
    const waiting = (cloud.endpoint.usage.Converse * SECONDS_AN_ANSWER * gigabytes * PRICES.gigabyteSeconds) / atOnce;
    const share = 1000 / articles.length;
    console.log(`AWS beside the model, ${name}: $${(dollarsOf(scaled(usage, share)) + waiting * share).toFixed(2)}`);
  };
  const lines = articles.map((article) => JSON.stringify(article)).join("\n");
  await report("in JSONL", DEFAULT_PARALLEL, () => upload("topics/ja/all.jsonl", lines));
  await report("as separate uploads", 1, async () => {
    for (const [place, { text }] of articles.entries()) await upload(`topics/ja/${place}.txt`, text).then(cloud.idle);
  });
  assert.deepEqual(cloud.violations, []);
} finally {
  await cloud.close();
}
