/**
 * What a tag means for the prose. An `aside` holds wikitext that is shown elsewhere, `foreign` content is not
 * wikitext at all, and `literal` content is shown as typed. The other roles wrap ordinary wikitext.
 */
export type TagRole = "aside" | "foreign" | "literal" | "code" | "heading" | "highlight" | "block";

const TAGS_BY_ROLE: Record<TagRole, string> = {
  aside: "ref references gallery imagemap categorytree indicator inputbox",
  foreign: `math chem ce score timeline graph hiero syntaxhighlight source pre templatedata mapframe maplink charinsert
    includeonly script style rt rp`,
  literal: "nowiki",
  code: "code tt kbd samp var a",
  heading: "h1 h2 h3 h4 h5 h6",
  highlight: "b i em strong",
  block: "br hr p div center blockquote poem ul ol li dl dt dd table caption tr td th",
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

const TAG = /<(\/?)([a-z][a-z\d]*)(?:[\s/][^<>]*)?>/iy;

/** Reads the tags of one source, in linear time however many are left unclosed. */
export class TagReader {
  private readonly source: string;
  /** For each name, where the last search for its end tag began, and what that found. */
  private readonly endTags = new Map<string, { from: number; start: number; end: number }>();

  constructor(source: string) {
    this.source = source;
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
    const role = TAG_ROLES.get(name);
    const end = TAG.lastIndex;
    const kind = match[1] ? "end" : source[end - 2] === "/" ? "whole" : "start";
    if (kind === "start" && (role === "aside" || role === "foreign" || role === "literal")) {
      const endTag = this.findEndTag(name, end);
      if (endTag) return { name, role, kind: "whole", contentStart: end, contentEnd: endTag.start, end: endTag.end };
    }
    return { name, role, kind, contentStart: end, contentEnd: end, end };
  }

  private findEndTag(name: string, from: number): { start: number; end: number } | undefined {
    let found = this.endTags.get(name);
    if (!found || from < found.from || from > found.start) {
      const pattern = endTagPattern(name);
      pattern.lastIndex = from;
      const start = pattern.exec(this.source)?.index ?? Number.POSITIVE_INFINITY;
      found = { from, start, end: pattern.lastIndex };
      this.endTags.set(name, found);
    }
    return Number.isFinite(found.start) ? found : undefined;
  }
}

const endTagPatterns = new Map<string, RegExp>();

function endTagPattern(name: string): RegExp {
  const pattern = endTagPatterns.get(name) ?? new RegExp(`</${name}\\s*>`, "gi");
  endTagPatterns.set(name, pattern);
  return pattern;
}
