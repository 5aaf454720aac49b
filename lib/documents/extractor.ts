import { decodeHTML } from "entities/decode";
import { Lookahead } from "../wiki/lookahead.ts";
import { Prose, type Region, type Span, TYPED_BREAK, trimSpans } from "../wiki/prose.ts";
import { NAMESPACE } from "../wiki/site.ts";
import type { LinkTarget } from "../wiki/title.ts";
import type { ExistingLink, Extraction } from "./format.ts";
import { joinSoftLines, joinTypedLines } from "./unwrap.ts";
import { pageAt } from "./wikipedia-links.ts";

const MARKER = /^\s*crosslinker[\s:-]+(on|off)\s*$/i;
/** HTML lets the semicolon be left out. */
const ENTITY = /^&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});?/i;

/** The state that the readers of marked-up formats share: prose, existing links and the off marker. */
export class Extractor {
  readonly source: string;
  readonly prose: Prose;
  private readonly existingLinks: ExistingLink[] = [];
  private readonly ampersands: Lookahead;
  private turnedOff: Region | undefined;

  constructor(source: string) {
    this.source = source;
    this.prose = new Prose(source, true);
    this.ampersands = new Lookahead(source, "&");
  }

  /** Adds running text, in which entities are decoded and any white space is one space. */
  addText(start: number, end: number): void {
    const { prose } = this;
    let at = start === 0 && this.source[0] === "\ufeff" ? 1 : start;
    for (let mark = this.ampersands.from(start); mark < end; mark = this.ampersands.from(mark + 1)) {
      const entity = ENTITY.exec(this.source.slice(mark, end))?.[0];
      const replacement = entity && decodeHTML(entity);
      if (entity === undefined || replacement === undefined || replacement === entity) continue;
      prose.copy(at, mark);
      at = mark + entity.length;
      prose.replace(mark, at, replacement);
    }
    prose.copy(at, end);
  }

  /** Obeys `<!-- crosslinker off -->` and `<!-- crosslinker on -->`. */
  addComment(text: string): void {
    const state = MARKER.exec(text)?.[1].toLowerCase();
    if (state === "off") this.turnedOff ??= this.prose.open("closed");
    if (state === "on") this.turnedOff = this.prose.close(this.turnedOff);
  }

  /** Records a link whose label is a span of the prose, if it is to an article. */
  addLink({ start, end }: Span, target: LinkTarget | undefined): void {
    if (target?.namespace !== NAMESPACE.article) return;
    const link: ExistingLink = { start, end, title: target.title };
    // An index knows Simple English as English.
    if (target.language !== undefined) link.language = target.language === "simple" ? "en" : target.language;
    this.existingLinks.push(link);
  }

  /** As `addLink`, for a web address. */
  addWebLink(label: Span, address: string): void {
    this.addLink(label, pageAt(address));
  }

  /**
   * `closedText` finds what no markup sets apart in the finished prose and must still be left alone. `keep` drops what
   * is not the document's content.
   */
  finish(closedText?: (finished: Extraction) => Span[], keep = (all: Extraction): Extraction => all): Extraction {
    const { text, regions } = this.prose.finish();
    const existingLinks = trimSpans(this.existingLinks, text).sort((a, b) => a.start - b.start);
    const kept = keep({ text, regions, existingLinks, stretches: this.prose.stretches });
    const extraction = joinTypedLines(joinSoftLines(kept), TYPED_BREAK);
    for (const { start, end } of closedText?.(extraction) ?? [])
      extraction.regions.push({ start, end, kind: "closed" });
    return extraction;
  }
}
