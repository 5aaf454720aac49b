import type { Decision } from "../../decisions/decision.ts";
import type { Span } from "../../documents/document.ts";
import { textOffset } from "../../documents/offsets.ts";
import type { Manifest } from "../../index/manifest.ts";
import type { AnchorRecord, ConceptRecord } from "../../index/records.ts";
import { isMentionOf } from "../anchor.ts";
import { groupBy } from "../group-by.ts";
import type { Anchor, NamedTitle, Ranked, RankedMeaning, TokenSpan } from "../job.ts";
import type { Link, Reading, Target } from "../result.ts";
import { CERTAIN, describeConcept, readingOf, type Scores, targetLanguages, trustedReading } from "../targets.ts";
import { withArticles } from "./articles.ts";
import { Bars, wantsEveryMention } from "./bars.ts";
import { familiarTest } from "./familiar.ts";
import { LinkSpace } from "./link-space.ts";
import type { Rules } from "./rules.ts";
import type { Refusal, Selection } from "./selection.ts";

const MOST_ALTERNATIVES = 4;

/** A link that has yet to find its place. */
export interface Offer {
  reading: Reading;
  /** Absent for a page that the index lacks. */
  concept?: ConceptRecord;
  /** The meaning that makes the offer, unless a person does. */
  meaning?: RankedMeaning;
  /** The anchor whose other meanings are the link's alternatives. */
  anchor?: Anchor;
}

const keyOfTarget = ({ language, title }: Pick<Target, "language" | "title">): string => `${language}:${title}`;

/** The first meaning of each other concept. Anchors that share a record, as "Mercury" and "mercury" do, repeat them. */
export function rivalsOf(own: ConceptRecord | undefined, meanings: RankedMeaning[]): RankedMeaning[] {
  return meanings.filter(
    ({ concept: { id } }, place) => id !== own?.id && meanings.findIndex(({ concept }) => concept.id === id) === place,
  );
}

/** The links of one document as they are chosen, and what they leave room for. */
export class Links {
  readonly selection: Selection = {
    links: [],
    sources: [],
    spans: [],
    refusals: new Map(),
    decisions: [],
    awaitingReview: 0,
  };
  readonly job: Ranked;
  readonly space: LinkSpace;
  readonly bars: Bars;
  /** It bars the links of the linker and of a model, and never a person's. */
  readonly isFamiliar: (concept: ConceptRecord) => boolean;
  private readonly manifest: Manifest;
  private readonly languages: number;
  private readonly isEveryMention: boolean;
  /** For each section, the concepts and the targets that are linked in it. */
  private readonly linked: Set<number | string>[] = [];
  /** The addresses outside Wikipedia that the document has been searched for. */
  private readonly addresses = new Set<string>();
  private readonly meaningsOf: Map<AnchorRecord, RankedMeaning[]>;

  constructor(job: Ranked, manifest: Manifest, rules: Rules) {
    this.job = job;
    this.manifest = manifest;
    this.space = new LinkSpace(job);
    this.bars = new Bars(job, rules);
    this.isFamiliar = familiarTest(job, manifest, rules);
    this.languages = targetLanguages(manifest, job.options);
    this.isEveryMention = wantsEveryMention(job);
    this.meaningsOf = groupBy(
      job.meanings.filter(({ lostAt }) => lostAt !== "filter"),
      ({ anchor }) => anchor.record,
    );
    job.document.existingLinks.forEach(({ start, title, language = job.language }, place) => {
      this.noteLink(this.space.sectionAt(start), job.existing[place].concept, { language, title });
    });
  }

  /** Undefined where the readers have no article. A mention is reported all the same. */
  read(concept: ConceptRecord, scores: Scores): Reading | undefined {
    if (this.isEveryMention) return describeConcept(concept, scores, this.job, this.manifest);
    return concept.languages & this.languages ? readingOf(concept, scores, this.job, this.manifest) : undefined;
  }

  /** What a glossary's or a decision's title links to. An address serves where the index has no article to offer. */
  offerOf({ title, concept }: Pick<NamedTitle, "title" | "concept">): Offer | undefined {
    const known = concept && this.read(concept, CERTAIN);
    if (known) return { reading: known, concept };
    const reading = trustedReading(title, this.job);
    if (reading?.targets[0].external) this.noteAddress(reading.targets[0]);
    return reading && { reading, concept };
  }

  /** What a decision links to, going by the index and by what Wikipedia said, which is the more recent. */
  offerOfConfirmed(concept: ConceptRecord | undefined, decision: Decision): Offer | undefined {
    const known = concept && describeConcept(concept, CERTAIN, this.job, this.manifest);
    const reading = decision.articles ? withArticles(known, decision, this.job) : known;
    return reading && (reading.targets.length > 0 || this.isEveryMention) ? { reading, concept } : undefined;
  }

  /** An anchor's mentions, best first. */
  mentionsOf({ mentions }: Anchor): TokenSpan[] {
    const { first, last } = this.job.mentions;
    return mentions.map((mention) => [first[mention], last[mention]]);
  }

  /** Inferred mappings can give two concepts one target, which is still linked only once. */
  isLinkedIn(section: number, { concept, reading: { targets } }: Offer): boolean {
    const linked = this.linked[section];
    if (!linked) return false;
    return (
      (concept !== undefined && linked.has(concept.id)) || (targets.length > 0 && linked.has(keyOfTarget(targets[0])))
    );
  }

  /**
   * Links the first of the spans that is free in each section, or each of them where every mention is wanted. Gives the
   * reason if it makes no link. Where the spans are a record's mentions, each is checked against it.
   */
  place(offer: Offer, spans: readonly TokenSpan[], record?: AnchorRecord): Refusal | undefined {
    const { space, isEveryMention } = this;
    let refusal: Refusal | undefined = "place";
    let alternatives: Reading[] | undefined;
    for (const tokens of spans) {
      if (!isEveryMention && this.isLinkedIn(space.sectionOf(tokens), offer)) {
        refusal &&= "repeat";
        if (space.sections === 1) break;
        continue;
      }
      if (!isEveryMention && offer.meaning && this.bars.isDiscardedAt(offer.meaning.concept, tokens)) {
        refusal &&= "overruled";
        continue;
      }
      const span = space.freeSpan(tokens);
      if (!span || (record && !isMentionOf(record, space.tokens, tokens))) continue;
      if (space.room <= 0) return refusal && "room";
      alternatives ??= this.alternativesTo(offer);
      this.add(offer, tokens, span, undefined, alternatives);
      if (!isEveryMention && space.sections === 1) return undefined;
      refusal = undefined;
    }
    return refusal;
  }

  /** Makes a link at a free span. */
  add(
    offer: Offer,
    tokens: TokenSpan,
    { start, end }: Span,
    decision?: Decision,
    alternatives = this.alternativesTo(offer),
  ): void {
    const { space, selection } = this;
    const { score, probability, concept, targets } = offer.reading;
    const text = this.job.document.source.slice(start, end);
    const link: Link = { text, start, end, score, probability, concept, targets, alternatives };
    if (decision) link.verdict = decision.verdict;
    if (decision?.model) link.model = decision.model;
    space.room--;
    space.take(tokens);
    if (!this.isEveryMention) this.noteLink(space.sectionOf(tokens), offer.concept, targets[0]);
    selection.links.push(link);
    selection.sources.push(offer.meaning);
    selection.spans.push(tokens);
  }

  refuse(what: RankedMeaning | NamedTitle, refusal: Refusal | undefined): void {
    if (refusal && this.job.options.explain) this.selection.refusals.set(what, refusal);
  }

  private noteLink(
    section: number,
    concept: ConceptRecord | undefined,
    target: Pick<Target, "language" | "title">,
  ): void {
    this.linked[section] ??= new Set();
    this.linked[section].add(keyOfTarget(target));
    if (concept) this.linked[section].add(concept.id);
  }

  /** A document's `existingLinks` are only those to Wikipedia, so any other address is looked for in its source. */
  private noteAddress(target: Target): void {
    const { document } = this.job;
    if (document.format === "text" || this.addresses.has(target.url)) return;
    this.addresses.add(target.url);
    for (const { index } of document.source.matchAll(addressPattern(target.url))) {
      this.noteLink(this.space.sectionAt(textOffset(document, index)), undefined, target);
      this.space.room--;
    }
  }

  private alternativesTo({ anchor, concept, reading }: Offer): Reading[] {
    const alternatives: Reading[] = [];
    const meanings = anchor && this.meaningsOf.get(anchor.record);
    // Most phrases have no other meaning.
    if (!meanings || (meanings.length === 1 && meanings[0].concept.id === concept?.id)) return alternatives;
    for (const rival of rivalsOf(
      concept,
      meanings.sort((a, b) => b.score - a.score),
    )) {
      if (alternatives.length === MOST_ALTERNATIVES) break;
      if (this.bars.ofMeaning(rival)) continue;
      const scores = { score: Math.min(reading.score, rival.score), probability: rival.probability };
      const alternative = this.read(rival.concept, scores);
      if (alternative) alternatives.push(alternative);
    }
    return alternatives;
  }
}

/** Matches a whole address in a document's source, where a format may have escaped its punctuation. */
function addressPattern(url: string): RegExp {
  const escaped = url.replace(/[^\w\u0080-\uffff]/g, (mark) => {
    const hex = mark.charCodeAt(0).toString(16).padStart(2, "0");
    return `(?:&#?\\w+;|\\x${hex}|%${hex})`;
  });
  return new RegExp(`${escaped}(?=["')\\s>])`, "gi");
}
