import { join } from "node:path";
import { DeleteObjectCommand } from "@aws-sdk/client-s3";
import { expect, it } from "vitest";
import { LOCK_MILLISECONDS } from "../../lib/cloud/pointer.ts";
import { openLinker } from "../../lib/crosslinker.ts";
import { BUILD_STEPS } from "../../lib/indexing/steps.ts";
import { lambdaError } from "../../local-cloud/lambdas.ts";
import { MAX_PAYLOAD_BYTES } from "../../local-cloud/machines.ts";
import { folderWith } from "../cli/folder.ts";
import { run, SENTENCE } from "../e2e/cli.ts";
import { startRebuildingCloud } from "./rebuilding.ts";
import { ARTICLES, wikiOf } from "./small-dumps.ts";

const { cloud, mirror, publishDump, link, api, upload, json, hold, advanceClock, pointer, rebuild, indexBucket } =
  await startRebuildingCloud();
const downloads = () => mirror.requests.filter(({ range }) => range);

async function expectRefused(detail) {
  const before = await link();
  const { execution, ...lastRebuild } = await rebuild();
  expect(execution.status).toBe("FAILED");
  expect(lastRebuild).toMatchObject({ status: "failed", detail: expect.stringMatching(detail) });
  expect(await link()).toEqual(before);
  expect((await pointer()).lock).toBeUndefined();
}

it("downloads nothing before it starts, and keeps a build below the floor from replacing the sample", async () => {
  expect(mirror.requests).toEqual([]);
  publishDump(wikiOf(5));
  await expectRefused(/GateError.*5 articles, and minArticles is 10/);
});

it("builds the newest complete dump as the command line does, through faults, and moves the pointer once", async () => {
  publishDump(wikiOf(30));
  publishDump(wikiOf(40), { incomplete: true });
  mirror.inject({ path: ARTICLES, dropAfter: 1000 });
  let [calls, moves, imports] = [0, 0, 0];
  const described = Promise.withResolvers();
  cloud.imports.beforeLoad = () => described.promise;
  cloud.endpoint.onCall = ({ operation, input }) => {
    if (operation === "ImportTable" && imports++ === 0) return "lose";
    if (operation === "DescribeImport") described.resolve();
    // The answer to the write that moves the pointer is lost.
    if (operation === "PutItem" && !input.Item.json.S.includes('"lock"') && moves++ === 0) return "lose";
    return ++calls % 29 === 0 ? "throttle" : undefined;
  };
  // Every task's first answer is lost, so every task runs twice.
  const answered = new Set();
  cloud.lambdas.intercept = async (name, event, work) => {
    const result = await work();
    const task = name + JSON.stringify(event);
    if (!name.startsWith("rebuild") || answered.has(task)) return result;
    answered.add(task);
    throw lambdaError("Lambda.SdkClientException");
  };
  const sample = (await pointer()).live;
  expect(await rebuild()).toMatchObject({ status: "succeeded", execution: { status: "SUCCEEDED" } });
  expect((await pointer()).previous).toEqual(sample);

  expect(mirror.mostConnections).toBeLessThanOrEqual(3);
  expect(mirror.requests.every(({ userAgent }) => userAgent.includes("(ops@example.org)"))).toBe(true);

  const out = join(folderWith(), "index");
  await run(`index build --wiki en --to ja --page-views --mirror ${mirror.url} --threads 1 --out ${out}`);
  const expected = await (await openLinker({ index: out })).link(SENTENCE, { from: "en", to: "ja", minScore: 0 });
  expect(expected.links.length).toBeGreaterThan(0);
  expect(await link()).toEqual(expected);
  expect((await api("GET", "/index")).body.sources).toHaveLength(5);
  const [japan] = (await api("POST", "/link", { text: "Japan", from: "en", to: ["ja"], minScore: 0 })).body.links;
  expect(japan).toMatchObject({ concept: { wikidata: "Q17" }, targets: [{ title: "日本" }] });
});

it("skips dumps that it has built, and builds them again when forced, without a second download", async () => {
  const [before, downloaded] = [await pointer(), downloads().length];
  expect(await rebuild()).toMatchObject({ status: "skipped", execution: { status: "SUCCEEDED" } });
  expect((await pointer()).live).toEqual(before.live);
  expect(await rebuild({ force: true })).toMatchObject({ status: "succeeded" });
  expect(downloads()).toHaveLength(downloaded);
  const { live, previous, retiring } = await pointer();
  expect([live.version, previous]).toEqual([before.live.version, before.previous]);
  expect(retiring.at(-1).slot).toEqual(before.live);
});

it("refuses a copy that fails its checksum, and fetches it afresh next time", async () => {
  publishDump(wikiOf(31));
  mirror.inject({ path: ARTICLES, corrupt: true });
  await expectRefused(/does not match its published sha1/);
  expect(await rebuild()).toMatchObject({ status: "succeeded" });
});

it("refuses a dump that is cut short", async () => {
  publishDump(wikiOf(32).slice(0, -200));
  await expectRefused(/InputError: .*enwiki-\d+-pages-articles/);
});

it("refuses a version that is worse than the live one, before it pays for a table", async () => {
  publishDump(wikiOf(15));
  cloud.endpoint.usage = {};
  await expectRefused(/articles fell from 31 to 15/);
  expect(cloud.endpoint.usage.ImportTable).toBeUndefined();
});

it("gives the cause when DynamoDB's import fails", async () => {
  publishDump(wikiOf(32));
  cloud.imports.beforeLoad = () => Promise.reject(new Error("Some items failed validation."));
  await expectRefused(/import of the records ended as FAILED. Some items failed/);
});

it.each([
  [10, 3],
  [1000, 50],
])("fits an account that allows %i functions, by running %i shards at once", async (concurrency, width) => {
  cloud.lambdas.concurrency = concurrency;
  advanceClock(5 * 60 * 1000);
  const widths = {};
  cloud.lambdas.intercept = async (name, _event, work) => {
    if (name === "rebuild-build") throw lambdaError("InputError");
    const result = await work();
    if (name === "rebuild-plan") widths[result.worker] = result.width;
    return result;
  };
  await rebuild({ force: true });
  expect(widths).toEqual({ copy: 2, build: width });
});

it("refuses a version that has lost a file", async () => {
  publishDump(wikiOf(32));
  cloud.lambdas.intercept = async (name, event, work) => {
    if (name === "rebuild-end" && !event.failure) {
      const Key = `${(await pointer()).lock.slot.prefix}spotters/en.bin`;
      await cloud.s3.send(new DeleteObjectCommand({ Bucket: indexBucket, Key }));
    }
    return work();
  };
  await expectRefused(/spotters\/en.bin is missing/);
});

it("runs a plan of 5,000 shards within the limits, and cuts a larger one into waves", async () => {
  const copied = [];
  let [atOnce, most, largeWaves] = [0, 0, []];
  const claimPieces = async (slot, pieces) => {
    const key = `work/${slot}/notes/order.json`;
    const order = await json(key, indexBucket);
    await upload(
      key,
      JSON.stringify({ ...order, files: [{ ...order.files[0], size: pieces * 2 ** 26 }] }),
      indexBucket,
    );
    await cloud.lambdas.kill("rebuild-plan");
  };
  cloud.lambdas.intercept = async (name, event, work) => {
    if (event.unchanged === false) await claimPieces(event.slot, 5000);
    if (name !== "rebuild-copy") return work();
    if (event.step === "verify") {
      await claimPieces(event.slot, 15_000);
      const first = await cloud.lambdas.invoke("rebuild-plan", { slot: event.slot });
      largeWaves = [first, await cloud.lambdas.invoke("rebuild-plan", first)];
      throw lambdaError("InputError");
    }
    most = Math.max(most, ++atOnce);
    copied.push(await event.shard);
    atOnce--;
    return null;
  };
  const { execution } = await rebuild({ force: true });
  expect(copied.sort((a, b) => a - b)).toEqual([...Array(5000).keys()]);
  expect(most).toBeLessThanOrEqual(3);
  expect(execution.largestPayload).toBeLessThan(MAX_PAYLOAD_BYTES / 10);
  expect(execution.historyEvents).toBeLessThan(100);
  expect(largeWaves.flatMap(({ shards }) => shards)).toEqual([...Array(15_000).keys()]);
});

it("leaves the live version whole when it is killed in any of its functions", async () => {
  publishDump(wikiOf(32));
  const before = await link();
  const killedAt = [];
  // The build's steps all run in one function, so its first and last stand for the rest.
  const shardSteps = ["copy", BUILD_STEPS[0].name, BUILD_STEPS.at(-1).name, "load"];
  const steps = ["rebuild-start", "rebuild-plan", ...shardSteps, "rebuild-end"];
  for (let status = ""; status !== "SUCCEEDED"; ) {
    let hasKilled = false;
    cloud.lambdas.intercept = async (name, event, work) => {
      const step = event.shard === undefined ? name : event.step;
      if (hasKilled || !steps.includes(step) || killedAt.includes(step)) return work();
      hasKilled = killedAt.push(step) > 0;
      // The function dies as it asks AWS for the third time, or else as it ends.
      const dying = Promise.withResolvers();
      let calls = 0;
      cloud.endpoint.onCall = () => (++calls === 3 ? new Promise(dying.resolve) : undefined);
      await Promise.race([work().catch(() => {}), dying.promise]);
      cloud.endpoint.onCall = undefined;
      execution.stop("ABORTED");
      await cloud.lambdas.kill(name);
      throw lambdaError("Runtime.ExitError");
    };
    const execution = cloud.rebuild();
    await execution.ended;
    await cloud.idle();
    status = execution.status;
    expect(status).toBe(hasKilled ? "ABORTED" : "SUCCEEDED");
    if (!hasKilled) break;
    // After the last kill it is read cold, so that no cache hides damage.
    if (killedAt.includes("rebuild-end")) await cloud.lambdas.kill("api-link");
    expect(await link()).toEqual(before);
  }
  expect(killedAt).toEqual(steps);
  expect((await link()).indexVersion).not.toBe(before.indexVersion);
}, 300_000);

it("cannot overlap another, and takes over from one whose lock has expired", async () => {
  publishDump(wikiOf(33));
  const held = hold("rebuild-end");
  const stalled = cloud.rebuild();
  await held.reached;
  const second = cloud.rebuild();
  expect(await second.ended.then(() => second.status)).toBe("FAILED");
  expect((await pointer()).lastRebuild.status).toBe("running");

  advanceClock(LOCK_MILLISECONDS + 1000);
  const third = cloud.rebuild();
  await third.ended;
  const state = await pointer();
  held.release();
  await stalled.ended;
  expect([third.status, stalled.status]).toEqual(["SUCCEEDED", "FAILED"]);
  expect(await pointer()).toEqual(state);
});

it("is reported as failed once its lock expires, when it was stopped and the event was lost", async () => {
  const held = hold("rebuild-plan");
  cloud.losesEvents = true;
  const execution = cloud.rebuild({ force: true });
  await held.reached;
  execution.stop("TIMED_OUT");
  await cloud.tick();
  expect((await pointer()).lastRebuild.status).toBe("running");
  advanceClock(LOCK_MILLISECONDS + 1000);
  await cloud.tick();
  const { lock, lastRebuild } = await pointer();
  expect([lock, lastRebuild.detail]).toEqual([undefined, expect.stringContaining("lock expired")]);
});
