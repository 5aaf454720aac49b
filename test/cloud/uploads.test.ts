import { DeleteObjectCommand } from "@aws-sdk/client-s3";
import { describe, expect, it } from "vitest";
import { sampleDocument } from "../../local-cloud/client.ts";
import { lambdaError } from "../../local-cloud/lambdas.ts";
import { jsonLines, SENTENCE } from "../e2e/cli.ts";
import { startUploadingCloud } from "./uploading.ts";

const { cloud, upload, uploadAll, read, json, keys, reset, linked, detailOf } = await startUploadingCloud();
const OTHER = "Brazil exports sugar to Italy.";

describe("an upload", () => {
  it("gives the library's result on a fresh deployment, and the result starts no run", async () => {
    await uploadAll({ "topics/zh,ja/news/tea.txt": sampleDocument("tea.txt") });
    const result = await json("results/zh,ja/news/tea.txt.json");
    expect(result).toEqual(await linked("tea", sampleDocument("tea.txt"), { to: ["zh", "ja"] }));
    expect(result.links.length).toBeGreaterThan(5);
    expect([...cloud.machines.executions.values()].map(({ status }) => status)).toEqual(["SUCCEEDED"]);
  });

  it("keeps spaces, +, % and CJK in its key, and ignores folder markers", async () => {
    const names = ["a b+c.txt", "100% 茶/お茶 차.txt", "a%2Bb&<c>.txt"];
    const markers = { "topics/ja/keys/": "", "topics/ja/keys/old_$folder$": "" };
    await uploadAll({ ...markers, ...Object.fromEntries(names.map((name) => [`topics/ja/keys/${name}`, SENTENCE])) });
    expect(await keys("results/ja/keys")).toEqual(names.map((name) => `results/ja/keys/${name}.json`).sort());
    expect(await json("results/ja/keys/a b+c.txt.json")).toEqual(await linked("a b+c", SENTENCE));
  });

  it("gets a result of its own where the plain key would be too long, or another's error", async () => {
    const longest = `topics/ja/odd/${"茶".repeat(335)}a.txt`;
    expect(Buffer.byteLength(longest)).toBe(1024);
    await uploadAll({ [longest]: SENTENCE, "topics/ja/odd/a": "\0\0\0", "topics/ja/odd/a.error": SENTENCE });
    expect(await keys("results/ja/odd/")).toEqual([
      "results/ja/odd/a.error.json",
      expect.stringMatching(/^results\/ja\/odd\/a\.error~\w{32}\.json$/),
      expect.stringMatching(/^results\/ja\/odd\/茶+~\w{32}\.json$/),
    ]);
  });

  it("takes the options.json of each folder above it, and `format` adds the linked document", async () => {
    const page = sampleDocument("voyage.html");
    await uploadAll({
      "topics/ja/site/options.json": '\ufeff{\r\n"format": "html", "to": ["ko"]}\r\n',
      "topics/ja/site/short/options.json": '{"maxLinks": 1, "format": "json"}',
      "topics/ja/site/deep/er/page.html": page,
      "topics/ja/site/short/a.txt": SENTENCE,
    });
    const { output, ...result } = await linked("page", page, { inputFormat: "html", format: "html" });
    expect(output).toContain('hreflang="ja"');
    expect(await read("results/ja/site/deep/er/page.html.html")).toBe(output);
    expect(await json("results/ja/site/deep/er/page.html.json")).toEqual(result);
    expect((await json("results/ja/site/short/a.txt.json")).links).toHaveLength(1);
    expect(await keys("results/ja/site/")).toHaveLength(3);
  });

  it("gives MDX back as MDX, with its code as it was", async () => {
    const code = 'import Brazil from "./Brazil.js"\n\n<Brazil name="France" />\n\n';
    await uploadAll({
      "topics/ja/mdx/options.json": '{"format": "mdx"}',
      "topics/ja/mdx/a.mdx": `${code}We saw Japan.\n`,
    });
    expect((await read("results/ja/mdx/a.mdx.mdx")).split("We saw ")).toEqual([
      code,
      expect.stringMatching(/^\[Japan\]\(/),
    ]);
  });

  it("has its lines' other mentions passed over, unless only given ones are wanted", async () => {
    const lines = [[], ["@bob"]].map((mentions) => JSON.stringify({ id: "a", text: SENTENCE, mentions })).join("\n");
    await uploadAll({
      "topics/ja/tweets/a.jsonl": lines,
      "topics/ja/given/options.json": '{"mentions": "given"}',
      "topics/ja/given/a.jsonl": lines,
    });
    const resultsIn = async (folder) => jsonLines(await read((await keys(`results/ja/${folder}/a.jsonl`))[0]));
    expect(await resultsIn("tweets")).toEqual(Array(2).fill(await linked("a", SENTENCE)));
    expect(await resultsIn("given")).toMatchObject([{ links: [] }, { error: { status: 422 } }]);
  });

  it("is tagged in the function as in the library, for the method that needs taggers", async () => {
    const names = ["travel-zh", "breakfast-ja", "planets-ko"];
    const files = names.map((name) => [`topics/en/iii/${name}.txt`, sampleDocument(`${name}.txt`)]);
    await uploadAll({ "topics/en/iii/options.json": '{"method": "iii"}', ...Object.fromEntries(files) });
    for (const name of names) {
      const expected = await linked(name, sampleDocument(`${name}.txt`), { to: "en", method: "iii" });
      expect(expected.links.length).toBeGreaterThan(0);
      expect(await json(`results/en/iii/${name}.txt.json`)).toEqual(expected);
    }
  });

  it.each([
    ["topics/loose.txt", {}, SENTENCE, /names no language/],
    ["topics/xx/a.txt", {}, SENTENCE, /xx/],
    ["topics/ja/binary.txt", {}, Buffer.of(0, 1, 2, 255), /binary/],
    ["topics/ja/empty.jsonl", {}, "\n", /holds no documents/],
    [
      "topics/ja/typo/a.txt",
      { "topics/ja/typo/options.json": '{"maxlinks": 1}' },
      SENTENCE,
      /typo\/options.*"maxLinks"/,
    ],
    ["topics/ja/slip/a.txt", { "topics/ja/slip/options.json": '{"glossary": {"a": "Ricee"}}' }, SENTENCE, /"Rice"/],
    ["topics/ja/cut/a.txt", { "topics/ja/cut/options.json": "{" }, SENTENCE, /cut\/options.json must hold/],
  ])("ends as one error file that names the cause: %s", async (key, others, body, cause) => {
    await uploadAll({ ...others, [key]: body });
    const stem = key.replace("topics", "results");
    expect(await keys(stem)).toEqual([`${stem}.error.json`]);
    expect(await detailOf(`${stem}.error.json`)).toMatch(cause);
  });

  it("says so when it is deleted before it is read", async () => {
    cloud.queue.paused = true;
    await upload("topics/ja/gone.txt", SENTENCE);
    await cloud.s3.send(new DeleteObjectCommand({ Bucket: cloud.bucket, Key: "topics/ja/gone.txt" }));
    await reset();
    expect(await detailOf("results/ja/gone.txt.error.json")).toMatch(/deleted before/);
  });
});

describe("a JSONL upload", () => {
  const lines = Array.from({ length: 500 }, (_, id) => JSON.stringify({ id, text: id % 2 ? SENTENCE : OTHER }));

  it("fans out with bounded concurrency, keeps its order, and survives bad lines", async () => {
    let [atOnce, most] = [0, 0];
    cloud.lambdas.intercept = async (_name, event, run) => {
      if (event.batch === undefined) return run();
      most = Math.max(most, ++atOnce);
      return run().finally(() => atOnce--);
    };
    const bad = lines.with(7, "Zanzibar, unquoted").with(300, JSON.stringify({ id: "x", text: "Tea", language: "xx" }));
    await uploadAll({ "topics/ja/many.jsonl": bad.join("\n") });
    const results = jsonLines(await read("results/ja/many.jsonl.json"));
    expect(most).toBe(3);
    expect(results.map(({ id }) => id)).toEqual(lines.map((_, id) => ({ 7: "many:8", 300: "x" })[id] ?? String(id)));
    expect(results.filter(({ error }) => error).map(({ error }) => error.detail)).toEqual([
      expect.stringMatching(/many.jsonl, line 8: This is not JSON/),
      expect.stringMatching(/xx/),
    ]);
    expect(results[499]).toEqual(await linked("499", SENTENCE));
  });

  it("loses only the batch whose stage keeps dying", async () => {
    cloud.lambdas.intercept = (name, event, run) =>
      name === "filter" && event.batch === 1 ? Promise.reject(lambdaError("Runtime.OutOfMemory")) : run();
    await uploadAll({ "topics/ja/part.jsonl": lines.slice(0, 250).join("\n") });
    const results = jsonLines(await read("results/ja/part.jsonl.json"));
    expect(results.map(({ error }) => (error ? "x" : ".")).join("")).toMatch(/^\.{99}x{99}\.{52}$/);
    expect(results[100].error.detail).toMatch(/Runtime.OutOfMemory/);
  });
});

describe("an overwritten key", () => {
  it("keeps nothing of the upload before, whether result, document or error", async () => {
    const resultsOf = async (files) => uploadAll(files).then(() => keys("results/ja/again/"));
    const [options, topic, stem] = ["topics/ja/again/options.json", "topics/ja/again/a.txt", "results/ja/again/a.txt"];
    expect(await resultsOf({ [options]: '{"format": "markdown"}', [topic]: SENTENCE })).toEqual([
      `${stem}.json`,
      `${stem}.md`,
    ]);
    expect(await resultsOf({ [topic]: "\0\0\0" })).toEqual([`${stem}.error.json`]);
    expect(await resultsOf({ [options]: "{}", [topic]: OTHER })).toEqual([`${stem}.json`]);
    expect(await json(`${stem}.json`)).toEqual(await linked("a", OTHER));
  });

  it("runs once when its events come newest first, twice over, with sequencers of different lengths", async () => {
    cloud.queue.paused = true;
    for (const text of [SENTENCE, OTHER]) await upload("topics/ja/order.txt", text);
    const [event] = await cloud.queue.drain();
    cloud.queue.paused = false;
    const before = cloud.machines.executions.size;
    await cloud.queue.send({ Event: "s3:TestEvent" });
    for (const sequencer of ["100", "FF", "100", "FF"]) {
      event.Records[0].s3.object.sequencer = sequencer;
      await cloud.queue.send(event);
      await cloud.idle();
    }
    expect(cloud.machines.executions.size - before).toBe(1);
    expect(await json("results/ja/order.txt.json")).toEqual(await linked("order", OTHER));
  });

  it.each([
    ["a result", OTHER, ".json"],
    ["an error", "\0\0\0", ".error.json"],
  ])("ends as the newest upload's when the older run writes last: %s", async (_, newer, suffix) => {
    const key = `topics/ja/race${suffix.length}.txt`;
    const stem = key.replace("topics", "results");
    const [reached, released] = [Promise.withResolvers(), Promise.withResolvers()];
    cloud.endpoint.onCall = ({ operation }) => {
      if (operation !== "CopyObject") return undefined;
      cloud.endpoint.onCall = undefined;
      reached.resolve();
      return released.promise;
    };
    await upload(key, SENTENCE);
    await reached.promise;
    await upload(key, newer);
    await expect.poll(() => keys(stem), { timeout: 60_000 }).toHaveLength(1);
    const newest = await read(stem + suffix).finally(released.resolve);
    await cloud.idle();
    expect(await keys(stem)).toEqual([stem + suffix]);
    expect(await read(stem + suffix)).toBe(newest);
  });
});
