import { grown } from "./grown.ts";
import { KeyTable } from "./key-table.ts";
import type { Decode } from "./record-codec.ts";
import type { RecordSource } from "./record-source.ts";
import { checkRecord, type Page, pageOf } from "./record-words.ts";

/** For each open index. A full cache is emptied, and the common records are soon back. */
const MOST_BYTES = 96 << 20;
/** What a key takes in the tables, about. */
const BYTES_A_KEY = 32;
/** A page holds 2^16 words. */
const PAGE_BITS = 16;
const PAGE_WORDS = 1 << PAGE_BITS;
/** The address of a key that has no record. */
const ABSENT = -1;
/** A round with more keys than this, which only a very long document has, is read in parts to bound its memory. */
const MOST_AT_ONCE = 1 << 14;

/**
 * Keeps the records that were read, as checked bytes, and decodes one anew each time that it is asked for. Decoded
 * objects then die young, which costs less than keeping them. Their sets are views of a page, so no page is overwritten.
 */
export class RecordCache {
  private readonly source: RecordSource;
  private readonly mostBytes: number;
  private keys = new KeyTable();
  /** For each key, the number of its record's page and then its word in that page. */
  private addresses = new Int32Array(64);
  private pages: Page[] = [];
  /** The first free word of the last page. */
  private used = PAGE_WORDS;

  constructor(source: RecordSource, mostBytes = MOST_BYTES) {
    this.source = source;
    this.mostBytes = mostBytes;
  }

  /** One round of reads, in which all that are not kept are read together. */
  async read<Decoded>(keys: readonly number[], decode: Decode<Decoded>): Promise<(Decoded | undefined)[]> {
    const records: (Decoded | undefined)[] = [];
    const missing = this.addKept(records, keys, decode);
    for (let start = 0; start < missing.length; start += MOST_AT_ONCE) {
      const places = missing.slice(start, start + MOST_AT_ONCE);
      let next = 0;
      for (const record of await this.source.read(places.map((place) => keys[place]))) {
        const place = places[next++];
        records[place] = this.decodeAt(this.keep(keys[place], record), decode);
      }
    }
    return records;
  }

  /** Gives the places of the keys that are not kept. */
  private addKept<Decoded>(
    records: (Decoded | undefined)[],
    keys: readonly number[],
    decode: Decode<Decoded>,
  ): number[] {
    const missing: number[] = [];
    for (let place = 0; place < keys.length; place++) {
      const number = this.keys.find(keys[place]);
      if (number < 0) missing.push(place);
      records.push(number < 0 ? undefined : this.decodeAt(this.addresses[number], decode));
    }
    return missing;
  }

  private decodeAt<Decoded>(address: number, decode: Decode<Decoded>): Decoded | undefined {
    return address === ABSENT ? undefined : decode(this.pages[address >> PAGE_BITS], address & (PAGE_WORDS - 1));
  }

  /** Gives the record's address. */
  private keep(key: number, record: Uint8Array | undefined): number {
    if (4 * PAGE_WORDS * this.pages.length + BYTES_A_KEY * this.keys.size > this.mostBytes) {
      this.keys = new KeyTable();
      this.pages = [];
      this.used = PAGE_WORDS;
    }
    const address = record ? this.copy(checkRecord(record, key)) : ABSENT;
    const number = this.keys.add(key);
    if (number === this.addresses.length) this.addresses = grown(this.addresses);
    this.addresses[number] = address;
    return address;
  }

  private copy(record: Uint8Array): number {
    if (this.used + record.length / 4 > PAGE_WORDS) {
      this.pages.push(pageOf(new Uint8Array(4 * PAGE_WORDS)));
      this.used = 0;
    }
    const page = this.pages.length - 1;
    const at = this.used;
    this.pages[page].bytes.set(record, 4 * at);
    this.used += record.length >> 2;
    return (page << PAGE_BITS) | at;
  }
}
