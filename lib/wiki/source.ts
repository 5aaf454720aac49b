import { InputError } from "../errors.ts";
import type { BlobStore } from "../storage/blob-store.ts";
import { endsLikeBzip2, isBzip2 } from "./bzip2.ts";
import { readChunks } from "./chunks.ts";
import { type DumpFile, damaged, type Shard, type StoredFile } from "./dump-file.ts";
import { identifyViews, type ViewsSource } from "./page-views.ts";
import { identifyPages, type PagesSource } from "./pages.ts";
import { identifyTable, type TableSource } from "./sql.ts";
import { identifyTitles, type TitlesSource } from "./title-table.ts";
import { identifyWikidata, type WikidataSource } from "./wikidata.ts";

export type { PagesSource, Shard, TableSource, TitlesSource, ViewsSource, WikidataSource };

/** A file that a build can read, and what its first bytes say of it. Plain JSON. */
export type Source = PagesSource | TableSource | WikidataSource | TitlesSource | ViewsSource;

const HEAD_BYTES = 64 << 10;
/** About how much bzip2 shrinks each kind of file. */
const BZIP2_RATIO = { pages: 4, table: 5, wikidata: 15, titles: 3, views: 5 };

async function readHead(blobs: BlobStore, file: DumpFile): Promise<Buffer> {
  let head = Buffer.alloc(0);
  const end = file.compression === "gzip" ? file.size : HEAD_BYTES;
  for await (const { bytes } of readChunks(blobs, file, { start: 0, end })) {
    head = Buffer.concat([head, bytes.subarray(0, HEAD_BYTES - head.length)]);
    if (head.length === HEAD_BYTES) break;
  }
  return head;
}

/** Tells what a file is from its content. */
export async function identifySource(blobs: BlobStore, { key, name, size }: StoredFile): Promise<Source> {
  if (size === 0) throw new InputError(`${name} is empty. Download or export it again.`);
  const magic = await blobs.get(key, 0, Math.min(size, 4));
  const compression = isBzip2(magic) ? "bzip2" : magic[0] === 0x1f && magic[1] === 0x8b ? "gzip" : "none";
  const file: DumpFile = { key, name, size, compression, encoding: "utf-8" };
  if (compression === "bzip2" && !(await endsLikeBzip2(blobs, file))) {
    throw damaged(file, "it ends in the middle of a bzip2 stream");
  }
  const bytes = await readHead(blobs, file);
  const byteOrderMark = bytes.toString("hex", 0, 2);
  if (byteOrderMark === "fffe") file.encoding = "utf-16le";
  if (byteOrderMark === "feff") file.encoding = "utf-16be";
  const head = new TextDecoder(file.encoding).decode(bytes);

  for (const identify of [identifyPages, identifyWikidata, identifyTable, identifyViews, identifyTitles]) {
    const source = identify(file, head);
    if (source) return source;
  }
  throw new InputError(
    `${name} is not a file that an index is built from: it begins ${JSON.stringify(head.slice(0, 60))}. ` +
      "Supported, plain or compressed with gzip or bzip2: MediaWiki XML dumps, SQL table dumps, Wikidata JSON dumps, " +
      "Wikimedia page-view files, and title tables whose header row holds only language codes (en, zh, …).",
  );
}

/** Cuts a file into equal ranges of about `shardBytes` uncompressed. Together they give each record once, in order. */
export function shardsOf(source: Source, shardBytes: number): Shard[] {
  const splittable = source.compression !== "gzip" && source.encoding === "utf-8";
  const ratio = source.compression === "bzip2" ? BZIP2_RATIO[source.kind] : 1;
  const count = splittable ? Math.max(1, Math.min(source.size, Math.ceil((source.size * ratio) / shardBytes))) : 1;
  const edge = (index: number): number => Math.floor((source.size * index) / count);
  return Array.from({ length: count }, (_, index) => ({ start: edge(index), end: edge(index + 1) }));
}
