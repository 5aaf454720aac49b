import { crc32 } from "node:zlib";
import { IndexError } from "../errors.ts";
import { FIRST_HASHED_KEY } from "../text/hash.ts";

/**
 * A record is little-endian 32-bit words, the same in a file and in DynamoDB:
 *
 *   CRC-32 of the rest | length in words | key, low and high | fields… | sets, each after its length | UTF-8 text | more fields…
 *
 * Sets are read as views of those words, with no copy. The records of index format 1 end at their text.
 */
export const MAX_RECORD_BYTES = 4000;
const HEADER = 4;

const draft = new Int32Array(4 * MAX_RECORD_BYTES);
const draftBytes = Buffer.from(draft.buffer);

/** Writes one record at a time into `draft`. */
export class Writer {
  private at = 2;

  constructor(key: number) {
    this.key(key);
  }

  word(value: number): this {
    draft[this.at++] = value;
    return this;
  }

  key(key: number): this {
    return this.word(key | 0).word(Math.floor(key / FIRST_HASHED_KEY));
  }

  set(members: Int32Array): this {
    this.word(members.length);
    for (let i = 0; i < members.length; i++) draft[this.at++] = members[i];
    return this;
  }

  text(text: string | Uint8Array): this {
    const start = 4 * (this.at + 1);
    if (typeof text !== "string") draftBytes.set(text, start);
    const length = typeof text === "string" ? draftBytes.write(text, start) : text.length;
    const end = (start + length + 3) & ~3;
    for (let i = start + length; i < end; i++) draftBytes[i] = 0;
    draft[this.at] = length;
    this.at = end / 4;
    return this;
  }

  /** The record, valid until the next one is written. */
  end(): Uint8Array {
    draft[1] = this.at;
    draft[0] = crc32(new Uint8Array(draft.buffer, 4, 4 * this.at - 4));
    return new Uint8Array(draft.buffer, 0, 4 * this.at);
  }
}

/** Memory that holds records, as words and as bytes. Asking a typed array for its buffer is slow, so that is kept too. */
export interface Page {
  words: Int32Array;
  bytes: Buffer;
  buffer: ArrayBufferLike;
  offset: number;
}

export function pageOf(bytes: Uint8Array): Page {
  const words = wordsOf(bytes);
  const { buffer, byteOffset: offset, byteLength } = words;
  return { words, bytes: Buffer.from(buffer, offset, byteLength), buffer, offset };
}

/** Reads the checked record that starts at a word of a page, from its key on. */
export class Cursor {
  private readonly page: Page;
  private readonly words: Int32Array;
  private readonly end: number;
  private at: number;

  constructor(page: Page, at: number) {
    this.page = page;
    this.words = page.words;
    this.end = at + page.words[at + 1];
    this.at = at + 2;
  }

  word(): number {
    return this.words[this.at++];
  }

  key(): number {
    return (this.word() >>> 0) + this.word() * FIRST_HASHED_KEY;
  }

  set(): Int32Array {
    const length = this.word();
    this.at += length;
    return length === 0
      ? EMPTY_SET
      : new Int32Array(this.page.buffer, this.page.offset + 4 * (this.at - length), length);
  }

  bytes(): Uint8Array {
    const length = this.word();
    return new Uint8Array(this.page.buffer, this.page.offset + this.pass(length), length);
  }

  text(): string {
    const length = this.word();
    const start = this.pass(length);
    return this.page.bytes.toString(undefined, start, start + length);
  }

  /** Goes past some bytes and their padding, and gives where they start. */
  private pass(length: number): number {
    const start = 4 * this.at;
    this.at += (length + 3) >> 2;
    return start;
  }

  get hasMore(): boolean {
    return this.at < this.end;
  }
}

export const EMPTY_SET: Int32Array = new Int32Array(0);

export function damagedIndex(what: string): IndexError {
  return new IndexError(`The index is damaged: ${what} fails its check. Build it again, or restore it from a copy.`);
}

/** Views bytes as words, copying only where they are not aligned. */
export function wordsOf(bytes: Uint8Array): Int32Array {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length >> 2);
}

function wordIn(bytes: Uint8Array, at: number): number {
  return bytes[4 * at] | (bytes[4 * at + 1] << 8) | (bytes[4 * at + 2] << 16) | (bytes[4 * at + 3] << 24);
}

export function isIntact(record: Uint8Array): boolean {
  return record.length >= 4 * HEADER && wordIn(record, 0) === (crc32(record.subarray(4)) | 0);
}

/** Refuses a record that is damaged, or is not the key's. */
export function checkRecord(record: Uint8Array, key: number): Uint8Array {
  const storedKey = (wordIn(record, 2) >>> 0) + wordIn(record, 3) * FIRST_HASHED_KEY;
  if (!isIntact(record) || storedKey !== key) throw damagedIndex(`record ${key}`);
  return record;
}

/** The key, and the length in words, of the record that starts at word `at`. */
export function keyAt(words: Int32Array, at: number): number {
  return (words[at + 2] >>> 0) + words[at + 3] * FIRST_HASHED_KEY;
}

export function lengthAt(words: Int32Array, at: number): number {
  const length = words[at + 1];
  if (!(length >= HEADER && at + length <= words.length)) throw damagedIndex("a record's length");
  return length;
}
