import type { BlobStore } from "../storage/blob-store.ts";

/** What to build. Plain JSON, so that it can be sent to a worker thread or a Lambda. */
export interface BuildConfig {
  /** Dumps, link tables, title tables and page-view files. Each is recognised by its name and first bytes. */
  sources: { key: string; name: string; size: number }[];
  /** Languages to keep titles for, beside those of the dumps and title tables. Each must end up with mappings. */
  to?: string[];
  /** Titles whose article text is left out. */
  exclude?: string[];
  /** The dumps are only part of their wikis, so every link target counts as a page. */
  partial?: boolean;
  /** The most ids kept in a sampled set. @default 128 */
  sketchSize?: number;
}

export interface BuildContext {
  config: BuildConfig;
  /** Holds the files that `config.sources` names. */
  sources: BlobStore;
  /** Scratch space between steps. It can be deleted once the build has ended. */
  work: BlobStore;
  /** Becomes the index version. The last step writes its manifest. */
  output: BlobStore;
}

/** Steps run in order and share nothing but blobs. The shards of one step run in any order, and may run twice. */
export interface BuildStep {
  name: string;
  /** What the step does, for a progress bar. */
  label: string;
  /** Its shards write over blobs of an earlier step. */
  replacesBlobs?: boolean;
  /** The number of shards, which may be 0. It comes before any shard, and may store what each is to do. */
  plan(context: BuildContext): Promise<number>;
  run(context: BuildContext, shard: number): Promise<void>;
  /**
   * For each shard, the keys of the scratch blobs that it is the last to read. Only a host that knows that the shard will
   * not run again may delete them. `spent.ts` has those that a step as a whole is the last to read.
   */
  spentBy?(context: BuildContext): Promise<string[][]>;
}
