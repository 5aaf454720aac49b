import type { Document, Span } from "./document.ts";

/** `!` would make an image, `\` would escape the bracket, `]` would make a reference, and `^` a footnote. */
const BEFORE_MARKDOWN = /[!\\\]^]/;
/** A stray delimiter beside a bracket can start or end emphasis, where beside a letter it did not. */
const DELIMITER = /[*_~$]/;
/** Renderers differ on whether a delimiter between a letter and an emoji is a stray one. */
const DISPUTED_DELIMITER = /(?<=\p{So}[*_~]{1,8})|(?=[*_~]{1,8}\p{So})/uy;
/** Renderers differ on whether a number at the start of a wrapped line begins a list. */
const ITEM_NUMBER = /\n[ \t>]*\d+[.)]$/;
/** A dollar keeps its neighbours, and so its meaning, unless it is at an end. */
const IN_MARKDOWN = /[[\]*~`<>]|^[#=+$-]|[\\$]$|_(?![\p{L}\p{N}])|(?<![\p{L}\p{N}])_/u;

/** Brackets would pair with the link's own. */
const IN_WIKITEXT = /[[\]{}|<>]|^[:=!]|=$/;
/** MediaWiki would draw these into the link. */
const AFTER_WIKITEXT = /[\]\p{Ll}]/u;

function isDisputed(source: string, at: number): boolean {
  DISPUTED_DELIMITER.lastIndex = at;
  return DISPUTED_DELIMITER.test(source);
}

/** Whether link syntax around a span leaves the rest of the source meaning what it did. The span crosses no markup. */
export function canWrap({ format, source, text }: Document, inText: Span, inSource: Span): boolean {
  const before = source.charAt(inSource.start - 1);
  if (format === "markdown") {
    return !(
      BEFORE_MARKDOWN.test(before) ||
      DELIMITER.test(text.charAt(inText.start - 1) + text.charAt(inText.end)) ||
      isDisputed(source, inSource.start) ||
      isDisputed(source, inSource.end) ||
      ITEM_NUMBER.test(source.slice(Math.max(0, inSource.start - 16), inSource.end + 1)) ||
      IN_MARKDOWN.test(text.slice(inText.start, inText.end))
    );
  }
  if (format === "wikitext") {
    return !(
      before === "[" ||
      AFTER_WIKITEXT.test(source.charAt(inSource.end)) ||
      IN_WIKITEXT.test(source.slice(inSource.start, inSource.end))
    );
  }
  // A page that is cut short may end in half a tag.
  return format !== "html" || before !== "<";
}
