import { percentEncoded, type WebLink } from "../../format.ts";
import { outside, overlapsAny } from "../../spans.ts";
import { findHtmlLinks } from "../html/web-links.ts";
import { findColumnTables } from "./column-tables.ts";
import { parseMarkdown } from "./parser.ts";
import { decodeAddress, normalizeLabel } from "./scanner.ts";
import { findCode } from "./site-syntax.ts";

/** What could end the address, or pair with a mark elsewhere in the paragraph or the table row. */
const UNSAFE_IN_ADDRESS = /[ !"$&'()*<>[\\\]`{|}~]/g;

/** An address as it is written in a link. */
export function markdownAddress(url: string): string {
  return url.replace(UNSAFE_IN_ADDRESS, percentEncoded);
}

/** Of `[a [b] c](address)` the parser takes only `[b]` for a link, and leaves the address as text. */
const AFTER_INNER_LINK = /[^[\]\n`]{0,300}(?<!\\)\]\((https?:\/\/(?:[^\s()]|\([^\s()]{0,300}\)){1,2000})(?=\))/y;

/** Inline links, link definitions and links in HTML, outside code. `parsed` is the source as the parser may see it. */
export function findMarkdownLinks(source: string, parsed = source, isMdx = false): WebLink[] {
  const links: WebLink[] = [];
  /** A definition is shown as the text of all the links that use it. */
  const texts = new Map<string, string>();
  const definitions: [label: string, link: WebLink][] = [];
  const add = (from: number, to: number, label: string): WebLink => {
    const brackets = source[from] === "<" ? 1 : 0;
    const span = { start: from + brackets, end: to - brackets };
    const address = decodeAddress(source.slice(from, to));
    links.push({ ...span, address, label, leadTo: ({ url }) => [{ ...span, text: markdownAddress(url) }] });
    return links[links.length - 1];
  };
  parseMarkdown(parsed, isMdx).iterate({
    enter({ name, from, to, node }) {
      if (name === "HTMLTag" || name === "HTMLBlock")
        for (const link of findHtmlLinks(source, from, to)) links.push(link);
      if (name !== "Link" && name !== "LinkReference") return;
      const [url, reference] = [node.getChild("URL"), node.getChild("LinkLabel")];
      const text = source.slice(from, (url ?? reference)?.from ?? to);
      const label = normalizeLabel(
        reference && reference.to - reference.from > 2 ? source.slice(reference.from, reference.to) : text,
      );
      if (url && name === "LinkReference") definitions.push([label, add(url.from, url.to, "")]);
      else if (url) add(url.from, url.to, text);
      else {
        texts.set(label, (texts.get(label) ?? "") + text);
        AFTER_INNER_LINK.lastIndex = to;
        const address = AFTER_INNER_LINK.exec(source)?.[1];
        if (address) add(AFTER_INNER_LINK.lastIndex - address.length, AFTER_INNER_LINK.lastIndex, text);
      }
    },
  });
  for (const [label, link] of definitions) link.label = texts.get(label) ?? "";
  const tables = findColumnTables(source);
  return outside(
    links.sort((a, b) => a.start - b.start),
    findCode(parsed),
  ).map((link) => (overlapsAny(tables, link) ? { ...link, hasFixedWidth: true } : link));
}
