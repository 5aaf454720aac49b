import { crc32 } from "node:zlib";
import { grown } from "../index/grown.ts";
import { RecordFileWriter } from "../index/record-file.ts";
import { keyAt, MAX_RECORD_BYTES, wordsOf } from "../index/record-words.ts";
import { phraseTokens } from "../text/fold.ts";
import { FIRST_HASHED_KEY, formKey, seedOf } from "../text/hash.ts";

// Record files compress badly: they are in the order of a hash, and full of checksums and hashed keys. So a pack
// sorts the records by their text, leaves out what can be worked out again, and keeps numbers and text apart:
//
//   size of the numbers (4 bytes) | for each record: key's source, words before the text, words after it, those words
//                                 | for each record: its text, and an end mark
//
// This knows nothing of a record's fields, so it gives back the very bytes that it was given.

/** A record, and the text in it: an anchor's form, or a concept's names or descriptions. */
export interface PackedRecord {
  bytes: Uint8Array;
  text: string;
  /** For an anchor, the language of its form. */
  language?: string;
}

/** UTF-8 never has this byte. */
const TEXT_END = 0xff;
/** The first two words are the checksum and the length, and the next two are the key. */
const KEY_WORD = 2;
const FIELD_WORD = 4;
/** Every version of Unicode splits these into the same tokens, so any machine works out the same key from them. */
const SETTLED_TEXT = /^[ -~\u0430-\u045f\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fa5\uac00-\ud7a3]+$/;

/** The key of a form in a language. */
export function keyOfForm(form: string, language: string): number {
  const tokens = phraseTokens(form, language);
  return formKey(tokens, 0, tokens.count - 1, seedOf(language));
}

/** Whole numbers, in seven bits a byte. */
class NumberWriter {
  bytes = new Uint8Array(1 << 16);
  length = 0;

  put(value: number): void {
    if (this.length + 8 > this.bytes.length) this.bytes = grown(this.bytes);
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.bytes[this.length++] = 128 + (rest % 128);
    this.bytes[this.length++] = rest;
  }

  /** The last bit says that a word is given as its rise over the one before, which is shorter in a sorted set. */
  putWords(words: Int32Array): void {
    let previous = 0;
    for (const signed of words) {
      const word = signed >>> 0;
      this.put(previous > 1000 && word >= previous && word < 2 * previous ? 2 * (word - previous) + 1 : 2 * word);
      previous = word;
    }
  }
}

/** The word that gives the length of a record's text, which follows it. */
function findText(record: Buffer, words: Int32Array, text: Buffer): number {
  let at = words.indexOf(text.length, FIELD_WORD);
  while (at >= 0 && !text.equals(record.subarray(4 * at + 4, 4 * at + 4 + text.length)))
    at = words.indexOf(text.length, at + 1);
  if (at < 0) throw new Error("A record does not hold its text.");
  return at;
}

/** `languages` must list the language of each anchor. */
export function squeezeRecords(records: PackedRecord[], languages: string[]): Buffer {
  const numbers = new NumberWriter();
  const texts: Buffer[] = [];
  const endMark = Buffer.of(TEXT_END);
  for (const { bytes, text, language } of records.toSorted((a, b) => (a.text < b.text ? -1 : +(a.text > b.text)))) {
    const words = wordsOf(bytes);
    const encoded = Buffer.from(text);
    const textAt = findText(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), words, encoded);
    const isKeyKnown =
      language !== undefined && SETTLED_TEXT.test(text) && keyOfForm(text, language) === keyAt(words, 0);
    const before = words.subarray(isKeyKnown ? FIELD_WORD : KEY_WORD, textAt);
    const after = words.subarray(textAt + 1 + Math.ceil(encoded.length / 4));
    for (const count of [isKeyKnown ? 1 + languages.indexOf(language) : 0, before.length, after.length])
      numbers.put(count);
    numbers.putWords(before);
    numbers.putWords(after);
    texts.push(encoded, endMark);
  }
  const size = Buffer.alloc(4);
  size.writeUInt32LE(numbers.length);
  return Buffer.concat([size, numbers.bytes.subarray(0, numbers.length), ...texts]);
}

/** The record file that `squeezeRecords` stands for. It throws a `RangeError` for other bytes, or past `mostBytes`. */
export function expandRecords(squeezed: Buffer, languages: string[], mostBytes: number): Uint8Array {
  const numbersEnd = 4 + squeezed.readUInt32LE(0);
  if (numbersEnd > squeezed.length) throw new RangeError("The numbers are cut short.");
  const page = new Int32Array(MAX_RECORD_BYTES);
  const pageBytes = Buffer.from(page.buffer);
  let at = 4;
  const take = (): number => {
    let value = 0;
    for (let scale = 1; at < numbersEnd; scale *= 128) {
      const byte = squeezed[at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
    throw new RangeError("A number is cut short.");
  };
  const takeWords = (from: number, count: number): number => {
    if (!(from + count <= page.length)) throw new RangeError("A record is too long.");
    for (let place = from, word = 0; place < from + count; place++) {
      const code = take();
      word = code % 2 === 1 ? word + (code - 1) / 2 : code / 2;
      page[place] = word;
    }
    return from + count;
  };

  const file = new RecordFileWriter();
  let written = 0;
  for (let textStart = numbersEnd; at < numbersEnd; ) {
    const [keySource, before, after] = [take(), take(), take()];
    const textEnd = squeezed.indexOf(TEXT_END, textStart);
    if (textEnd < 0 || keySource > languages.length) throw new RangeError("A record has no text.");
    const textAt = takeWords(keySource ? FIELD_WORD : KEY_WORD, before);
    const afterAt = textAt + 1 + Math.ceil((textEnd - textStart) / 4);
    page[afterAt - 1] = 0;
    page[textAt] = textEnd - textStart;
    page[1] = takeWords(afterAt, after);
    squeezed.copy(pageBytes, 4 * textAt + 4, textStart, textEnd);
    if (keySource) {
      const key = keyOfForm(squeezed.toString("utf8", textStart, textEnd), languages[keySource - 1]);
      page[KEY_WORD] = key;
      page[KEY_WORD + 1] = Math.floor(key / FIRST_HASHED_KEY);
    }
    page[0] = crc32(pageBytes.subarray(4, 4 * page[1]));
    written += 4 * page[1];
    if (written > mostBytes) throw new RangeError("The records are too many.");
    file.add(pageBytes.subarray(0, 4 * page[1]));
    textStart = textEnd + 1;
  }
  return file.finish();
}
