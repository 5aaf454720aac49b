import type { Manifest } from "../../index/manifest.ts";
import { keyphraseness, ORIGIN, SHORT_NAME, shareOfFame } from "../../index/records.ts";
import { type ClueWeights, sumWeights } from "../../learn/clues.ts";
import { logOddsOf } from "../../learn/odds.ts";
import { shortLived } from "../../slab.ts";
import { caseOf } from "../../text/letter-case.ts";
import { isSpeltAs } from "../../text/spelling.ts";
import { type Context, meanSimilarity, type Support, shareOfLinksTo, shareOfSimilar } from "../context.ts";
import { countBits, FeatureTable, ratio } from "../feature-table.ts";
import { type Filtered, type Meaning, tokensOf } from "../job.ts";
import { endOfAnchor, linksInCase } from "../meanings.ts";
import { type Company, companyOf } from "./company.ts";
import { MEANING_CLUES, writeMeaningClues } from "./wording.ts";

/** The trees correct this feature. */
export const PRIOR_GUESS = "prior-guess";

/** The prior, drawn towards a half where few links stand behind it. */
export function priorLogOdds({ prior, anchor }: Meaning): number {
  const links = anchor.record.total + 1;
  return logOddsOf(Math.max(0.005, (prior * links) / (links + 0.2)));
}

const PLAIN = { prior: 0.95, links: 3 };

/** The only meaning of a phrase that editors agree on. Context would not move it, so it keeps its prior. */
export function isPlain(meanings: Meaning[], place: number): boolean {
  const { anchor, prior } = meanings[place];
  const isAlone = (place === 0 || meanings[place - 1].anchor !== anchor) && endOfAnchor(meanings, place) === place + 1;
  return isAlone && prior >= PLAIN.prior && anchor.record.total >= PLAIN.links;
}

/** Sums over the meanings of one anchor, so that each can be given as its share. */
interface Rivals {
  linksInCase: number;
  inLinks: number;
  squares: number;
  closest: number;
  directLinks: number;
}

function directLinksOf(support: Support, context: Context): number {
  return support.linkedFrom + Math.max(0, shareOfLinksTo(support, context));
}

function sumRivals(meanings: Meaning[], context: Context, start: number, end: number, letterCase: number): Rivals {
  const rivals = { linksInCase: 0, inLinks: 0, squares: 0, closest: 0, directLinks: 0 };
  for (let place = start; place < end; place++) {
    const support = context.supports[place];
    rivals.linksInCase += linksInCase(meanings[place].candidate, letterCase);
    rivals.inLinks += meanings[place].candidate.inLinks;
    rivals.squares += Math.max(0, shareOfSimilar(support, context));
    rivals.closest = Math.max(rivals.closest, support.closest);
    rivals.directLinks += directLinksOf(support, context);
  }
  return rivals;
}

function describeCandidate(
  row: FeatureTable,
  meaning: Meaning,
  rivals: Rivals,
  letterCase: number,
  articles: number,
): void {
  const { anchor, candidate, concept, prior } = meaning;
  const { count, origins, inLinks } = candidate;
  row.put("prior", "prior", prior);
  row.put(
    "case-prior",
    "prior in this letter case",
    letterCase ? (linksInCase(candidate, letterCase) + prior) / (rivals.linksInCase + 1) : -1,
  );
  row.put("count", "links from the phrase to the concept", count);
  row.put("usual-phrase", "share of the concept's links that use the phrase", ratio(count, inLinks));
  row.put("titled", "phrase is its title", origins & ORIGIN.title ? 2 : +((origins & ORIGIN.redirect) !== 0));
  row.put(
    "short-name",
    "phrase is a short name of it",
    origins & ORIGIN.shortTitle ? 2 : +((origins & SHORT_NAME) !== 0),
  );
  row.put("fame", "its fame among those with the short name", shareOfFame(anchor.record, candidate));
  row.put("in-links", "share of articles that link the concept", ratio(inLinks, articles));
  row.put("in-links-share", "its share of the candidates' in-links", ratio(inLinks, rivals.inLinks));
  row.put("languages", "languages with an article", origins & ORIGIN.unlisted ? 0 : countBits(candidate.languages));
  row.put("shape", "shape of its English title", concept.profile.shape);
}

function describeSupport(row: FeatureTable, support: Support, context: Context, rivals: Rivals): void {
  const similar = shareOfSimilar(support, context);
  const direct = directLinksOf(support, context);
  row.put("similar", "share of similar articles that link it", similar);
  row.put("similar-share", "its share of the candidates' similar articles", ratio(similar, rivals.squares));
  row.put("similarity", "similarity of the articles that link it", meanSimilarity(support));
  row.put("closest", "similarity of the closest article that links it", support.closest);
  row.put("behind", "how far that is behind the best candidate's", rivals.closest - support.closest);
  row.put("direct", "links between it and the other concepts", direct);
  row.put("direct-share", "its share of the candidates' links with them", ratio(direct, rivals.directLinks));
}

/** A row for each of the job's meanings that is not plain, in order: what speaks for it against the other meanings of its anchor, and against none. */
export function describeMeanings(
  job: Filtered,
  context: Context,
  wording: ClueWeights,
  manifest: Manifest,
  { finder, byConcept, byPhrase, bySort }: Company = companyOf(job, context),
): FeatureTable {
  const { meanings, mentions, document } = job;
  const tokens = tokensOf(job);
  const clues = shortLived.integers(MEANING_CLUES);
  const table = new FeatureTable(meanings.length);
  for (let start = 0, end = 0; start < meanings.length; start = end) {
    end = endOfAnchor(meanings, start);
    if (isPlain(meanings, start)) continue;
    const { anchor } = meanings[start];
    const { record } = anchor;
    const first = mentions.first[anchor.mentions[0]];
    const last = mentions.last[anchor.mentions[0]];
    const letterCase = caseOf(tokens, first);
    const rivals = sumRivals(meanings, context, start, end, letterCase);
    for (let place = start; place < end; place++) {
      const meaning = meanings[place];
      const { candidate, concept } = meaning;
      writeMeaningClues(job, tokens, meaning, clues);
      const around = sumWeights(wording, clues);
      const sameConcept = byConcept[place];
      table.put(PRIOR_GUESS, "log-odds from its prior and the words around it", priorLogOdds(meaning) + around);
      table.put("wording", "words around it", around);
      table.put("phrase-links", "links from the phrase", record.total);
      table.put("keyphraseness", "keyphraseness", keyphraseness(record));
      table.put("candidates", "candidates", record.candidates.length + record.shortNames.length);
      table.put("tokens", "tokens", last - first + 1);
      table.put("case", "letter case", letterCase);
      table.put("spelt", "spelt as in its title", isSpeltAs(candidate.spelling, document.text, tokens, first, last));
      table.put(
        "qualifier",
        "nearness of its title's qualifier",
        candidate.qualifier ? finder.nearness(candidate.qualifier, first, last) : -1,
      );
      table.put("other-anchors", "other anchors of the concept", sameConcept - byPhrase[place]);
      table.put("same-kind", "other concepts of its kind", concept.profile.sort ? bySort[place] - sameConcept : -1);
      describeCandidate(table, meaning, rivals, letterCase, manifest.counts.articles);
      describeSupport(table, context.supports[place], context, rivals);
      table.endRow();
    }
  }
  return table;
}
