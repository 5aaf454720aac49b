import type { Manifest } from "../../index/manifest.ts";
import { keyphraseness } from "../../index/records.ts";
import { groupBy } from "../group-by.ts";
import type { Anchor, Ranked, RankedMeaning, TokenSpan } from "../job.ts";
import { roundScore } from "../targets.ts";
import { applyAlways, approveGlossary, countUnreviewed, yieldsToAlways } from "./approvals.ts";
import { wantsEveryMention } from "./bars.ts";
import { Decided } from "./decided.ts";
import { glossaryPlaces } from "./glossary-places.ts";
import { Links, type Offer } from "./links.ts";
import { LongerNames, readMentions } from "./longer-names.ts";
import { NO_RULES, type Rules } from "./rules.ts";
import type { Refusal, Selection } from "./selection.ts";

/** Of the fit of a concept's best anchor. */
export const GOOD_SHARE = 0.5;
/** A weaker reading of a phrase as a barred concept is too doubtful to keep other links out of it. */
export const LEAST_BARRING_FIT = 0.1;
/** Where every mention is wanted, a less likely meaning is left out. */
export const LEAST_PROBABILITY = 0.45;

/**
 * Turns scored meanings into links that never overlap. People choose first: the review's decisions, then the glossary.
 * A model's decisions come next. The meanings that pass `minScore` follow, best first.
 */
export function selectLinks(job: Ranked, manifest: Manifest, minScore: number, rules: Rules = NO_RULES): Selection {
  const links = new Links(job, manifest, rules);
  const standing = job.meanings.filter(
    ({ lostAt, anchor }) => !lostAt && anchor.mentions.length + anchor.shortForms.length > 0,
  );
  const decided = rules.decisions.length > 0 ? new Decided(links, standing) : undefined;
  decided?.apply(rules.decisions.filter(({ decision }) => !decision.model));
  addGlossary(links, standing, decided);
  approveGlossary(links);
  protectBarredPhrases(links, standing);
  decided?.applyModels(rules.decisions.filter((read) => read.decision.model && !yieldsToAlways(read, job, rules)));
  for (const [offer, spans] of decided?.further ?? []) links.place(offer, spans);

  const passing = standing.filter(({ score }) => roundScore(score) >= minScore).sort((a, b) => b.score - a.score);
  if (wantsEveryMention(job)) {
    for (const meaning of passing) {
      if (meaning.probability >= LEAST_PROBABILITY) addConcept(links, [meaning], meaning.score);
    }
  } else {
    // HITS 3.7 pools the anchors of a concept: it has the best of their scores, and is linked once.
    const pools = groupBy(standing, ({ concept }) => concept.id);
    for (const { concept, score } of passing) {
      const pool = pools.get(concept.id);
      if (pool) addConcept(links, pool, score);
      pools.delete(concept.id);
    }
  }
  applyAlways(links, rules);
  return countUnreviewed(links);
}

function addGlossary(links: Links, standing: RankedMeaning[], decided: Decided | undefined): void {
  const { job } = links;
  if (job.glossary.length === 0) return;
  const names = new LongerNames(readMentions(links, standing));
  for (const entry of job.glossary) {
    const offer = links.offerOf(entry);
    const spans = glossaryPlaces(job, entry, names);
    links.refuse(entry, offer ? placeGlossaryEntry(links, offer, spans, decided) : "target");
    // A glossary's phrase means nothing else, wherever it stands.
    for (const span of spans) links.space.take(span);
  }
}

function placeGlossaryEntry(links: Links, offer: Offer, spans: TokenSpan[], decided?: Decided): Refusal | undefined {
  if (spans.some((span) => decided?.overrules(span, offer))) return "overruled";
  const bar = links.bars.ofConcept(offer.concept, offer.reading.concept.title);
  if (bar === "everywhere") noteRejection(links, offer, spans);
  return bar ?? links.place(offer, spans);
}

/** Keeps barred phrases whole, or "York" would be linked inside a barred "New York". */
function protectBarredPhrases(links: Links, standing: RankedMeaning[]): void {
  const { job, bars, space } = links;
  for (const span of bars.neverLink?.find(job) ?? []) space.forbid(span);
  const protect = (anchor: Anchor): void => {
    for (const span of links.mentionsOf(anchor)) space.keepWhole(span);
  };
  const namesSubject = ({ record }: Anchor): boolean =>
    keyphraseness(record) >= LEAST_BARRING_FIT && record.candidates[0]?.concept === bars.subject;
  if (bars.subject >= 0) for (const anchor of job.anchors) if (anchor && namesSubject(anchor)) protect(anchor);
  if (!bars.neverLink && !job.options.decisions) return;
  for (const meaning of standing) {
    const bar = meaning.fit >= LEAST_BARRING_FIT && bars.ofMeaning(meaning);
    if (bar === "neverLink" || bar === "rejected" || bar === "everywhere") protect(meaning.anchor);
  }
}

/** The meanings that may carry a concept's link: those that fit about as well as its best, earliest first. */
function goodMeanings(pool: RankedMeaning[]): RankedMeaning[] {
  if (pool.length === 1) return pool;
  const good = GOOD_SHARE * pool.reduce((best, { fit }) => Math.max(best, fit), 0);
  const firstMention = ({ anchor }: RankedMeaning): number => anchor.mentions[0] ?? Number.MAX_SAFE_INTEGER;
  return pool.filter(({ fit }) => fit >= good).sort((a, b) => firstMention(a) - firstMention(b));
}

/** Links a concept at its first good mention, or else at a short form. */
function addConcept(links: Links, pool: RankedMeaning[], score: number): void {
  const { bars } = links;
  const { concept } = pool[0];
  const probability = pool.reduce((best, meaning) => Math.max(best, meaning.probability), 0);
  const reading = links.read(concept, { score, probability });
  const offers: (Offer & { anchor: Anchor })[] = [];
  for (const meaning of goodMeanings(pool)) {
    const { anchor } = meaning;
    const bar = bars.ofMeaning(meaning) ?? (bars.overruled.has(anchor) ? "overruled" : undefined);
    if (bar === "everywhere" && reading) noteRejection(links, { concept, reading }, links.mentionsOf(anchor));
    if (bar || !reading) links.refuse(meaning, bar ?? "target");
    else if (links.isFamiliar(concept)) {
      links.refuse(meaning, "familiar");
      // Or "York" would take the place of "New York".
      for (const span of links.mentionsOf(anchor)) links.space.forbid(span);
    } else {
      const offer = { reading, concept, meaning, anchor };
      links.refuse(meaning, links.place(offer, links.mentionsOf(anchor), anchor.record));
      if (anchor.shortForms.length > 0) offers.push(offer);
    }
  }
  for (const offer of offers) links.place(offer, offer.anchor.shortForms);
}

/** Says where a rejection everywhere barred a link in this document, so that a reviewer can take it back there. */
function noteRejection({ bars, space, selection }: Links, { concept, reading }: Offer, spans: TokenSpan[]): void {
  const decision = bars.rejectionOf(concept, reading.concept.title);
  if (!decision || selection.decisions.some((outcome) => outcome.decision === decision)) return;
  const free = spans.find((span) => space.freeSpan(span));
  if (free) selection.decisions.push({ decision, ...space.freeSpan(free) });
}
