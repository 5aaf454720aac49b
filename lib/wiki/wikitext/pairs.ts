import type { TagScanner } from "./tags.ts";

const BRACES = /\{\{+|\}\}+|</g;
const BRACKETS = /\[\[|\]\]|</g;

/** One failed search marks every later opening that is unclosed, so only contrived input fails this often. */
const MAX_FAILED_SEARCHES = 8;

/** Finds the ends of nested `{{ }}` or `[[ ]]` as MediaWiki's preprocessor does, in linear time over a source. */
export class PairMatcher {
  private readonly source: string;
  private readonly tags: TagScanner;
  private readonly opening: string;
  private readonly marks: RegExp;
  private readonly unclosed = new Set<number>();
  private failedSearches = 0;

  constructor(source: string, tags: TagScanner, opening: "{" | "[") {
    this.source = source;
    this.tags = tags;
    this.opening = opening;
    this.marks = opening === "{" ? BRACES : BRACKETS;
  }

  /** The offset after the closing of the pair that opens at `at`. Undefined when it never closes. */
  end(at: number): number | undefined {
    if (this.unclosed.has(at) || this.failedSearches >= MAX_FAILED_SEARCHES) return undefined;
    const { source, marks } = this;
    const starts: number[] = [];
    const widths: number[] = [];
    marks.lastIndex = at;
    for (let mark = marks.exec(source); mark; mark = marks.exec(source)) {
      let width = mark[0].length;
      if (width === 1) {
        const tag = this.tags.read(mark.index);
        if (tag?.kind === "whole") marks.lastIndex = tag.end;
      } else if (mark[0][0] === this.opening) {
        starts.push(mark.index);
        widths.push(width);
      } else {
        // A run of braces closes parameters three at a time and templates two at a time.
        while (width >= 2) {
          const top = widths.length - 1;
          const closed = Math.min(3, width, widths[top]);
          width -= closed;
          widths[top] -= closed;
          if (widths[top] >= 2) continue;
          if (top === 0) return marks.lastIndex - width;
          starts.pop();
          widths.pop();
        }
      }
    }
    this.failedSearches++;
    for (const start of starts) this.unclosed.add(start);
    return undefined;
  }
}
