import type { Manifest } from "../../index/manifest.ts";
import { CONCEPT_KIND, keyphraseness, ORIGIN, priorOf } from "../../index/records.ts";
import type { ClueWeights } from "../../learn/clues.ts";
import { logOddsOf } from "../../learn/odds.ts";
import { KIND } from "../../text/characters.ts";
import { formKey } from "../../text/hash.ts";
import { caseOf, LETTER_CASE } from "../../text/letter-case.ts";
import { spellingOf } from "../../text/spelling.ts";
import { kindOf, SHAPE, type Tokens } from "../../text/tokens.ts";
import { countBits, FeatureTable, ratio } from "../feature-table.ts";
import type { Anchored, Shortlisted } from "../job.ts";
import { chanceOf, linksInCase, shortlisted } from "../meanings.ts";
import type { AnchorUse } from "./mentions.ts";
import type { Outline } from "./outline.ts";
import { priorNeeded } from "./tiers.ts";
import { scoreWording } from "./wording.ts";

/** Candidates below this prior, or past this many, are not worth a row. */
const LEAST_PRIOR = 0.015;
const MOST_CANDIDATES = 6;
/** The filter's trees correct this feature. */
export const FIRST_GUESS = "first-guess";
export const WORDING = "wording";
export const FREE_MENTIONS = "free-mentions";

/**
 * How firmly a neighbour holds on to the anchor: 4 for a run of katakana, 3 for any other run, 2 for a name going on,
 * 1 for any other word, 0 for punctuation and -1 for the line's end.
 */
function bond(tokens: Tokens, inside: number, outside: number): number {
  const kind = kindOf(tokens, outside);
  if (kind >= KIND.punctuation) return KIND.punctuation - kind;
  const isTouching = (tokens.shapes[Math.max(inside, outside)] & SHAPE.afterSpace) === 0;
  // The spotter has made sure that Hangul touching an anchor is a particle.
  if (kind === KIND.hangul) return 1;
  if (isTouching && kind === kindOf(tokens, inside)) return kind === KIND.katakana ? 4 : 3;
  return caseOf(tokens, outside) === LETTER_CASE.capital ? 2 : 1;
}

function describeAnchor(row: FeatureTable, use: AnchorUse, outline: Outline, wording: number, articles: number): void {
  const { tokens, overlaps, lines, titleWords, hasCase } = outline;
  const { anchor, lead, first, last } = use;
  const { record } = anchor;
  const strength = keyphraseness(record);
  const letterCase = hasCase ? caseOf(tokens, first) : LETTER_CASE.unknown;
  const isLower = letterCase === LETTER_CASE.lower;
  const caseMentions = isLower ? record.lowerMentions : letterCase ? record.capitalMentions : record.mentions;
  const caseLinks = isLower ? record.lowerLinks : letterCase ? record.capitalLinks : record.links;
  const line = lines.numbers[first];
  let inTitle = 0;
  let capitals = 0;
  for (let token = first; token <= last; token++) {
    if (titleWords.includes(tokens.lowHashes[token])) inTitle++;
    if (tokens.shapes[token] & SHAPE.capital) capitals++;
  }
  row.put("keyphraseness", "keyphraseness", strength);
  row.put(
    "case-keyphraseness",
    "keyphraseness in this letter case",
    (caseLinks + 0.5 * strength) / (caseMentions + 0.5),
  );
  row.put(
    "free-keyphraseness",
    "keyphraseness outside longer links",
    keyphraseness({ links: record.links, mentions: record.freeMentions }),
  );
  row.put("phrase-links", "articles that link the phrase", record.links);
  row.put("phrase-share", "share of articles that mention the phrase", ratio(record.mentions, articles));
  row.put(
    "phrase-lower",
    "share of its mentions in lower case",
    ratio(record.lowerMentions, record.lowerMentions + record.capitalMentions),
  );
  row.put(WORDING, "wording in and around it", wording);
  row.put("tokens", "tokens", last - first + 1);
  row.put("characters", "characters", tokens.ends[last] - tokens.starts[first]);
  row.put("script", "script", kindOf(tokens, last) === KIND.hangul ? KIND.han : kindOf(tokens, last));
  row.put("case", "letter case", letterCase + (tokens.shapes[first] & SHAPE.innerCapital ? 1 : 0));
  row.put("capitals", "share of its words with a capital", hasCase ? capitals / (last - first + 1) : -1);
  row.put(
    "lower-here",
    "share of mentions here in lower case",
    hasCase ? ratio(use.lower, use.lower + use.capital) : -1,
  );
  row.put("mentions", "mentions here", anchor.mentions.length);
  row.put(FREE_MENTIONS, "mentions here outside longer anchors", use.free);
  row.put("offset", "tokens before it", first);
  row.put("position", "position", first / tokens.count);
  row.put("spread", "spread", (use.lastToken - use.firstToken) / tokens.count);
  row.put("outer", "longer anchor around it", overlaps.outer[lead]);
  row.put("inner", "shorter anchor inside it", overlaps.inner[lead]);
  row.put("crossing", "anchor across its edge", overlaps.crossing[lead]);
  row.put("bond-before", "bond with the word before", bond(tokens, first, first - 1));
  row.put("bond-after", "bond with the word after", bond(tokens, last, last + 1));
  row.put("line-length", "line length", lines.starts[line + 1] - lines.starts[line]);
  row.put("line-offset", "tokens before it in the line", first - lines.starts[line]);
  row.put("in-subject", "share of it in the title", titleWords.length > 0 ? inTitle / (last - first + 1) : -1);
  row.put("document-length", "document length", tokens.count);
  row.put("document-capitals", "document's share of capitals", outline.capitals);
  row.put("richness", "document's mean keyphraseness", outline.richness);
  row.put("borrowed", "borrowed from English", +(record.key !== formKey(tokens, first, last, outline.seed)));
  row.put("candidates", "candidates", record.candidates.length);
  row.put("articles", "articles in this language", articles);
}

function describeCandidate(
  row: FeatureTable,
  use: AnchorUse,
  entry: Shortlisted,
  wording: number,
  outline: Outline,
  articles: number,
): void {
  const { candidate, prior } = entry;
  const { text, tokens, hasCase } = outline;
  const { count, origins, spelling, qualifier } = candidate;
  const letterCase = hasCase ? caseOf(tokens, use.first) : LETTER_CASE.unknown;
  const chance = chanceOf(entry);
  row.put(FIRST_GUESS, "log-odds from its counts and wording", logOddsOf(Math.min(0.97, chance)) + wording);
  row.put("prior", "prior", prior);
  row.put("chance", "keyphraseness × prior", chance);
  row.put("count", "links from the phrase to the concept", count);
  row.put(
    "case-fit",
    "share of those in this letter case",
    letterCase ? ratio(linksInCase(candidate, letterCase), count) : -1,
  );
  row.put("usual-phrase", "share of the concept's links that use the phrase", ratio(count, candidate.inLinks));
  row.put("titled", "phrase is its title", origins & ORIGIN.title ? 2 : +((origins & ORIGIN.redirect) !== 0));
  row.put(
    "variant",
    "phrase is a variant of its title",
    origins & ORIGIN.inflection ? 2 : +((origins & (ORIGIN.shortTitle | ORIGIN.disambiguation)) !== 0),
  );
  row.put(
    "spelt",
    "spelt as in its title",
    spelling && hasCase ? +(spelling === spellingOf(text, tokens.starts[use.first], tokens.ends[use.last])) : -1,
  );
  row.put(
    "qualifier",
    "nearness of its title's qualifier",
    qualifier ? outline.words.nearness(qualifier, use.first, use.last) : -1,
  );
  row.put("proper-name", "title is a proper name", +((origins & ORIGIN.properName) !== 0));
  row.put("in-links", "share of articles that link the concept", ratio(candidate.inLinks, articles));
  row.put("languages", "languages with an article", origins & ORIGIN.unlisted ? 0 : countBits(candidate.languages));
  row.put("date", "date", +(candidate.kind === CONCEPT_KIND.date));
}

function shortlistCandidates({ uses }: Outline, leastChance: number): Shortlisted[] {
  const shortlist: Shortlisted[] = [];
  for (const { anchor } of uses) {
    const { record } = anchor;
    const leastPrior = Math.max(LEAST_PRIOR, anchor.isGiven ? 0 : priorNeeded(record, leastChance));
    for (let place = 0; leastPrior <= 1 && place < Math.min(MOST_CANDIDATES, record.candidates.length); place++) {
      const candidate = record.candidates[place];
      const prior = priorOf(record, candidate);
      if (prior < leastPrior) break;
      if (candidate.kind <= CONCEPT_KIND.date) shortlist.push(shortlisted(anchor, candidate, prior));
    }
  }
  return shortlist;
}

/** Every candidate whose keyphraseness × prior reaches `leastChance`, with the features that need no concept record. */
export function describeCandidates(
  job: Anchored,
  outline: Outline,
  wordingWeights: ClueWeights,
  manifest: Manifest,
  leastChance: number,
): { shortlist: Shortlisted[]; table: FeatureTable } {
  const shortlist = shortlistCandidates(outline, leastChance);
  const table = new FeatureTable(shortlist.length);
  const { articles } = manifest.languages[job.language];
  let next = 0;
  for (const use of outline.uses) {
    if (next === shortlist.length || shortlist[next].anchor !== use.anchor) continue;
    const wording = scoreWording(outline, use, wordingWeights);
    describeAnchor(table, use, outline, wording, articles);
    const anchorColumns = table.column;
    do {
      if (table.column === 0) table.repeat(anchorColumns);
      describeCandidate(table, use, shortlist[next], wording, outline, manifest.counts.articles);
      shortlist[next++].row = table.endRow();
    } while (next < shortlist.length && shortlist[next].anchor === use.anchor);
  }
  return { shortlist, table };
}
