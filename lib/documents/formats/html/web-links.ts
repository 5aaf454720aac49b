import { decodeHTMLAttribute } from "entities/decode";
import type { Span } from "../../../wiki/prose.ts";
import type { Edit, WebLink } from "../../format.ts";
import { escapeHtml } from "./escape.ts";
import { type Attribute, attributesOf, nameOf, readTokens } from "./tokens.ts";

function withValue({ start, end, isQuoted }: Attribute, value: string): Edit {
  const escaped = escapeHtml(value).replaceAll("'", "&#39;");
  return { start, end, text: isQuoted ? escaped : `"${escaped}"` };
}

/** What follows a start tag, up to the link's end. */
const CONTENT = /(?:(?!<\/?a[\s>])[\s\S]){0,1000}/iy;

/** A `hreflang`, and a tooltip that names the old page, follow the address. */
function linkOf(source: string, tag: string, at: number): WebLink | undefined {
  const attributes = attributesOf(tag).map((one) => ({ ...one, start: at + one.start, end: at + one.end }));
  const [href, language, tooltip] = ["href", "hreflang", "title"].map((name) =>
    attributes.find((one) => one.name === name && one.start < one.end),
  );
  if (!href) return undefined;
  const read = ({ start, end }: Span): string => decodeHTMLAttribute(source.slice(start, end));
  CONTENT.lastIndex = at + tag.length;
  return {
    start: href.start,
    end: href.end,
    address: read(href),
    label: (CONTENT.exec(source)?.[0] ?? "").replace(/<[^<>]*>?/g, ""),
    leadTo(target, namesOldPage) {
      const edits = [withValue(href, target.url)];
      if (language) edits.push(withValue(language, target.variant?.tag ?? target.language));
      if (tooltip && namesOldPage(read(tooltip))) edits.push(withValue(tooltip, target.variant?.title ?? target.title));
      return edits.sort((a, b) => a.start - b.start);
    },
  };
}

const ignore = (): void => {};

/** The `<a>` elements in a span of the source. */
export function findHtmlLinks(source: string, from = 0, to = source.length): WebLink[] {
  const links: WebLink[] = [];
  readTokens(source, from, to, {
    startTag(tag, start) {
      const name = nameOf(tag);
      const link = name === "a" && linkOf(source, tag, start);
      if (link) links.push(link);
      return name;
    },
    text: ignore,
    comment: ignore,
    endTag: ignore,
  });
  return links;
}
