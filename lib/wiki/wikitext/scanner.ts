import { isBlank, type Prose, type Region } from "../prose.ts";
import type { Site } from "../site.ts";
import { InlineScanner, type WikitextListener } from "./inline.ts";
import { redirectLinkStart } from "./links.ts";
import type { WikitextUse } from "./tags.ts";

/** What may follow a heading's closing signs. */
const HEADING_TAIL = /=[ \t\r]*(?:<!--(?:(?!-->).){0,500}-->[ \t\r]*){0,3}$/;
const TABLE_MARK = /[ \t]*(?:(?::+[ \t]*)?\{\||[|!])/y;
const LIST_MARKS = /[*#:;]+/y;
const RULE = /-{4,}/y;
const BLANK_LINE = /[ \t\r]*(?:\n|$)/y;
const CELL_MARK = /[|\n<]|\[\[|\{\{|!!/g;

/** Reads wikitext into `prose` in one pass, in time linear in its length. */
export function scanWikitext(
  source: string,
  site: Site,
  use: WikitextUse,
  prose: Prose,
  listener: WikitextListener,
): void {
  new LineScanner(source, site, use, prose, listener).scan();
}

/** Reads the markup that begins a line. Each `read…` method returns the offset of the end of its line. */
class LineScanner {
  private readonly source: string;
  private readonly isDraft: boolean;
  private readonly prose: Prose;
  private readonly listener: WikitextListener;
  private readonly inline: InlineScanner;
  private tableDepth = 0;
  private table: Region | undefined;
  /** Where the last line ended, if it was part of a paragraph. */
  private paragraphEnd: number | undefined;

  constructor(source: string, site: Site, use: WikitextUse, prose: Prose, listener: WikitextListener) {
    this.source = source;
    this.isDraft = use === "draft";
    this.prose = prose;
    this.listener = listener;
    this.inline = new InlineScanner(source, site, use, prose, listener);
  }

  scan(): void {
    const start = this.source[0] === "\ufeff" ? 1 : 0;
    for (let at = start; at < this.source.length; at++) {
      at = this.readLine(at);
      this.inline.endLine();
    }
  }

  private matchEnd(pattern: RegExp, at: number): number | undefined {
    pattern.lastIndex = at;
    return pattern.test(this.source) ? pattern.lastIndex : undefined;
  }

  private readLine(at: number): number {
    const wrap = this.paragraphEnd;
    this.paragraphEnd = undefined;
    const end = this.readBlock(at);
    if (end !== undefined) {
      this.prose.newLine();
      return end;
    }
    if (wrap !== undefined) this.prose.space(wrap, at);
    const lineEnd = this.readRest(at);
    if (this.isDraft) this.paragraphEnd = lineEnd;
    else this.prose.newLine();
    return lineEnd;
  }

  /** Undefined for a line of a paragraph. */
  private readBlock(at: number): number | undefined {
    const first = this.source[at];
    if (isBlank(first.charCodeAt(0)) && this.matchEnd(BLANK_LINE, at) !== undefined) {
      this.prose.endBlock(2);
      return this.lineEnd(at);
    }
    const headingEnd = first === "=" ? this.readHeading(at) : undefined;
    if (headingEnd !== undefined) return headingEnd;
    const tableEnd = this.readTableLine(at);
    if (tableEnd !== undefined) return tableEnd;
    if (this.tableDepth > 0 && !this.isDraft) return this.readAside(at);
    if (first === " " && this.isDraft) return this.readRegion("closed", at);
    const listEnd = this.matchEnd(LIST_MARKS, at);
    if (listEnd !== undefined) return this.readListItem(at, listEnd);
    const ruleEnd = first === "-" ? this.matchEnd(RULE, at) : undefined;
    if (ruleEnd === undefined) return undefined;
    this.prose.endBlock(2);
    return this.readRest(ruleEnd);
  }

  private lineEnd(at: number): number {
    const end = this.source.indexOf("\n", at);
    return end < 0 ? this.source.length : end;
  }

  private readRest(at: number): number {
    return this.inline.scan(at, this.source.length, "line");
  }

  private readRegion(kind: Region["kind"], at: number): number {
    this.prose.endBlock(1);
    const region = this.prose.open(kind);
    const end = this.readRest(at);
    this.prose.close(region);
    return end;
  }

  private readHeading(at: number): number | undefined {
    const { source, prose } = this;
    const tail = source.slice(at, this.lineEnd(at)).search(HEADING_TAIL);
    if (tail <= 0) return undefined;
    let start = at;
    let end = at + tail + 1;
    while (start < end && source[start] === "=" && source[end - 1] === "=") {
      start++;
      end--;
    }
    // A template often closes a table, unseen from here. Without this the rest of an article would be lost.
    this.tableDepth = 0;
    this.table = prose.close(this.table);
    prose.endBlock(1);
    const regions = [prose.open("heading"), prose.open("closed")];
    const textEnd = this.inline.scan(start, end, "line");
    const lineEnd = this.readRest(Math.max(textEnd, at + tail + 1));
    for (const region of regions) prose.close(region);
    return lineEnd;
  }

  private readListItem(at: number, marksEnd: number): number {
    const { source, prose } = this;
    const redirectEnd = at <= 1 ? redirectLinkStart(source) : undefined;
    if (redirectEnd !== undefined) return this.readRest(redirectEnd);
    if (source[marksEnd - 1] !== ";") return this.readRegion("list", marksEnd);
    prose.endBlock(1);
    const term = prose.open("list");
    const termEnd = this.inline.scan(marksEnd, source.length, "term");
    prose.close(term);
    return source[termEnd] === ":" ? this.readRegion("list", termEnd + 1) : termEnd;
  }

  /** A row outside any table counts too, as a template may have opened one. */
  private readTableLine(at: number): number | undefined {
    const { source, prose } = this;
    const start = this.matchEnd(TABLE_MARK, at);
    if (start === undefined) return undefined;
    const isHeader = source[start - 1] === "!";
    if (isHeader && this.tableDepth === 0 && source[this.lineEnd(at) + 1] !== "|") return undefined;
    prose.endBlock(1);
    if (source[start - 2] === "{") {
      if (this.tableDepth++ === 0) this.table = prose.open("table");
      return this.readAside(start);
    }
    const kind = isHeader ? "!" : source[start];
    if (kind === "}") {
      this.tableDepth = Math.max(0, this.tableDepth - 1);
      if (this.tableDepth > 0) return this.readAside(start);
      this.table = prose.close(this.table);
      return this.readRest(start + 1);
    }
    if (kind === "-" || !this.isDraft) return this.readAside(start);
    const caption = kind === "+" ? prose.open("caption") : undefined;
    const end = this.readCells(caption ? start + 1 : start, isHeader);
    prose.close(caption);
    return end;
  }

  private readCells(start: number, isHeader: boolean): number {
    const { source, prose } = this;
    for (let at = start; ; at += 2) {
      const attributesEnd = this.findCellMark(at, isHeader ? ["|", "[[", "!!"] : ["|", "[["]);
      if (source[attributesEnd] === "|" && source[attributesEnd + 1] !== "|") at = attributesEnd + 1;
      at = this.inline.scan(at, source.length, isHeader ? "header cell" : "cell");
      if (at === source.length || source[at] === "\n") return at;
      this.inline.endLine();
      prose.endBlock(1);
    }
  }

  private readAside(at: number): number {
    const end = this.findCellMark(at, []);
    this.listener.aside?.(at, end);
    return end;
  }

  /** The next of `marks` or else the line's end, outside templates, comments and references. */
  private findCellMark(from: number, marks: string[]): number {
    const { source, inline } = this;
    for (let at = from; ; ) {
      CELL_MARK.lastIndex = at;
      const match = CELL_MARK.exec(source);
      if (!match) return source.length;
      const [mark] = match;
      if (mark === "\n" || marks.includes(mark)) return match.index;
      at = match.index + mark.length;
      if (mark === "<") at = inline.tags.read(match.index)?.end ?? at;
      if (mark === "{{") {
        at = inline.templates.end(match.index) ?? at;
        if (at === match.index + 2) while (source[at] === "{") at++;
      }
    }
  }
}
