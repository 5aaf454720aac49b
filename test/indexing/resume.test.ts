import {
  appendFileSync,
  cpSync,
  globSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { checkedManifest, currentVersionFolder } from "../../lib/index/local.ts";
import type { Manifest } from "../../lib/index/manifest.ts";
import { buildIndex } from "../../lib/indexing/local.ts";
import { folderWith } from "../cli/folder.ts";
import { pairedWikis } from "./paired-wikis.ts";
import { build, dump } from "./wiki.ts";

// Starting a thread costs more than one of these builds, so the shards run in this one. local.test.ts has real threads.
vi.mock("piscina", async () => {
  const { BUILD_STEPS } = await import("../../lib/indexing/steps.ts");
  const { folderContext } = await import("../../lib/indexing/worker.ts");
  class Piscina {
    last = Promise.resolve();
    isDestroyed = false;
    run({ config, folder, step, shard }) {
      this.last = this.last.then(async () => {
        if (this.isDestroyed) throw new Error("Terminated");
        const context = folderContext(config, folder);
        await BUILD_STEPS[step].run(context, shard);
        return { wrote: context.takeWritten() };
      });
      return this.last;
    }
    async destroy() {
      this.isDestroyed = true;
    }
  }
  return { Piscina };
});

// With a second dump that repeats a page, and two languages, every step but the bundling ones has work.
const FILES = { ...pairedWikis(12, 8), "en2.xml": dump("en", { "Subject b": "Again.", Tea: "'''Tea''' is a drink." }) };
const { version } = (await build(FILES)).index.manifest;

function setUp(files = FILES) {
  const folder = folderWith(files);
  const out = join(folder, "index");
  const messages = [];
  const start = (more = {}) =>
    buildIndex({
      out,
      files: Object.keys(files).map((name) => join(folder, name)),
      onResume: (text) => messages.push(text),
      ...more,
    });
  const stopAt = (wanted) => {
    const onProgress = (label) => {
      if (label === wanted) throw new Error("Stop");
    };
    return expect(start({ onProgress })).rejects.toThrow("Stop");
  };
  const scratch = (path = "") =>
    join(
      out,
      readdirSync(out).find((name) => name.startsWith(".build")),
      path,
    );
  const expectOnly = async (name) => {
    expect(readdirSync(out).sort()).toEqual([name, "current"].sort());
    await checkedManifest(await currentVersionFolder(out));
  };
  return { folder, out, messages, start, stopAt, scratch, expectOnly };
}

it("gives the same index when it is stopped in every step, and leaves nothing else", async () => {
  const { start, messages, expectOnly } = setUp();
  const onProgress = (label, done, total) => {
    if (done > 0 && !label.startsWith("Checking") && !seen.has(`${label} ${done}/${total}`)) {
      seen.add(`${label} ${done}/${total}`);
      throw new Error("Stop");
    }
  };
  const seen = new Set();
  let manifest: Manifest | undefined;
  while (!manifest)
    manifest = await start({ onProgress }).catch((error) => expect(error.message).toBe("Stop") && undefined);
  expect(manifest.version).toBe(version);
  expect(messages.length).toBeGreaterThan(15);
  expect(messages.filter((message) => !message.startsWith("Going on"))).toEqual([]);
  await expectOnly(version);
});

it("does no finished step again, and has deleted what those have spent", async () => {
  const { start, stopAt, scratch } = setUp();
  await stopAt("Training models");
  const folders = new Set(globSync("*/**/0*", { cwd: scratch("work") }).map((path) => path.split(/[\\/]/)[0]));
  expect([...folders].sort()).toEqual(["receipts", "records", "sampled"]);
  const labels = new Set();
  await start({ onProgress: (label) => labels.add(label) });
  expect([...labels]).toEqual(["Checking the stopped build", "Training models", "Writing the manifest"]);
});

it("goes on in the middle of steps that delete each shard's input", async () => {
  // So many files make so many writers that their rows are bundled.
  const pageOf = (page) => dump("en", { [`Page ${page}`]: `See [[Page ${page + 1}]]. [[Category:Pages]]` });
  const files = Object.fromEntries(Array.from({ length: 33 }, (_, page) => [`${page}.xml`, pageOf(page)]));
  const { start, scratch, expectOnly } = setUp(files);
  const stopIn = (wanted) => {
    const onProgress = (label, done) => {
      if (label === wanted && done >= 3) throw new Error("Stop");
    };
    return expect(start({ onProgress })).rejects.toThrow("Stop");
  };
  await stopIn("Bundling rows");
  expect(readdirSync(scratch("work/titles/read"))).toEqual([]);
  await stopIn("Counting links");
  expect(readdirSync(scratch("work/parts")).length).toSatisfy((left) => left > 0 && left <= 30);
  await start();
  await expectOnly((await build(files)).index.manifest.version);
});

describe("a stopped build is not used", () => {
  const tiny = { "en.xml": dump("en", { Tea: "Tea is a [[drink]].", Drink: "Text." }) };

  it("once a file has changed, even with its size and date put back", async () => {
    const { folder, start, stopAt, messages, expectOnly } = setUp(tiny);
    const [path, changed] = [join(folder, "en.xml"), tiny["en.xml"].replaceAll("Tea", "Ale")];
    utimesSync(path, 1000, 1000);
    await stopAt("Writing anchors");
    writeFileSync(path, changed);
    utimesSync(path, 1000, 1000);
    await start();
    expect(messages).toEqual([expect.stringContaining("other files or options")]);
    await expectOnly((await build({ "en.xml": changed })).index.manifest.version);
  });

  it.each([{ partial: true }, { exclude: ["Tea"] }, { to: ["en"] }, { sketchSize: 4 }])("with %j", async (more) => {
    const { start, stopAt, messages, expectOnly } = setUp(tiny);
    await stopAt("Writing anchors");
    await start(more);
    expect(messages).toEqual([expect.stringContaining("other files or options")]);
    await expectOnly((await build(tiny, more)).index.manifest.version);
  });

  it.each([
    ["lost", (path) => rmSync(path)],
    ["changed", (path) => writeFileSync(path, Buffer.alloc(statSync(path).size))],
  ])("where a scratch file is %s", async (_, damage) => {
    const { start, stopAt, scratch, messages, expectOnly } = setUp(tiny);
    await stopAt("Writing anchors");
    damage(scratch("work/meanings/gather/00000-00000"));
    await start();
    expect(messages).toEqual([expect.stringContaining("damaged")]);
    await expectOnly((await build(tiny)).index.manifest.version);
  });
});

it("goes on after a half-written line of its journal, and after half of going live", async () => {
  const { out, start, stopAt, scratch, messages, expectOnly } = setUp();
  await stopAt("Writing the manifest");
  appendFileSync(scratch("journal.jsonl"), '{"step":"mani');
  // A folder in the pointer's place makes going live fail.
  cpSync(scratch("work/receipts"), join(out, "current"), { recursive: true });
  await expect(start()).rejects.toThrow("run the same build again");
  rmSync(join(out, "current"), { recursive: true });
  cpSync(scratch("output/manifest.json"), join(out, version, "manifest.json"));
  renameSync(scratch("output/records"), join(out, version, "records"));
  await start();
  expect(messages.at(-1)).toContain("going live");
  await expectOnly(version);
});

it("lets only one of two builds at once go on from a stopped one, and both succeed", async () => {
  const { start, stopAt, messages, expectOnly } = setUp();
  await stopAt("Writing anchors");
  expect((await Promise.all([start(), start()])).map((manifest) => manifest.version)).toEqual([version, version]);
  expect(messages).toHaveLength(1);
  await expectOnly(version);
});

it("stops if its scratch folder is deleted under it", async () => {
  const { start, scratch } = setUp();
  const onProgress = (label, done) => label === "Writing anchors" && !done && rmSync(scratch("journal.jsonl"));
  await expect(start({ onProgress })).rejects.toThrow("moved or deleted while the build worked in it");
});
