/**
 * Where a text next has a rare mark. A reader that asks for each of its pieces in turn searches the text only once, and
 * needs no copy of any piece.
 */
export class Lookahead {
  private readonly text: string;
  private readonly mark: string | RegExp;
  private searchedFrom = 0;
  private found = -1;

  /** A pattern must be global, and match one UTF-16 unit. */
  constructor(text: string, mark: string | RegExp) {
    this.text = text;
    this.mark = mark;
  }

  /** The offset of the first mark at or after `start`, or else the text's length. */
  from(start: number): number {
    if (this.searchedFrom <= start && start <= this.found) return this.found;
    const { text, mark } = this;
    let found: number;
    if (typeof mark === "string") found = text.indexOf(mark, start);
    else {
      mark.lastIndex = start;
      found = mark.test(text) ? mark.lastIndex - 1 : -1;
    }
    this.searchedFrom = start;
    this.found = found < 0 ? text.length : found;
    return this.found;
  }
}
