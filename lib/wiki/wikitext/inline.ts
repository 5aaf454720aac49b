import { decodeHTMLStrict } from "entities/decode";
import type { Prose, Region, Span } from "../prose.ts";
import type { Site } from "../site.ts";
import { readExternalLink, readLink, trailEnd, type WikiLink } from "./links.ts";
import { nextMark, type Stop } from "./marks.ts";
import { PairMatcher } from "./pairs.ts";
import { type Tag, TagScanner, type WikitextUse } from "./tags.ts";
import { readVariants } from "./variants.ts";

/** Hears of what a scan finds besides prose. */
export interface WikitextListener {
  /** A link outside any aside. `shown` is its span of the prose, which is empty unless the link is inline. */
  link(link: WikiLink, shown: Span): void;
  /** A span of the source that is wikitext and not prose: a template, a reference, a file with its caption. */
  aside?(start: number, end: number): void;
  comment?(text: string): void;
  /** A behaviour switch, such as `__NOTOC__`. */
  magicWord?(word: string): void;
}

const ENTITY = /&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});/iy;
const MAGIC_WORD = /__[\p{Lu}\p{Lo}]+(?:_\p{Lu}+){0,3}__/uy;
const BOLD_OR_LINE_END = /'''|\n/g;
const LITERAL_MARK = /[&\n]/g;
/** Real labels nest three deep: variants in a wiki link in an external link. */
const MAX_LABEL_DEPTH = 4;

/** Reads the markup within lines. Each `read…` method takes the offset of a mark and returns the offset after it. */
export class InlineScanner {
  readonly tags: TagScanner;
  readonly templates: PairMatcher;
  private readonly files: PairMatcher;
  private readonly source: string;
  private readonly site: Site;
  private readonly prose: Prose;
  private readonly listener: WikitextListener;
  private readonly openTags = new Map<string, Region[]>();
  private bold: Region | undefined;
  private italic: Region | undefined;
  private labelDepth = 0;

  constructor(source: string, site: Site, use: WikitextUse, prose: Prose, listener: WikitextListener) {
    this.source = source;
    this.site = site;
    this.prose = prose;
    this.listener = listener;
    this.tags = new TagScanner(source, use);
    this.templates = new PairMatcher(source, this.tags, "{");
    this.files = new PairMatcher(source, this.tags, "[");
  }

  /** Reads up to the stop, the line's end or `limit`, and returns where it got to. A template may carry it further. */
  scan(from: number, limit: number, stop: Stop): number {
    const { source, prose } = this;
    let at = from;
    while (at < limit) {
      const mark = nextMark(source, at, limit, stop);
      prose.copy(at, mark);
      if (mark === limit) return limit;
      const next = this.readMark(mark);
      if (next === undefined) return mark;
      at = next;
    }
    return at;
  }

  /** Bold and italics end with their line. */
  endLine(): void {
    this.bold = this.prose.close(this.bold);
    this.italic = this.prose.close(this.italic);
  }

  private readMark(at: number): number | undefined {
    switch (this.source[at]) {
      case "[":
        return (this.source[at + 1] === "[" ? this.readWikiLink(at) : undefined) ?? this.readBracket(at);
      case "'":
        return this.readQuotes(at);
      case "{":
        return this.readAside(at, this.templates.end(at)) ?? this.readRun(at);
      case "<":
        return this.readTag(at);
      case "&":
        return this.readEntity(at);
      case "-":
        return this.readVariantMarkup(at);
      case "_":
        return this.readMagicWord(at);
      default:
        return undefined;
    }
  }

  private readText(start: number, end: number): number {
    this.prose.copy(start, end);
    return end;
  }

  private runEnd(at: number): number {
    let end = at + 1;
    while (this.source[end] === this.source[at]) end++;
    return end;
  }

  private readRun(at: number): number {
    return this.readText(at, this.runEnd(at));
  }

  private readAside(start: number, end: number | undefined): number | undefined {
    if (end !== undefined) this.listener.aside?.(start, end);
    return end;
  }

  /** Reads the shown part of a construct that ends at `end`, and any trail. Its words are context only. */
  private readLabel(label: Span, end: number, wordEnd = end): number {
    if (this.labelDepth === MAX_LABEL_DEPTH) return end;
    this.labelDepth++;
    const regions = [this.prose.open("label"), this.prose.open("closed")];
    let at = this.scan(label.start, label.end, "line");
    while (at < label.end) {
      this.prose.space(at, at + 1);
      at = this.scan(at + 1, label.end, "line");
    }
    if (at <= end) at = this.readText(end, wordEnd);
    for (const region of regions) this.prose.close(region);
    this.labelDepth--;
    return at;
  }

  private readWikiLink(at: number): number | undefined {
    const link = readLink(this.source, at, this.site);
    if (!link) return undefined;
    if (link.kind === "file") return this.readAside(at, this.files.end(at));
    const start = this.prose.position;
    let end = link.end;
    if (link.kind === "inline") {
      end = this.readLabel(link.label, link.end, trailEnd(this.source, link.end, this.site));
    }
    this.listener.link(link, { start, end: this.prose.position });
    return end;
  }

  private readBracket(at: number): number {
    const label = readExternalLink(this.source, at);
    if (!label) return this.readText(at, at + 1);
    if (this.source[label.start] === " ") label.start++;
    return this.readLabel(label, label.end + 1);
  }

  private readVariantMarkup(at: number): number {
    const variants = readVariants(this.source, at);
    return variants ? this.readLabel(variants.shown, variants.end) : this.readText(at, at + 1);
  }

  private readQuotes(at: number): number {
    const end = this.runEnd(at);
    const possessive = end - at === 3 && this.italic && !this.bold && !this.hasBoldMarkAfter(end);
    const count = possessive ? 2 : end - at === 4 ? 3 : Math.min(end - at, 5);
    this.prose.copy(at, end - count);
    if (count !== 3) this.italic = this.italic ? this.prose.close(this.italic) : this.prose.open("highlight");
    if (count !== 2) this.bold = this.bold ? this.prose.close(this.bold) : this.prose.open("highlight");
    return end;
  }

  /** Without one, the three quotes of `''Titanic'''s` close the italics and leave an apostrophe. */
  private hasBoldMarkAfter(at: number): boolean {
    BOLD_OR_LINE_END.lastIndex = at;
    return BOLD_OR_LINE_END.exec(this.source)?.[0] === "'''";
  }

  private readEntity(at: number): number {
    ENTITY.lastIndex = at;
    const entity = ENTITY.exec(this.source)?.[0];
    if (entity === undefined) return this.readText(at, at + 1);
    this.prose.replace(at, at + entity.length, decodeHTMLStrict(entity));
    return at + entity.length;
  }

  private readMagicWord(at: number): number {
    MAGIC_WORD.lastIndex = at;
    const word = MAGIC_WORD.exec(this.source)?.[0];
    if (word === undefined) return this.readText(at, at + 1);
    this.listener.magicWord?.(word);
    return at + word.length;
  }

  private readTag(at: number): number {
    const tag = this.tags.read(at);
    if (!tag) return this.readText(at, at + 1);
    const { name, role, kind } = tag;
    if (role === "block" || role === "extension" || role === "heading") this.prose.endBlock(1);
    if (name === "!--") this.listener.comment?.(this.source.slice(tag.contentStart, tag.contentEnd));
    else if (kind === "whole" && role === "aside") this.readAside(at, tag.end);
    else if (kind === "whole" && role === "literal") this.readLiteral(tag);
    else if (kind === "end") {
      for (const region of this.openTags.get(name) ?? []) this.prose.close(region);
      this.openTags.delete(name);
    } else if (kind === "start" && !this.openTags.has(name)) {
      if (role === "highlight") this.openTags.set(name, [this.prose.open("highlight")]);
      if (role === "code" || role === "extension") this.openTags.set(name, [this.prose.open("closed")]);
      if (role === "heading") this.openTags.set(name, [this.prose.open("heading"), this.prose.open("closed")]);
    }
    return tag.end;
  }

  private readLiteral({ contentStart, contentEnd }: Tag): void {
    const closed = this.prose.open("closed");
    let at = contentStart;
    for (const { index } of this.source.slice(contentStart, contentEnd).matchAll(LITERAL_MARK)) {
      const mark = this.readText(at, contentStart + index);
      if (this.source[mark] === "&") at = this.readEntity(mark);
      else {
        at = mark + 1;
        this.prose.space(mark, at);
      }
    }
    this.prose.copy(at, contentEnd);
    this.prose.close(closed);
  }
}
