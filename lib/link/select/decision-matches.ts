import type { Decision } from "../../decisions/decision.ts";
import { CLEAR_LEAD, LEAST_LIKENESS, Sentence } from "../../decisions/sentence.ts";
import type { TokenSpan } from "../job.ts";
import { type Compared, mentionsOfPhrase, type PhraseMentions, type Text } from "./phrase-mentions.ts";
import { isWholeWord } from "./whole-words.ts";

/** The mentions that a decision is about, likeliest first. */
export interface Match {
  spans: TokenSpan[];
  /** How much their sentence is like the quoted one, from 0 to 1. It is 0 for a decision that quotes none. */
  likeness: number;
  isEdited: boolean;
}

const NO_MATCH: Match = { spans: [], likeness: 0, isEdited: true };

/** A site generator curls the apostrophes that its author typed straight. */
export const plainSpelling = (phrase: string): string => phrase.normalize("NFKC").replace(/[‘’]/g, "'");

/** Those of a phrase's mentions that are spelt as it is, and are no piece of another word. */
export function mentionsSpelt(text: Text, phrase: string, mentions = mentionsOfPhrase(text, phrase).all): TokenSpan[] {
  const spelling = plainSpelling(phrase);
  return mentions
    .filter((mention) => plainSpelling(mention.phrase) === spelling && isWholeWord(text, mention.span))
    .map(({ span }) => span);
}

/** The signs that make another name of a phrase, as in "C#" and "C++". */
const suffixOf = ({ quote }: Sentence): string => /^[#+]*/.exec(quote.after)?.[0] ?? "";

/** "Turkey" is not "turkey", unless one of the two opens its sentence. */
function isSpeltAlike(phrase: string, quoted: Sentence, { mention, sentence }: Compared): boolean {
  const from = quoted.opensWithPhrase === sentence.opensWithPhrase ? 0 : 1;
  return (
    plainSpelling(phrase).slice(from) === plainSpelling(mention.phrase).slice(from) &&
    suffixOf(quoted) === suffixOf(sentence)
  );
}

const matchOf = (found: Compared[]): Match => ({
  spans: found.map(({ mention }) => mention.span),
  likeness: found[0].likeness,
  isEdited: found[0].isEdited,
});

/**
 * The one of several equal sentences that a decision is about: the only one with its neighbours or else, while there
 * are as many as before, the one that has its turn.
 */
function amongEqual(
  [turn, count]: [number, number],
  lookalike: number,
  mentions: PhraseMentions,
  alike: Compared[],
): Match {
  const equal = alike.find(({ likeness }) => likeness === 1);
  const withNeighbours = alike.filter(({ score }) => score === 1);
  if (withNeighbours.length === 1 && lookalike < 1) return matchOf(withNeighbours);
  const twins = equal ? mentions.twinsOf(equal.sentence) : [];
  if (equal && twins.length === count) return matchOf([{ ...equal, ...twins[turn - 1] }]);
  const sinceEdited = alike.filter(({ likeness }) => likeness >= Math.max(LEAST_LIKENESS, lookalike + CLEAR_LEAD));
  if (sinceEdited.length !== count || twins.length > count) return NO_MATCH;
  return matchOf([sinceEdited.sort((a, b) => a.mention.start - b.mention.start)[turn - 1]]);
}

/** The mention in a decision's own sentence, wherever that now stands. In doubt there is none. */
export function matchInSentence(text: Text, decision: Decision): Match {
  const { phrase, before = "", after = "", repeat, lookalike = 0 } = decision;
  const mentions = mentionsOfPhrase(text, phrase);
  const unchanged = lookalike < 1 && mentions.unchanged({ before, after });
  if (unchanged && unchanged.phrase === phrase) return { spans: [unchanged.span], likeness: 1, isEdited: false };
  const quoted = new Sentence({ before, after });
  const alike = mentions
    .like(quoted)
    .filter(
      (found) => isSpeltAlike(phrase, quoted, found) && (!found.isEdited || isWholeWord(text, found.mention.span)),
    );
  if (repeat) return amongEqual(repeat, lookalike, mentions, alike);
  const [best, second] = alike.sort((a, b) => b.likeness - a.likeness);
  if (!best) return NO_MATCH;
  // No other sentence was equal, so one that is now is the decision's own, or a copy of it.
  if (best.likeness === 1 || (!best.isEdited && lookalike < best.likeness)) {
    return matchOf(alike.filter(({ likeness, score }) => likeness === best.likeness && score === best.score));
  }
  const least = Math.max(LEAST_LIKENESS, lookalike + CLEAR_LEAD, (second?.likeness ?? 0) + CLEAR_LEAD);
  return best.likeness >= least ? matchOf([best]) : NO_MATCH;
}
