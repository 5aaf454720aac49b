import { chmodSync, existsSync, globSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../cli/folder.ts";
import { run, SENTENCE } from "./cli.ts";

const link = (home, env = {}, flags = "", nodeFlags = []) =>
  run(`link --to ja --format json${flags}`, {
    input: SENTENCE,
    env: { HOME: home, XDG_CACHE_HOME: home, LOCALAPPDATA: home, ...env },
    nodeFlags,
  });
const filesIn = (home) => globSync(join(home, "**/code/*"));
/** A file that is written again is a new one. */
const identityOf = (file) => `${statSync(file).ino} ${statSync(file).mtimeMs}`;

const expected = await run("link --to ja --format json", { input: SENTENCE, env: { NODE_DISABLE_COMPILE_CACHE: "1" } });

it("keeps nothing where Node's compile cache is turned off", async () => {
  const home = folderWith();
  expect(expected).toMatchObject({ code: 0, stdout: expect.stringContaining("日本") });
  expect(await link(home, { NODE_DISABLE_COMPILE_CACHE: "1" })).toEqual(expected);
  expect(filesIn(home)).toEqual([]);
});

it("keeps one file when two runs write at once, and writes it again only for a new use", async () => {
  const [home, shared] = [folderWith(), join(folderWith(), "shared")];
  expect(await Promise.all([link(home), link(home, { CROSSLINKER_CACHE: shared })])).toEqual([expected, expected]);
  expect(existsSync(shared)).toBe(false);
  const [file, ...others] = filesIn(home);
  expect(others).toEqual([]);

  const first = identityOf(file);
  expect(await link(home)).toEqual(expected);
  expect(identityOf(file)).toBe(first);
  expect(await link(home, {}, " --from en")).toEqual(expected);
  expect(identityOf(file)).not.toBe(first);
});

it("replaces code that is damaged, compiled under other flags, or open to other users", async () => {
  const home = folderWith();
  await link(home, { NODE_OPTIONS: "--disallow-code-generation-from-strings" });
  const [file] = filesIn(home);
  const flipBit = () => {
    const bytes = readFileSync(file);
    bytes[bytes.length >> 1] ^= 1;
    writeFileSync(file, bytes);
  };
  for (const spoil of [() => {}, flipBit, () => writeFileSync(file, ""), () => chmodSync(file, 0o666)]) {
    spoil();
    const spoilt = identityOf(file);
    expect(await link(home)).toEqual(expected);
    expect(identityOf(file)).not.toBe(spoilt);
  }
});

it("keeps the code that a long run has stopped calling", async () => {
  const [short, long] = [folderWith(), folderWith()];
  await link(short);
  // With these, one collection at the end drops what many would in a long run.
  const nodeFlags = [
    "--stress-flush-code",
    "--expose-gc",
    "--import",
    "data:text/javascript,process.once('beforeExit',()=>gc())",
  ];
  expect(await link(long, {}, "", nodeFlags)).toEqual(expected);
  const [whole, kept] = [short, long].map((home) => statSync(filesIn(home)[0]).size);
  expect(kept).toBeGreaterThan(0.9 * whole);
});

it("links the same where the cache folder cannot be made", async () => {
  expect(await link(join(folderWith({ file: "" }), "file"))).toEqual(expected);
});
