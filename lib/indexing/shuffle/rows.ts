/*
 * Build steps pass rows to each other through shuffles. Each writer stores one blob with its rows sorted into partitions,
 * and each reader takes one partition's byte range from every blob, so no shard holds more than its share of a wiki.
 *
 *   blob:       partitions + 1 byte offsets | partitions…
 *   partition:  batches… (one from a writer, or several once blobs are bundled)
 *   batch:      the number of rows, and of each column's bytes | columns…
 *
 * Every piece is padded to eight bytes, so that a reader can view its columns in place.
 */

const ARRAYS = { double: Float64Array, int: Int32Array, byte: Uint8Array };

interface ColumnOfType {
  /** Holds a key, which has 53 bits. */
  double: Float64Array;
  int: Int32Array;
  byte: Uint8Array;
  /** Holds no line break. */
  text: string[];
}

export type NumberType = keyof typeof ARRAYS;
export type NumberColumn = ColumnOfType[NumberType];
export type Column = NumberColumn | string[];

/** One kind of row. */
export interface Shuffle {
  name: string;
  /** The steps that write it, in the order in which their rows are read. */
  steps: readonly string[];
  /** The first column is the key, which chooses a row's partition. */
  columns: Readonly<Record<string, keyof ColumnOfType>>;
  /** Each partition takes a range of hashed keys, lowest first. Otherwise it takes the keys with one remainder. */
  isRanged?: boolean;
  /** Each writer's blob is also read by itself, so it is still needed once it is in a bundle. */
  isReadByWriter?: boolean;
}

export type Row<Of extends Shuffle> = {
  -readonly [Name in keyof Of["columns"]]: Of["columns"][Name] extends "text" ? string : number;
};

/** Rows by column, as in `rows.concept[row]`. */
export type Rows<Of extends Shuffle> = { length: number } & {
  [Name in keyof Of["columns"]]: ColumnOfType[Of["columns"][Name]];
};

export function numberColumn(type: NumberType, length: number): NumberColumn {
  return new ARRAYS[type](length);
}

/** The folder of the blobs that one step writes. */
export function folderOf(shuffle: Shuffle, step: string): string {
  return `${shuffle.name}/${step}`;
}

export function bytesOf({ buffer, byteOffset, byteLength }: NumberColumn): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

export function doublesOf({ buffer, byteOffset, byteLength }: Uint8Array): Float64Array {
  return new Float64Array(buffer, byteOffset, byteLength / 8);
}

function padded(bytes: number): number {
  return 8 * Math.ceil(bytes / 8);
}

/** The pieces of a batch. */
export function encodeBatch(columns: Column[]): Uint8Array[] {
  const pieces = columns.map((column) => (Array.isArray(column) ? Buffer.from(column.join("\n")) : bytesOf(column)));
  return [bytesOf(Int32Array.of(columns[0].length, ...pieces.map(({ length }) => length))), ...pieces];
}

/** Makes a blob of the pieces of each partition. */
export function encodeBlob(partitions: Uint8Array[][]): Uint8Array {
  const offsets = new Float64Array(partitions.length + 1).fill(8 * (partitions.length + 1));
  partitions.forEach((pieces, partition) => {
    offsets[partition + 1] = pieces.reduce((end, { length }) => end + padded(length), offsets[partition]);
  });
  const blob = new Uint8Array(offsets[partitions.length]);
  let at = 0;
  for (const piece of [bytesOf(offsets), ...partitions.flat()]) {
    blob.set(piece, at);
    at += padded(piece.length);
  }
  return blob;
}

/** The bytes of each partition of a whole blob. */
export function partitionsOf(blob: Uint8Array): Uint8Array[] {
  const [start] = doublesOf(blob.subarray(0, 8));
  const offsets = doublesOf(blob.subarray(0, start));
  return Array.from(offsets.subarray(1), (end, partition) => blob.subarray(offsets[partition], end));
}

export function* decodeBatches<Of extends Shuffle>(shuffle: Of, partition: Uint8Array): Generator<Rows<Of>> {
  const buffer = partition.buffer as ArrayBuffer;
  const columns = Object.entries(shuffle.columns);
  for (let at = partition.byteOffset; at < partition.byteOffset + partition.length; ) {
    const [length, ...sizes] = new Int32Array(buffer, at, 1 + columns.length);
    at += padded(4 * (1 + columns.length));
    const rows: Record<string, Column | number> = { length };
    columns.forEach(([name, type], column) => {
      rows[name] =
        type === "text"
          ? Buffer.from(buffer, at, sizes[column]).toString().split("\n")
          : new ARRAYS[type](buffer, at, length);
      at += padded(sizes[column]);
    });
    yield rows as Rows<Of>;
  }
}

export function concatenate<Of extends Shuffle>(shuffle: Of, batches: Rows<Of>[]): Rows<Of> {
  if (batches.length === 1) return batches[0];
  const length = batches.reduce((sum, batch) => sum + batch.length, 0);
  const rows: Record<string, Column | number> = { length };
  for (const [name, type] of Object.entries(shuffle.columns)) {
    if (type === "text") {
      rows[name] = ([] as string[]).concat(...batches.map((batch) => batch[name] as string[]));
      continue;
    }
    const column = numberColumn(type, length);
    let at = 0;
    for (const batch of batches) {
      column.set(batch[name] as NumberColumn, at);
      at += batch.length;
    }
    rows[name] = column;
  }
  return rows as Rows<Of>;
}
