import { spawn } from "node:child_process";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { packagePath } from "../../lib/package.ts";

/** The built file, as users run it. */
export const CLI = packagePath("dist", "crosslinker.js");

/** Continuous integration also runs these tests on the oldest Node that the package claims. */
export const NODE = process.env.CROSSLINKER_TEST_NODE ?? process.execPath;

export const SENTENCE = "Japan and France grow rice, tea and coffee.";

/** Keeps a byte order mark. */
const text = async (stream) => String(await buffer(stream));

export function start(args, { cwd = packagePath(), env = {}, nodeFlags = [] } = {}) {
  return spawn(NODE, [...nodeFlags, CLI, ...args], {
    cwd,
    env: { ...process.env, CROSSLINKER_INDEX: undefined, ...env },
  });
}

export async function finish(child, input = "") {
  // A command that refuses its input does not read the rest of it.
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { stdout, stderr, code };
}

/** Runs the command line to its end. No argument may hold a space, unless `args` is a list. */
export function run(args, { input = "", ...settings } = {}) {
  return finish(start(typeof args === "string" ? args.split(" ") : args, settings), input);
}

export const jsonLines = (output) =>
  output
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const anchorsOf = (result) => result.links.map((link) => link.text).sort();

/** Starts `crosslinker serve` on a free port. */
export async function serve(args: string[] = []) {
  const child = start(["serve", "--port", "0", ...args]);
  const failed = text(child.stderr).then((stderr) => Promise.reject(new Error(stderr)));
  const [line] = await Promise.race([once(child.stdout, "data"), failed]);
  return { url: String(line).match(/http:\S+(?=\/)/)?.[0], stop: () => child.kill() };
}
