// Typed text does not say which of its line breaks only wrap a paragraph, so that is read from the lines themselves.
// A line is wrapped when it stops in mid-sentence because the next word would not have fitted. Lists, headings and text
// with a sentence or a paragraph on each line are not.

/** In columns. Nobody wraps wider than 80 CJK characters. */
const WIDEST_MARGIN = 160;
/** In characters. */
const LONGEST_MARGIN = 120;
/** Wrapped text may hold a long line, such as a heading, for this many wraps. */
const WRAPS_PER_OVERLONG_LINE = 2;
/** Lines of a narrower paragraph were broken by hand, and so are ragged. */
const HAND_BROKEN_WIDTH = 50;
/** Between these widths a full line is wrapped even where no sentence is seen to end. */
const USUAL_MARGINS = { least: 60, most: 80 };
/** Editing, and wrappers that even out lines, leave some this much shorter than they could be. */
const RAGGEDNESS = 0.85;
/** How far past the median wrapped line the longest goes. */
const MARGIN_SPREAD = 14;

const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60]+/g;
const ANY_WIDE = new RegExp(WIDE.source);
const FIRST_WORD = /^(?:[^\s\u2e80-\ua4cf\uff00-\uffef]+|..?)/;
const SENTENCE_END = /[.!?…。！？｡]["'”’」』)）\]]*$/;
const HOLDS_SENTENCE_END = /[.!?…]["'”’)\]]*(?:\s|$)|[。！？｡]/;
const ABBREVIATION = /\b[A-Z][a-z]?\.$/;
const LIST_MARK = /^(?:[-*+•‣◦#]+\s|[・●■◆※]|\(?\d{1,2}[.)]\s)/;
/** A row of a table, or a rule. */
const LAID_OUT = /\t| {3}|^\||^[-=_*~]{3,}$/;
const LOWER_CASE_START = /^\p{Ll}/u;
const STARTS_IN_MID_SENTENCE = /^[\s>]*[\p{Ll}\p{Lo}]/u;
const LOWER_CASE_WORDS = /(?:^| )\p{Ll}/gu;
/** What no name of two words holds: a third word with one in lower case, or the grammar of a CJK sentence. */
const RUNNING_TEXT = /^(?=.* .* )(?:.* )?[\p{Ll}\p{sc=Hangul}]|[,;，、。\p{sc=Hiragana}]|\p{sc=Han}{5}/u;

interface Line {
  /** Without its indent. */
  words: string;
  indent: number;
  width: number;
  /** Whether it is a row of a table or a rule, once that has been asked. */
  isLaidOut: boolean | undefined;
}

interface Paragraph {
  /** The place of its first line among all the lines. */
  first: number;
  lines: Line[];
}

/** The size of the median wrapped line, in columns and in characters. */
interface Margin {
  width: number;
  length: number;
}

function isIndent(code: number): boolean {
  if (code === 0x20 || code === 0xa0 || code === 0x3e) return true;
  return (code < 0x20 || code >= 0x1680) && /\s/.test(String.fromCharCode(code));
}

/** How many spaces and quotation marks of e-mail a line begins with. */
export function indentOf(line: string): number {
  let indent = 0;
  while (indent < line.length && isIndent(line.charCodeAt(indent))) indent++;
  return indent;
}

/** In columns, of which a CJK character takes two. */
export function widthOf(text: string): number {
  return ANY_WIDE.test(text) ? 2 * text.length - text.replace(WIDE, "").length : text.length;
}

function measure(line: string): Line {
  const indent = indentOf(line);
  const words = line.slice(indent).trimEnd();
  return { words, indent, width: indent + widthOf(words), isLaidOut: undefined };
}

/** How wide a line would be with the first word of the next. */
function reach(line: Line, next: Line): number {
  return line.width + 1 + widthOf(FIRST_WORD.exec(next.words)?.[0] ?? "");
}

/** A long address stands alone on its line, past the margin. */
function isUnbreakable(line: string): boolean {
  return line.length >= 40 && /^\s{0,20}[!-~]{40,2000}\s?$/.test(line);
}

function isLaidOut(line: Line): boolean {
  line.isLaidOut ??= LAID_OUT.test(line.words);
  return line.isLaidOut;
}

function canContinue(line: Line, next: Line): boolean {
  // The dot that marks an item in Japanese also joins the parts of a foreign name.
  const splitsName =
    next.words[0] === "・" && line.words[0] !== "・" && /[\p{sc=Katakana}ー]/u.test(line.words.slice(-1));
  return !((LIST_MARK.test(next.words) && !splitsName) || isLaidOut(line) || isLaidOut(next));
}

function endsSentence(words: string): boolean {
  const end = words.slice(-6);
  return SENTENCE_END.test(end) && !ABBREVIATION.test(end);
}

/** Whether a line that stops in mid-sentence goes on in the next. `isClosed` says that a sentence ends further on. */
function goesOn(line: Line, next: Line, widest: number, isClosed: boolean): boolean {
  if (!isClosed && (line.width < USUAL_MARGINS.least || widest > USUAL_MARGINS.most)) return false;
  const fullness = reach(line, next) / widest;
  if (!isClosed) return fullness > 1;
  if (line.width >= HAND_BROKEN_WIDTH && fullness > RAGGEDNESS) return true;
  if (!RUNNING_TEXT.test(line.words) || /[:：]$/.test(line.words)) return false;
  if (fullness > RAGGEDNESS || LOWER_CASE_START.test(next.words)) return true;
  // A headline such as "Obama visits Paris" has fewer small words than the start of a sentence has.
  return widest < HAND_BROKEN_WIDTH && line.words.match(LOWER_CASE_WORDS)?.length !== 1;
}

/** The places of the lines of a paragraph that stop in mid-sentence and go on in the next. */
function midSentenceWraps(lines: readonly Line[]): number[] {
  const widest = lines.reduce((most, line) => (isUnbreakable(line.words) ? most : Math.max(most, line.width)), 1);
  if (widest > WIDEST_MARGIN) return [];
  const wraps: number[] = [];
  let sentenceEnds = 0;
  for (let at = lines.length - 2; at >= 0; at--) {
    const line = lines[at];
    const next = lines[at + 1];
    if (endsSentence(line.words)) sentenceEnds++;
    else if (
      goesOn(line, next, widest, wraps.at(-1) === at + 1 || HOLDS_SENTENCE_END.test(next.words)) &&
      canContinue(line, next)
    )
      wraps.push(at);
  }
  return wraps.length >= sentenceEnds ? wraps : [];
}

/** Settles most text quickly: it has too few lines that stop in mid-sentence for the long lines that it has. */
function isUnwrapped(lines: readonly string[]): boolean {
  const overlong = lines.filter((line) => line.length > LONGEST_MARGIN + MARGIN_SPREAD && !isUnbreakable(line)).length;
  let unfinishedAndLong = 0;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    const isLong = line.length >= HAND_BROKEN_WIDTH / 2;
    if (line === "" || line.length > LONGEST_MARGIN + MARGIN_SPREAD || !lines[at + 1]) continue;
    if ((!isLong && overlong > 0) || endsSentence(line)) continue;
    if (isLong) unfinishedAndLong++;
    if (unfinishedAndLong >= WRAPS_PER_OVERLONG_LINE * overlong) return false;
  }
  return true;
}

function median(numbers: number[]): number {
  return Uint16Array.from(numbers).sort()[numbers.length >> 1];
}

/** Whether a line is full up to the margin that other lines show, in columns or, as some wrappers count, in characters. */
function fills(line: Line, next: Line, margin: Margin): boolean {
  if (line.width > margin.width + MARGIN_SPREAD && line.words.length > margin.length + MARGIN_SPREAD) return false;
  if (next.indent > line.indent && !LIST_MARK.test(line.words)) return false;
  if (reach(line, next) > margin.width || line.words.length >= margin.length + 1) return true;
  // A wrapper that breaks only at spaces leaves a line of CJK text short before a long run without one.
  const run = next.words.search(/\s|$/);
  return line.words.length + 1 + run > margin.length && !endsSentence(line.words) && RUNNING_TEXT.test(line.words);
}

/**
 * Items of a list may look like wraps when they happen to be of one length. Then other lines run past the margin, or
 * most items stop short of it and each begins with a capital. `continuations` are the lines after the seeming wraps.
 */
function isTrueMargin(
  margin: Margin,
  continuations: string[],
  lines: readonly string[],
  paragraphs: Paragraph[],
): boolean {
  const longest = Math.max(margin.length + MARGIN_SPREAD, HAND_BROKEN_WIDTH);
  const overlong = lines.filter((line) => line.length > longest && !isUnbreakable(line));
  if (margin.length > LONGEST_MARGIN || WRAPS_PER_OVERLONG_LINE * overlong.length > continuations.length) return false;
  if (continuations.some((line) => STARTS_IN_MID_SENTENCE.test(line))) return true;
  const items = paragraphs.flatMap(({ lines }) => lines.slice(0, -1).filter(({ words }) => RUNNING_TEXT.test(words)));
  return 2 * continuations.length >= items.length;
}

/**
 * Marks with 1 each line that is wrapped into the next. `mayWrap` says of a line whether the break after it is in
 * question at all.
 */
export function findWraps(lines: readonly string[], mayWrap: (line: number) => boolean): Uint8Array {
  const isWrapped = new Uint8Array(lines.length);
  if (isUnwrapped(lines)) return isWrapped;
  const paragraphs: Paragraph[] = [];
  const hasWords = (at: number): boolean => indentOf(lines[at]) < lines[at].length;
  for (let first = 0, last = 0; first < lines.length; first = ++last) {
    while (lines[last + 1] && mayWrap(last) && hasWords(last) && hasWords(last + 1)) last++;
    if (last > first) paragraphs.push({ first, lines: lines.slice(first, last + 1).map(measure) });
  }
  const wraps = paragraphs.flatMap(({ first, lines }) =>
    midSentenceWraps(lines).map((at) => ({ at: first + at, line: lines[at] })),
  );
  if (wraps.length === 0) return isWrapped;

  const margin = {
    width: median(wraps.map(({ line }) => line.width)),
    length: median(wraps.map(({ line }) => line.words.length)),
  };
  const continuations = wraps.map(({ at }) => lines[at + 1]);
  if (!isTrueMargin(margin, continuations, lines, paragraphs)) return isWrapped;
  for (const { at } of wraps) isWrapped[at] = 1;

  // Any other line that is full up to the margin is wrapped too, though a sentence ends there.
  if (margin.width < HAND_BROKEN_WIDTH / 2) return isWrapped;
  for (const { first, lines } of paragraphs) {
    for (let at = 0; at + 1 < lines.length; at++) {
      if (!isWrapped[first + at] && fills(lines[at], lines[at + 1], margin) && canContinue(lines[at], lines[at + 1])) {
        isWrapped[first + at] = 1;
      }
    }
  }
  return isWrapped;
}
