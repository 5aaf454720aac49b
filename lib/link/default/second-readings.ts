import { sourceSpan } from "../../documents/offsets.ts";
import { placeOf } from "../../index/id-sets.ts";
import type { ConceptRecord } from "../../index/records.ts";
import { caseOf, LETTER_CASE, type Tokens } from "../../text/tokens.ts";
import { type Anchor, type Choice, type Filtered, tokensOf } from "../job.ts";
import { inLinkRelatedness, sharedInLinks } from "../relatedness.ts";
import { TAIL_CEILING } from "./tiers.ts";

/** A reading that lost with at least this score may have a mention of its own. */
const LEAST_SCORE = 0.02;
/** What is left of its score where no mention's surroundings speak for it. */
const UNSUPPORTED = 0.5;
const LEAST_LEAD = 0.1;
const MOST_MENTIONS = 8;
/** The neighbours of a mention: those this many mentions away or fewer that score above the tail. */
const REACH = 10;

function relatedness(a: ConceptRecord, b: ConceptRecord, articles: number): number {
  const direct = +(placeOf(a.outLinks, b.id) >= 0) + +(placeOf(b.outLinks, a.id) >= 0);
  return direct / 2 + inLinkRelatedness(a.inLinkCount, b.inLinkCount, sharedInLinks(a, b) ?? 0, articles);
}

/** The share of a reading's links that are written in a mention's letter case. */
function caseFit({ candidate: { count, lowerCount } }: Choice, tokens: Tokens, token: number): number {
  const letterCase = caseOf(tokens, token);
  if (letterCase === LETTER_CASE.unknown) return 0;
  return ((letterCase === LETTER_CASE.lower ? lowerCount : count - lowerCount) + 0.5) / (count + 1);
}

/** How much better one mention's case and neighbours suit `reading` than `winner`. */
function preference(
  job: Filtered,
  winners: Map<Anchor, Choice>,
  [reading, winner]: Choice[],
  mention: number,
  articles: number,
): number {
  const { first, anchor } = job.mentions;
  const tokens = tokensOf(job);
  let lead = caseFit(reading, tokens, first[mention]) - caseFit(winner, tokens, first[mention]);
  for (let other = Math.max(0, mention - REACH); other <= Math.min(first.length - 1, mention + REACH); other++) {
    const neighbour = winners.get(job.anchors[anchor[other]] as Anchor);
    if (!neighbour || neighbour === winner || neighbour.score <= TAIL_CEILING) continue;
    const gain =
      relatedness(reading.concept, neighbour.concept, articles) -
      relatedness(winner.concept, neighbour.concept, articles);
    lead += (neighbour.score * gain) / (1 + Math.abs(first[other] - first[mention]) / 8);
  }
  return lead;
}

/**
 * One phrase can mean two things in a document: "Mercury" the planet here, and the metal further on. A strong reading
 * that lost its anchor takes the one mention that suits it best, as an anchor of its own.
 */
export function addSecondReadings(job: Filtered, articles: number): void {
  const losers = job.choices.filter(
    ({ lostAt, score, anchor }) => lostAt && score >= LEAST_SCORE && anchor.mentions.length > 1,
  );
  if (losers.length === 0) return;
  const winners = new Map<Anchor, Choice>();
  for (const choice of job.choices) if (!choice.lostAt) winners.set(choice.anchor, choice);
  const { starts, ends } = tokensOf(job);
  const isLinkable = (mention: number): boolean =>
    sourceSpan(job.document, starts[job.mentions.first[mention]], ends[job.mentions.last[mention]]) !== undefined;
  for (const reading of losers.sort((a, b) => b.score - a.score)) {
    const { record, mentions } = reading.anchor;
    const winner = winners.get(reading.anchor) as Choice;
    const open = mentions.slice(0, MOST_MENTIONS).filter(isLinkable);
    if (open.length < 2 || winner.score < reading.score) continue;
    // A reading far down the ranking, and far behind the winner, is not worth a search for its best mention.
    const leads =
      reading.score <= Math.min(TAIL_CEILING, winner.score / 2)
        ? []
        : open.map((mention) => preference(job, winners, [reading, winner], mention, articles));
    const lead = Math.max(...leads);
    if (lead < LEAST_LEAD) reading.score *= UNSUPPORTED;
    const mention = open[lead < LEAST_LEAD ? 1 : leads.indexOf(lead)];
    reading.anchor = { record, mentions: mentions.splice(mentions.indexOf(mention), 1), free: 1 };
    reading.lostAt = undefined;
  }
}
