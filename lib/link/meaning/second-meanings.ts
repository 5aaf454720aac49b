import { sourceSpan } from "../../documents/offsets.ts";
import { placeOf } from "../../index/id-sets.ts";
import type { ConceptRecord } from "../../index/records.ts";
import { KIND } from "../../text/characters.ts";
import { caseOf, LETTER_CASE } from "../../text/letter-case.ts";
import { kindOf, type Tokens } from "../../text/tokens.ts";
import { type Anchor, type Anchored, type Meaning, type SettledMeaning, tokensOf } from "../job.ts";
import { linksInCase } from "../meanings.ts";
import { inLinkRelatedness, sharedInLinks } from "../relatedness.ts";

/**
 * The least probability of a rival, the lead that it needs at a mention, and the least fit of a neighbour that counts.
 * The lead is far above the noise, since most documents keep to one meaning of a name.
 */
export const SECOND_MEANING = { probability: 0.05, lead: 0.8, neighbour: 0.5 };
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

/**
 * "Mercury" can be the planet here, and the god further on. A meaning that lost its anchor gets the mentions that suit
 * it far better than the winner, as an anchor of its own. With `mayGuess`, one that no mention suits gets the second.
 * Gives each rival that got a mention, and unless that was a guess, the winner that it beat there.
 */
export function addSecondMeanings<Kind extends SettledMeaning>(
  job: Anchored & { meanings: Kind[] },
  articles: number,
  mayGuess = false,
): [rival: Kind, beaten?: Kind][] {
  const pairs: [Kind, Kind?][] = [];
  const rivals = job.meanings.filter(
    ({ lostAt, probability, anchor }) =>
      lostAt && probability >= SECOND_MEANING.probability && anchor.mentions.length > 1,
  );
  if (rivals.length === 0) return pairs;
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
      if (!neighbour || neighbour.anchor.record === winner.anchor.record || neighbour.fit < SECOND_MEANING.neighbour)
        continue;
      const gain =
        relatedness(rival.concept, neighbour.concept, articles) -
        relatedness(winner.concept, neighbour.concept, articles);
      const share = first[other] < start || first[other] > end ? OTHER_PARAGRAPH : 1;
      lead += (share * neighbour.fit * gain) / (1 + Math.abs(first[other] - first[mention]) / 8);
    }
    return lead;
  }

  for (const rival of rivals.sort((a, b) => b.probability - a.probability)) {
    const winner = winners.get(rival.anchor);
    if (!winner || winner.lostAt) continue;
    const { anchor } = winner;
    const open = anchor.mentions.slice(0, MOST_MENTIONS).filter(isLinkable);
    const suited = open.filter((mention) => leadOf(rival, winner, mention) >= SECOND_MEANING.lead);
    const isGuess = suited.length === 0 && mayGuess;
    const own = isGuess ? open.slice(1, 2) : suited;
    if (own.length === 0) continue;
    const left = anchor.mentions.filter((mention) => !own.includes(mention));
    pairs.push(isGuess ? [rival] : [rival, winner]);
    if (!isGuess) {
      // Whichever has a mention has the chance that the two had together.
      rival.probability += winner.probability;
      winner.probability = left.length > 0 ? rival.probability : 0;
    }
    rival.lostAt = undefined;
    if (left.length === 0) {
      rival.anchor = anchor;
      winner.lostAt = "disambiguate";
    } else {
      rival.anchor = { ...anchor, mentions: own, shortForms: [] };
      winner.anchor = { ...anchor, mentions: left };
    }
  }
  return pairs;
}
