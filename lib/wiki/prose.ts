import { LimitError } from "../errors.ts";
import { Lookahead } from "./lookahead.ts";

/** UTF-16 offsets; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/**
 * Structure kept through cleaning (HITS 3.1). A `closed` region is read as context and never linked. The words of an
 * existing link are a `label`, and are closed too.
 */
export interface Region extends Span {
  kind: "heading" | "list" | "table" | "caption" | "highlight" | "label" | "closed";
}

/** A stretch of prose takes four numbers: its start and end in the text, then its start and end in the source. */
export const STRETCH_SIZE = 4;

/** In prose for linking, a line break that the format shows as a space. `unwrap.ts` settles what it stands for. */
export const SOFT_BREAK = "\f";
/** Likewise a line break that is shown as one, such as `<br>`. */
export const TYPED_BREAK = "\r";

/** Past any text's end, and still a small integer to V8, which keeps regions compact. */
const OPEN_END = 2 ** 30 - 1;
/** Only a document that is nearly all markup has so many, and each costs far more memory than its source. */
const MAX_REGIONS = 1_000_000;
const SPACE = 0x20;
/** White space other than a lone space or line feed. */
const IRREGULAR_SPACE = /[\t\f\r]|[ \n](?=[ \n])/g;

/** White space as HTML has it. */
export function isSpace(code: number): boolean {
  return code === SPACE || code === 0x0a || code === 0x09 || code === 0x0d || code === 0x0c;
}

/** Spaces, tabs and line ends. */
export function isBlank(code: number): boolean {
  return code <= SPACE;
}

/**
 * Collects the prose of a marked-up source, in source order. Blocks never begin or end with a space, spaces on both
 * sides of dropped markup become one, and at most one empty line comes between blocks.
 */
export class Prose {
  /** Where each part of the text came from. Empty unless the text is for linking. */
  readonly stretches: number[] = [];
  private readonly source: string;
  private readonly isForLinking: boolean;
  private readonly parts: string[] = [];
  private readonly regions: Region[] = [];
  private readonly irregularSpaces: Lookahead;
  private readonly lineFeeds: Lookahead;
  private length = 0;
  private endsInSpace = false;
  /** Line breaks are written only once more text follows. */
  private pendingBreaks = 0;
  private isBreakTyped = false;

  /** Text that is only learned from needs neither offsets nor closed regions. */
  constructor(source: string, isForLinking: boolean) {
    this.source = source;
    this.isForLinking = isForLinking;
    this.irregularSpaces = new Lookahead(source, IRREGULAR_SPACE);
    this.lineFeeds = new Lookahead(source, "\n");
  }

  /** The end of the last word so far. Spans marked with it need `trimSpans` afterwards. */
  get position(): number {
    return this.endsInSpace ? this.length - 1 : this.length;
  }

  /** Adds source text. In text for linking, any white space in it becomes one space; elsewhere it has no line break. */
  copy(start: number, end: number): void {
    let at = start;
    // Between blocks there is mostly white space alone.
    while (this.pendingBreaks > 0 && at < end && isBlank(this.source.charCodeAt(at))) at++;
    if (this.isForLinking && end - at > 2) {
      for (let space = this.irregularSpaces.from(at); space < end; space = this.irregularSpaces.from(at)) {
        let next = space;
        while (next < end && isSpace(this.source.charCodeAt(next))) next++;
        this.copyWords(at, next);
        at = next;
      }
    }
    this.copyWords(at, end);
  }

  private copyWords(start: number, end: number): void {
    const source = this.source;
    let first = start;
    let last = end;
    while (first < last && isBlank(source.charCodeAt(first))) first++;
    while (first < last && isBlank(source.charCodeAt(last - 1))) last--;
    if (first === last) {
      if (start < end) this.space(start, end);
      return;
    }
    // Nearly always an edge is one plain space, which is cheaper to copy along with the words.
    if (first === start + 1 && source.charCodeAt(start) === SPACE && !this.skipsSpace()) first = start;
    if (last === end - 1 && source.charCodeAt(last) === SPACE) last = end;
    if (first > start) this.space(start, first);
    const words = source.slice(first, last);
    const isWrapped = this.isForLinking && this.lineFeeds.from(first) < last;
    this.append(
      isWrapped ? words.replaceAll("\n", SOFT_BREAK) : words,
      first,
      last,
      source.charCodeAt(last - 1) === SPACE,
    );
    if (last < end) this.space(last, end);
  }

  /** Adds what a piece of source stands for, such as an entity's character. */
  replace(start: number, end: number, text: string): void {
    if (text.trim() === "") this.space(start, end);
    else this.append(text, start, end, false);
  }

  /** Adds one space for a piece of source, such as a soft line wrap. */
  space(start: number, end: number): void {
    if (!this.skipsSpace())
      this.append(this.isForLinking && this.endsLine(start, end) ? SOFT_BREAK : " ", start, end, true);
    else if (this.isForLinking && this.endsInSpace && this.stretches.at(-1) === start) this.extendSpace(start, end);
  }

  /** Ends the block: 1 for a new line, 2 for an empty line as well. */
  endBlock(breaks: 1 | 2): void {
    if (breaks > this.pendingBreaks) this.pendingBreaks = breaks;
    this.isBreakTyped = false;
  }

  /** Ends the line inside a block, which an author may have done only to wrap it. */
  breakLine(): void {
    const isAlone = this.pendingBreaks === 0;
    this.endBlock(1);
    this.isBreakTyped = isAlone;
  }

  /** Ends the line. Twice in a row, it leaves an empty line. */
  newLine(): void {
    this.endBlock(this.pendingBreaks === 0 ? 1 : 2);
  }

  /** Starts a region, which runs to the end of the text unless it is passed to `close`. */
  open(kind: Region["kind"]): Region {
    const region = { start: this.position, end: OPEN_END, kind };
    if (!this.isForLinking && (kind === "closed" || kind === "label")) return region;
    if (this.regions.push(region) > MAX_REGIONS && this.isForLinking) {
      throw new LimitError("The document has over a million links, items and other marked spans. Split it.");
    }
    return region;
  }

  close(region: Region | undefined): undefined {
    if (region) region.end = this.position;
  }

  finish(): { text: string; regions: Region[] } {
    this.dropLastSpace();
    const text = this.parts.join("");
    return { text, regions: trimSpans(this.regions, text) };
  }

  private endsLine(start: number, end: number): boolean {
    for (let at = start; at < end; at++) if (this.source[at] === "\n" || this.source[at] === "\r") return true;
    return false;
  }

  private skipsSpace(): boolean {
    return this.endsInSpace || this.pendingBreaks > 0 || this.length === 0;
  }

  /** Makes the last space stand for more source, so that an anchor can still run across it. */
  private extendSpace(start: number, end: number): void {
    if (this.pendingBreaks === 0 && this.endsLine(start, end))
      this.parts.push(this.parts.pop()?.slice(0, -1) ?? "", SOFT_BREAK);
    const textStart = this.stretches[this.stretches.length - STRETCH_SIZE];
    const sourceEnd = this.stretches[this.stretches.length - 1];
    if (this.length - textStart > 1) {
      this.shortenLastStretch();
      this.stretches.push(this.length - 1, this.length, sourceEnd - 1, end);
    } else this.stretches[this.stretches.length - 1] = end;
  }

  private shortenLastStretch(): void {
    const last = this.stretches.length - STRETCH_SIZE;
    if (this.stretches[last + 1] - this.stretches[last] === 1) this.stretches.length = last;
    else {
      this.stretches[last + 1]--;
      this.stretches[last + 3]--;
    }
  }

  private dropLastSpace(): void {
    if (!this.endsInSpace) return;
    const last = this.parts.length - 1;
    this.parts[last] = this.parts[last].slice(0, -1);
    this.length--;
    this.endsInSpace = false;
    if (this.isForLinking) this.shortenLastStretch();
  }

  private append(text: string, start: number, end: number, endsInSpace: boolean): void {
    if (this.pendingBreaks > 0) {
      this.dropLastSpace();
      if (this.length > 0) {
        this.parts.push(this.isBreakTyped ? TYPED_BREAK : "\n".repeat(this.pendingBreaks));
        this.length += this.pendingBreaks;
      }
      this.pendingBreaks = 0;
    }
    if (this.isForLinking) this.stretches.push(this.length, this.length + text.length, start, end);
    this.parts.push(text);
    this.length += text.length;
    this.endsInSpace = endsInSpace;
  }
}

/** Moves each span's start past the space or line breaks before its first word, and drops the spans left empty. */
export function trimSpans<T extends Span>(spans: T[], text: string): T[] {
  return spans.filter((span) => {
    span.end = Math.min(span.end, text.length);
    while (span.start < span.end && isBlank(text.charCodeAt(span.start))) span.start++;
    return span.start < span.end;
  });
}

/** The place of the first span that ends after an offset. The spans are in order and do not overlap. */
export function firstSpanEndingAfter(spans: readonly Span[], offset: number): number {
  let low = 0;
  let high = spans.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (spans[middle].end <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
