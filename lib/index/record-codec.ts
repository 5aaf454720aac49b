import { MOST_CONCEPTS } from "./id-sets.ts";
import { packProfile, profileOf, TITLE_SHAPE, unpackProfile } from "./profile.ts";
import { Cursor, checkRecord, type Page, pageOf, Writer } from "./record-words.ts";
import {
  type AnchorRecord,
  type Candidate,
  type ConceptRecord,
  type Description,
  type Name,
  pseudoTenthsOf,
  type TitleUse,
} from "./records.ts";

// The fields of each kind of record, in the order in which `record-words.ts` stores them.

const TAB = 9;
const NEWLINE = 10;
const [COMMA, SPACE, CLOSING_BRACKET] = Buffer.from(", )");
const NO_CANDIDATES = new Array<Candidate>(0);
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

function writeCandidates(writer: Writer, candidates: Candidate[]): Writer {
  writer.word(candidates.length);
  for (const { concept, count, lowerCount, origins, spelling, qualifier, kind, inLinks, languages } of candidates) {
    writer.word(concept).word(count).word(lowerCount).word(inLinks).word(languages);
    writer.word((kind << 16) | origins).word((qualifier << 16) | spelling);
  }
  return writer;
}

export function encodeAnchor(anchor: AnchorRecord): Uint8Array {
  const writer = new Writer(anchor.key).word(anchor.mentions).word(anchor.links);
  writer.word(anchor.lowerMentions).word(anchor.lowerLinks).word(anchor.capitalMentions).word(anchor.capitalLinks);
  writer.word(anchor.freeMentions).word(anchor.total);
  writeCandidates(writer, anchor.candidates).text(anchor.form);
  if (anchor.fame > 0) writeCandidates(writer.word(anchor.fame), anchor.shortNames);
  return writer.end();
}

function readCandidates(cursor: Cursor): Candidate[] {
  // An array that grows by `push` takes room for seventeen, and most of these hold one.
  const candidates = new Array<Candidate>(cursor.word());
  for (let place = 0; place < candidates.length; place++) {
    const concept = cursor.word();
    const count = cursor.word();
    const lowerCount = cursor.word();
    const inLinks = cursor.word();
    const languages = cursor.word();
    const traits = cursor.word();
    const codes = cursor.word();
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
  const cursor = new Cursor(page, at);
  const anchor: AnchorRecord = {
    key: cursor.key(),
    mentions: cursor.word(),
    links: cursor.word(),
    lowerMentions: cursor.word(),
    lowerLinks: cursor.word(),
    capitalMentions: cursor.word(),
    capitalLinks: cursor.word(),
    freeMentions: cursor.word(),
    total: cursor.word(),
    pseudoTenths: 0,
    candidates: readCandidates(cursor),
    form: cursor.text(),
    fame: cursor.hasMore ? cursor.word() : 0,
    shortNames: cursor.hasMore ? readCandidates(cursor) : NO_CANDIDATES,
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

function readTitleUses(cursor: Cursor): TitleUse[] {
  const uses = new Array<TitleUse>(cursor.word());
  for (let place = 0; place < uses.length; place++) {
    uses[place] = { language: cursor.word(), key: cursor.key(), mentions: cursor.word(), links: cursor.word() };
  }
  return uses;
}

export function conceptAt(page: Page, at: number): ConceptRecord {
  const cursor = new Cursor(page, at);
  const concept: ConceptRecord = {
    id: cursor.key() | 0,
    kind: cursor.word(),
    wikidata: cursor.word(),
    views: cursor.word(),
    languages: cursor.word(),
    inLinkCount: cursor.word(),
    outLinkCount: cursor.word(),
    listCount: cursor.word(),
    inLinks: cursor.set(),
    outLinks: cursor.set(),
    lists: cursor.set(),
    parents: cursor.set(),
    categories: cursor.set(),
    portals: cursor.set(),
    titleUses: readTitleUses(cursor),
    names: cursor.bytes(),
    profile: unpackProfile(cursor.hasMore ? cursor.word() : 0),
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
  const cursor = new Cursor(page, at);
  cursor.key();
  const lines = cursor.text().split("\n");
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

/**
 * 2 if a concept's English title, or else its first, ends in brackets, as "Bonjour (software)" does, and 1 if it has a
 * comma, as "Peoria, Illinois" has. This is asked of every meaning, so it decodes nothing.
 */
export function qualifierOf({ names }: ConceptRecord): number {
  let at = 0;
  while (at < names.length && !isLineOf("en", names, at)) at = names.indexOf(NEWLINE, at) + 1 || names.length;
  let comma = 0;
  for (at = names.indexOf(TAB, at < names.length ? at : 0) + 1; at < names.length && names[at] !== TAB; at++)
    if (names[at] === COMMA && names[at + 1] === SPACE) comma = 1;
  return names[at - 1] === CLOSING_BRACKET ? 2 : comma;
}
