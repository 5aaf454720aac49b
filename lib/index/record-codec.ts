import { crc32 } from "node:zlib";
import { IndexError } from "../errors.ts";
import { FIRST_HASHED_KEY } from "../text/hash.ts";
import { MOST_CONCEPTS } from "./id-sets.ts";
import { packProfile, profileOf, TITLE_SHAPE, unpackProfile } from "./profile.ts";
import {
  type AnchorRecord,
  type Candidate,
  type ConceptRecord,
  type Description,
  type Name,
  pseudoTenthsOf,
  type TitleUse,
} from "./records.ts";

/**
 * A record is little-endian 32-bit words, the same in a file and in DynamoDB:
 *
 *   CRC-32 of the rest | length in words | key, low and high | fields… | sets, each after its length | UTF-8 text | more fields…
 *
 * Sets are read as views of those words, with no copy. The records of index format 1 end at their text.
 */
export const MAX_RECORD_BYTES = 4000;
const HEADER = 4;
const TAB = 9;
const NEWLINE = 10;

const page = new Int32Array(4 * MAX_RECORD_BYTES);
const pageBytes = Buffer.from(page.buffer);

/** Writes one record at a time into `page`. */
class Writer {
  private at = 2;

  constructor(key: number) {
    this.key(key);
  }

  word(value: number): this {
    page[this.at++] = value;
    return this;
  }

  key(key: number): this {
    return this.word(key | 0).word(Math.floor(key / FIRST_HASHED_KEY));
  }

  set(members: Int32Array): this {
    this.word(members.length);
    for (let i = 0; i < members.length; i++) page[this.at++] = members[i];
    return this;
  }

  text(text: string | Uint8Array): this {
    const start = 4 * (this.at + 1);
    if (typeof text !== "string") pageBytes.set(text, start);
    const length = typeof text === "string" ? pageBytes.write(text, start) : text.length;
    const end = (start + length + 3) & ~3;
    for (let i = start + length; i < end; i++) pageBytes[i] = 0;
    page[this.at] = length;
    this.at = end / 4;
    return this;
  }

  candidates(candidates: Candidate[]): this {
    this.word(candidates.length);
    for (const { concept, count, lowerCount, origins, spelling, qualifier, kind, inLinks, languages } of candidates) {
      this.word(concept).word(count).word(lowerCount).word(inLinks).word(languages);
      this.word((kind << 16) | origins).word((qualifier << 16) | spelling);
    }
    return this;
  }

  /** The record, valid until the next one is written. */
  end(): Uint8Array {
    page[1] = this.at;
    page[0] = crc32(new Uint8Array(page.buffer, 4, 4 * this.at - 4));
    return new Uint8Array(page.buffer, 0, 4 * this.at);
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
class Reader {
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

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

export const EMPTY_SET: Int32Array = new Int32Array(0);
const NO_CANDIDATES = new Array<Candidate>(0);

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

export function encodeAnchor(anchor: AnchorRecord): Uint8Array {
  const writer = new Writer(anchor.key).word(anchor.mentions).word(anchor.links);
  writer.word(anchor.lowerMentions).word(anchor.lowerLinks).word(anchor.capitalMentions).word(anchor.capitalLinks);
  writer.word(anchor.freeMentions).word(anchor.total).candidates(anchor.candidates).text(anchor.form);
  if (anchor.fame > 0) writer.word(anchor.fame).candidates(anchor.shortNames);
  return writer.end();
}

function readCandidates(reader: Reader): Candidate[] {
  // An array that grows by `push` takes room for seventeen, and most of these hold one.
  const candidates = new Array<Candidate>(reader.word());
  for (let place = 0; place < candidates.length; place++) {
    const concept = reader.word();
    const count = reader.word();
    const lowerCount = reader.word();
    const inLinks = reader.word();
    const languages = reader.word();
    const traits = reader.word();
    const codes = reader.word();
    candidates[place] = {
      concept,
      count,
      lowerCount,
      origins: traits & 0xffff,
      spelling: codes & 0xffff,
      qualifier: codes >> 16,
      kind: traits >> 16,
      inLinks,
      languages,
    };
  }
  return candidates;
}

export function anchorAt(page: Page, at: number): AnchorRecord {
  const reader = new Reader(page, at);
  const anchor: AnchorRecord = {
    key: reader.key(),
    mentions: reader.word(),
    links: reader.word(),
    lowerMentions: reader.word(),
    lowerLinks: reader.word(),
    capitalMentions: reader.word(),
    capitalLinks: reader.word(),
    freeMentions: reader.word(),
    total: reader.word(),
    pseudoTenths: 0,
    candidates: readCandidates(reader),
    form: reader.text(),
    fame: reader.hasMore ? reader.word() : 0,
    shortNames: reader.hasMore ? readCandidates(reader) : NO_CANDIDATES,
  };
  anchor.pseudoTenths = pseudoTenthsOf(anchor.candidates);
  return anchor;
}

export function encodeConcept(concept: ConceptRecord): Uint8Array {
  const writer = new Writer(concept.id).word(concept.kind).word(concept.wikidata).word(concept.views);
  writer.word(concept.languages).word(concept.inLinkCount).word(concept.outLinkCount).word(concept.listCount);
  writer.set(concept.inLinks).set(concept.outLinks).set(concept.lists);
  writer.set(concept.parents).set(concept.categories).set(concept.portals).word(concept.titleUses.length);
  for (const use of concept.titleUses) writer.word(use.language).key(use.key).word(use.mentions).word(use.links);
  return writer.text(concept.names).word(packProfile(concept.profile)).end();
}

function readTitleUses(reader: Reader): TitleUse[] {
  const uses = new Array<TitleUse>(reader.word());
  for (let place = 0; place < uses.length; place++) {
    uses[place] = { language: reader.word(), key: reader.key(), mentions: reader.word(), links: reader.word() };
  }
  return uses;
}

export function conceptAt(page: Page, at: number): ConceptRecord {
  const reader = new Reader(page, at);
  const concept: ConceptRecord = {
    id: reader.key() | 0,
    kind: reader.word(),
    wikidata: reader.word(),
    views: reader.word(),
    languages: reader.word(),
    inLinkCount: reader.word(),
    outLinkCount: reader.word(),
    listCount: reader.word(),
    inLinks: reader.set(),
    outLinks: reader.set(),
    lists: reader.set(),
    parents: reader.set(),
    categories: reader.set(),
    portals: reader.set(),
    titleUses: readTitleUses(reader),
    names: reader.bytes(),
    profile: unpackProfile(reader.hasMore ? reader.word() : 0),
  };
  // Format 1 has no profile, but most of one follows from the English title.
  if (concept.profile.shape === TITLE_SHAPE.unknown) concept.profile = profileOf(namesOf(concept, "en")[0]?.title, -1);
  return concept;
}

/** A concept's descriptions are a record of their own, so that linking need not read them. Its key is above every id. */
export function descriptionKey(id: number): number {
  return MOST_CONCEPTS + id;
}

/** A line for each language, with a tab before its text. */
export function descriptionsText(lines: Description[]): string {
  return lines.map(({ language, text }) => `${language}\t${text}`).join("\n");
}

export function encodeDescriptions(key: number, lines: Description[]): Uint8Array {
  return new Writer(key).text(descriptionsText(lines)).end();
}

export function descriptionsAt(page: Page, at: number): Description[] {
  const reader = new Reader(page, at);
  reader.key();
  const lines = reader.text().split("\n");
  return lines.map((line) => line.split("\t")).map(([language, text]) => ({ language, text }));
}

export type Decode<Decoded> = (page: Page, at: number) => Decoded;
type DecodeOne<Decoded> = (record: Uint8Array, key: number) => Decoded;

/** Makes a decoder of single records, which checks each first. */
function checking<Decoded>(decode: Decode<Decoded>): DecodeOne<Decoded> {
  return (record, key) => decode(pageOf(checkRecord(record, key)), 0);
}

export const decodeAnchor: DecodeOne<AnchorRecord> = checking(anchorAt);
export const decodeConcept: DecodeOne<ConceptRecord> = checking(conceptAt);
export const decodeDescriptions: DecodeOne<Description[]> = checking(descriptionsAt);

/** A line a name, of tab-separated cells. No title holds a tab or a line break. */
export function encodeNames(names: Name[]): Uint8Array {
  let lines = "";
  for (const { language, title, pageId, confidence } of names)
    lines += `${language}\t${title}\t${pageId}\t${confidence}\n`;
  return Buffer.from(lines);
}

function isLineOf(language: string, names: Uint8Array, start: number): boolean {
  for (let at = 0; at < language.length; at++) if (names[start + at] !== language.charCodeAt(at)) return false;
  return names[start + language.length] === TAB;
}

function decodeName(line: string): Name {
  const titleAt = line.indexOf("\t") + 1;
  const idAt = line.indexOf("\t", titleAt) + 1;
  const confidenceAt = line.indexOf("\t", idAt) + 1;
  return {
    language: line.slice(0, titleAt - 1),
    title: line.slice(titleAt, idAt - 1),
    pageId: +line.slice(idAt, confidenceAt - 1),
    confidence: +line.slice(confidenceAt),
  };
}

/** A concept's titles, in all languages or in one, and most confident first within each. */
export function namesOf({ names }: ConceptRecord, language?: string): Name[] {
  const decoded: Name[] = [];
  for (let start = 0, end = 0, { length } = names; start < length; start = ++end) {
    const isWanted = language === undefined || isLineOf(language, names, start);
    // A language's names are together.
    if (!isWanted && decoded.length > 0) break;
    while (end < length && names[end] !== NEWLINE) end++;
    if (isWanted) decoded.push(decodeName(utf8.decode(names.subarray(start, end))));
  }
  return decoded;
}
