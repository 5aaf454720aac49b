import { globSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import { openLinker } from "../../lib/crosslinker.ts";
import { versionOf } from "../../lib/index/version-file.ts";
import { cacheFolderOf } from "../../lib/pack/cache.ts";
import { openIndexAt, versionFolderAt } from "../../lib/pack/open.ts";
import { packIndex } from "../../lib/pack/pack.ts";
import { PREAMBLE_BYTES, readPreamble, sha256, writeHead } from "../../lib/pack/pack-file.ts";
import { packagePath, SAMPLE_INDEX } from "../../lib/package.ts";
import { FolderStore } from "../../lib/storage/folder-store.ts";
import { fileWith, folderWith } from "../cli/folder.ts";
import { host } from "./host.ts";

const scratch = mkdtempSync(join(tmpdir(), "packs-"));
afterAll(() => rmSync(scratch, { recursive: true }));
let cache = "";
beforeEach(() => {
  cache = folderWith();
  vi.stubEnv("CROSSLINKER_CACHE", cache);
});

async function packed(from, to) {
  const out = join(scratch, `${from}-${to}.pack`);
  const { manifest } = await packIndex({ index: SAMPLE_INDEX, from, to, out });
  return { path: out, bytes: readFileSync(out), version: manifest.version };
}
const [enJa, jaKo] = [await packed("en", "ja"), await packed("ja", "ko")];
const versionAt = async (location, listeners) => (await openIndexAt(location, listeners)).manifest.version;

describe("a pack", () => {
  test.each([
    ["en", "ja", enJa, "default"],
    ["en", "ja", enJa, "hits-02"],
    ["ja", "ko", jaKo, "default"],
  ])("links %s into %s as the whole index does", async (from, to, { path }, method) => {
    const [whole, pack] = [await openLinker(), await openLinker({ index: path })];
    const text = readFileSync(packagePath("sample", "wiki", `${from}wiki.xml`), "utf8")
      .replace(/<[^>]*>|[[\]{}]/g, " ")
      .slice(2000, 12_000);
    const options = { from, to, method, minScore: 0, descriptions: true };
    const { links } = await whole.link(text, options);
    expect(links.length).toBeGreaterThan(5);
    expect(links[0].concept.description).toBeTypeOf("string");
    expect((await pack.link(text, options)).links).toEqual(links);
  });

  test("holds only its own languages, and names its sources and licence", async () => {
    const linker = await openLinker({ index: enJa.path });
    expect(Object.keys(linker.manifest.languages)).toEqual(["en", "ja"]);
    expect(linker.manifest.sources).toEqual((await openLinker()).manifest.sources);
    expect(linker.manifest.pack.licence).toMatch(/CC BY-SA/);
    const [{ names }] = (await linker.lookup("en", "Japan")).candidates;
    expect(names.map(({ language }) => language)).toEqual(["en", "ja"]);
  });

  test("keeps the English titles, which the default style reads, in a direction without English", async () => {
    const [{ names }] = (await (await openLinker({ index: jaKo.path })).lookup("ja", "日本")).candidates;
    expect(names.map(({ title }) => title)).toEqual(["Japan", "日本", "일본"]);
  });

  test.each([
    ["Japan", { to: "ko" }, "into ko"],
    ["Japan", { from: "ko", to: "ja" }, "ko into ja"],
    ["日本はアジアの国です。", { to: "ja" }, "ja into ja"],
  ])("refuses %s with %j, and names its directions", async (text, options, asked) => {
    const linker = await openLinker({ index: enJa.path });
    await expect(linker.link(text, options)).rejects.toThrow(`This pack links en into ja, and not ${asked}.`);
  });

  test("is unpacked once, and again when its file changes or the cache loses a file", async () => {
    const path = fileWith("a.pack", enJa.bytes);
    const folder = await versionFolderAt(path);
    const onProgress = vi.fn();
    await versionFolderAt(path, { onProgress });
    expect(onProgress).not.toHaveBeenCalled();
    rmSync(join(folder, "spotters"), { recursive: true });
    expect(await versionAt(path)).toBe(enJa.version);
    writeFileSync(path, jaKo.bytes);
    expect(await versionAt(path)).toBe(jaKo.version);
  });
});

/** A pack whose checksums all hold, after `change` has altered its header or parts. */
function repacked(change) {
  const bodyAt = PREAMBLE_BYTES + readPreamble("", enJa.bytes).headerSize;
  const header = JSON.parse(enJa.bytes.subarray(PREAMBLE_BYTES, bodyAt));
  let at = bodyAt;
  const bodies = header.parts.map(({ size }) => {
    at += size;
    return enJa.bytes.subarray(at - size, at);
  });
  change(header.manifest, bodies);
  header.manifest.version = versionOf(header.manifest);
  header.parts = Object.keys(header.manifest.files).map((key, place) => ({
    key,
    size: bodies[place].length,
    sha256: sha256(bodies[place]),
  }));
  return Buffer.concat([writeHead(header), ...bodies]);
}

function withByte(at, value = enJa.bytes.at(at) ^ 1) {
  return Buffer.from(enJa.bytes.with(at, value));
}

test.each([
  ["empty", Buffer.alloc(0), /is cut short/],
  ["cut short", enJa.bytes.subarray(0, -1), /is cut short: it has [\d,]+ of [\d,]+ bytes/],
  ["too long", Buffer.concat([enJa.bytes, Buffer.of(0)]), /is larger than the [\d,]+ bytes that it declares/],
  ["damaged in its header", withByte(100), /is damaged: its header fails/],
  ["damaged in a part", withByte(-9), /is damaged: \S+ fails its check/],
  ["a web page", Buffer.from("<!doctype html>".repeat(9)), /is not a pack/],
  ["of a newer pack format", withByte(16, 2), /newer release/],
  ["of a newer index format", repacked((manifest) => (manifest.format = 99)), /newer release/],
  [
    "larger when unpacked",
    repacked((_, bodies) => (bodies[bodies.length - 1] = brotliCompressSync(Buffer.alloc(3e6)))),
    /is larger than it declares/,
  ],
  [
    "full of wrong records",
    repacked((_, bodies) => (bodies[0] = brotliCompressSync(Buffer.alloc(99, 200)))),
    /is damaged: records/,
  ],
  [
    "naming a file outside its folder",
    repacked((manifest, bodies) => {
      manifest.files["../../../outside"] = Object.values(manifest.files).at(-1);
      bodies.push(bodies.at(-1));
    }),
    /is damaged: its header has a wrong "manifest.files.*outside"/,
  ],
])("refuses a pack that is %s, as a file or at an address, and keeps nothing of it", async (_, bytes, message) => {
  await expect(versionAt(fileWith("bad.pack", bytes))).rejects.toThrow(message);
  await expect(versionAt((await host(bytes)).url)).rejects.toThrow(message);
  expect(globSync("packs/*/*", { cwd: cache })).toEqual([]);
  expect(readdirSync(cache)).toEqual(["packs"]);
});

describe("an address", () => {
  test("is fetched once, even by several at a time, and then works offline", async () => {
    const site = await host(enJa.bytes);
    expect(await Promise.all([1, 2, 3].map(() => versionAt(site.url)))).toEqual(Array(3).fill(enJa.version));
    await versionAt(site.url);
    expect(site.gets).toBe(1);
    site.stop();
    const onWarning = vi.fn();
    expect(await versionAt(site.url, { onWarning })).toBe(enJa.version);
    expect(onWarning).toHaveBeenCalledWith(expect.stringMatching(/^Using the cached pack\. .* cannot be fetched/));
  });

  test.each([true, false])("gives a new version, and keeps it when the next is bad (ETag: %s)", async (hasEtag) => {
    const site = await host(enJa.bytes, { hasEtag });
    await versionAt(site.url);
    site.file = jaKo.bytes;
    expect(await versionAt(site.url)).toBe(jaKo.version);
    const onProgress = vi.fn();
    await versionAt(site.url, { onProgress });
    expect(onProgress).not.toHaveBeenCalled();
    const onWarning = vi.fn();
    site.file = withByte(-9);
    expect(await versionAt(site.url, { onWarning })).toBe(jaKo.version);
    site.status = 404;
    expect(await versionAt(site.url, { onWarning })).toBe(jaKo.version);
    expect(onWarning.mock.calls).toEqual([[expect.stringMatching(/is damaged/)], [expect.stringMatching(/HTTP 404/)]]);
  });

  test.each([
    [true, 0],
    [false, 5000],
  ])("goes on after a break (ranges: %s)", async (takesRanges, again) => {
    const site = await host(enJa.bytes, { takesRanges, breakAfter: [5000] });
    expect(await versionAt(site.url)).toBe(enJa.version);
    expect(site.sent).toBe(enJa.bytes.length + again);
  });

  test.each([
    ["the same", enJa, 1],
    ["another", jaKo, 2],
  ])("goes on from what a killed run left of %s version", async (_, left, gets) => {
    const site = await host(enJa.bytes);
    await new FolderStore(cacheFolderOf(site.url)).put("download.part", left.bytes.subarray(0, 5000));
    expect(await versionAt(site.url)).toBe(enJa.version);
    expect(site.gets).toBe(gets);
  });

  test("may redirect, and is not waited for long once it is cached", async () => {
    const site = await host(enJa.bytes);
    const latest = new URL("latest", site.url).href;
    await versionAt(latest);
    await versionAt(latest);
    expect(site.gets).toBe(1);
    site.isSilent = true;
    const onWarning = vi.fn();
    expect(await versionAt(latest, { onWarning })).toBe(enJa.version);
    expect(onWarning).toHaveBeenCalledWith(expect.stringContaining("did not answer in time"));
  });

  test("that is not there is refused without its query", async () => {
    const { url } = await host(enJa.bytes, { status: 403 });
    await expect(versionAt(`${url}?signature=secret`)).rejects.toThrow(`${url} cannot be fetched: HTTP 403.`);
  });
});
