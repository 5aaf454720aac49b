import { sourceSpan } from "../../documents/offsets.ts";
import { placeOf } from "../../index/id-sets.ts";
import type { ConceptRecord } from "../../index/records.ts";
import { KIND } from "../../text/characters.ts";
import { caseOf, LETTER_CASE } from "../../text/letter-case.ts";
import { kindOf, type Tokens } from "../../text/tokens.ts";
import { type Anchor, type Anchored, type Meaning, type SettledMeaning, tokensOf } from "../job.ts";
import { linksInCase } from "../meanings.ts";
import { inLinkRelatedness, sharedInLinks } from "../relatedness.ts";

/** The neighbours of a mention are those this many mentions away or fewer. */
const REACH = 10;
/** What a neighbour in another paragraph counts for. One this many tokens away counts for little in any case. */
const OTHER_PARAGRAPH = 0.25;
const FAR = 100;
/** Only a phrase's first mentions are searched, so that a long document costs no more for each. */
const MOST_MENTIONS = 8;

function edgeOfLine(tokens: Tokens, from: number, step: number): number {
  let token = from;
  while (Math.abs(token - from) < FAR && kindOf(tokens, token + step) !== KIND.lineBreak) token += step;
  return token;
}

function relatedness(a: ConceptRecord, b: ConceptRecord, articles: number): number {
  const direct = +(placeOf(a.outLinks, b.id) >= 0) + +(placeOf(b.outLinks, a.id) >= 0);
  return direct / 2 + inLinkRelatedness(a.inLinkCount, b.inLinkCount, sharedInLinks(a, b) ?? 0, articles);
}

/** The share of a meaning's links that are written in a mention's letter case. */
function caseFit({ candidate }: Meaning, tokens: Tokens, token: number): number {
  const letterCase = caseOf(tokens, token);
  if (letterCase === LETTER_CASE.unknown) return 0;
  return (linksInCase(candidate, letterCase) + 0.5) / (candidate.count + 1);
}

/** How a style lets one phrase mean two things in a document. */
export interface SecondMeanings<Kind extends Meaning> {
  /** Whether a meaning that lost its anchor may yet have some of its mentions. */
  isRival(meaning: Kind): boolean;
  /** How much a meaning that won counts as a neighbour. */
  weightOf(meaning: Kind): number;
  /** The `open` mentions that the rival takes. `leadAt` says how much better one suits it than the winner. */
  claim(rival: Kind, winner: Kind, open: number[], leadAt: (mention: number) => number): number[];
}

/** "Mercury" can be the planet here, and the god further on. Gives rivals the mentions that they claim, as anchors of their own. */
export function addSecondMeanings<Kind extends SettledMeaning>(
  job: Anchored & { meanings: Kind[] },
  style: SecondMeanings<Kind>,
  articles: number,
): void {
  const rivals = job.meanings.filter((meaning) => meaning.lostAt && style.isRival(meaning));
  if (rivals.length === 0) return;
  const tokens = tokensOf(job);
  const { first, last, anchor: numbers } = job.mentions;
  const winners = new Map<Anchor | undefined, Kind>();
  for (const meaning of job.meanings) if (!meaning.lostAt) winners.set(meaning.anchor, meaning);
  const isLinkable = (mention: number): boolean =>
    sourceSpan(job.document, tokens.starts[first[mention]], tokens.ends[last[mention]]) !== undefined;

  function leadOf(rival: Kind, winner: Kind, mention: number): number {
    const start = edgeOfLine(tokens, first[mention], -1);
    const end = edgeOfLine(tokens, first[mention], 1);
    let lead = caseFit(rival, tokens, first[mention]) - caseFit(winner, tokens, first[mention]);
    for (let other = Math.max(0, mention - REACH); other <= Math.min(first.length - 1, mention + REACH); other++) {
      const neighbour = winners.get(job.anchors[numbers[other]]);
      const weight = neighbour && neighbour.anchor.record !== winner.anchor.record ? style.weightOf(neighbour) : 0;
      if (!neighbour || weight === 0) continue;
      const gain =
        relatedness(rival.concept, neighbour.concept, articles) -
        relatedness(winner.concept, neighbour.concept, articles);
      const share = first[other] < start || first[other] > end ? OTHER_PARAGRAPH : 1;
      lead += (share * weight * gain) / (1 + Math.abs(first[other] - first[mention]) / 8);
    }
    return lead;
  }

  for (const rival of rivals.sort((a, b) => b.probability - a.probability)) {
    const winner = winners.get(rival.anchor);
    if (!winner || winner.lostAt) continue;
    const { anchor } = winner;
    const open = anchor.mentions.slice(0, MOST_MENTIONS).filter(isLinkable);
    const own = style.claim(rival, winner, open, (mention) => leadOf(rival, winner, mention));
    if (own.length === 0) continue;
    const left = anchor.mentions.filter((mention) => !own.includes(mention));
    rival.lostAt = undefined;
    if (left.length === 0) {
      rival.anchor = anchor;
      winner.lostAt = "disambiguate";
    } else {
      rival.anchor = { ...anchor, mentions: own, shortForms: [] };
      winner.anchor = { ...anchor, mentions: left };
    }
  }
}
