import { KIND } from "../../text/characters.ts";
import { touches } from "../../text/gaps.ts";
import { endsKoreanNoun, startsKoreanWord } from "../../text/hangul.ts";
import { kindOf, type Tokens } from "../../text/tokens.ts";
import { type TokenSpan, tokensOf } from "../job.ts";
import type { Text } from "./phrase-mentions.ts";

/** In characters. Nothing parts the words of a compound in katakana, and a shorter piece is mostly there by chance. */
const SHORTEST_KATAKANA_PART = 3;

/** What follows a phrase and makes another word of it, as in "C++", "C#" and "won't". */
const GOES_ON = /[+#](?!\w)|(?<=n)['’]t\b/iy;

/** How many katakana run on from a token in the direction of `step`, counted until they are enough for a word. */
function katakanaBeyond(tokens: Tokens, edge: number, step: number): number {
  let length = 0;
  for (let at = edge; kindOf(tokens, at) === KIND.katakana && length < SHORTEST_KATAKANA_PART; at += step, length++) {
    if (kindOf(tokens, at + step) !== KIND.katakana || !touches(tokens, Math.max(at, at + step))) break;
  }
  return length;
}

/** Whether a mention is only there by chance in a run of katakana, as タイ is in タイプ. */
export function cutsKatakana(tokens: Tokens, [first, last]: TokenSpan): boolean {
  return [katakanaBeyond(tokens, first, -1), katakanaBeyond(tokens, last, 1)].some(
    (rest) => rest > 0 && Math.min(rest, last - first + 1) < SHORTEST_KATAKANA_PART,
  );
}

/** Whether a mention is no piece of another word, as far as its letters show. */
export function isWholeWord(text: Text, [first, last]: TokenSpan): boolean {
  const tokens = tokensOf(text);
  GOES_ON.lastIndex = tokens.ends[last];
  return (
    !cutsKatakana(tokens, [first, last]) &&
    (kindOf(tokens, last) !== KIND.word || !GOES_ON.test(text.document.text)) &&
    (kindOf(tokens, first) !== KIND.hangul || startsKoreanWord(tokens, first)) &&
    (kindOf(tokens, last) !== KIND.hangul || endsKoreanNoun(tokens, last))
  );
}
