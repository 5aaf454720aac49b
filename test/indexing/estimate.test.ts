import { existsSync, globSync, statSync } from "node:fs";
import { statfs } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { buildIndex, estimateBuild } from "../../lib/indexing/local.ts";
import { packagePath, SAMPLE_INDEX } from "../../lib/package.ts";
import { folderWith } from "../cli/folder.ts";
import { dump } from "./wiki.ts";

vi.mock("node:fs/promises", async (original) => {
  const fs = await original();
  return { ...fs, statfs: vi.fn(fs.statfs) };
});
afterEach(() => vi.resetAllMocks());

const withFreeDisk = (bytes) => vi.mocked(statfs).mockResolvedValue({ blocks: 1, bavail: bytes, bsize: 1 });
const withMemory = (bytes) => vi.spyOn(process, "constrainedMemory").mockReturnValue(bytes);
const GIGABYTE = { name: "enwiki-20260101-pages-articles.xml.bz2", size: 1e9 };

function setUp(files = {}) {
  const folder = folderWith({ "en.xml": dump("en", { Tea: "Text." }), ...files });
  return { folder, options: { out: join(folder, "index"), files: [join(folder, "en.xml")] } };
}

it("is within a factor of two of the sample index's size", async () => {
  const files = globSync(packagePath("sample", "wiki", "*"));
  const { indexBytes } = await estimateBuild({ out: folderWith(), files });
  const size = globSync(join(SAMPLE_INDEX, "*/*/*")).reduce((sum, path) => sum + statSync(path).size, 0);
  expect(Math.abs(Math.log2(indexBytes / size))).toBeLessThan(1);
});

it("refuses a build that the disk has no room for before it writes, unless it is forced", async () => {
  const { options } = setUp();
  withFreeDisk(1000);
  await expect(buildIndex(options)).rejects.toThrow(/needs about .* of disk, and .*index has room for 1 kB.*--force/);
  expect(existsSync(options.out)).toBe(false);
  expect((await buildIndex({ ...options, force: true, threads: 1 })).counts.articles).toBe(1);
});

it("counts the downloads that are still to come, and the room that a stopped build holds", async () => {
  const { folder, options } = setUp({
    [`${GIGABYTE.name}.part`]: "x".repeat(400),
    "index/.build-0-abcdef/work/a": "x".repeat(70),
  });
  const downloads = { folder, files: [GIGABYTE] };
  const { diskBytes, downloadBytes } = await estimateBuild(options, downloads);
  expect(downloadBytes).toBe(1e9 - 400);
  withMemory(0);
  const diskProblems = async (free) => {
    withFreeDisk(free);
    return (await estimateBuild(options, downloads)).problems.filter((problem) => problem.includes("of disk"));
  };
  expect(await diskProblems(diskBytes + downloadBytes - 70)).toEqual([]);
  expect(await diskProblems(diskBytes + downloadBytes - 71)).toEqual([
    expect.stringContaining("downloads and the build"),
  ]);
});

it("takes as many threads as the memory allows, and refuses more", async () => {
  const { options } = setUp();
  expect((await estimateBuild(options)).threads).toBe(Math.min(8, availableParallelism()));
  const { memoryBytes } = await estimateBuild({ ...options, threads: 1 });
  withMemory(memoryBytes);
  expect(await estimateBuild(options)).toMatchObject({ threads: 1, problems: [] });
  expect((await estimateBuild({ ...options, threads: 4 })).problems).toEqual([
    expect.stringContaining("at most 1 of them"),
  ]);
  withMemory(memoryBytes - 1);
  expect((await estimateBuild(options)).problems).toEqual([expect.stringContaining("larger machine")]);
});

it("finds files that cannot make an index", async () => {
  const { folder, options } = setUp({ "titles.tsv": "en\tja\nTea\t茶\n" });
  await expect(estimateBuild({ ...options, files: [join(folder, "titles.tsv")] })).rejects.toThrow("None of the files");
});
