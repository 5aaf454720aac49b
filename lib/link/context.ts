import { byClass, CLASS_MASK, ID_SHIFT } from "../index/id-sets.ts";
import { KeyTable } from "../index/key-table.ts";
import type { Manifest } from "../index/manifest.ts";
import { EMPTY_SET } from "../index/record-words.ts";
import type { ConceptRecord } from "../index/records.ts";
import { shortLived } from "../slab.ts";
import { ratio } from "./feature-table.ts";
import type { Filtered, Meaning } from "./job.ts";

/**
 * What the rest of a document says for one concept. Each article of the wiki has a similarity to the document: the
 * weight of the document's concepts that it links, the rarer the more, less for a long article. The similarities here
 * are shares of the greatest, and leave out the concept's own part.
 */
export interface Support {
  concept: ConceptRecord;
  /** How likely the document is to be about the concept, from 0 to 1. */
  weight: number;
  /** Over the articles in its sketch of in-links: the sums of squares and of fourth powers, and the greatest. */
  squares: number;
  fourths: number;
  closest: number;
  /** How many of those articles link the document's subject too. */
  sharedWithSubject: number;
  /** The weight of the concepts whose articles link it, and of those that its own article links, by their rarity. */
  linkedFrom: number;
  linksTo: number;
  linksToSubject: boolean;
  linkedFromSubject: boolean;
}

/** A document's concepts, weighed against each other in time that grows with their number and not with their pairs. */
export interface Context {
  /** One for each concept that was given. A concept that was given twice has the same object twice. */
  supports: Support[];
  /** The weights as they were given, and the sum of those that count. */
  weights: number[];
  weight: number;
  /** The greatest similarity, and over all articles the sums of the squares and fourth powers of their shares of it. */
  closest: number;
  squares: number;
  fourths: number;
}

/** Lighter concepts add more noise than signal to the similarities, and cost as much. */
export const LEAST_CONTEXT = 0.2;
const LOG_SIZES = byClass(Math.log);
const BY_LENGTH = byClass((links) => (links + 10) ** -0.5);

/** Tables by concept id, which are too large to make for each document. */
interface Tables {
  similarity: Float32Array;
  /** The ids whose similarity is not 0, from the front. */
  similar: Int32Array;
  linksSubject: Uint8Array;
}

/** Tables of zeros. A call takes them away and puts them back only once it has cleared them, so a throw loses them. */
let spare: Tables | undefined;

function takeTables(concepts: number): Tables {
  const tables = spare;
  spare = undefined;
  if (tables && tables.similarity.length >= concepts) return tables;
  return {
    similarity: new Float32Array(concepts),
    similar: new Int32Array(concepts + 1),
    linksSubject: new Uint8Array(concepts),
  };
}

function unsupported(concept: ConceptRecord): Support {
  return {
    concept,
    weight: 0,
    squares: 0,
    fourths: 0,
    closest: 0,
    sharedWithSubject: 0,
    linkedFrom: 0,
    linksTo: 0,
    linksToSubject: false,
    linkedFromSubject: false,
  };
}

/** What a concept adds to the similarity of each article that links it, before that article's length counts. */
function pullOf({ concept, weight }: Support, logArticles: number): number {
  return weight < LEAST_CONTEXT ? 0 : weight * (logArticles - Math.log(concept.inLinkCount + 1));
}

/** Adds each concept to the similarity of the articles that link it. Gives how many articles that reached. */
function spread(supports: Support[], { similarity, similar }: Tables, logArticles: number): number {
  let count = 0;
  for (const support of supports) {
    const pull = pullOf(support, logArticles);
    const { inLinks } = support.concept;
    for (let at = 0, end = pull > 0 ? inLinks.length : 0; at < end; at++) {
      const id = inLinks[at] >> ID_SHIFT;
      const sum = similarity[id];
      // The id is always written and only sometimes kept, because a branch here would be mispredicted half the time.
      similar[count] = id;
      count += +(sum === 0);
      similarity[id] = sum + pull * BY_LENGTH[inLinks[at] & CLASS_MASK];
    }
  }
  return count;
}

function sumSimilarities(
  { similarity, similar }: Tables,
  count: number,
): Omit<Context, "supports" | "weights" | "weight"> {
  let closest = 0;
  let squares = 0;
  let fourths = 0;
  for (let at = 0; at < count; at++) {
    const value = similarity[similar[at]];
    const square = value * value;
    if (value > closest) closest = value;
    squares += square;
    fourths += square * square;
  }
  return { closest, squares: squares / (closest ** 2 || 1), fourths: fourths / (closest ** 4 || 1) };
}

function compareInLinks(support: Support, { similarity, linksSubject }: Tables, own: number, scale: number): void {
  const { inLinks } = support.concept;
  let squares = 0;
  let fourths = 0;
  let closest = 0;
  let sharedWithSubject = 0;
  for (let at = 0; at < inLinks.length; at++) {
    const id = inLinks[at] >> ID_SHIFT;
    const share = (similarity[id] - own * BY_LENGTH[inLinks[at] & CLASS_MASK]) * scale;
    const square = share * share;
    squares += square;
    fourths += square * square;
    if (share > closest) closest = share;
    sharedWithSubject += linksSubject[id];
  }
  support.squares = squares;
  support.fourths = fourths;
  support.closest = closest;
  support.sharedWithSubject = sharedWithSubject;
}

/** The size of the bit set that rules out most ids before the slower `places` is asked. */
const QUICK_BITS = 1 << 13;

/** A document's concepts, by id. */
interface Present {
  supports: Support[];
  places: KeyTable;
  mayBePresent: Int32Array;
}

function followOwnLinks(support: Support, present: Present, subject: number, logArticles: number): void {
  const { supports, places, mayBePresent } = present;
  const { outLinks, id: own } = support.concept;
  for (let at = 0; at < outLinks.length; at++) {
    const id = outLinks[at] >> ID_SHIFT;
    const place = (mayBePresent[(id & (QUICK_BITS - 1)) >> 5] & (1 << id)) === 0 ? -1 : places.find(id);
    if (place < 0) continue;
    const other = supports[place];
    other.linkedFrom += support.weight;
    support.linksTo += other.weight * Math.max(0, logArticles - LOG_SIZES[outLinks[at] & CLASS_MASK]);
    support.linksToSubject ||= id === subject;
    other.linkedFromSubject ||= own === subject;
  }
}

/** Direct links between the document's concepts, which sketches cannot blur. `subject` is an id, or -1. */
function followLinks(supports: Support[], places: KeyTable, subject: number, logArticles: number): void {
  const mayBePresent = shortLived.integers(QUICK_BITS >> 5);
  for (const { concept } of supports) mayBePresent[(concept.id & (QUICK_BITS - 1)) >> 5] |= 1 << concept.id;
  const present = { supports, places, mayBePresent };
  for (const support of supports) followOwnLinks(support, present, subject, logArticles);
}

function markSubject(subject: ConceptRecord | undefined, { linksSubject }: Tables, mark: number): void {
  const inLinks = subject?.inLinks ?? EMPTY_SET;
  for (let at = 0; at < inLinks.length; at++) linksSubject[inLinks[at] >> ID_SHIFT] = mark;
}

/** Measures the support for each of `concepts`. One that comes more than once has the greatest of its `weights`. */
export function measureContext(
  concepts: ConceptRecord[],
  weights: number[],
  subject: ConceptRecord | undefined,
  { counts }: Pick<Manifest, "counts">,
): Context {
  const places = new KeyTable(concepts.length + 1);
  const distinct: Support[] = [];
  const supports: Support[] = [];
  for (let at = 0; at < concepts.length; at++) {
    const place = places.add(concepts[at].id);
    if (place === distinct.length) distinct.push(unsupported(concepts[at]));
    distinct[place].weight = Math.max(distinct[place].weight, weights[at]);
    supports.push(distinct[place]);
  }
  const logArticles = Math.log(counts.articles + 1);
  followLinks(distinct, places, subject?.id ?? -1, logArticles);

  const tables = takeTables(counts.concepts);
  markSubject(subject, tables, 1);
  const reached = spread(distinct, tables, logArticles);
  const { closest, squares, fourths } = sumSimilarities(tables, reached);
  let weight = 0;
  for (const support of distinct) {
    compareInLinks(support, tables, pullOf(support, logArticles), 1 / (closest || 1));
    if (support.weight >= LEAST_CONTEXT) weight += support.weight;
  }
  for (let at = 0; at < reached; at++) tables.similarity[tables.similar[at]] = 0;
  markSubject(subject, tables, 0);
  spare = tables;
  return { supports, weights, weight, closest, squares, fourths };
}

/** The share of the articles like the document that link the concept, each counted by its similarity squared. */
export function shareOfSimilar({ concept, squares }: Support, context: Context): number {
  return ratio((squares * concept.inLinkCount) / (concept.inLinks.length || 1), context.squares);
}

/** As `shareOfSimilar`, by the fourth power, so that the closest articles count for nearly all. */
export function shareOfMostSimilar({ concept, fourths }: Support, context: Context): number {
  return ratio((fourths * concept.inLinkCount) / (concept.inLinks.length || 1), context.fourths);
}

/** The mean squared similarity of the articles that link the concept. It does not favour a popular one. */
export function meanSimilarity({ concept, squares }: Support): number {
  return ratio(squares, concept.inLinks.length);
}

/** The cosine, in effect, between the links of the concept's article and the document's concepts. */
export function shareOfLinksTo({ concept, linksTo }: Support, context: Context): number {
  return concept.outLinkCount > 0 ? linksTo / Math.sqrt(concept.outLinkCount * (context.weight + 1)) : -1;
}

/**
 * The context of a job's meanings, each weighed by `weightOf`, and of the concepts that the document itself names. The
 * first supports are the meanings', in order. A link that the document has adds nothing if a meaning has its concept
 * already, so that linking a document again finds the same context.
 */
export function contextOf(job: Filtered, weightOf: (meaning: Meaning) => number, manifest: Manifest): Context {
  const concepts: ConceptRecord[] = [];
  const weights: number[] = [];
  for (const meaning of job.meanings) {
    concepts.push(meaning.concept);
    weights.push(weightOf(meaning));
  }
  const found = new Set(job.existing.length > 0 ? concepts.map(({ id }) => id) : []);
  const linked = job.existing.filter(({ concept }) => concept && !found.has(concept.id));
  for (const { concept } of [job.subject, ...linked, ...job.glossary]) {
    if (!concept) continue;
    concepts.push(concept);
    weights.push(1);
  }
  return measureContext(concepts, weights, job.subject.concept, manifest);
}
