import { firstSpanEndingAfter, type Span } from "../prose.ts";

/**
 * An `article` is text to learn from: its lines stay as they are and its tables are asides. A `draft` is text to link:
 * a wrapped paragraph is one block, table cells are prose, and headings and preformatted lines are closed.
 */
export type WikitextUse = "article" | "draft";

/**
 * What a tag means for the prose. An `aside` holds wikitext that is shown elsewhere, `foreign` content is not
 * wikitext at all, and `literal` content is shown as typed. An `extension` shows its wikitext in a way of its own.
 * The other roles wrap ordinary wikitext.
 */
export type TagRole =
  "aside" | "foreign" | "literal" | "extension" | "inline" | "code" | "heading" | "highlight" | "block";

const TAGS_BY_ROLE: Record<TagRole, string> = {
  aside: "ref references gallery imagemap categorytree indicator inputbox",
  foreign: `math chem ce score timeline graph hiero syntaxhighlight source pre templatedata mapframe maplink charinsert
    includeonly script style rt rp`,
  literal: "nowiki",
  extension: "poem translate tabber tabs tab",
  inline: `abbr bdi bdo big cite data del dfn font ins mark q rb rtc ruby s small span strike sub sup time u wbr tbody thead
    tfoot noinclude onlyinclude`,
  code: "code tt kbd samp var a",
  heading: "h1 h2 h3 h4 h5 h6",
  highlight: "b i em strong",
  block: "br hr p div center blockquote ul ol li dl dt dd table caption tr td th",
};

const TAG_ROLES: ReadonlyMap<string, TagRole> = new Map(
  Object.entries(TAGS_BY_ROLE).flatMap(([role, names]) => names.split(/\s+/).map((name) => [name, role as TagRole])),
);

/** A comment, a single tag, or a whole element whose content is not parsed in place. */
export interface Tag {
  /** In lower case; `!--` for a comment. */
  name: string;
  role: TagRole | undefined;
  kind: "start" | "end" | "whole";
  /** The content of a `whole` element or comment. */
  contentStart: number;
  contentEnd: number;
  end: number;
}

const TAG = /<(\/?)([a-z][a-z\d]*(?:[_-][a-z\d]+)*)(?:[\s/][^<>]*)?>/iy;
const END_TAG = /<\/([a-z][\w-]*)\s*>/gi;

/** Reads the tags of one source, in linear time however many are left unclosed. */
export class TagScanner {
  private readonly source: string;
  private readonly unknownRole: TagRole | undefined;
  /** By name, in order. They are all found when the first is needed. */
  private endTags: Map<string, Span[]> | undefined;

  /** A `draft` may be for any wiki, where a pair of tags that are not HTML belongs to some extension. */
  constructor(source: string, use: WikitextUse) {
    this.source = source;
    this.unknownRole = use === "draft" ? "foreign" : undefined;
  }

  /** The tag at a `<`, if that is one. */
  read(at: number): Tag | undefined {
    const source = this.source;
    if (source.startsWith("<!--", at)) {
      const close = source.indexOf("-->", at + 4);
      const [contentEnd, end] = close < 0 ? [source.length, source.length] : [close, close + 3];
      return { name: "!--", role: "foreign", kind: "whole", contentStart: at + 4, contentEnd, end };
    }
    TAG.lastIndex = at;
    const match = TAG.exec(source);
    if (!match) return undefined;
    const name = match[2].toLowerCase();
    const role = TAG_ROLES.get(name) ?? this.unknownRole;
    const end = TAG.lastIndex;
    const kind = match[1] ? "end" : source[end - 2] === "/" ? "whole" : "start";
    if (kind === "start" && (role === "aside" || role === "foreign" || role === "literal")) {
      const endTag = this.findEndTag(name, end);
      if (endTag) return { name, role, kind: "whole", contentStart: end, contentEnd: endTag.start, end: endTag.end };
    }
    return { name, role, kind, contentStart: end, contentEnd: end, end };
  }

  private findEndTag(name: string, from: number): Span | undefined {
    if (!this.endTags) {
      this.endTags = new Map();
      for (const { index: start, 0: tag, 1: written } of this.source.matchAll(END_TAG)) {
        const sameName = this.endTags.get(written.toLowerCase()) ?? [];
        if (sameName.push({ start, end: start + tag.length }) === 1) this.endTags.set(written.toLowerCase(), sameName);
      }
    }
    const candidates = this.endTags.get(name) ?? [];
    return candidates[firstSpanEndingAfter(candidates, from)];
  }
}
