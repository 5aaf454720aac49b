import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, afterEach, beforeEach, describe, expect, it } from "vitest";
import { handleLink } from "../../lib/api/handle-link.ts";
import { clientOf } from "../../local-cloud/client.ts";
import { startCloud } from "../../local-cloud/cloud.ts";
import { lambdaError } from "../../local-cloud/lambdas.ts";
import { anchorsOf, jsonLines, run, SENTENCE } from "../e2e/cli.ts";
import { index } from "../link/sample.ts";
import { knowing, modelThat } from "../second-reader/model-server.ts";

const [ID, LIMIT] = ["us.stand-in.reader-v1:0", 20];
const NAME = `bedrock:${ID}`;
const cloud = await startCloud({ props: { model: ID, modelRequestsPerDay: LIMIT } });
const { api, upload, uploadAll, json, read, keys, reset, advanceClock, openRuns } = clientOf(cloud);
const logs = [];
cloud.lambdas.onLog = (line) => logs.push(line);
await upload("topics/ja/read/options.json", '{"model": true}');

const answer = knowing({ Japan: "Japan", coffee: "Coffee", rice: "No such article" });
const ASKING = { text: SENTENCE, to: "ja", model: true };
let asked = [];
beforeEach(() => {
  // Each test has a day of its own, and so the whole of a day's requests.
  advanceClock(24 * 3600 * 1000);
  asked = [];
  cloud.bedrock.answer = (content) => asked.push(content) && answer(content);
});
afterEach(async () => expect([await reset(), await openRuns()]).toEqual([[], 0]));
afterAll(cloud.close);

/** What linking gives on this machine, with a model that answers as the stand-in does. */
const linked = (id, text = SENTENCE) =>
  handleLink(index, { ...ASKING, id, text }, { model: { ...modelThat(answer), name: NAME } });
const linesOf = (count) => Array.from({ length: count }, (_, id) => JSON.stringify({ id, text: SENTENCE })).join("\n");
const errorOf = async (name) => (await json(`results/ja/${name}.error.json`)).error;

describe("an upload", () => {
  it("is read by the model where the nearest options ask for it, and nowhere else", async () => {
    await uploadAll({
      "topics/ja/read/not/options.json": '{"model": false}',
      "topics/ja/read/a.txt": SENTENCE,
      "topics/ja/read/not/a.txt": SENTENCE,
      "topics/ja/a.txt": SENTENCE,
    });
    const result = await json("results/ja/read/a.txt.json");
    expect([anchorsOf(result), asked.length]).toEqual([["Japan", "coffee"], 1]);
    expect(result).toEqual(await linked("a"));
    const plain = await handleLink(index, { id: "a", text: SENTENCE, to: "ja" });
    for (const folder of ["ja", "ja/read/not"]) expect(await json(`results/${folder}/a.txt.json`)).toEqual(plain);
  });

  it.each([
    ["other", { model: "bedrock:us.stand-in.dearer-v1:0" }, /no other can be named/],
    ["host", { model: true, modelUrl: "http://127.0.0.1:9/v1" }, /modelUrl/],
  ])("can name no %s model", async (folder, options, cause) => {
    await uploadAll({
      [`topics/ja/${folder}/options.json`]: JSON.stringify(options),
      [`topics/ja/${folder}/a.txt`]: SENTENCE,
    });
    expect([(await errorOf(`${folder}/a.txt`)).detail, asked]).toEqual([expect.stringMatching(cause), []]);
    expect((await api("POST", "/jobs", { name: "a.txt", to: "ja", ...options })).body.detail).toMatch(cause);
  });

  it("waits out more throttling than its retries and the day's limit would bear, and pays for no answer twice", async () => {
    let calls = 0;
    // Two answers, then a long refusal, and after that a refusal now and then.
    const isRefused = () => (++calls > 2 && calls < 50) || calls % 5 === 0;
    cloud.endpoint.onCall = ({ operation }) => (operation === "Converse" && isRefused() ? "throttle" : undefined);
    await uploadAll({ "topics/ja/read/busy.jsonl": linesOf(12) });
    const results = jsonLines(await read("results/ja/read/busy.jsonl.json"));
    expect(results).toEqual(await Promise.all(results.map((_, id) => linked(id))));
    expect([results.length, asked.length]).toEqual([12, 12]);
    expect(logs.filter((line) => line.includes("waits for the model")).length).toBeGreaterThan(10);
  });

  it("goes on in another invocation when the function's time runs out", async () => {
    cloud.lambdas.usage = {};
    cloud.endpoint.afterCall = ({ operation }) => operation === "Converse" && advanceClock(400_000);
    await uploadAll({ "topics/ja/read/slow.jsonl": linesOf(8) });
    const results = jsonLines(await read("results/ja/read/slow.jsonl.json"));
    expect([results.map(anchorsOf), asked.length]).toEqual([Array(8).fill(["Japan", "coffee"]), 8]);
    expect(cloud.lambdas.usage["second-reader"].invocations).toBeGreaterThan(1);
  });

  it.each([
    ["nonsense", () => "Hello!", /no usable answer in 3 attempts/],
    ["denied", () => ({ error: "AccessDeniedException" }), /Bedrock cannot be asked/],
  ])("gets an error and no unchecked links from a model that fails: %s", async (name, fault, cause) => {
    cloud.bedrock.answer = fault;
    await uploadAll({ [`topics/ja/read/${name}.txt`]: SENTENCE });
    expect(await keys(`results/ja/read/${name}`)).toEqual([`results/ja/read/${name}.txt.error.json`]);
    expect((await errorOf(`read/${name}.txt`)).detail).toMatch(cause);
  });

  it("gets an error when the second reader's function keeps dying", async () => {
    cloud.lambdas.intercept = (name, _event, work) =>
      name === "second-reader" ? Promise.reject(lambdaError("Runtime.OutOfMemory")) : work();
    await uploadAll({ "topics/ja/read/dying.txt": SENTENCE });
    expect((await errorOf("read/dying.txt")).detail).toMatch(/OutOfMemory/);
  });
});

describe("POST /link", () => {
  it("asks the model only when the request does", async () => {
    expect((await api("POST", "/link", { ...ASKING, model: undefined })).body.model).toBeUndefined();
    expect(asked).toEqual([]);
    expect((await api("POST", "/link", { ...ASKING, id: "a" })).body).toEqual(await linked("a"));
  });

  it("refuses a long text before it asks anything, and a job then links it", async () => {
    const text = `${SENTENCE}\n`.repeat(1300);
    const refused = await api("POST", "/link", { ...ASKING, text });
    expect([refused.status, refused.body.detail, asked]).toEqual([413, expect.stringContaining("POST /jobs"), []]);
    const { id, uploadUrl } = (await api("POST", "/jobs", { name: "a.txt", to: "ja", model: true })).body;
    await fetch(uploadUrl, { method: "PUT", body: text });
    await cloud.idle();
    const result = await (await fetch((await api("GET", `/jobs/${id}`)).body.resultUrl)).json();
    expect([anchorsOf(result), result.model.requests]).toEqual([["Japan", "coffee"], 9]);
  });

  it("answers 504, before the gateway would, when the model is slow", async () => {
    const late = new AbortController();
    cloud.bedrock.answer = () => sleep(60_000, "", late).catch(() => "");
    cloud.endpoint.onCall = ({ operation }) => (operation === "GetItem" ? advanceClock(25_500) : undefined);
    const { status, body } = await api("POST", "/link", ASKING).finally(() => late.abort());
    expect([status, body.detail]).toEqual([504, expect.stringContaining("POST /jobs")]);
  });
});

it("sends no more than the day's requests from uploads and the API together, and more the next day", async () => {
  expect((await api("POST", "/link", ASKING)).status).toBe(200);
  await uploadAll({ "topics/ja/read/x.jsonl": linesOf(15), "topics/ja/read/y.jsonl": linesOf(15) });
  const results = jsonLines(
    (await read("results/ja/read/x.jsonl.json")) + (await read("results/ja/read/y.jsonl.json")),
  );
  expect(results.filter(({ model }) => model)).toHaveLength(LIMIT - 1);
  expect(results.filter(({ error }) => error?.status === 429)).toHaveLength(30 - (LIMIT - 1));
  const { status, body } = await api("POST", "/link", ASKING);
  expect([status, body.detail, asked.length]).toEqual([429, expect.stringContaining("midnight UTC"), LIMIT]);
  advanceClock(24 * 3600 * 1000);
  expect((await api("POST", "/link", ASKING)).status).toBe(200);
});

describe("crosslinker link --api --model", () => {
  const link = (flags) =>
    run(`link --api ${cloud.apiUrl} --to ja --format json ${flags}`, { input: SENTENCE, env: cloud.environment });

  it("has the stack's model read each document", async () => {
    const { stdout, stderr } = await link(`--model ${NAME}`);
    expect(jsonLines(stdout), stderr).toEqual([await linked("stdin")]);
  });

  it.each([
    ["--model bedrock:other.model", NAME],
    [`--model ${NAME} --max-requests 1`, "--max-requests"],
  ])("refuses %s", async (flags, cause) => {
    expect(await link(flags)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });
});

it("has logged no document's text", () => {
  expect(logs.join("\n")).toContain('"ModelRequests"');
  expect(logs.join("\n")).not.toMatch(/France|coffee/);
});
