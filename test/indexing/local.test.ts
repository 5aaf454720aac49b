import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { openLocalIndex } from "../../lib/index/local.ts";
import { lookup } from "../../lib/index/lookup.ts";
import { buildIndex } from "../../lib/indexing/local.ts";
import { FolderStore } from "../../lib/storage/folder-store.ts";
import { folderWith } from "../cli/folder.ts";
import { pairedWikis } from "./paired-wikis.ts";
import { build, dump } from "./wiki.ts";

const paired = pairedWikis(40, 30);
const oneArticle = (title) => dump("en", { [title]: "Text." });

describe("the same input gives the same bytes", async () => {
  const { context, index } = await build(paired);

  it("when shards run backwards and twice", async () => {
    const again = await build(paired, {}, (shards) => [...shards.toReversed(), ...shards]);
    expect(again.index.manifest).toEqual(index.manifest);
  });

  it("in three threads, with the files in another order", async () => {
    const folder = folderWith(paired);
    const files = Object.keys(paired).map((name) => join(folder, name));
    const { version } = await buildIndex({ out: join(folder, "index"), files: files.toReversed(), threads: 3 });
    const written = new FolderStore(join(folder, "index", version));
    expect(await written.list("")).toEqual(await context.output.list(""));
    for (const [key, bytes] of context.output.blobs) expect(Buffer.compare(await written.get(key), bytes), key).toBe(0);
  });
});

it("keeps the live version whole through failed and killed builds, and then keeps one earlier version", async () => {
  const folder = folderWith({ a: oneArticle("Tea"), b: oneArticle("Rice"), c: oneArticle("Salt") });
  const out = join(folder, "index");
  const buildFrom = (name, more = {}) => buildIndex({ out, files: [join(folder, name)], threads: 1, ...more });
  const expectLive = async (title) =>
    expect((await lookup(await openLocalIndex(out), "en", title)).candidates).toMatchObject([{ title }]);
  const first = await buildFrom("a");

  await expect(buildFrom("b", { to: ["ja"] })).rejects.toThrow("langlinks");
  expect(readdirSync(out).sort()).toEqual([first.version, "current"].sort());
  await expectLive("Tea");

  const script = `import(${JSON.stringify(new URL("../../lib/indexing/local.ts", import.meta.url))}).then(({ buildIndex }) =>
    buildIndex({ out: "index", files: ["b"], threads: 1, onProgress(label, done) {
      if (label === "Writing the manifest" && done) process.kill(process.pid, "SIGKILL");
    } }))`;
  expect(await once(spawn(process.execPath, ["-e", script], { cwd: folder }), "exit")).toEqual([null, "SIGKILL"]);
  expect(readdirSync(out)).toHaveLength(3);
  await expectLive("Tea");

  const onResume = vi.fn();
  const later = [await buildFrom("b", { onResume }), await buildFrom("c")];
  expect(onResume.mock.calls).toEqual([[expect.stringContaining("Going on")]]);
  expect(readdirSync(out).sort()).toEqual([...later.map(({ version }) => version), "current"].sort());
  expect(readFileSync(join(out, "current"), "utf8")).toBe(`${later[1].version}\n`);
  await expectLive("Salt");
});

it("refuses a dump that is cut short, and leaves no folder", async () => {
  const folder = folderWith({ "cut.xml": oneArticle("Tea").slice(0, -30) });
  const out = join(folder, "index");
  await expect(buildIndex({ out, files: [join(folder, "cut.xml")], threads: 1 })).rejects.toThrow(
    "cut.xml is cut short",
  );
  expect(existsSync(out)).toBe(false);
});
