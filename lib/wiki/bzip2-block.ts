import { crc32 } from "node:zlib";

/*
 * Decodes one bzip2 block from any bit position, which is what lets a file be read in shards. No library offers that.
 * The stages undo those of the compressor: Huffman codes, move-to-front, Burrows-Wheeler, and runs of equal bytes.
 */

const MAX_BLOCK = 900_000;
const MAX_CODE_BITS = 20;
const SYMBOLS_PER_SELECTOR = 50;
/** Codes up to this length are decoded by one table look-up. */
const FAST_BITS = 10;
const LANES = 16;
const SEGMENT_BITS = 11;

/** No block takes more compressed bytes than this: every symbol at the longest code, and the tables. */
export const MAX_COMPRESSED_BLOCK = (MAX_BLOCK * MAX_CODE_BITS) / 8 + 65_536;

/** The next 25 or more bits, at the top of a word. Throws a RangeError at the end of the input. */
function peek(input: DataView, bit: number): number {
  return input.getInt32(bit >>> 3) << (bit & 7);
}

/** Up to 24 bits as a number. */
export function bitsAt(input: DataView, bit: number, count: number): number {
  return peek(input, bit) >>> (32 - count);
}

function check(condition: boolean): void {
  if (!condition) throw new RangeError("not a valid bzip2 block");
}

/** A canonical Huffman code. An entry is `symbol << 5 | length`. */
class HuffmanCode {
  /** By the next FAST_BITS bits; 0 where the code is longer. */
  readonly fast = new Uint16Array(1 << FAST_BITS);
  /** By length: the first MAX_CODE_BITS-bit value past the codes of that length, and the entries before them. */
  readonly #limits = new Int32Array(MAX_CODE_BITS + 1);
  readonly #firsts = new Int32Array(MAX_CODE_BITS + 1);
  readonly #entries: number[] = [];

  constructor(lengths: Uint8Array) {
    let code = 0;
    for (let length = 1; length <= MAX_CODE_BITS; length++) {
      this.#firsts[length] = this.#entries.length;
      for (let symbol = 0; symbol < lengths.length; symbol++) {
        if (lengths[symbol] !== length) continue;
        const entry = (symbol << 5) | length;
        const next = code + (1 << (MAX_CODE_BITS - length));
        const shift = MAX_CODE_BITS - FAST_BITS;
        if (length <= FAST_BITS) this.fast.fill(entry, code >>> shift, next >>> shift);
        this.#entries.push(entry);
        code = next;
      }
      this.#limits[length] = code;
    }
    check(code <= 1 << MAX_CODE_BITS);
  }

  longEntry(word: number): number {
    const code = word >>> (32 - MAX_CODE_BITS);
    check(code < this.#limits[MAX_CODE_BITS]);
    let length = FAST_BITS + 1;
    while (code >= this.#limits[length]) length++;
    return this.#entries[this.#firsts[length] + ((code - this.#limits[length - 1]) >>> (MAX_CODE_BITS - length))];
  }
}

interface Header {
  checksum: number;
  /** The row of the sorted rotations that is the text itself. */
  origin: number;
  /** The byte values in use, ascending. */
  alphabet: number[];
  /** The code for each group of SYMBOLS_PER_SELECTOR symbols. */
  selected: HuffmanCode[];
  endBit: number;
}

function readHeader(input: DataView, startBit: number): Header {
  let bit = startBit;
  const read = (count: number): number => {
    bit += count;
    return bitsAt(input, bit - count, count);
  };
  const checksum = (read(16) << 16) | read(16);
  // Randomised blocks have not been written since bzip2 0.9.5.
  check(read(1) === 0);
  const origin = read(24);

  const alphabet: number[] = [];
  const ranges = read(16);
  for (let range = 0; range < 16; range++) {
    if (!(ranges & (0x8000 >> range))) continue;
    for (let low = 0; low < 16; low++) if (read(1)) alphabet.push(range * 16 + low);
  }

  const recent = Array.from({ length: read(3) }, (_, code) => code);
  const selectors: number[] = [];
  for (let left = read(15); left > 0; left--) {
    let rank = 0;
    while (read(1)) rank++;
    check(rank < recent.length);
    const code = recent[rank];
    for (; rank > 0; rank--) recent[rank] = recent[rank - 1];
    recent[0] = code;
    selectors.push(code);
  }

  const codes = recent.map(() => {
    let length = read(5);
    const lengths = new Uint8Array(alphabet.length + 2).map(() => {
      while (read(1)) length += read(1) ? -1 : 1;
      check(length >= 1 && length <= MAX_CODE_BITS);
      return length;
    });
    return new HuffmanCode(lengths);
  });
  return { checksum, origin, alphabet, selected: selectors.map((selector) => codes[selector]), endBit: bit };
}

// Scratch space for one block. Decoding is synchronous, so readers can share it; untouched pages cost no memory.
const column = new Uint8Array(MAX_BLOCK + 4);
const columnView = new DataView(column.buffer);
const successors = new Int32Array(MAX_BLOCK);
const counts = new Int32Array(256);
const laneBytes = new Uint8Array(LANES * MAX_BLOCK);
const recentWords = new Int32Array(64);
const recentBytes = new Uint8Array(recentWords.buffer);

/** Undoes the Huffman and move-to-front coding, into `column` and `counts`. */
function readColumn(input: DataView, header: Header): { size: number; endBit: number } {
  const endOfBlock = header.alphabet.length + 1;
  recentBytes.set(header.alphabet);
  counts.fill(0);
  let bit = header.endBit;
  let size = 0;
  let runWeight = 1;
  for (const code of header.selected) {
    const fast = code.fast;
    for (let left = SYMBOLS_PER_SELECTOR; left > 0; left--) {
      const word = peek(input, bit);
      const entry = fast[word >>> (32 - FAST_BITS)] || code.longEntry(word);
      const symbol = entry >>> 5;
      bit += entry & 31;
      if (symbol === endOfBlock) {
        check(header.origin < size);
        return { size, endBit: bit };
      }
      // Symbols 0 and 1 are the digits 1 and 2, lowest first, of a base-2 count of repeats of the front byte. Any
      // other is one byte, at a rank. Which comes next cannot be predicted, so a mask chooses and not a branch.
      const run = (symbol - 2) >> 31;
      const rank = (symbol - 1) & ~run;
      const repeats = ((runWeight << symbol) & run) | (1 & ~run);
      runWeight = ((runWeight << 1) & run) | (1 & ~run);
      const byte = recentBytes[rank];
      counts[byte] += repeats;
      check(size + repeats <= MAX_BLOCK);
      const fourTimes = Math.imul(byte, 0x01010101);
      columnView.setInt32(size, fourTimes, true);
      for (let done = 4; done < repeats; done += 4) columnView.setInt32(size + done, fourTimes, true);
      size += repeats;
      // Move to front, four bytes at a time (little-endian): each word takes the top byte of the one before.
      let carry = byte;
      const last = rank >>> 2;
      for (let index = 0; index < last; index++) {
        const four = recentWords[index];
        recentWords[index] = (four << 8) | carry;
        carry = four >>> 24;
      }
      const four = recentWords[last];
      const kept = -256 << ((rank & 3) << 3);
      recentWords[last] = (four & kept) | (((four << 8) | carry) & ~kept);
    }
  }
  throw new RangeError("a bzip2 block has no end");
}

/** Fills `successors`: for each sorted rotation, `next row << 8 | first byte`. */
function linkRows(size: number): void {
  for (let byte = 0, total = 0; byte < 256; byte++) {
    total += counts[byte];
    counts[byte] = total - counts[byte];
  }
  for (let row = 0; row < size; row++) {
    const byte = column[row];
    successors[counts[byte]++] = (row << 8) | byte;
  }
}

/**
 * Undoes the Burrows-Wheeler transform, from `successors` into `column`.
 *
 * Following one chain of rows waits for a cache miss at every byte. So the chain is cut into segments, at every
 * 2^SEGMENT_BITS-th row and at the origin, and LANES segments are followed at once, so that their misses overlap.
 */
function followRows(size: number, origin: number): void {
  const originSegment = ((size - 1) >>> SEGMENT_BITS) + 1;
  const starts = new Int32Array(originSegment + 1);
  const ends = new Int32Array(originSegment + 1);
  const following = new Int32Array(originSegment + 1);
  const laneRow = new Int32Array(LANES);
  const laneSegment = new Int32Array(LANES);
  const laneEnd = new Int32Array(LANES);
  // A segment that starts at the origin's row anyway must not be followed twice, or a lane could overflow.
  const total = origin & ((1 << SEGMENT_BITS) - 1) ? originSegment + 1 : originSegment;
  const first = total > originSegment ? originSegment : origin >>> SEGMENT_BITS;
  let begun = 0;
  let busy = 0;
  for (; busy < LANES && begun < total; busy++, begun++) {
    laneSegment[busy] = begun;
    laneRow[busy] = begun === first ? origin : begun << SEGMENT_BITS;
    starts[begun] = laneEnd[busy] = busy * MAX_BLOCK;
  }
  while (busy > 0) {
    for (let lane = 0; lane < busy; lane++) {
      const successor = successors[laneRow[lane]];
      const row = successor >>> 8;
      laneBytes[laneEnd[lane]++] = successor;
      laneRow[lane] = row;
      if (row & ((1 << SEGMENT_BITS) - 1) && row !== origin) continue;
      ends[laneSegment[lane]] = laneEnd[lane];
      following[laneSegment[lane]] = row === origin ? first : row >>> SEGMENT_BITS;
      if (begun < total) {
        laneRow[lane] = begun === first ? origin : begun << SEGMENT_BITS;
        starts[begun] = laneEnd[lane];
        laneSegment[lane] = begun++;
      } else {
        busy--;
        laneRow[lane] = laneRow[busy];
        laneSegment[lane] = laneSegment[busy];
        laneEnd[lane] = laneEnd[busy];
      }
    }
  }
  // Periodic text comes back to the origin early, and goes round again.
  for (let done = 0, segment = first; done < size; segment = following[segment]) {
    const length = Math.min(ends[segment] - starts[segment], size - done);
    column.set(laneBytes.subarray(starts[segment], starts[segment] + length), done);
    done += length;
  }
}

/** Four equal bytes are followed by a count of further repeats. */
function expandRuns(size: number): Buffer {
  const countPositions: number[] = [];
  let length = size;
  for (let at = 0; at + 4 < size; ) {
    const byte = column[at + 3];
    if (byte !== column[at + 2]) at += 3;
    else if (byte !== column[at + 1] || byte !== column[at]) at++;
    else {
      countPositions.push(at + 4);
      length += column[at + 4] - 1;
      at += 5;
    }
  }
  const bytes = Buffer.from(new ArrayBuffer((length + 3) & ~3), 0, length);
  let from = 0;
  let to = 0;
  for (const position of countPositions) {
    if (position - from > 64) {
      bytes.set(column.subarray(from, position), to);
      to += position - from;
    } else while (from < position) bytes[to++] = column[from++];
    for (let left = column[position]; left > 0; left--) bytes[to++] = column[position - 1];
    from = position + 1;
  }
  bytes.set(column.subarray(from, size), to);
  return bytes;
}

function mirrorEachByte(words: Int32Array): void {
  for (let index = 0; index < words.length; index++) {
    let word = words[index];
    word = ((word >>> 1) & 0x55555555) | ((word & 0x55555555) << 1);
    word = ((word >>> 2) & 0x33333333) | ((word & 0x33333333) << 2);
    words[index] = ((word >>> 4) & 0x0f0f0f0f) | ((word & 0x0f0f0f0f) << 4);
  }
}

/** bzip2's CRC is zlib's with every bit order reversed, and zlib's runs in hardware. */
function checksumOf(bytes: Buffer): number {
  const words = new Int32Array(bytes.buffer.slice(0));
  mirrorEachByte(words);
  const sum = Int32Array.of(crc32(new Uint8Array(words.buffer, 0, bytes.length)));
  mirrorEachByte(sum);
  return new DataView(sum.buffer).getInt32(0);
}

/** Decodes the block whose magic number ends at `bit`. Throws a RangeError when it is damaged or cut short. */
export function decodeBlock(input: DataView, bit: number): { bytes: Buffer; endBit: number } {
  const header = readHeader(input, bit);
  const { size, endBit } = readColumn(input, header);
  linkRows(size);
  followRows(size, header.origin);
  const bytes = expandRuns(size);
  check(checksumOf(bytes) === header.checksum);
  return { bytes, endBit };
}
