import type { Items } from "../control-table.ts";
import { idOf } from "../id.ts";
import { controlItems } from "../resources.ts";

/** An upload in the queue. */
export interface Arrival {
  key: string;
  /** S3's number for the order of a key's uploads. */
  sequencer: string;
  /** About how many batches it will make. */
  batches: number;
  /** When it first entered the queue, in milliseconds since 1970. */
  since: number;
  /** An earlier run of the same upload, which a deployment interrupted. */
  replaces?: string;
}

/** One upload of one key. `id` also names its execution. */
export interface Run {
  id: string;
  key: string;
}

/** A run that has not ended. The sweep looks after it, and keeps its index version. */
export interface OpenRun extends Run {
  /** Milliseconds since 1970. */
  since: number;
  slot?: string;
  /** How many functions it may use at once. */
  width?: number;
}

export interface Outcome {
  /** The files that the run has staged. The JSON result or the error comes last, so that it signals the others. */
  suffixes: string[];
  error?: string;
}

/** The newest upload of a key. */
export interface Upload {
  run: string;
  sequencer: string;
  /** Written once. */
  outcome?: Outcome;
  /** The outcome's files are in `results/`. */
  delivered?: boolean;
}

const uploads = controlItems<Upload>("upload");
export const openRuns: Items<OpenRun> = controlItems("run");

export function newestUpload(key: string): Promise<Upload | undefined> {
  return uploads.get(idOf(key));
}

export function runIdOf({ key, sequencer, replaces }: Arrival): string {
  return replaces ? idOf(replaces) : idOf(key, sequencer);
}

/** Records an upload unless a later one of its key is known. Gives its run, if that has still to end. */
export async function claim(arrival: Arrival): Promise<Run | undefined> {
  const { key, sequencer, replaces } = arrival;
  const id = runIdOf(arrival);
  // Sequencers are hexadecimal numbers of any length.
  const givesWay = (known: Upload): boolean =>
    BigInt(`0x${known.sequencer}`) < BigInt(`0x${sequencer}`) || (known.run === replaces && !known.outcome);
  const upload = await uploads.update(idOf(key), (known) =>
    known && !givesWay(known) ? known : { run: id, sequencer },
  );
  return upload.run === id && !upload.outcome ? { id, key } : undefined;
}

export function markOpen(run: Run, facts: Pick<OpenRun, "slot" | "width">): Promise<OpenRun> {
  return openRuns.update(run.id, (open) => ({ ...run, since: Date.now(), ...open, ...facts }));
}

/** The first outcome of the newest upload stands, and any other is dropped. Gives the newest upload. */
export function recordOutcome(run: Run, outcome: Outcome): Promise<Upload | undefined> {
  return uploads.update(idOf(run.key), (upload) =>
    upload?.run === run.id && !upload.outcome ? { ...upload, outcome } : upload,
  );
}

/** Notes that `results/` matches `seen`. Gives the newest upload, which may have changed since. */
export function recordDelivery(key: string, seen: Upload): Promise<Upload | undefined> {
  return uploads.update(idOf(key), (upload) =>
    upload?.run === seen.run && seen.outcome && !upload.delivered ? { ...upload, delivered: true } : upload,
  );
}
