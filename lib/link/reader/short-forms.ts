import { type AnchorRecord, capitalShare, keyphraseness, ORIGIN, priorOf } from "../../index/records.ts";
import { shortLived } from "../../slab.ts";
import { KIND } from "../../text/characters.ts";
import { formOf } from "../../text/fold.ts";
import { isMark, touches } from "../../text/gaps.ts";
import { formKey, seedOf } from "../../text/hash.ts";
import { kindOf } from "../../text/tokens.ts";
import type { Anchor, Anchored, TokenSpan } from "../job.ts";
import { acronymAt, findDefinitions, nextAcronym } from "./acronyms.ts";
import type { CasedNames } from "./cased-names.ts";
import { type FullName, FullNames, findNames, type Name } from "./full-names.ts";
import { isUnspaced } from "./unspaced-words.ts";

/** Where a document calls a thing by a shorter name than elsewhere. */
export interface ShortForms {
  /** By the anchor of the full name. */
  spans: Map<Anchor, TokenSpan[]>;
  /** The mentions that are short forms, and so do not mean what their own anchors do. */
  taken: Set<number>;
  /** The anchors that have a given mention as a short form, so that no stage may drop them. */
  given: Set<Anchor>;
  /** The long forms of acronyms that the text defines by words that the index lacks. */
  definitions: Map<string, string>;
}

interface Text {
  job: Anchored;
  names: CasedNames;
  /** The keys of the forms that the document has as the last part of a name with dots. */
  surnames: number[];
  /** In the index. */
  articles: number;
}

/** The share of all articles that link a concept so well known that its name means it, whatever else ends in that word. */
export const WELL_KNOWN = 0.002;
const SURE_PRIOR = 0.7;
/** A word that editors link less often than this is hardly a name by itself. */
const WEAK_NAME = 0.15;
/** A sentence's first word is no name if the wiki gives it a capital less often than this. */
const WORD_CAPITALS = { beforeComma: 0.8, alsoInLowerCase: 0.5, elsewhere: 0.05 };

/** "France" is not short for "Air France", nor "Mexico" for "New Mexico". "Obama" is a surname, and may be anyone's. */
function standsAlone(record: AnchorRecord, articles: number): boolean {
  const commonest = record.candidates.at(0);
  if (!commonest || commonest.origins & (ORIGIN.surname | ORIGIN.givenName)) return false;
  return commonest.inLinks >= WELL_KNOWN * articles && priorOf(record, commonest) >= SURE_PRIOR;
}

/** The form is the very title of a name, as "Cleveland" is, and no everyday word, as "Tiger" is. */
function isOwnName(record: AnchorRecord): boolean {
  const isTitle = record.candidates.some(({ origins, count }) => origins & ORIGIN.title && count > 0);
  return isTitle && record.lowerMentions <= record.capitalMentions;
}

function mayMean({ candidates, shortNames }: AnchorRecord, { anchor }: FullName): boolean {
  const meant = anchor?.record.candidates[0]?.concept;
  return candidates.some(({ concept }) => concept === meant) || shortNames.some(({ concept }) => concept === meant);
}

/** Whether a word that the index knows is, here, short for the full name that has it. */
function isShortFor(
  record: AnchorRecord,
  name: Name,
  { full, by }: NonNullable<ReturnType<FullNames["find"]>>,
  articles: number,
): boolean {
  const yields = !standsAlone(record, articles);
  // Two letters are the initials of too many things.
  if (by === "initials") return mayMean(record, full) || (yields && record.form.length > 2);
  if (by === "last word") return yields || (full.anchor !== undefined && (full.hasRole || name.start < name.first));
  return yields && !isOwnName(record) && (mayMean(record, full) || keyphraseness(record) < WEAK_NAME);
}

/** Takes a mention, which is -1 for a word that the index lacks, from its own anchor, and gives its tokens to the full name's. */
function handOver(job: Anchored, mention: number, span: TokenSpan, full: Anchor | undefined, found: ShortForms): void {
  const own = mention < 0 ? undefined : job.anchors[job.mentions.anchor[mention]];
  if ((own && own === full) || found.taken.has(mention)) return;
  if (own) found.taken.add(mention);
  if (!full) return;
  // A given mention keeps its own bounds.
  const isGiven = own ? own.isGiven : mention >= 0 && job.document.mentions !== undefined;
  if (isGiven) found.given.add(full);
  const spans = found.spans.get(full) ?? [];
  spans.push(isGiven ? [job.mentions.first[mention], job.mentions.last[mention]] : span);
  found.spans.set(full, spans);
}

/** An acronym that the text defines means its long form. */
function findDefined({ job, names: { tokens } }: Text, found: ShortForms): void {
  const { text } = job.document;
  const definitions = findDefinitions(text, tokens);
  if (definitions.size === 0) return;
  const { first, last, anchor } = job.mentions;
  // Of the mentions that end at one token, the longest comes first.
  const longestTo = shortLived.integers(tokens.count).fill(-1);
  for (let mention = first.length - 1; mention >= 0; mention--) longestTo[last[mention]] = mention;
  const longForms = new Map<string | undefined, Anchor>();
  for (const [acronym, [start, end]] of definitions) {
    const mention = longestTo[end];
    const isKnown = mention >= 0 && first[mention] <= start && !isUnspaced(tokens, end);
    const full = isKnown ? job.anchors[anchor[mention]] : undefined;
    if (full) longForms.set(acronym, full);
    else found.definitions.set(acronym, formOf(tokens, start, end));
    // The long form is one term, so a shorter phrase in it is only a piece.
    for (let token = start; !full && !isUnspaced(tokens, end) && token <= end; token++) {
      const piece = longestTo[token];
      if (piece >= 0 && first[piece] >= start && !job.anchors[anchor[piece]]?.isGiven) found.taken.add(piece);
    }
  }
  if (longForms.size === 0) return;
  for (let token = nextAcronym(tokens, 0); token < tokens.count; token = nextAcronym(tokens, token + 1)) {
    const full = longForms.get(acronymAt(text, tokens, token));
    const mention = longestTo[token];
    if (full && (mention < 0 || first[mention] === token)) handOver(job, mention, [token, token], full, found);
  }
}

/** In "Rather, we left" and "One view is one too many" the first word is no one's surname. In "West, 41, left" it is. */
function isOpeningWord({ first, last }: Name, record: AnchorRecord | undefined, names: CasedNames): boolean {
  if (!names.isOpening(first)) return false;
  const capitals = record ? capitalShare(record) : -1;
  const isAgeNext = kindOf(names.tokens, last + 2) === KIND.number;
  if (isMark(names.tokens, last + 1, ",") && !isAgeNext) return capitals < WORD_CAPITALS.beforeComma;
  if (capitals >= 0 && capitals < WORD_CAPITALS.elsewhere) return true;
  return capitals < WORD_CAPITALS.alsoInLowerCase && names.isAlsoInLowerCase(last);
}

/** Surnames, given names and initials, in scripts with capitals. */
function findCased({ job, names: cased, articles }: Text, found: ShortForms): void {
  const names = findNames(job, cased);
  const fullNames = new FullNames(job, cased);
  const areFull: boolean[] = [];
  for (const name of names) areFull.push(fullNames.isFull(name));
  // A short form means the nearest full name before it, or else the first one after.
  for (let place = names.length - 1; place >= 0; place--) if (areFull[place]) fullNames.add(names[place]);
  names.forEach((name, place) => {
    const { mention } = name;
    if (areFull[place]) fullNames.add(name);
    const isAlone = !areFull[place] && (mention < 0 || job.mentions.last[mention] === name.last);
    const match = isAlone && fullNames.find(name);
    if (!match) return;
    const record = mention < 0 ? undefined : job.anchors[job.mentions.anchor[mention]]?.record;
    if (isOpeningWord(name, record, cased)) return;
    if (!record || isShortFor(record, name, match, articles))
      handOver(job, mention, [name.first, name.last], match.full.anchor, found);
  });
}

/**
 * In "Moscow, Idaho" the town's mention has the same tokens as that of the bare word. Where the two are different
 * places, the word means the town, there and elsewhere. In "Moscow, Russia" it stays itself.
 */
function findTowns({ job }: Text, found: ShortForms): void {
  const { first, last, anchor } = job.mentions;
  const towns = new Map<Anchor, Anchor>();
  for (let mention = 1; mention < first.length; mention++) {
    if (first[mention] !== first[mention - 1] || last[mention] !== last[mention - 1]) continue;
    const [word, town] = [job.anchors[anchor[mention - 1]], job.anchors[anchor[mention]]];
    if (!word || !town) continue;
    // A page that is known only as a link's target may be a redirect, as "Nairobi, Kenya" is.
    const page = town.record.candidates.find(({ origins }) => !(origins & ORIGIN.unlisted));
    const isSame = word.record.candidates.some(
      ({ concept, origins }) => origins & ORIGIN.title && concept === page?.concept,
    );
    found.taken.add(isSame ? mention : mention - 1);
    if (isSame || (page && !towns.has(word))) towns.set(word, isSame ? word : town);
  }
  for (const [{ mentions }, town] of towns)
    for (const mention of mentions) handOver(job, mention, [first[mention], last[mention]], town, found);
}

/** The last part of a name whose parts stand between dots or spaces, in Han, kana and Hangul. */
function findParted({ job, names: { tokens }, surnames, articles }: Text, found: ShortForms): void {
  const { first, last, anchor } = job.mentions;
  const seed = seedOf(job.language);
  const byLastPart = new Map<number, Anchor | undefined>(surnames.map((key) => [key, undefined]));
  for (let mention = first.length - 1; mention >= 0; mention--) {
    if (kindOf(tokens, last[mention]) <= KIND.number) continue;
    let part = last[mention];
    while (part > first[mention] && touches(tokens, part)) part--;
    if (part > first[mention]) byLastPart.set(formKey(tokens, part, last[mention], seed), job.anchors[anchor[mention]]);
  }
  for (let mention = 0; byLastPart.size > 0 && mention < first.length; mention++) {
    const record = job.anchors[anchor[mention]]?.record;
    if (!record || !byLastPart.has(record.key) || standsAlone(record, articles)) continue;
    const full = byLastPart.get(record.key);
    // The index may know the surname where it does not know this transcription of the whole name.
    if (full || record.shortNames.length === 0) handOver(job, mention, [first[mention], last[mention]], full, found);
  }
}

/** The kinds of short form, the surest first. */
export const SHORT_FORM_RULES: Record<string, (text: Text, found: ShortForms) => void> = {
  defined: findDefined,
  town: findTowns,
  cased: findCased,
  parted: findParted,
};

/** A short form means what its full name means elsewhere in the document, and nothing if the index lacks that name. */
export function findShortForms(text: Text): ShortForms {
  const found: ShortForms = { spans: new Map(), taken: new Set(), given: new Set(), definitions: new Map() };
  for (const find of Object.values(SHORT_FORM_RULES)) find(text, found);
  return found;
}
