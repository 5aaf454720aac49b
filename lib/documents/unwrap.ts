import { SOFT_BREAK, type TYPED_BREAK } from "../wiki/prose.ts";
import { editProse } from "./edit-prose.ts";
import { findWraps, indentOf, widthOf } from "./find-wraps.ts";
import type { Edit, Extraction } from "./format.ts";

/** Han, kana and their punctuation, which are written without spaces. Hangul is not. */
const UNSPACED = /[\u2e80-\u312f\u31f0-\ua4cf\uf900-\ufaff\uff01-\uff9f\ud840-\ud8bf]/;
const HYPHENATED = /\p{L}-$/u;
const INSIDE_WORD = /^(?:[A-Za-z][a-z]|[A-Z][A-Z]|\d\d)$/;
/** In columns. A shorter line was ended by hand. */
const LEAST_CUT_WIDTH = 40;
/** A name has at most two words in lower case, as "Saint Vincent and the Grenadines" does. */
const LONE_NAME = /^[^\p{Ll}\p{P}](?=(?:[^\p{P}]|[-'’・·&()]){0,39}$)(?!(?:.*? \p{Ll}){3})/u;
/** In characters, as that pattern has it. One may take two UTF-16 units. */
const LONGEST_NAME = 40;
/** A break after a hyphen, or around the middle one of three short lines. Most documents have neither. */
const MAY_NOT_BE_SPACE = /-[^\S\f]*\f|\f[^\f\na-z][^\f\n]{0,79}\f[^\f\na-z][^\f\n]{0,79}(?![^\f\n])/;
const UNSPACED_WORD = /^[\p{sc=Han}\p{scx=Katakana}]+$/u;

/**
 * Whether a wrapper that takes no notice of Latin words in CJK text has cut one: it fills every line to the margin, in
 * columns or, as some wrappers count, in characters.
 */
function cutsWord(lines: readonly string[], at: number): boolean {
  const [previous = "", line, next] = [lines[at - 1], lines[at], lines[at + 1]];
  if (!INSIDE_WORD.test(line.slice(-1) + next.charAt(0)) || !UNSPACED.test(line)) return false;
  const width = widthOf(line);
  return (
    width >= LEAST_CUT_WIDTH &&
    (width >= Math.max(widthOf(previous), widthOf(next)) || line.length === Math.max(previous.length, next.length))
  );
}

/** What stood between a line and the next before they were wrapped. */
function jointAfter(lines: readonly string[], at: number): string {
  const end = lines[at].trimEnd().slice(-2);
  const last = /[\udc00-\udfff]$/.test(end) ? end[0] : end.slice(-1);
  const first = lines[at + 1].charAt(indentOf(lines[at + 1]));
  return UNSPACED.test(last + first) || HYPHENATED.test(end) || cutsWord(lines, at) ? "" : " ";
}

interface Lines {
  /** With a line feed for each mark. */
  text: string;
  lines: string[];
  starts: number[];
  /** Whether the mark, and not a line feed, ends a line. */
  isMarked(line: number): boolean;
}

/** The lines of a text, split at line feeds and at `mark`. */
function linesOf(marked: string, mark: string): Lines {
  const text = mark === "\n" ? marked : marked.replaceAll(mark, "\n");
  const lines: string[] = [];
  const starts = [0];
  for (let start = 0; start <= text.length; ) {
    const next = text.indexOf("\n", start) + 1 || text.length + 1;
    lines.push(text.slice(start, next - 1));
    starts.push(next);
    start = next;
  }
  return { text, lines, starts, isMarked: (line) => marked[starts[line + 1] - 1] === mark };
}

/**
 * Two words alone on two lines may be a list or one broken name. A space keeps them apart, and an anchor may still
 * cross it where the index knows them as one.
 */
function isInDoubt(lines: readonly string[], at: number): boolean {
  return !lines[at - 1] && !lines[at + 2] && UNSPACED_WORD.test(lines[at]) && UNSPACED_WORD.test(lines[at + 1]);
}

/** Breaks that an author typed stay, unless they wrap a paragraph. They are the `mark`s in the prose. */
export function joinTypedLines(extraction: Extraction, mark: "\n" | typeof TYPED_BREAK): Extraction {
  if (!extraction.text.includes(mark)) return extraction;
  const { text, lines, starts, isMarked } = linesOf(extraction.text, mark);
  const isWrapped = findWraps(lines, isMarked);
  const edits: Edit[] = [];
  for (let at = 0; at + 1 < lines.length; at++) {
    const end = starts[at + 1];
    if (isWrapped[at]) {
      const line = lines[at].trimEnd();
      const indent = indentOf(lines[at + 1]);
      edits.push({
        start: starts[at] + line.length,
        end: end + indent,
        text: jointAfter(lines, at),
      });
    } else if (lines[at + 1] && isMarked(at) && isInDoubt(lines, at)) edits.push({ start: end - 1, end, text: " " });
  }
  return editProse({ ...extraction, text }, edits);
}

/** The line breaks inside a paragraph of markup are wraps, unless three or more lines in a row each hold just a name. */
export function joinSoftLines(extraction: Extraction): Extraction {
  if (!extraction.text.includes(SOFT_BREAK)) return extraction;
  const spaced = { ...extraction, text: extraction.text.replaceAll(SOFT_BREAK, " ") };
  const hasUnspaced = UNSPACED.test(extraction.text);
  if (!hasUnspaced && !MAY_NOT_BE_SPACE.test(extraction.text)) return spaced;
  const { lines, starts, isMarked } = linesOf(extraction.text, SOFT_BREAK);
  const isName = (line: string): boolean => line.length <= 2 * LONGEST_NAME && LONE_NAME.test(line);
  const partsNames = (at: number): boolean => at >= 0 && isMarked(at) && isName(lines[at + 1]) && isName(lines[at]);
  let isWrapped: Uint8Array | undefined;
  const edits: Edit[] = [];
  for (let at = 0; at + 1 < lines.length; at++) {
    if (!isMarked(at)) continue;
    const isPlain = !hasUnspaced && !lines[at].trimEnd().endsWith("-");
    let text = isPlain || isInDoubt(lines, at) ? " " : jointAfter(lines, at);
    if (partsNames(at) && (partsNames(at - 1) || partsNames(at + 1))) {
      isWrapped ??= findWraps(lines, isMarked);
      if (!isWrapped[at]) text = "\n";
    }
    if (text !== " ") edits.push({ start: starts[at + 1] - 1, end: starts[at + 1], text });
  }
  return editProse(spaced, edits);
}
