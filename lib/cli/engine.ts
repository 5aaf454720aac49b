import { setFlagsFromString } from "node:v8";

// V8 is tuned for programs that run for long: it spends more on compiling and collecting than a short run gets back.
// These flags hold it back until there is enough input. They are for the command line's own process, never the library's.

interface Flag {
  /** It holds while the input is smaller than this many bytes. */
  below: number;
  tuned: string;
  byDefault: string;
}

const A_FEW_POSTS = 40_000;
const A_SMALL_SITE = 12_000_000;

function numeric(name: string, tuned: number, byDefault: number, below: number): Flag {
  return { below, tuned: `--${name}=${tuned}`, byDefault: `--${name}=${byDefault}` };
}

const ON_EVERY_NODE: Flag[] = [
  { below: A_SMALL_SITE, tuned: "--no-incremental-marking", byDefault: "--incremental-marking" },
  numeric("max-inlined-bytecode-size-cumulative", 300, 920, A_SMALL_SITE),
];

/**
 * By Node's major version, with the defaults that `node --print-flag-values` gives. V8 complains of a flag that it
 * lacks, so a Node that is not here is left as it is.
 */
const FLAGS: Record<string, Flag[] | undefined> = {
  20: [...ON_EVERY_NODE, numeric("interrupt-budget", 1_000_000, 67_584, A_FEW_POSTS)],
  24: [
    ...ON_EVERY_NODE,
    numeric("invocation-count-for-turbofan", 60_000, 10_000, A_SMALL_SITE),
    numeric("invocation-count-for-maglev", 4000, 400, A_FEW_POSTS),
    numeric("invocation-count-for-maglev-osr", 1000, 100, A_FEW_POSTS),
  ],
};

function flagsOfThisNode(): Flag[] {
  return FLAGS[Number.parseInt(process.versions.node, 10)] ?? [];
}

const tuned = new Set<Flag>();
let isStarted = false;

/**
 * Tunes V8 for the input that is known so far. Call it once the program has loaded: V8 refuses code that was cached
 * under other flags, Node's own included. For that reason too, the defaults are back before `start.ts` keeps any.
 */
export function tuneEngineFor(bytes: number): void {
  if (!isStarted) process.prependOnceListener("exit", () => tuneEngineFor(Number.POSITIVE_INFINITY));
  isStarted = true;
  for (const flag of flagsOfThisNode()) {
    if (bytes < flag.below === tuned.has(flag)) continue;
    setFlagsFromString(tuned.has(flag) ? flag.byDefault : flag.tuned);
    if (!tuned.delete(flag)) tuned.add(flag);
  }
}

/** Each step of a build runs other code, so up to this many bytes of files none runs for longer than a small site takes. */
const A_SMALL_WIKI = 20_000_000;

/** In megabytes. A thread's heap starts small, and would be collected whole each time that it had to grow. */
const FIRST_HEAP = { "min-semi-space-size": 32, "initial-old-space-size": 256 };

/** Call it before the build starts its threads. */
export function tuneEngineForBuild(bytes: number): void {
  if (bytes >= A_SMALL_WIKI) return;
  tuneEngineFor(A_FEW_POSTS);
  if (flagsOfThisNode().length === 0) return;
  for (const [name, megabytes] of Object.entries(FIRST_HEAP)) {
    setFlagsFromString(`--${name}=${megabytes}`);
    process.prependOnceListener("exit", () => setFlagsFromString(`--${name}=0`));
  }
}
