import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { buildIndex, IndexError, openLinker } from "../../lib/crosslinker.ts";
import { openLocalIndex } from "../../lib/index/local.ts";
import { keyOfPhrase } from "../../lib/index/lookup.ts";
import { versionOf } from "../../lib/index/version-file.ts";
import { readerMethod } from "../../lib/link/reader/method.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");
const TEXT = "They grow rice and green tea in Japan, or Nippon.";

const folder = mkdtempSync(join(tmpdir(), "crosslinker-"));
afterAll(() => rmSync(folder, { recursive: true }));
const manifest = await buildIndex({ out: folder, files: [join(FIXTURES, "tiny-wiki.xml")], to: ["ja"], threads: 1 });
const inVersion = (key: string) => join(manifest.version, key);
const MANIFEST = inVersion("manifest.json");

/** Reads the spotters, the records of all that the text names and, with the default method, its models. */
async function use(index: string, way: object = { method: "prior" }) {
  const linker = await openLinker({ index });
  return [
    await linker.link(TEXT, { from: "en", to: "ja", minScore: 0, ...way }),
    await linker.link("日本の緑茶と米", { from: "ja", to: "en", minScore: 0, ...way }),
    await linker.lookup("en", "rice"),
  ];
}

/** What using the index gives or throws while one file is changed, or is missing where `change` gives nothing. */
async function withChanged(file: string, change: (bytes: Buffer) => Uint8Array | string | undefined, way?: object) {
  const path = join(folder, file);
  const original = readFileSync(path);
  const changed = change(original);
  if (changed === undefined) rmSync(path);
  else writeFileSync(path, changed);
  const outcome = await use(folder, way).catch((error) => error);
  writeFileSync(path, original);
  return outcome;
}

const withManifest = (change, way?: object) =>
  withChanged(MANIFEST, (bytes) => JSON.stringify(change(JSON.parse(bytes.toString()))), way);

describe("a damaged index", () => {
  const versionFiles = [MANIFEST, ...Object.keys(manifest.files).map(inVersion)];

  it("is refused, or gives the undamaged result, with any byte changed or any file cut short", async () => {
    const undamaged = await use(folder);
    expect(undamaged.map((result) => (result.candidates ?? result.links).length)).toEqual([3, 3, 1]);
    const file = fc.constantFrom("current", ...versionFiles.filter((file) => !file.includes("models")));
    const mask = fc.option(fc.integer({ min: 1, max: 255 }));
    await fc.assert(
      fc.asyncProperty(file, fc.noBias(fc.nat()), mask, async (file, place, mask) => {
        const outcome = await withChanged(file, (bytes) => {
          const at = place % bytes.length;
          return mask ? bytes.with(at, bytes[at] ^ mask) : bytes.subarray(0, at);
        });
        if (!(outcome instanceof IndexError)) expect(outcome).toEqual(undamaged);
      }),
      { numRuns: Number(process.env.RUNS ?? 200) },
    );
  });

  it.each([
    ["default", "editor"],
    ["meaning", "reader"],
  ])("is refused when its %s model has a changed digit, though it still parses", async (family, style) => {
    const model = `models/${family}.shipped.json`;
    const outcome = await withChanged(inVersion(model), (bytes) => bytes.toString().replace("1", "2"), { style });
    expect(outcome).toBeInstanceOf(IndexError);
    expect(outcome.message).toContain(`damaged: ${model}`);
  });

  it("is refused when any file is missing", async () => {
    for (const file of ["current", ...versionFiles]) {
      expect(await withChanged(file, () => undefined), file).toBeInstanceOf(IndexError);
    }
  });
});

describe("an index from another release", () => {
  it("is refused, with the supported formats, when its format is unknown", async () => {
    const outcome = await withManifest((stored) => ({ ...stored, format: 99 }));
    expect(outcome).toBeInstanceOf(IndexError);
    expect(outcome.message).toMatch(/has format 99\. Supported formats: 1 to 2\./);
  });

  it("links with the package's models where it has none of its own", async () => {
    const outcome = await withManifest((stored) => {
      delete stored.files["models/meaning.shipped.json"];
      return { ...stored, version: versionOf(stored) };
    }, {});
    const [english] = await use(folder, {});
    expect(english.links.map(({ text }) => text)).toContain("Japan");
    expect(outcome[0].links).toEqual(english.links);
  });

  // Built once from tiny-wiki.xml. If this fails, indexes that users have built fail too: raise INDEX_FORMAT.
  const stored = join(FIXTURES, "format-1");
  const targets = ({ links }) => Object.fromEntries(links.map(({ text, targets }) => [text, targets[0].title]));

  it("links names in the default style if it has format 1", async () => {
    const [english, japanese] = await use(stored, {});
    expect(targets(english)).toMatchObject({ Japan: "日本" });
    expect(targets(japanese)).toMatchObject({ 日本: "Japan" });
  });

  it("takes a higher default score in Japanese, and not in English, if it has format 1", async () => {
    const [old, recent] = await Promise.all([stored, folder].map((path) => openLocalIndex(path)));
    expect(await readerMethod.threshold(old, "ja")).toBeGreaterThan(await readerMethod.threshold(recent, "ja"));
    expect(await readerMethod.threshold(old, "en")).toBe(await readerMethod.threshold(recent, "en"));
  });

  it("tells names from everyday words as a new index does, if it has format 1", async () => {
    const capitalsIn = async (path) => {
      const index = await openLocalIndex(path);
      const anchors = await index.anchors(["Japan", "rice", "green tea"].map((one) => keyOfPhrase(one, "en").key));
      const concepts = await index.concepts(anchors.map(({ candidates }) => candidates[0].concept));
      return concepts.map(({ profile }) => profile.capitals);
    };
    const capitals = await capitalsIn(stored);
    expect(capitals.slice(0, 2)).toEqual([1, 0]);
    expect(capitals).toEqual(await capitalsIn(folder));
  });

  it("gives the scores of the release that built it, in the editor's style", async () => {
    const [{ links }] = await use(stored, { style: "editor" });
    const scores = Object.fromEntries(links.map(({ text, score }) => [text, score]));
    expect(scores).toEqual({ Japan: 0.9622, "green tea": 0.6367, rice: 0.4824 });
  });

  it.each([
    [{ style: "editor" }, 0.6367],
    [{ method: "hits-02" }, 0.9447],
    [{ method: "hits-03" }, 0.9447],
  ])("reads the models of format 2, which name features by their labels, with %j", async (way, score) => {
    const [{ links }] = await use(join(FIXTURES, "format-2"), way);
    expect(links.find(({ text }) => text === "green tea").score).toBe(score);
  });

  it.each([{ style: "editor" }, { method: "prior" }])("still links with %j if it has format 1", async (way) => {
    const [english, japanese, rice] = await use(stored, way);
    expect(targets(english)).toEqual({ rice: "米", "green tea": "緑茶", Japan: "日本" });
    expect(targets(japanese)).toEqual({ 米: "Rice", 緑茶: "Green tea", 日本: "Japan" });
    expect(rice).toMatchObject({
      links: 2,
      candidates: [{ title: "Rice", inLinks: 2, categories: ["Category:Crops"] }],
    });
  });

  // Written by release 0.2.0 from tiny-wiki.xml.
  it.each(["format-2", "format-1.pack"])("links from %s as the release that wrote it did", async (name) => {
    const linker = await openLinker({ index: join(FIXTURES, name) });
    for (const way of [{}, { style: "editor" }, { method: "prior" }]) {
      const english = await linker.link(TEXT, { from: "en", to: "ja", minScore: 0, ...way });
      expect(targets(english)).toEqual({ rice: "米", "green tea": "緑茶", Japan: "日本" });
    }
    expect(await linker.lookup("en", "rice")).toMatchObject({ links: 2, candidates: [{ title: "Rice", inLinks: 2 }] });
  });
});
