import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { lookupSchema } from "../../lib/api/handle-lookup.ts";
import { indexDescriptionSchema, jobStatusSchema, problemSchema } from "../../lib/api/responses.ts";
import { SETTLE_MILLISECONDS } from "../../lib/cloud/record-table.ts";
import { openLinker } from "../../lib/crosslinker.ts";
import { clientOf, readRounds, sampleDocument } from "../../local-cloud/client.ts";
import { startCloud } from "../../local-cloud/cloud.ts";
import { flood } from "../../local-cloud/flood.ts";
import { MAX_LOOP_CALLS } from "../../local-cloud/loops.ts";
import { anchorsOf, jsonLines, run, SENTENCE } from "../e2e/cli.ts";

const cloud = await startCloud();
const { api, upload, uploadAll, json, read, keys, hold, reset, advanceClock } = clientOf(cloud);
const linker = await openLinker();
const NAMES = "Japan, France, Brazil and Italy met.";
afterEach(async () => expect(await reset()).toEqual([]));
afterAll(cloud.close);

describe("POST /link", () => {
  it("gives the library's result in three rounds of DynamoDB reads, from cold", async () => {
    const text = sampleDocument("tea.txt");
    let answer = null;
    const rounds = await readRounds(cloud, ["GetItem", "BatchGetItem"], async () => {
      answer = await api("POST", "/link", { text, to: ["ko"], explain: true });
    });
    expect(answer.body).toEqual(await linker.link(text, { to: "ko", explain: true }));
    expect(rounds).toBe(3);
  });

  it("reads nothing from S3 once it is warm", async () => {
    cloud.endpoint.usage = {};
    await api("POST", "/link", { text: sampleDocument("tea.txt"), to: ["ko"] });
    expect(cloud.endpoint.usage.GetItem).toBe(1);
    expect(cloud.endpoint.usage.GetObject).toBeUndefined();
  });

  it("finds the records of a table that has just been loaded, and later reads at half the price", async () => {
    cloud.endpoint.onCall = () => "lag";
    const expected = await linker.link(SENTENCE, { to: "ja" });
    expect((await api("POST", "/link", { text: SENTENCE, to: ["ja"] })).body).toEqual(expected);

    advanceClock(SETTLE_MILLISECONDS);
    const batches = [];
    cloud.endpoint.onCall = ({ input }) => void batches.push(...Object.values(input?.RequestItems ?? {}));
    await api("POST", "/link", { text: sampleDocument("mercury.md"), to: ["ja"] });
    expect(new Set(batches.map(({ ConsistentRead }) => ConsistentRead))).toEqual(new Set([false]));
  });

  it("gives one result or error for each document of a batch, with taggers", async () => {
    const text = sampleDocument("breakfast-ja.txt");
    const { body } = await api("POST", "/link", { documents: [{ id: "a", text }, {}], to: ["en"], method: "iii" });
    expect(body.results).toEqual([
      await linker.link({ id: "a", text }, { to: "en", method: "iii" }),
      { id: "2", error: expect.objectContaining({ status: 400 }) },
    ]);
  });

  it("tries a download from S3 again when it is cut short, and in the end answers 503", async () => {
    let cuts = 2;
    cloud.endpoint.onCall = ({ operation }) => (operation === "GetObject" && cuts-- > 0 ? "cut" : undefined);
    expect((await api("GET", "/index")).status).toBe(200);
    expect(cuts).toBe(-1);
    cuts = Number.POSITIVE_INFINITY;
    expect(await api("GET", "/index")).toMatchObject({ status: 503, type: "application/problem+json" });
  });

  it("answers 503 while DynamoDB refuses", async () => {
    cloud.endpoint.onCall = () => "lose";
    expect(await api("GET", "/index")).toMatchObject({ status: 503, type: "application/problem+json" });
  });
});

it.each([
  ["POST", "/link", "{", 400, /must be JSON/],
  ["POST", "/link", { text: "a", to: ["ja"], minscore: 0 }, 400, /Did you mean "minScore"/],
  ["POST", "/link", { text: "\0\0\0", to: ["ja"] }, 422, /binary/],
  ["POST", "/link", { text: "tea ".repeat(300_000), to: ["ja"] }, 413, /POST \/jobs/],
  ["GET", "/lookup?phrase=tea", undefined, 400, /"language" is required/],
  ["GET", "/lookup?phrase=tea&language=xx", undefined, 400, /Supported languages/],
  ["POST", "/jobs", { name: "a.txt", to: ["../results"] }, 400, /\.\.\/results/],
  ["POST", "/jobs", { name: "../a.txt", to: ["ja"] }, 400, /must be a file name/],
  ["POST", "/jobs", { name: "a_$folder$", to: ["ja"] }, 400, /folder/],
  ["GET", "/jobs/7b0c9d52-0b5e-4c53-9d0e-2f6d6f1c1a11", undefined, 404, /no such job/],
  ["GET", `/jobs/${"x".repeat(3000)}`, undefined, 404, /no such job/],
])("refuses as problem+json: %s case %#", async (method, path, body, status, detail) => {
  const answer = await api(method, path, body);
  expect(answer).toMatchObject({ status, type: "application/problem+json" });
  expect(problemSchema.parse(answer.body).detail).toMatch(detail);
});

describe("a job", () => {
  const statusOf = async (id) => jobStatusSchema.parse((await api("GET", `/jobs/${id}`)).body);

  it("waits, runs, and gives its result and its document at presigned URLs", async () => {
    const created = await api("POST", "/jobs", { name: "水星 a+b.md", to: ["ja"], format: "markdown", targets: "all" });
    const { id, uploadUrl } = created.body;
    expect(created.status).toBe(201);
    // S3 would compare the upload with a checksum in the URL.
    expect(uploadUrl).not.toMatch(/checksum/i);
    expect(await statusOf(id)).toEqual({ status: "waiting" });

    const text = sampleDocument("mercury.md");
    const held = hold("rank");
    await fetch(uploadUrl, { method: "PUT", body: text });
    await held.reached;
    expect(await statusOf(id)).toEqual({ status: "running" });
    held.release();
    await cloud.idle();

    const { status, resultUrl, outputUrl, targetsUrl } = await statusOf(id);
    const options = { to: "ja", inputFormat: "markdown", format: "markdown", targets: "all" };
    const { output, outputTargets, ...result } = await linker.link({ id: "水星 a+b", text }, options);
    expect(status).toBe("succeeded");
    expect(await (await fetch(resultUrl)).json()).toEqual(result);
    expect(await (await fetch(outputUrl)).text()).toBe(output);
    expect(await (await fetch(targetsUrl)).json()).toEqual(outputTargets);
  });

  it.each([
    ["binary", "a.txt", Buffer.of(0, 0, 0), /binary/],
    ["empty, with no content type", "a.jsonl", undefined, /holds no documents/],
    ["12 MiB in one document", "a.txt", Buffer.alloc(12 << 20, "a "), /limit/],
  ])("says why it failed: %s", async (_, name, body, cause) => {
    const { id, uploadUrl } = (await api("POST", "/jobs", { name, to: ["ja"] })).body;
    expect((await fetch(uploadUrl, { method: "PUT", body })).status).toBe(200);
    await cloud.idle();
    expect(await statusOf(id)).toEqual({ status: "failed", error: expect.stringMatching(cause) });
  });

  it("adds its own options to those of the bucket", async () => {
    await upload("topics/ko,ja/options.json", '{"neverLink": ["Japan"], "explain": true}');
    const { id, uploadUrl } = (await api("POST", "/jobs", { name: "a.txt", to: ["ko", "ja"], neverLink: ["France"] }))
      .body;
    await fetch(uploadUrl, { method: "PUT", body: NAMES });
    await cloud.idle();
    const result = await (await fetch((await statusOf(id)).resultUrl)).json();
    expect(anchorsOf(result)).toEqual(["Brazil", "Italy"]);
    expect(result.dropped).toBeDefined();
  });
});

describe("a bucket's options", () => {
  it("add their lists to those above, and a warning about a list reaches the result", async () => {
    await uploadAll({
      "topics/zh/options.json": '{"neverLink": ["Japan", "Category:Unheard of"], "maxLinks": 1}',
      "topics/zh/a/b/options.json": Buffer.from('\ufeff{"neverLink": ["France"], "maxLinks": 9}', "utf16le"),
      "topics/zh/a/b/c/d.txt": NAMES,
    });
    const result = await json("results/zh/a/b/c/d.txt.json");
    expect(anchorsOf(result)).toEqual(["Brazil", "Italy"]);
    expect(result.notices).toEqual([expect.stringContaining("Unheard of")]);
  });

  it("include the decisions files above, whose paths start at their own folders", async () => {
    const decision = (document, phrase, verdict) => JSON.stringify({ document, phrase, title: phrase, verdict });
    await uploadAll({
      "topics/ko/options.json": '{"approvedOnly": true}',
      "topics/ko/crosslinker-decisions.jsonl": [
        decision("site/posts/a.txt", "Japan", "approved"),
        decision("posts/a.txt", "Italy", "approved"),
      ].join("\n"),
      "topics/ko/site/crosslinker-decisions.jsonl": decision("posts/a.txt", "Brazil", "approved"),
      "topics/ko/site/posts/a.txt": NAMES,
    });
    expect(await keys("results/ko/")).toEqual(["results/ko/site/posts/a.txt.json"]);
    const result = await json("results/ko/site/posts/a.txt.json");
    expect([result.id, anchorsOf(result), result.awaitingReview]).toEqual(["posts/a.txt", ["Brazil", "Japan"], 2]);
  });

  it("name an encoding, and the key may have a language tag", async () => {
    const bytes = Buffer.from("Caf\xe9s in Japan", "latin1");
    await uploadAll({ "topics/zh-TW/options.json": '{"encoding": "windows-1252"}', "topics/zh-TW/a.txt": bytes });
    const result = await json("results/zh-TW/a.txt.json");
    expect(result).toEqual(await linker.link({ id: "a", text: "Cafés in Japan" }, { to: "zh-TW" }));
    expect(result.links[0].targets[0].url).toContain("/zh-tw/");
  });
});

describe("in an account that allows 10 functions at once", () => {
  beforeAll(() => {
    cloud.lambdas.concurrency = 10;
    // The functions ask for the limit every five minutes.
    advanceClock(5 * 60 * 1000);
  });

  it("a flood of uploads waits in the queue, and the API still answers", async () => {
    const lines = Array.from({ length: 300 }, (_, id) => JSON.stringify({ id, text: SENTENCE })).join("\n");
    const texts = Array.from({ length: 24 }, (_, place) => [`topics/ja/flood/${place}.txt`, SENTENCE]);
    const uploads = { "topics/ja/flood/many.jsonl": lines, ...Object.fromEntries(texts) };
    const { apiStatuses, throttled } = await flood(cloud, uploads, SENTENCE);
    const expected = Object.keys(uploads).map((key) => `${key.replace("topics", "results")}.json`);
    expect(await keys("results/ja/flood/")).toEqual(expected.sort());
    expect(await read("results/ja/flood/many.jsonl.json")).not.toContain('"error"');
    expect([new Set(apiStatuses), throttled]).toEqual([new Set([200]), 0]);
  });

  it("an upload that waits behind long runs for half an hour raises the alarm, and gets its result", async () => {
    const released = Promise.withResolvers();
    cloud.lambdas.intercept = (name, _event, work) => (name === "rank" ? released.promise.then(work) : work());
    for (const name of "abcd") {
      await upload(`topics/ja/patient/${name}.txt`, SENTENCE);
      if (name !== "d")
        await expect.poll(() => cloud.machines.running().length, { timeout: 30_000 }).toBe("abc".indexOf(name) + 1);
    }
    cloud.endpoint.usage = {};
    const metrics = [];
    cloud.lambdas.onLog = (line) => line.includes('"_aws"') && metrics.push(JSON.parse(line));
    // Each look for room takes so long that `dispatch` gives up after it, and sends the upload to the queue again.
    cloud.endpoint.onCall = ({ operation }) => (operation === "Query" ? advanceClock(100_000) : undefined);
    await expect
      .poll(() => cloud.violations[0] ?? cloud.endpoint.usage.SendMessage > MAX_LOOP_CALLS + 3, { timeout: 60_000 })
      .toBe(true)
      .finally(released.resolve);
    expect(await reset()).toEqual([]);
    const alarm = cloud.template.resources("AWS::CloudWatch::Alarm").find(({ id }) => id.includes("UploadsWaiting"));
    const watched = alarm.properties.Metrics.flatMap(({ MetricStat }) => MetricStat?.Metric.MetricName ?? []);
    const waits = metrics.flatMap((entry) => watched.flatMap((name) => entry[name] ?? []));
    expect(waits[0]).toBeLessThan(alarm.properties.Threshold);
    expect(Math.max(...waits)).toBeGreaterThan(alarm.properties.Threshold);
    expect(await keys("results/ja/patient/")).toEqual([..."abcd"].map((name) => `results/ja/patient/${name}.txt.json`));
    expect(await cloud.queue.deadLetters()).toBe(0);
  });
});

it("translates a document's links as the library does", async () => {
  const [text, options] = ["[[Japan]] trades with [[France]].", { from: "en", to: "ja", inputFormat: "wikitext" }];
  const { body } = await api("POST", "/translate", { text, ...options });
  expect(body).toEqual(await linker.translate(text, options));
  expect(body.output).toContain("[[日本|Japan]]");
});

it("looks up a phrase as the library does", async () => {
  const { body } = await api("GET", "/lookup?phrase=Mercury+(planet)&language=EN");
  expect(lookupSchema.parse(body)).toEqual(await linker.lookup("en", "Mercury (planet)"));
  expect(body.candidates).toMatchObject([{ title: "Mercury (planet)", description: expect.stringMatching(/planet/) }]);
});

it("describes the live index", async () => {
  const { version, languages } = indexDescriptionSchema.parse((await api("GET", "/index")).body);
  expect(version).toBe((await linker.link("", { from: "en", to: "ja" })).indexVersion);
  expect(Object.keys(languages).sort()).toEqual(["en", "ja", "ko", "zh"]);
});

describe("crosslinker link --api", () => {
  const link = (env) =>
    run(`link --api ${cloud.apiUrl} --to ja --format json`, { input: SENTENCE, env: { ...cloud.environment, ...env } });

  it("signs its requests, and gives what the library gives", async () => {
    expect(jsonLines((await link()).stdout)).toEqual([
      await linker.link({ id: "stdin", text: SENTENCE }, { to: "ja" }),
    ]);
  });

  it("says what to check when the signature is refused", async () => {
    const { code, stderr } = await link({ AWS_SECRET_ACCESS_KEY: "wrong" });
    expect(code).toBe(1);
    expect(stderr).toMatch(/403 Forbidden.*execute-api:Invoke/);
  });
});

it("is served by a local cloud that refuses what a role or a limit forbids", async () => {
  const { AWS_ENDPOINT_URL: url } = cloud.environment;
  const as = (name) => ({ authorization: `Credential=${cloud.lambdas.environmentOf(name).AWS_ACCESS_KEY_ID}/` });
  const put = (name, kind, id, json = "") => {
    const Item = { kind: { S: kind }, id: { S: id }, json: { S: json } };
    const body = JSON.stringify({ TableName: cloud.template.outputs.ControlTable, Item });
    return fetch(url, { method: "POST", body, headers: { ...as(name), "x-amz-target": "DynamoDB_20120810.PutItem" } });
  };
  await fetch(`${url}/${cloud.bucket}/topics/ja/a.txt`, { headers: as("api-link") });
  await fetch(`${url}/${cloud.bucket}/results/${"茶".repeat(340)}`, { method: "PUT", headers: as("finish") });
  await put("dispatch", "pointer", "index");
  await put("dispatch", "upload", "茶".repeat(400));
  await put("dispatch", "upload", "a", "茶".repeat(140_000));
  expect(cloud.violations.splice(0)).toEqual([
    expect.stringMatching(/apilink.* may not s3:GetObject/),
    "PutObject broke a limit: KeyTooLongError",
    expect.stringMatching(/dispatch.* may not dynamodb:PutItem/),
    "PutItem broke a limit: ValidationException",
    "PutItem broke a limit: ValidationException",
  ]);

  cloud.machines.start(cloud.template.resources("AWS::StepFunctions::StateMachine")[0].arn, { a: "茶".repeat(90_000) });
  cloud.lambdas.intercept = async (_name, event) => event;
  await cloud.idle();
  expect(cloud.violations.splice(0)[0]).toMatch(/passed a payload of 270\d+ bytes/);
});
