import type { Span } from "../wiki/prose.ts";
import { CJK_LETTERS } from "./addresses.ts";
import { firstSpanEndingAfter, spansOf } from "./spans.ts";

// File names, paths, domains and identifiers. A link may hold the whole of one, as with "Node.js", and never a part.

/** A letter or digit of a script that has spaces between its words. */
const LETTER = String.raw`A-Za-z\d\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u052f\u1e00-\u1eff`;
const WORD = `[${LETTER}_]`;
const AT_WORD_START = `(?<!${WORD})`;
const AT_WORD_END = `(?!${WORD})`;
/** Where a CJK name begins or ends cannot be seen, so only its letter beside the punctuation is taken. */
const STEM = `(?:${AT_WORD_START}(?<!${WORD}-)${WORD}[${LETTER}_-]*|[${CJK_LETTERS}])`;
const SEGMENT = `[${LETTER}${CJK_LETTERS}_.~%+@*-]+`;
const LAST_SEGMENT = `(?:[${LETTER}_.~%+@*-]*${WORD}|[${CJK_LETTERS}]+)?`;
const AT_PATH_START = `(?<![${LETTER}_./\\\\-])`;

/** After a full stop with no space, a capital or one of these words starts a sentence. Other words are extensions. */
const SENTENCE_OPENER = "the|and|but|he|she|we|they|this|that|then|there";
const CAPITAL_EXTENSION =
  "R|CSV|TSV|TXT|PDF|JPE?G|PNG|GIF|SVG|DOCX?|XLSX?|PPTX?|ZIP|EXE|DLL|HTML?|XML|JSON|MD|DAT|MP[34]|MOV|COM|ORG|NET";
const EXTENSION = `\\.(?:(?!(?:${SENTENCE_OPENER})\\b)(?:[a-z]|\\d[a-z])${WORD}*|${CAPITAL_EXTENSION})${AT_WORD_END}`;
const DOTTED = `${STEM}(?:\\.${WORD}[${LETTER}_-]*)*${EXTENSION}`;
const FOLDER =
  "src|lib|bin|usr|etc|var|tmp|opt|home|docs?|data|assets|images|img|static|public|content|posts|tests?|app";
const LOWER_CASE = `[a-z][a-z\\d_-]+`;
const CAPITALISED = `[A-Z][a-z][\\w-]*`;

const KINDS = [
  // C:\Users\Kenya
  `(?:[A-Z]:|${STEM})?(?:\\\\+${SEGMENT})*\\\\+(?=[${LETTER}${CJK_LETTERS}])${LAST_SEGMENT}`,
  // /home/Kenya/data, ./Kenya, ~/Kenya
  `${AT_PATH_START}(?:(?:\\.\\.?|~|(?<![^\\s"'“‘(=]))/(?:${SEGMENT}/)*|/(?:[A-Za-z]${SEGMENT}/)(?:${SEGMENT}/)*)${LAST_SEGMENT}`,
  // example.com/Brazil and data/Brazil.csv, but not Vue.js/React
  `${DOTTED}(?<!\\.js)/(?:${SEGMENT}/)*${LAST_SEGMENT}`,
  `${AT_PATH_START}(?:${SEGMENT}(?<!\\.js)/)+${DOTTED}(?<![A-Z]\\w*\\.js)`,
  // docs/rice, travel/Kenya and Kenya/data. Words of one kind are a choice: and/or, AC/DC, Japan/China.
  `${AT_PATH_START}(?:(?:${FOLDER})/|(?:${LOWER_CASE}/)+(?=${CAPITALISED})|(?:${CAPITALISED}/)+(?=[a-z]{2}))(?:${SEGMENT}/)*${LAST_SEGMENT}`,
  // Brazil.csv, Canada.ca
  DOTTED,
  // Acme.Brazil.Tax, but not J.K.Rowling
  `${AT_WORD_START}[A-Za-z]\\w+(?:\\.[A-Za-z]\\w+){2,}`,
  // geo::Brazil, country=Brazil, Brazil(), map.Brazil(1)
  `${STEM}(?:(?:::|=)${WORD}+)+|${AT_WORD_START}\\w+(?:\\(\\)|\\.\\w+(?=\\([\\w"')]))`,
  // @Brazil, $Brazil, --rice, .rice
  `(?<![${LETTER}_.-])(?:[@$][A-Za-z_]|(?<!\\S)(?:--|\\.)[a-z])[${LETTER}_-]*`,
  // my_France_var, but not _France_
  `${STEM}(?<!_)_+(?:${WORD}+|[${CJK_LETTERS}])`,
];
/** No kind but a drive's letter begins inside a word, so the others need not be tried there. */
const NAME = new RegExp(`(?!(?<=${WORD})${WORD}(?!:))(?:${KINDS.join("|")})`, "g");

/** Every such name holds one of these, and little other prose does. */
const SIGN = /[_/\\=@$]|\.[A-Za-z]|\.\d[a-z]|::|\(\)|--[a-z]/g;
/** How far a name is followed to each side of its sign. It bounds the work on text without spaces. */
const REACH = 100;
const SPACE = 0x20;

/** A run of prose around a sign. Most are in code or far from any link, so their names are found only when asked for. */
export interface TechnicalWord extends Span {
  names: Span[] | undefined;
}

/** The words of prose that may hold names, in order. */
export function findTechnicalWords(text: string): TechnicalWord[] {
  const words: TechnicalWord[] = [];
  let searched = 0;
  SIGN.lastIndex = 0;
  while (SIGN.test(text)) {
    const sign = SIGN.lastIndex - 1;
    let start = sign;
    let end = sign;
    while (start > searched && sign - start < REACH && text.charCodeAt(start - 1) > SPACE) start--;
    while (end < text.length && end - sign < REACH && text.charCodeAt(end) > SPACE) end++;
    searched = SIGN.lastIndex = end;
    words.push({ start, end, names: undefined });
  }
  return words;
}

/** The names in the words that overlap or touch a span. */
function namesAround(words: readonly TechnicalWord[], text: string, start: number, end: number): Span[] {
  const names: Span[] = [];
  for (let at = firstSpanEndingAfter(words, start - 1); at < words.length && words[at].start <= end; at++) {
    const word = words[at];
    word.names ??= spansOf(NAME, text.slice(word.start, word.end));
    for (const name of word.names) {
      const last = names.at(-1);
      // A name that is longer than the reach is found in parts.
      if (last?.end === word.start + name.start) last.end = word.start + name.end;
      else names.push({ start: word.start + name.start, end: word.start + name.end });
    }
  }
  return names;
}

/** Whether a link on a span would hold only part of a name, or would read an identifier's underscores as spaces. */
export function breaksTechnicalName(
  words: readonly TechnicalWord[],
  text: string,
  start: number,
  end: number,
): boolean {
  for (const name of namesAround(words, text, start, end)) {
    if (name.end <= start || name.start >= end) continue;
    if (name.start < start || name.end > end || text.slice(name.start, name.end).includes("_")) return true;
  }
  return false;
}
