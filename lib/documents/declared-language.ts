const SAMPLE_LENGTH = 2000;

/** How many UTF-16 units the runs of some letters take. */
function lengthOf(text: string, runs: RegExp): number {
  return text.length - text.replace(runs, "").length;
}

const BEYOND_LATIN = /[^\0-\u024f\u2000-\u206f]/;

/** `ja`, `ko` or `zh` when the text is largely in their scripts. */
function eastAsianLanguage(text: string): string | undefined {
  if (!BEYOND_LATIN.test(text)) return undefined;
  const kana = lengthOf(text, /[\p{sc=Hiragana}\p{sc=Katakana}]+/gu);
  const hangul = lengthOf(text, /\p{sc=Hangul}+/gu);
  const all = kana + hangul + lengthOf(text, /\p{sc=Han}+/gu);
  if (all * 5 <= lengthOf(text, /\p{L}+/gu)) return undefined;
  return hangul * 2 > all ? "ko" : kana * 10 > all ? "ja" : "zh";
}

/** About a fifth of English's words in lower case are these, and next to none of another language's. */
const COMMON_ENGLISH =
  /(?<![\p{L}'’])(?:the|and|to|with|from|that|this|for|are|by|it|has|have|at|be|were|not|you)(?!\p{L})/giu;
const LEAST_SHARE_OF_COMMON_ENGLISH = 0.06;
/** Fewer words in lower case than this, as in a headline, contradict nothing. */
const LEAST_WORDS = 2;

const LOWER_CASE_WORD = /(?<!\p{L})\p{Ll}[a-z]*/gu;

function countLowerCaseWords(text: string): number {
  let words = 0;
  for (LOWER_CASE_WORD.lastIndex = 0; LOWER_CASE_WORD.test(text); ) words++;
  return words;
}

/**
 * Page templates say `en` whatever is written in them, so for English the words are checked as well as the script.
 * Where they leave a doubt the language is detected, and the tag only tips a close case.
 */
function couldBeEnglish(text: string): boolean {
  if (BEYOND_LATIN.test(text) && 2 * lengthOf(text, /[a-z]+/gi) < lengthOf(text, /\p{L}+/gu)) return false;
  const words = countLowerCaseWords(text);
  if (words < LEAST_WORDS) return true;
  COMMON_ENGLISH.lastIndex = 0;
  for (let common = 0; common < LEAST_SHARE_OF_COMMON_ENGLISH * words; common++) {
    if (!COMMON_ENGLISH.test(text)) return false;
  }
  return true;
}

/** The language of a tag such as `zh-Hant`, unless the text contradicts it. */
export function believedLanguage(tag: string | undefined, text: string): string | undefined {
  const language = /^[a-z]{2}(?![a-z])/.exec(tag?.trim().toLowerCase() ?? "")?.[0];
  if (language === undefined) return undefined;
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (language === "en" && !couldBeEnglish(sample)) return undefined;
  return eastAsianLanguage(sample) === (["ja", "ko", "zh"].includes(language) ? language : undefined)
    ? language
    : undefined;
}
