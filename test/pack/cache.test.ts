import { globSync, mkdtempSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import { openLinker } from "../../lib/crosslinker.ts";
import { cacheFolderOf } from "../../lib/pack/cache.ts";
import { openIndexAt, versionFolderAt } from "../../lib/pack/open.ts";
import { packIndex } from "../../lib/pack/pack.ts";
import { markSound } from "../../lib/pack/soundness.ts";
import { SAMPLE_INDEX } from "../../lib/package.ts";
import { FolderStore } from "../../lib/storage/folder-store.ts";
import { fileWith, folderWith } from "../cli/folder.ts";
import { host } from "./host.ts";

const scratch = mkdtempSync(join(tmpdir(), "packs-"));
afterAll(() => rmSync(scratch, { recursive: true }));
beforeEach(() => {
  vi.stubEnv("CROSSLINKER_CACHE", folderWith());
});

async function packed(from, to) {
  const out = join(scratch, `${from}-${to}.pack`);
  const { manifest } = await packIndex({ index: SAMPLE_INDEX, from, to, out });
  return { bytes: readFileSync(out), version: manifest.version };
}
const [old, next] = [await packed("en", "ja"), await packed("ko", "ja")];
const versionAt = async (location, listeners?) => (await openIndexAt(location, listeners)).manifest.version;

describe("a damaged cache", () => {
  const linksAt = async (index) => (await (await openLinker({ index })).link("Japan", { to: "ja", minScore: 0 })).links;

  /** Leaves each file's size and modification time as they were. */
  function zero(folder, pattern) {
    for (const path of globSync(join(folder, pattern))) {
      const { size, atime, mtime } = statSync(path);
      writeFileSync(path, Buffer.alloc(size));
      utimesSync(path, atime, mtime);
    }
  }

  test.each(["records/*", "spotters/*", "models/*", "manifest.json", "../pack.json"])(
    "heals in %s",
    async (pattern) => {
      for (const location of [fileWith("a.pack", old.bytes), (await host(old.bytes)).url]) {
        zero(await versionFolderAt(location), pattern);
        expect(await linksAt(location)).toHaveLength(1);
      }
    },
  );

  test("heals at the next start where only reading shows the damage", async () => {
    const { url } = await host(old.bytes);
    const folder = await versionFolderAt(url);
    zero(folder, "records/*");
    await markSound(folder);
    await expect(linksAt(url)).rejects.toThrow("Start again, and it will be replaced.");
    expect(await linksAt(url)).toHaveLength(1);
  });

  test("is not assumed of one that was restored from a copy", async () => {
    const site = await host(old.bytes);
    const [file] = globSync(join(await versionFolderAt(site.url), "spotters/*"));
    writeFileSync(file, readFileSync(file));
    expect([await versionAt(site.url), site.gets]).toEqual([old.version, 1]);
  });
});

describe("a host that refuses HEAD", () => {
  test.each([405, 501])("with %i is asked for the first bytes, which tell of a new version", async (headStatus) => {
    const site = await host(old.bytes, { headStatus });
    await versionAt(site.url);
    expect([await versionAt(site.url), site.sent]).toEqual([old.version, old.bytes.length + 64]);
    site.file = next.bytes;
    expect(await versionAt(site.url)).toBe(next.version);
  });

  test.concurrent.for([10, 5000])(
    "and stalls after %i bytes is given up",
    async (stallAt, { expect, onTestFinished }) => {
      const site = await host(old.bytes, { headStatus: 405 }, onTestFinished);
      await versionAt(site.url);
      Object.assign(site, { file: next.bytes, stallAt });
      const onWarning = vi.fn();
      expect(await versionAt(site.url, { onWarning })).toBe(old.version);
      expect(onWarning.mock.calls).toEqual([[expect.stringContaining("did not answer in time")]]);
      site.stallAt = undefined;
      expect(await versionAt(site.url)).toBe(next.version);
    },
  );
});

test.each([true, false])("gets a new version that HEAD told of before GET had it (cached: %s)", async (isCached) => {
  const site = await host(old.bytes);
  if (isCached) await versionAt(site.url);
  site.headFile = next.bytes;
  expect(await versionAt(site.url)).toBe(old.version);
  site.file = next.bytes;
  expect(await versionAt(site.url)).toBe(next.version);
});

test("does not use the whole pack that a killed run left, once the host has another", async () => {
  const [smaller, larger] = [old, next].sort((a, b) => a.bytes.length - b.bytes.length);
  const site = await host(smaller.bytes);
  await new FolderStore(cacheFolderOf(site.url)).put("download.part", larger.bytes);
  expect(await versionAt(site.url)).toBe(smaller.version);
});
