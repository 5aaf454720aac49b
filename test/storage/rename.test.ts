import fs, { globSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it, vi } from "vitest";
import { packagePath } from "../../lib/package.ts";

/** The codes with which the next renames fail. */
const refusals = [];
const { rename } = fs;
vi.spyOn(fs, "rename").mockImplementation((from, to, done) => {
  const code = refusals.shift();
  return code ? done(Object.assign(new Error(code), { code })) : rename(from, to, done);
});
const { writeWhole } = await import("../../lib/storage/whole-file.ts");

const folder = mkdtempSync(join(tmpdir(), "crosslinker-"));
const path = join(folder, "a.txt");
afterAll(() => rmSync(folder, { recursive: true }));

it("replaces a file that Windows refuses for a moment", async () => {
  writeFileSync(path, "old");
  refusals.push("EPERM", "EBUSY", "EACCES");
  await writeWhole(path, "new");
  expect([readFileSync(path, "utf8"), refusals]).toEqual(["new", []]);
});

it("gives up at once on any other error, and leaves the old file alone", async () => {
  writeFileSync(path, "old");
  refusals.push("EROFS");
  await expect(writeWhole(path, "new")).rejects.toThrow("EROFS");
  expect([readFileSync(path, "utf8"), readdirSync(folder)]).toEqual(["old", ["a.txt"]]);
});

it("is the only way in which the product renames", () => {
  const importsNodesOwn = (file) => /\brename(Sync)?\b[^;]*from "node:fs/.test(readFileSync(file, "utf8"));
  expect(globSync(packagePath("lib", "**", "*.ts")).filter(importsNodesOwn)).toEqual([]);
});
