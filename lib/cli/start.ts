import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";
import { packagePath } from "../package.ts";
import { canKeepCode, keepCode, readCode } from "./code-cache.ts";
import { tuneEngineForLoading } from "./engine.ts";
import type * as Program from "./main.ts";

// Starts the built command line, whose core is one script, so that V8 can keep all that a run has compiled. Node's own
// compile cache is made before a module runs, and so lacks nearly every function. See `bin/bundle-program.ts`.

const SCRIPTS = packagePath("dist", "program");
const CORE = join(SCRIPTS, "core.js");

const requireFromNode = createRequire(import.meta.url);
/** What gives each chunk's exports, by its name. */
const chunks: Record<string, () => unknown> = {};

function run(script: Script): unknown {
  const module = { exports: {} };
  script.runInThisContext()(load, module, import.meta);
  return module.exports;
}

/** The scripts' `require`. */
function load(name: string): unknown {
  if (!name.startsWith("./")) return requireFromNode(name);
  if (!chunks[name]) {
    const filename = join(SCRIPTS, name);
    const exports = run(new Script(readFileSync(filename, "utf8"), { filename }));
    chunks[name] = () => exports;
  }
  return chunks[name]();
}

/** Not under CROSSLINKER_CACHE: that may be shared, or lie in a checkout, and this is code that will be run. */
async function codeFolder(): Promise<string | undefined> {
  if (process.env.NODE_DISABLE_COMPILE_CACHE) return undefined;
  // The import fails for a user who has no home folder.
  const folders = await import("../storage/cache-folder.ts").catch(() => undefined);
  return folders && join(folders.USERS_CACHE, "code");
}

/** A command's flags and kinds of file, which decide most of what it calls. */
function usesIn(args: string[]): string[] {
  return args.flatMap((arg) => /^--[a-z-]+/.exec(arg) ?? /^\.[a-z]{1,8}$/.exec(extname(arg)) ?? []);
}

/** Runs the built program. After a good run that used it in a new way, its compiled code is kept for the next. */
export async function main(args: string[]): Promise<void> {
  const source = readFileSync(CORE);
  const command = /^[a-z-]{1,20}$/.exec(args[0] ?? "")?.[0] ?? "help";
  const name = [command, process.version, process.arch, crc32(source).toString(16)].join("_");
  const folder = await codeFolder();
  const cached = folder === undefined ? undefined : readCode(folder, name);
  const core = new Script(source.toString(), { filename: CORE, cachedData: cached?.data });

  const known = core.cachedDataRejected ? undefined : cached?.uses;
  const uses = [...new Set([...(known ?? []), ...usesIn(args)])];
  const willKeep = uses.length !== known?.length && folder !== undefined && canKeepCode(folder);
  if (willKeep) {
    process.once("exit", (code) => code === 0 && keepCode(folder, name, { data: core.createCachedData(), uses }));
  }
  if (command === "link") tuneEngineForLoading();
  Object.assign(chunks, run(core));
  await (load("./main.js") as typeof Program).main(args);
}
