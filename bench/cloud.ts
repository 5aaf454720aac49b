// Usage: npm run build && node bench/cloud.ts DATA
// Runs the stack on the local cloud with the dump and topics in DATA, checks that every host gives the same links, and
// counts what AWS would bill. It stops at the first difference.
import assert from "node:assert/strict";
import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { SETTLE_MILLISECONDS } from "../lib/cloud/record-table.ts";
import { openLinker } from "../lib/crosslinker.ts";
import { readInputs } from "../lib/documents/read.ts";
import { STAGE_NAMES } from "../lib/link/result.ts";
import { clientOf, readRounds } from "../local-cloud/client.ts";
import { startCloud } from "../local-cloud/cloud.ts";
import { startMirror } from "../local-cloud/mirror.ts";
import { jsonLines, run } from "../test/e2e/cli.ts";
import { dollarsOf, scaled, type Usage, usageOf } from "./cloud-bill.ts";
import { readLines } from "./setup.ts";

const [data] = process.argv.slice(2);
assert(data, "Give the data folder.");
const TO = ["zh", "ja", "ko"];
const ARTICLES = "pages-articles-multistream.xml.bz2";
const TICKS_A_MONTH = 30 * 24 * 12;

const dump = readFileSync(join(data, "simple", "simplewiki.xml.bz2"));
const articles = readLines<{ id: string; text: string }>(join(data, "simple", "test.jsonl"));
const topicFiles = globSync(join(data, "ntcir9", "en", "*.xml")).sort();
const folder = mkdtempSync(join(tmpdir(), "crosslinker-"));
const mirror = await startMirror([{ wiki: "simplewiki", date: "20260101", files: { [ARTICLES]: dump } }]);
const cloud = await startCloud({ props: { rebuild: { wikis: ["simple"], mirror: mirror.url } } });
const { api, upload, read, json, advanceClock } = clientOf(cloud);
Object.assign(process.env, cloud.environment);
const bills: Record<string, Usage> = {};
const mean = (values: number[]): number => Math.round(values.reduce((sum, value) => sum + value) / values.length);

async function cli(...words: string[]): Promise<string> {
  const { code, stdout, stderr } = await run(words);
  assert.equal(code, 0, stderr);
  return stdout;
}

async function rebuildBothWays(): Promise<string> {
  const [file, index] = [join(folder, `simplewiki-20260101-${ARTICLES}`), join(folder, "index")];
  writeFileSync(file, dump);
  await cli("index", "build", "--out", index, file);
  bills["A rebuild"] = await usageOf(cloud, () => cloud.rebuild().ended);
  const { lastRebuild, version, counts } = (await api("GET", "/index")).body;
  assert.equal(lastRebuild.status, "succeeded", lastRebuild.detail);
  const { manifest } = await openLinker({ index });
  assert.equal(version, manifest.version);
  const megabytes = Object.values(manifest.files).reduce((sum, { size }) => sum + size / 1e6, 0);
  console.log(`Rebuild: the laptop's version ${version}, of ${megabytes.toFixed(0)} MB.`, counts);
  return index;
}

async function compareOnTopics(index: string): Promise<void> {
  const linker = await openLinker({ index });
  const options = { to: TO, dates: true, minScore: 0 };
  const flags = ["--to", TO.join(), "--dates", "--min-score", "0", "--format", "json", ...topicFiles];
  const fromCli = jsonLines(await cli("link", "--index", index, ...flags));
  assert.deepEqual(jsonLines(await cli("link", "--api", cloud.apiUrl, ...flags)), fromCli);
  await upload(`topics/${TO}/options.json`, JSON.stringify(options));
  for (const file of topicFiles) await upload(`topics/${TO}/${basename(file)}`, readFileSync(file));
  await cloud.idle();
  const [units, rounds]: number[][] = [[], []];
  for (const [place, file] of topicFiles.entries()) {
    const [item] = readInputs(file, readFileSync(file));
    assert("input" in item);
    const { input } = item;
    assert.deepEqual(await linker.link(input, options), fromCli[place]);
    assert.deepEqual(await json(`results/${TO}/${basename(file)}.json`), fromCli[place]);
    await cloud.lambdas.kill("api-link");
    const request = { id: input.id, text: input.text, inputFormat: input.format, ...options };
    const link = async (): Promise<void> =>
      assert.deepEqual((await api("POST", "/link", request)).body, fromCli[place]);
    const count = async (): Promise<unknown> => rounds.push(await readRounds(cloud, ["GetItem", "BatchGetItem"], link));
    units.push((await usageOf(cloud, count)).readUnits);
  }
  const links = fromCli.flatMap((result) => result.links).length;
  const bytes = mean(topicFiles.map((file) => readFileSync(file).length));
  console.log(`Topics: ${topicFiles.length} with ${links} links, identical in library, CLI, API and upload.`);
  console.log(`From cold, a topic of ${bytes} bytes: ${mean(units)} read units, at most ${Math.max(...units)}.`);
  console.log(`Rounds of reads: at most ${Math.max(...rounds)}.`);
}

async function linkArticles(index: string): Promise<void> {
  const linker = await openLinker({ index });
  const expected: object[] = [];
  for (const article of articles) expected.push(await linker.link(article, { to: "en" }));
  const thousand = (usage: Usage): Usage => scaled(usage, 1000 / articles.length);
  const coolDown = (): Promise<unknown> =>
    Promise.all(["api-link", ...STAGE_NAMES].map((name) => cloud.lambdas.kill(name)));

  await coolDown();
  const byApi = await usageOf(cloud, async () => {
    for (const [place, article] of articles.entries()) {
      assert.deepEqual((await api("POST", "/link", { documents: [article], to: ["en"] })).body.results, [
        expected[place],
      ]);
    }
  });
  bills["1,000 by API"] = thousand(byApi);
  console.log(
    `Articles: ${articles.length} of ${mean(articles.map(({ text }) => text.length))} characters, the same links.`,
  );
  const eachAlone = async (): Promise<void> => {
    for (const { id, text } of articles) await upload(`topics/en/${id}.txt`, text).then(cloud.idle);
  };
  bills["1,000 uploads"] = thousand(await usageOf(cloud, eachAlone));
  await coolDown();
  const linesOf = (documents: object[]): string => documents.map((line) => JSON.stringify(line)).join("\n");
  bills["1,000 in JSONL"] = thousand(await usageOf(cloud, () => upload("topics/en/once.jsonl", linesOf(articles))));

  const lines = Array.from({ length: 10_000 }, (_, id) => ({ ...articles[id % articles.length], id }));
  await usageOf(cloud, () =>
    upload("topics/en/many.jsonl", linesOf(lines.map((line) => (line.id === 5000 ? { id: 5000 } : line)))),
  );
  const results = jsonLines(await read("results/en/many.jsonl.json"));
  assert.match(results[5000].error.detail, /line 5001/);
  for (const { id } of lines) {
    if (id !== 5000) assert.deepEqual(results[id], { ...expected[id % articles.length], id: String(id) });
  }
  const { historyEvents, largestPayload } = [...cloud.machines.executions.values()].reverse()[0];
  console.log(`10,000 lines, one bad: ${historyEvents} history events, largest payload ${largestPayload} bytes.`);
}

try {
  const index = await rebuildBothWays();
  advanceClock(SETTLE_MILLISECONDS);
  await compareOnTopics(index);
  await linkArticles(index);
  await cloud.tick();
  bills["An idle month"] = scaled(await usageOf(cloud, cloud.tick), TICKS_A_MONTH);
  assert.deepEqual(cloud.violations, []);
  const rows = Object.entries(bills).map(([name, usage]) => {
    const rounded = Object.entries(usage).map(([item, amount]) => [item, Math.round(amount)]);
    return [name, { ...Object.fromEntries(rounded), dollars: Number(dollarsOf(usage).toPrecision(2)) }];
  });
  console.table(Object.fromEntries(rows));
} finally {
  await Promise.all([cloud.close(), mirror.close()]);
  rmSync(folder, { recursive: true });
}
