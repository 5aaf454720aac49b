import { basename, dirname, join, resolve, sep } from "node:path";
import { crc32 } from "node:zlib";
import { CrosslinkerError, InputError, UsageError } from "../errors.ts";
import { FolderStore } from "../storage/folder-store.ts";
import { isSystemError, reasonOf } from "../storage/system-error.ts";
import type { Checksums } from "./resume/journal.ts";
import type { BuildConfig, BuildContext } from "./step.ts";
import { BUILD_STEPS } from "./steps.ts";

export interface ShardTask {
  config: BuildConfig;
  /** The build's scratch folder. */
  folder: string;
  step: number;
  shard: number;
}

/** The system refused to read or write a file. Once that is mended, the same build can go on. */
export class FileFailure extends InputError {}

const FAILURES = { usage: UsageError, input: InputError, file: FileFailure };

/** An error loses its class on the way out of a thread, so one that is meant for the user is sent as data. */
type Failure = { kind: keyof typeof FAILURES; message: string };
export type ShardOutcome = { wrote?: Checksums; failure?: Failure };

export function errorOf({ kind, message }: Failure): CrosslinkerError {
  return new FAILURES[kind](message);
}

/** A folder of the scratch folder, which notes the checksum of each file that is written in it. */
class NotingStore extends FolderStore {
  private readonly written: Map<string, number>;

  constructor(root: string, written: Map<string, number>) {
    super(root);
    this.written = written;
  }

  override put(key: string, bytes: Uint8Array): Promise<void> {
    this.written.set(`${basename(this.root)}/${key}`, crc32(bytes));
    return super.put(key, bytes);
  }
}

export interface FolderContext extends BuildContext {
  output: FolderStore;
  /** The files that were written since the last call. */
  takeWritten(): Checksums;
}

/** The path in the scratch folder of a blob of `work`. */
export function inWork(key: string): string {
  return `work/${key}`;
}

export function folderContext(config: BuildConfig, folder: string): FolderContext {
  const written = new Map<string, number>();
  const [work, output] = ["work", "output"].map((name) => new NotingStore(join(folder, name), written));
  const takeWritten = (): Checksums => {
    const taken = Object.fromEntries(written);
    written.clear();
    return taken;
  };
  return { config, sources: new FolderStore("."), work, output, takeWritten };
}

/** A failed write names no path, or one in a scratch folder that the user never sees. */
export function fileFailure(error: NodeJS.ErrnoException, out: string): FileFailure {
  const isInput = error.path ? !(resolve(error.path) + sep).startsWith(resolve(out) + sep) : error.syscall === "read";
  const what = isInput
    ? `Cannot use ${error.path ?? "an input file"}: ${reasonOf(error)}.`
    : `Cannot write the index in ${out}: ${reasonOf(error)}. Any version that it had is still in use.`;
  return new FileFailure(`${what} Mend that and run the same build again, which keeps the work that is done.`);
}

/** A thread serves one build, and keeps what its steps have loaded. */
let context: FolderContext | undefined;

export default async function runShard({ config, folder, step, shard }: ShardTask): Promise<ShardOutcome> {
  context ??= folderContext(config, folder);
  try {
    await BUILD_STEPS[step].run(context, shard);
    return { wrote: context.takeWritten() };
  } catch (error) {
    if (isSystemError(error))
      return { failure: { kind: "file", message: fileFailure(error, dirname(folder)).message } };
    if (!(error instanceof CrosslinkerError)) throw error;
    return { failure: { kind: error instanceof UsageError ? "usage" : "input", message: error.message } };
  }
}
