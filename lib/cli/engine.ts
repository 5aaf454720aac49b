import { setFlagsFromString } from "node:v8";

// V8 is tuned for programs that run for long: it spends more on compiling and collecting than a short run gets back.
// These flags hold it back until there is enough input. They are for the command line's own process, never the library's.

interface Flag {
  tuned: string;
  byDefault: string;
}

function numeric(name: string, tuned: number, byDefault: number): Flag {
  return { tuned: `--${name}=${tuned}`, byDefault: `--${name}=${byDefault}` };
}

function off(name: string): Flag {
  return { tuned: `--no-${name}`, byDefault: `--${name}` };
}

interface Tuning {
  /** For all of a run of `link`. */
  linking: Flag[];
  /** While the input is smaller than `A_FEW_POSTS`, and than `A_SMALL_SITE`. */
  fewPosts: Flag[];
  smallSite: Flag[];
}

/** In bytes. */
const A_FEW_POSTS = 40_000;
const A_SMALL_SITE = 12_000_000;

const LINKING = [
  // The heap's young generation starts at 1 MB and doubles, with a collection at each size and a full one on the way.
  numeric("semi-space-growth-factor", 16, 2),
  // A long document's objects outlive a collection, and V8 would then take those of every document for long-lived.
  off("allocation-site-pretenuring"),
  // A long run would drop the code of its start, and what `start.ts` keeps for the next run would lack it.
  off("flush-bytecode"),
];
const SMALL_SITE = [off("incremental-marking"), numeric("max-inlined-bytecode-size-cumulative", 300, 920)];

/**
 * By Node's major version, with the defaults that `node --print-flag-values` gives. V8 complains of a flag that it
 * lacks, so a Node that is not here is left as it is.
 */
const TUNINGS: Record<string, Tuning | undefined> = {
  20: { linking: LINKING, fewPosts: [numeric("interrupt-budget", 1_000_000, 67_584)], smallSite: SMALL_SITE },
  24: {
    linking: [
      ...LINKING,
      numeric("invocation-count-for-maglev", 2000, 400),
      numeric("invocation-count-for-maglev-osr", 500, 100),
    ],
    fewPosts: [],
    smallSite: [...SMALL_SITE, numeric("invocation-count-for-turbofan", 60_000, 10_000)],
  },
};

/** The modules of Node that linking loads. */
const NODE_MODULES = ["crypto", "fs/promises", "os", "stream/consumers", "worker_threads"];

const tuning = TUNINGS[Number.parseInt(process.versions.node, 10)];
const tuned = new Set<Flag>();
let isStarted = false;

/** V8 refuses code that was cached under other flags, so the defaults are back before `start.ts` keeps any. */
function set(flag: Flag, isTuned: boolean): void {
  if (!isStarted) process.prependOnceListener("exit", restoreDefaults);
  isStarted = true;
  if (isTuned === tuned.has(flag)) return;
  setFlagsFromString(isTuned ? flag.tuned : flag.byDefault);
  if (!tuned.delete(flag)) tuned.add(flag);
}

function restoreDefaults(): void {
  for (const flag of tuned) set(flag, false);
}

/** Makes room for the linker before it loads. Node's own cached code is refused too, so its modules are loaded first. */
export function tuneEngineForLoading(): void {
  if (!tuning) return;
  for (const name of NODE_MODULES) process.getBuiltinModule(name);
  // Asking for these loads the modules of a terminal, a pipe or a file.
  void [process.stdout, process.stderr, process.getBuiltinModule("fs").ReadStream];
  for (const flag of tuning.linking) set(flag, true);
}

/** Tunes V8 for the input that is known so far. Call it once the program has loaded. */
export function tuneEngineFor(bytes: number): void {
  for (const flag of tuning?.fewPosts ?? []) set(flag, bytes < A_FEW_POSTS);
  for (const flag of tuning?.smallSite ?? []) set(flag, bytes < A_SMALL_SITE);
}

/** Each step of a build runs other code, so up to this many bytes of files none runs for longer than a small site takes. */
const A_SMALL_WIKI = 20_000_000;

/** In megabytes. A thread's heap starts small, and would be collected whole each time that it had to grow. */
const FIRST_HEAP = { "min-semi-space-size": 32, "initial-old-space-size": 256 };

/** Call it before the build starts its threads. */
export function tuneEngineForBuild(bytes: number): void {
  if (bytes >= A_SMALL_WIKI) return;
  tuneEngineFor(A_FEW_POSTS);
  if (!tuning) return;
  for (const [name, megabytes] of Object.entries(FIRST_HEAP)) {
    setFlagsFromString(`--${name}=${megabytes}`);
    process.prependOnceListener("exit", () => setFlagsFromString(`--${name}=0`));
  }
}
