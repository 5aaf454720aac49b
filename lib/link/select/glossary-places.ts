import { KIND } from "../../text/characters.ts";
import { endsKoreanWord } from "../../text/hangul.ts";
import { caseOf, hasCapital, LETTER_CASE } from "../../text/letter-case.ts";
import { kindOf, type Tokens } from "../../text/tokens.ts";
import { type Anchored, type Request, type TokenSpan, tokensOf } from "../job.ts";
import { isUnspaced } from "../reader/unspaced-words.ts";
import type { LongerNames } from "./longer-names.ts";
import { isWholeWord } from "./whole-words.ts";

/**
 * Whether a phrase is only a piece of the longer one that holds it, as in "New Mexico", 東京都, インドネシア and 한국어.
 * In "green tea", 日本の歴史 and 京都大学 it is still a word of its own.
 */
function isPieceOf(tokens: Tokens, [first, last]: TokenSpan, [start, end]: TokenSpan): boolean {
  const bindsAt = (inside: number, outside: number, rest: number): boolean => {
    if (rest <= 0) return false;
    const kind = kindOf(tokens, outside);
    return kind === KIND.han ? rest === 1 : kind === KIND.katakana && kindOf(tokens, inside) === kind;
  };
  return (
    (hasCapital(tokens, start) && caseOf(tokens, end) !== LETTER_CASE.lower && !isUnspaced(tokens, end)) ||
    bindsAt(first, first - 1, first - start) ||
    bindsAt(last, last + 1, end - last) ||
    (end > last && !endsKoreanWord(tokens, last))
  );
}

/**
 * The mentions of a glossary's phrase that may carry its link, best first. The phrase's own spelling counts most. Then
 * a mention that stands alone, as a decision's must, comes before one that is a word of a longer term.
 */
export function glossaryPlaces(
  request: Request,
  { spans, speltAlike, concept }: Anchored["glossary"][number],
  names: LongerNames,
): TokenSpan[] {
  // A given mention is whole because it was given.
  if (request.document.mentions) return spans;
  const tokens = tokensOf(request);
  const places = spans.flatMap((span, place) => {
    // "Barack Obama" is no other name than "Obama".
    const others = names.splitBy(span).filter(({ meaning }) => meaning.concept.id !== concept?.id);
    if (!isWholeWord(request, span) || others.some((name) => isPieceOf(tokens, span, name.span))) return [];
    return { span, doubt: (place < speltAlike ? 0 : 2) + (others.length === 0 ? 0 : 1) };
  });
  return places.sort((a, b) => a.doubt - b.doubt).map(({ span }) => span);
}
