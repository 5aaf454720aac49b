/** Where things are kept. The stack grants rights by these names, and the handlers read and write by them. */

/** Prefixes in the documents bucket, which outlives the stack. */
export const TOPICS = "topics/";
export const RESULTS = "results/";
/** Under a topic's languages: the uploads of `POST /jobs`. */
export const JOBS_FOLDER = "jobs/";

/** Prefixes in the index bucket. All but `VERSIONS` expire by a lifecycle rule. */
export const VERSIONS = "versions/";
export const DUMPS = "dumps/";
export const WORK = "work/";
export const RUNS = "runs/";

/** Where the seeding function finds the sample version, beside its code. */
export const SAMPLE_FOLDER = "sample";

/** The control table's partition keys. */
export type ItemKind = "pointer" | "upload" | "run" | "job" | "model";

/** The most batches in an upload. With every retry used up, their history is still within Step Functions' 25,000 events. */
export const MAX_BATCHES = 150;

/** How many `dispatch` functions run at once: the fewest that Lambda allows for a queue. */
export const DISPATCHERS = 2;

/** The functions that run a rebuild's shards. */
export type Worker = "copy" | "build" | "load";

/** The input of such a function. */
export interface ShardTask {
  slot: string;
  step: string;
  shard: number;
}

export const METRICS_NAMESPACE = "Crosslinker";
export type MetricName =
  | "DocumentsLinked"
  | "DocumentsFailed"
  | "DocumentsAbandoned"
  | "UploadsFailed"
  | "ReadUnits"
  | "SecondsWaited"
  | "ModelRequests";

export type SettingName =
  | "CONTROL_TABLE"
  | "DOCUMENTS_BUCKET"
  | "INDEX_BUCKET"
  | "LINKING_MACHINE"
  | "UPLOAD_QUEUE"
  | "BATCH_CONCURRENCY"
  | "MODEL"
  | "REBUILD";

/** A hash of the source, which the bundler writes into each function. It tells work that spans a deployment apart. */
export const RELEASE: string = process.env.CROSSLINKER_RELEASE ?? "source";

/** A value that the stack puts in a function's environment. */
export function setting(name: SettingName): string {
  const value = process.env[name];
  if (value === undefined) throw new Error(`${name} is not set in this function's environment.`);
  return value;
}

/** The `MODEL` setting, which only a stack with a model has. */
export interface ModelSetting {
  /** As `--model` takes it: `bedrock:ID`. */
  name: string;
  requestsPerDay: number;
}

export function modelSetting(): ModelSetting | undefined {
  return process.env.MODEL === undefined ? undefined : JSON.parse(process.env.MODEL);
}

/** The `REBUILD` setting. */
export interface RebuildSettings {
  wikis: string[];
  to: string[];
  pageViews: boolean;
  mirror?: string;
  contact?: string;
  concurrency?: number;
  gate: Gate;
}

/** What a new version must reach to go live. */
export interface Gate {
  /** The least F1 that the build may score on its own held-out articles, in any language. @default 0.3 */
  minF1: number;
  /** The fewest articles. @default 1000 */
  minArticles: number;
  /** How far a language's F1 may fall below the live version's. @default 0.03 */
  maxF1Drop: number;
  /** The share by which a count may fall below the live version's. @default 0.1 */
  maxCountDrop: number;
}

export const DEFAULT_GATE: Gate = { minF1: 0.3, minArticles: 1000, maxF1Drop: 0.03, maxCountDrop: 0.1 };
