import { describe, expect, it, vi } from "vitest";
import { seededRandom } from "../../lib/learn/random.ts";
import { sampleDocument } from "../../local-cloud/client.ts";
import { lambdaError } from "../../local-cloud/lambdas.ts";
import { SENTENCE } from "../e2e/cli.ts";
import { startUploadingCloud } from "./uploading.ts";

const { cloud, upload, uploadAll, json, keys, hold, advanceClock, linked, detailOf, logEntries } =
  await startUploadingCloud();
const OVERDUE = 10 * 60 * 1000;

describe("a run that is cut short", () => {
  it.each([
    ["ABORTED", "prepare", false],
    ["TIMED_OUT", "rank", false],
    ["ABORTED", "finish", true],
  ])("ends as one error: %s at %s, event lost: %s", async (status, at, losesEvents) => {
    const held = hold(at);
    cloud.losesEvents = losesEvents;
    await upload(`topics/ja/stopped-${at}.txt`, SENTENCE);
    await held.reached;
    cloud.machines.running()[0].stop(status);
    if (losesEvents) {
      advanceClock(OVERDUE);
      await cloud.tick();
    }
    const stem = `results/ja/stopped-${at}.txt`;
    await expect.poll(() => keys(stem), { timeout: 60_000 }).toHaveLength(1);
    // Stopping an execution does not stop its function, which now runs to its end.
    held.release();
    await cloud.idle();
    expect(await keys(stem)).toEqual([`${stem}.error.json`]);
    expect(await detailOf(`${stem}.error.json`)).toContain(status);
  });

  it.each(["prepare", "anchor", "finish"])("ends as one error when %s never succeeds", async (broken) => {
    cloud.lambdas.intercept = (name, _event, run) =>
      name === broken ? Promise.reject(lambdaError("Lambda.TooManyRequestsException")) : run();
    await uploadAll({ [`topics/ja/broken-${broken}.txt`]: SENTENCE });
    const stem = `results/ja/broken-${broken}.txt`;
    expect(await keys(stem)).toEqual([`${stem}.error.json`]);
    expect(await detailOf(`${stem}.error.json`)).toMatch(broken === "finish" ? /FAILED/ : /TooManyRequests/);
  });
});

it("loses and doubles none of 100 uploads under repeated events, throttling, partial batches and failing stages", async () => {
  const random = seededRandom(1);
  const faults = { throttle: 0, lose: 0, partial: 0, before: 0, after: 0, repeat: 0 };
  const strikes = (fault, chance) => random() < chance && ++faults[fault] > 0;
  cloud.queue.repeat = () => strikes("repeat", 0.3);
  cloud.endpoint.onCall = ({ operation }) => {
    if (operation === "BatchGetItem" && strikes("partial", 0.5)) return "partial";
    return ["throttle", "lose"].find((fault) => strikes(fault, 0.02));
  };
  cloud.lambdas.intercept = async (_name, _event, run) => {
    if (strikes("before", 0.05)) throw lambdaError("Lambda.ServiceException");
    const result = await run();
    if (strikes("after", 0.05)) throw lambdaError("Lambda.SdkClientException");
    return result;
  };
  const writers = new Map();
  cloud.endpoint.afterCall = ({ operation, key, needs }) => {
    if (operation === "CopyObject") writers.set(key, new Set(writers.get(key)).add(needs[1].resource));
  };
  // Cold functions, so that records are read from the table and not from a cache.
  await Promise.all(["anchor", "filter"].map((name) => cloud.lambdas.kill(name)));
  const sentences = [...sampleDocument("../wiki/enwiki.xml").matchAll(/preserve">('''.*)/g)];
  const texts = sentences.slice(0, 100).map(([, text]) => text.replace(/\[\[(?:[^\]]*\|)?|\]\]|'''/g, ""));
  const before = cloud.machines.executions.size;
  await uploadAll({
    "topics/ja/storm/options.json": '{"from": "en"}',
    ...Object.fromEntries(texts.map((text, i) => [`topics/ja/storm/${i}.txt`, text])),
  });

  for (const count of Object.values(faults)) expect(count).toBeGreaterThan(10);
  expect(await keys("results/ja/storm/")).toEqual(texts.map((_, i) => `results/ja/storm/${i}.txt.json`).sort());
  for (const [i, text] of texts.entries()) {
    expect(await json(`results/ja/storm/${i}.txt.json`)).toEqual(await linked(String(i), text, { from: "en" }));
  }
  expect(cloud.machines.executions.size - before).toBe(100);
  expect([...writers.values()].map(({ size }) => size)).toEqual(Array(100).fill(1));
  expect(await cloud.queue.deadLetters()).toBe(0);
}, 300_000);

it("moves an event whose run cannot start to the dead-letter queue, and in time gives the upload an error", async () => {
  const start = vi.spyOn(cloud.machines, "call").mockReturnValue({ error: "ExecutionLimitExceeded" });
  await uploadAll({ "topics/ja/unstarted.txt": SENTENCE });
  start.mockRestore();
  expect(await cloud.queue.deadLetters()).toBe(1);
  cloud.endpoint.usage = {};
  await cloud.tick();
  expect(cloud.endpoint.usage.DescribeExecution).toBeUndefined();
  advanceClock(OVERDUE);
  await cloud.tick();
  expect(cloud.endpoint.usage.DescribeExecution).toBeGreaterThan(0);
  expect(await keys("results/ja/unstarted")).toEqual([]);
  advanceClock(3 * 3600 * 1000);
  await cloud.tick();
  expect(await detailOf("results/ja/unstarted.txt.error.json")).toMatch(/NOT_STARTED/);
});

it("has logged the end of each run, and the metrics that the dashboard watches", () => {
  const entries = logEntries();
  expect(entries.filter(({ message }) => message === "A run ended").length).toBeGreaterThan(100);
  const [{ _aws, service }] = entries.filter(({ DocumentsLinked }) => DocumentsLinked);
  const watched = cloud.template.resources("AWS::CloudWatch::Dashboard")[0].properties.DashboardBody;
  expect(watched).toContain(`["${_aws.CloudWatchMetrics[0].Namespace}","DocumentsLinked","service","${service}"`);
});
