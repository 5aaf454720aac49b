import { LONGEST_FORM } from "../../index/spotter.ts";
import { KIND } from "../../text/characters.ts";
import { isJoined, isMark, isSpaced, touches } from "../../text/gaps.ts";
import { endsKoreanWord, endsWithCopula } from "../../text/hangul.ts";
import { kindOf, type Tokens } from "../../text/tokens.ts";
import { ROLE, type Words } from "../../text/words.ts";
import { CUE, cueOfRole } from "./cues.ts";

export function isUnspaced(tokens: Tokens, token: number): boolean {
  const kind = kindOf(tokens, token);
  return kind >= KIND.han && kind <= KIND.hangul;
}

function cuesAtEdge(tokens: Tokens, words: Words, inside: number, outside: number, otherEnd: number): number {
  const kind = kindOf(tokens, inside);
  const outsideKind = kindOf(tokens, outside);
  const later = Math.max(inside, outside);
  if (kind === KIND.hangul) {
    if (outside < inside) return 0;
    if (!endsKoreanWord(tokens, inside)) return CUE.doubtful;
    if (outsideKind !== kind || !isSpaced(tokens, later)) return 0;
    return CUE.beforeWord | (endsWithCopula(tokens, inside) ? CUE.inflected : 0);
  }
  if (kind === KIND.katakana && isMark(tokens, outside, "=")) return CUE.piece;
  if (outsideKind === kind && isJoined(tokens, later)) {
    // Japanese also puts its dot between the items of a list, which are seldom names in Han.
    if (kind !== KIND.katakana && tokens.folded[tokens.starts[later] - 1] === 0x30fb) return 0;
    return CUE.piece | (outside < inside ? CUE.afterDot : 0);
  }
  if (outsideKind === KIND.katakana && kind === outsideKind && isSpaced(tokens, later)) return CUE.doubtful;
  if (!touches(tokens, later)) return 0;
  if (outsideKind === kind && kind !== KIND.han) {
    // Particles are in hiragana too, so 関ヶ原の戦い may well end before で.
    const mayEnd = kind === KIND.hiragana && (kindOf(tokens, otherEnd) !== kind || words.isLoose(tokens, outside));
    return mayEnd ? CUE.doubtful : CUE.partOfWord;
  }
  return outsideKind === KIND.han && !words.isLoose(tokens, outside)
    ? outside < inside
      ? CUE.afterWord
      : CUE.beforeHan
    : 0;
}

/** The `CUE` bits of a mention that starts or ends in Han, kana or Hangul. */
export function unspacedCuesOf(tokens: Tokens, words: Words, first: number, last: number): number {
  if (first === last || words.endingFrom(tokens, first)?.form.length === last - first + 1) return CUE.namesNothing;
  // 중 세, "three among", is not 중세. A name of two syllables has no space.
  if (
    last === first + 1 &&
    kindOf(tokens, last) === KIND.hangul &&
    kindOf(tokens, first) === KIND.hangul &&
    isSpaced(tokens, last)
  )
    return CUE.partOfWord;
  const role = cueOfRole(words.endingFrom(tokens, last + 1)?.role ?? ROLE.other);
  return cuesAtEdge(tokens, words, first, first - 1, last) | (role || cuesAtEdge(tokens, words, last, last + 1, first));
}

/** Whether a mention is only a part of a run of characters that opens or closes a work's title: 中国 in 《无声的中国》. */
export function isPieceOfTitle(tokens: Tokens, { rules: { titleMarks } }: Words, first: number, last: number): boolean {
  if (!titleMarks) return false;
  let before = first - 1;
  let after = last + 1;
  while (first - before < LONGEST_FORM && isUnspaced(tokens, before)) before--;
  while (after - last < LONGEST_FORM && isUnspaced(tokens, after)) after++;
  const isPart = after - before > last - first + 2;
  return isPart && (isMark(tokens, before, titleMarks[0]) || isMark(tokens, after, titleMarks[1]));
}
