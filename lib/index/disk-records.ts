import { closeSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { isMainThread } from "node:worker_threads";
import { IndexError } from "../errors.ts";
import type { Manifest } from "./manifest.ts";
import { partitionKey, partitionOf, RecordFile } from "./record-file.ts";
import type { RecordSource } from "./record-source.ts";
import { damagedIndex } from "./record-words.ts";

/**
 * For each thread. A full-size index has 512 record files, and a process may be allowed only 1,024 open files. Opening one
 * again takes about as long as three reads, so the main thread, of which there is only one, keeps more.
 */
const MOST_OPEN_FILES = isMainThread ? 96 : 32;

/** Each opening of an index has its own, so that it never reads a file that was replaced before it began. */
interface FileOnDisk {
  path: string;
}

/** Oldest first. Keys are hashes, so no file is likelier to be read next than another. */
const descriptors = new Map<FileOnDisk, number>();

function close(file: FileOnDisk): void {
  const descriptor = descriptors.get(file);
  if (descriptor !== undefined) closeSync(descriptor);
  descriptors.delete(file);
}

const closeWhenUnused = new FinalizationRegistry(close);

function open(file: FileOnDisk): number {
  const [oldest] = descriptors.keys();
  if (descriptors.size === MOST_OPEN_FILES) close(oldest);
  try {
    const descriptor = openSync(file.path, "r");
    descriptors.set(file, descriptor);
    return descriptor;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "ENOENT") throw cause;
    throw new IndexError(`${file.path} was deleted while the index was in use. Open the index again.`, { cause });
  }
}

/** Every read goes here, since clearing new memory for each would cost as much as filling it. */
let lastRead = new ArrayBuffer(1 << 17);

function recordFileAt(path: string, size: number): RecordFile {
  const file = { path };
  const read = (start: number, end: number): Int32Array => {
    const descriptor = descriptors.get(file) ?? open(file);
    if (4 * (end - start) > lastRead.byteLength) lastRead = new ArrayBuffer(4 * (end - start));
    const words = new Int32Array(lastRead, 0, end - start);
    if (readSync(descriptor, words, 0, words.byteLength, 4 * start) < words.byteLength) throw damagedIndex(path);
    return words;
  };
  closeWhenUnused.register(read, file);
  return new RecordFile(read, size / 4);
}

/** Reads one bucket from disk for each key, so that memory and start-up do not grow with the index. */
export function diskRecords(folder: string, manifest: Pick<Manifest, "partitions" | "files">): RecordSource {
  const files: RecordFile[] = [];
  function* recordsOf(keys: readonly number[]): Generator<Uint8Array | undefined> {
    for (const key of keys) {
      const partition = partitionOf(key, manifest.partitions);
      if (!files[partition]) {
        const name = partitionKey(partition);
        files[partition] = recordFileAt(join(folder, name), manifest.files[name].size);
      }
      yield files[partition].get(key);
    }
  }
  return { read: async (keys) => recordsOf(keys) };
}
