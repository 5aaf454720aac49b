import { byClass, CLASS_MASK, ID_SHIFT } from "../../index/id-sets.ts";
import type { Manifest } from "../../index/manifest.ts";
import type { ConceptRecord } from "../../index/records.ts";
import type { Choice, Filtered } from "../job.ts";
import { isLikely } from "./tiers.ts";

/** A concept that the document may be about, with what the rest of the document says of it. */
export interface Pool {
  concept: ConceptRecord;
  /** The size of its sketch of in-links. */
  sampled: number;
  /** The best fit among its anchors: its weight as context. */
  weight: number;
  /** The anchors that may mean it, the likeliest first. */
  choices: Choice[];
  /** Over those: the chance that none is linked, and sums. */
  unlinked: number;
  totalFit: number;
  mentions: number;
  firstMention: number;
  /** The weight of the concepts whose articles link it, and of those that its own article links. */
  linkedFrom: number;
  linksTo: number;
  linksToSubject: boolean;
  linkedFromSubject: boolean;
}

/** Lighter concepts add more noise than signal, and cost as much. */
const LEAST_CONTEXT = 0.2;
const LOG_SIZES = byClass(Math.log);
const BY_LENGTH = byClass((links) => (links + 10) ** -0.5);

/** Indexed by concept id. One document uses them at a time, and clears what it wrote. */
let similarity = new Float32Array(0);
/** The ids whose similarity is not 0, from the front. */
let similar = new Int32Array(0);
let poolNumber = new Int32Array(0);
let linksSubject = new Uint8Array(0);
/** By the low bits of an id: whether it may be pooled. It fits the processor's cache, where `poolNumber` does not. */
const mayBePooled = new Uint8Array(1 << 14);
const POOLED_MASK = mayBePooled.length - 1;

/**
 * One accumulated view of a document, against which each candidate is scored in the time that it takes to read its own
 * sets. `similarity` says how much each article of the wiki resembles the document, judging by the links they share.
 */
export class Context {
  readonly pools: Pool[] = [];
  readonly subject: ConceptRecord | undefined;
  weight = 0;
  /** The greatest similarity, and the sums of the squares and fourth powers of each article's share of that. */
  closest = 0;
  squares = 0;
  fourths = 0;
  private readonly logArticles: number;
  private similarCount = 0;

  constructor(job: Filtered, { counts }: Manifest) {
    if (similarity.length < counts.concepts) {
      similarity = new Float32Array(counts.concepts);
      similar = new Int32Array(counts.concepts + 1);
      poolNumber = new Int32Array(counts.concepts);
      linksSubject = new Uint8Array(counts.concepts);
    }
    this.logArticles = Math.log(counts.articles + 1);
    this.subject = job.subject.concept;
    for (const choice of job.choices)
      if (isLikely(choice)) this.addChoice(this.pool(choice.concept, choice.fit), choice);
    for (const { concept } of [job.subject, ...job.existing, ...job.glossary]) if (concept) this.pool(concept, 1);
    for (const choice of job.choices) {
      // The tail has no weight, and joins no pool that has.
      const pool = isLikely(choice) ? undefined : this.pool(choice.concept, 0);
      if (pool?.weight === 0) this.addChoice(pool, choice);
    }
    this.spread();
    for (const pool of this.pools) this.followLinks(pool);
    if (this.subject) this.markSubject(this.subject, 1);
    this.measure();
  }

  /** What a pool adds to the similarity of each article that links it, before that article's length counts. */
  pull({ concept, weight }: Pool): number {
    return weight < LEAST_CONTEXT ? 0 : weight * (this.logArticles - Math.log(concept.inLinkCount + 1));
  }

  /** How the articles that link a concept resemble the document, leaving aside the concept's own part in that. */
  likeness(pool: Pool): { squares: number; fourths: number; closest: number; sharedWithSubject: number } {
    const { inLinks } = pool.concept;
    const own = this.pull(pool);
    const scale = 1 / (this.closest || 1);
    let squares = 0;
    let fourths = 0;
    let closest = 0;
    let sharedWithSubject = 0;
    for (let at = 0; at < pool.sampled; at++) {
      const id = inLinks[at] >> ID_SHIFT;
      const share = (similarity[id] - own * BY_LENGTH[inLinks[at] & CLASS_MASK]) * scale;
      const square = share * share;
      squares += square;
      fourths += square * square;
      if (share > closest) closest = share;
      sharedWithSubject += linksSubject[id];
    }
    return { squares, fourths, closest, sharedWithSubject };
  }

  /** Must be called before the next document's context is made. */
  clear(): void {
    for (let at = 0; at < this.similarCount; at++) similarity[similar[at]] = 0;
    for (const { concept } of this.pools) {
      poolNumber[concept.id] = 0;
      mayBePooled[concept.id & POOLED_MASK] = 0;
    }
    if (this.subject) this.markSubject(this.subject, 0);
  }

  /** The inverse document frequency of a set's member. */
  private rarity(member: number): number {
    return Math.max(0, this.logArticles - LOG_SIZES[member & CLASS_MASK]);
  }

  private addChoice(pool: Pool, choice: Choice): void {
    const { fit, anchor } = choice;
    const { choices } = pool;
    if (choices.length === 0) pool.choices = [choice];
    else if (fit > choices[0].fit) choices.unshift(choice);
    else choices.push(choice);
    pool.unlinked *= 1 - fit;
    pool.totalFit += fit;
    pool.mentions += anchor.mentions.length;
    if (fit > LEAST_CONTEXT) pool.firstMention = Math.min(pool.firstMention, anchor.mentions[0]);
  }

  private pool(concept: ConceptRecord, weight: number): Pool {
    mayBePooled[concept.id & POOLED_MASK] = 1;
    poolNumber[concept.id] ||= this.pools.push({
      concept,
      sampled: concept.inLinks.length,
      weight,
      choices: [],
      unlinked: 1,
      totalFit: 0,
      mentions: 0,
      firstMention: 2 ** 30 - 1,
      linkedFrom: 0,
      linksTo: 0,
      linksToSubject: false,
      linkedFromSubject: false,
    });
    const pool = this.pools[poolNumber[concept.id] - 1];
    pool.weight = Math.max(pool.weight, weight);
    return pool;
  }

  /** Adds each pool to the similarity of the articles that link it. */
  private spread(): void {
    const sums = similarity;
    const listed = similar;
    let count = 0;
    for (const pool of this.pools) {
      const pull = this.pull(pool);
      if (pool.weight >= LEAST_CONTEXT) this.weight += pool.weight;
      const { inLinks } = pool.concept;
      for (let at = 0, end = pull > 0 ? pool.sampled : 0; at < end; at++) {
        const id = inLinks[at] >> ID_SHIFT;
        const sum = sums[id];
        // Half of the articles are new to the list, which no branch could predict.
        listed[count] = id;
        count += +(sum === 0);
        sums[id] = sum + pull * BY_LENGTH[inLinks[at] & CLASS_MASK];
      }
    }
    this.similarCount = count;
  }

  /** Direct links between the document's concepts, which sketches cannot blur. */
  private followLinks(pool: Pool): void {
    const { outLinks } = pool.concept;
    for (let at = 0; at < outLinks.length; at++) {
      const id = outLinks[at] >> ID_SHIFT;
      const number = mayBePooled[id & POOLED_MASK] && poolNumber[id];
      if (number === 0) continue;
      const other = this.pools[number - 1];
      other.linkedFrom += pool.weight;
      pool.linksTo += other.weight * this.rarity(outLinks[at]);
      if (other.concept.id === this.subject?.id) pool.linksToSubject = true;
      if (pool.concept.id === this.subject?.id) other.linkedFromSubject = true;
    }
  }

  private markSubject({ inLinks }: ConceptRecord, mark: number): void {
    for (let at = 0; at < inLinks.length; at++) linksSubject[inLinks[at] >> ID_SHIFT] = mark;
  }

  private measure(): void {
    let closest = 0;
    let squares = 0;
    let fourths = 0;
    for (let at = 0; at < this.similarCount; at++) {
      const value = similarity[similar[at]];
      const square = value * value;
      if (value > closest) closest = value;
      squares += square;
      fourths += square * square;
    }
    this.closest = closest;
    this.squares = squares / (closest ** 2 || 1);
    this.fourths = fourths / (closest ** 4 || 1);
  }
}
