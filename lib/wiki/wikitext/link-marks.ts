import { PairMatcher } from "./pairs.ts";
import { TagScanner } from "./tags.ts";

const MARK = /\[\[(?!\[)|\[(?=(?:https?:)?\/\/)|<|\{\{(?= ?(?:cite |citation ?\|))/gi;

/** Where a link may open. */
export interface LinkMark {
  at: number;
  isExternal: boolean;
  /** It is in a reference, a citation, a gallery or the like. */
  isAside: boolean;
}

/** Wherever MediaWiki would render a link, in templates, tables, captions and references too. */
export function findLinkMarks(source: string): LinkMark[] {
  const tags = new TagScanner(source, "draft");
  const templates = new PairMatcher(source, tags, "{");
  const marks: LinkMark[] = [];
  let asideEnd = 0;
  MARK.lastIndex = 0;
  for (let match = MARK.exec(source); match; match = MARK.exec(source)) {
    const { index: at, 0: mark } = match;
    const tag = mark === "<" ? tags.read(at) : undefined;
    if (mark === "{{") asideEnd = at < asideEnd ? asideEnd : (templates.end(at) ?? 0);
    else if (mark !== "<") marks.push({ at, isExternal: mark === "[", isAside: at < asideEnd });
    else if (tag?.kind === "whole" && tag.role === "aside") asideEnd = Math.max(asideEnd, tag.end);
    else if (tag?.kind === "whole") MARK.lastIndex = tag.end;
  }
  return marks;
}
