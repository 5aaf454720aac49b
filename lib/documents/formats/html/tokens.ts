import type { Span } from "../../../wiki/prose.ts";

// HTML's tags are a regular language. Matching each one whole is quicker than htmlparser2's loop over characters,
// against which this is tested, and lets a reader remember what it made of a tag that comes again.

export interface HtmlListener {
  text(start: number, end: number): void;
  comment(text: string): void;
  /** `tag` is the whole of it, at `start`. Returns whether it is in SVG or MathML, where every element holds markup. */
  startTag(tag: string, start: number): boolean;
  endTag(name: string): void;
}

const SPACE = String.raw`\t\n\f\r `;
const NAME = `[a-zA-Z][^${SPACE}/>]*`;
const ATTRIBUTE = `([^${SPACE}/>][^${SPACE}/>=]*)(?:[${SPACE}]*=[${SPACE}]*(?:"([^"]*)"?|'([^']*)'?|([^${SPACE}>]*)))?`;
/** It never fails, and so never backtracks. It has a bound because V8 keeps a stack of its repeats all the same. */
const SOME_ATTRIBUTES = `(?:[${SPACE}/]+|${ATTRIBUTE.replace(/\((?!\?)/g, "(?:")}){0,100}`;
const START_TAG = new RegExp(`<${NAME}${SOME_ATTRIBUTES}`, "y");
const REST_OF_TAG = new RegExp(SOME_ATTRIBUTES, "y");
const ATTRIBUTES = new RegExp(ATTRIBUTE, "g");
const TAG_NAME = new RegExp(NAME, "y");
/** Comments, and what a browser passes over as it does them. */
const OTHER_MARKUP = /<(?:!--(?:-?>|([\s\S]*?)(?:--!?>|$))|!\[CDATA\[[\s\S]*?(?:\]\]>|$)|[!?/][^>]*>?)/y;
/** These hold text up to their own end tag. */
const RAW_TEXT = new Map(
  "script style title textarea xmp iframe noembed noframes plaintext"
    .split(" ")
    .map((name) => [name, new RegExp(name === "plaintext" ? "$" : `</${name}[${SPACE}/>]|$`, "gi")]),
);
const MAY_BE_RAW_TEXT = /<(?:script|style|title|textarea|xmp|iframe|noembed|noframes|plaintext)/iy;

function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/** Where the start tag at an offset has its `>`, or else the end of the text. -1 where none starts. */
function startTagEnd(html: string, at: number): number {
  let end = endOf(START_TAG, html, at);
  while (end >= 0 && end < html.length && html[end] !== ">") end = endOf(REST_OF_TAG, html, end);
  return end;
}

/** The name of a start tag, in lower case. */
export function nameOf(tag: string): string {
  return tag.slice(1, endOf(TAG_NAME, tag, 1)).toLowerCase();
}

/** The span of an attribute's value in its tag, without quotes. */
export interface Attribute extends Span {
  name: string;
  isQuoted: boolean;
}

export function attributesOf(tag: string): Attribute[] {
  const attributes: Attribute[] = [];
  ATTRIBUTES.lastIndex = endOf(TAG_NAME, tag, 1);
  while (ATTRIBUTES.lastIndex < tag.length - 1) {
    const match = ATTRIBUTES.exec(tag);
    if (!match) break;
    const quoted = match[2] ?? match[3];
    const end = ATTRIBUTES.lastIndex - (quoted === undefined ? 0 : 1);
    const start = end - (quoted ?? match[4] ?? "").length;
    attributes.push({ name: match[1].toLowerCase(), start, end, isQuoted: quoted !== undefined });
  }
  return attributes;
}

/** The slash of `<a href=b/>` is part of the value. */
export function isSelfClosing(tag: string): boolean {
  const inside = tag.slice(0, -1).trimEnd();
  return inside.endsWith("/") && (attributesOf(tag).at(-1)?.end ?? 0) < inside.length;
}

/** Tells the listener of each token in a span of the source. A tag that the end cuts short is none. */
export function readTokens(source: string, from: number, to: number, listener: HtmlListener): void {
  const html = source.slice(from, to);
  let textStart = 0;
  for (let at = html.indexOf("<"); at >= 0; at = html.indexOf("<", Math.max(at + 1, textStart))) {
    const next = html[at + 1];
    const tagEnd = next === "/" ? -1 : startTagEnd(html, at);
    if (tagEnd < 0 && next !== "/" && next !== "!" && next !== "?") continue;
    if (textStart < at) listener.text(from + textStart, from + at);
    if (tagEnd === html.length) return;
    if (tagEnd >= 0) {
      const tag = html.slice(at, tagEnd + 1);
      const isForeign = listener.startTag(tag, from + at);
      const ending = !isForeign && endOf(MAY_BE_RAW_TEXT, tag, 0) > 0 && RAW_TEXT.get(nameOf(tag));
      textStart = tagEnd + 1;
      if (!ending) continue;
      ending.lastIndex = textStart;
      const rawEnd = ending.exec(html)?.index ?? html.length;
      if (textStart < rawEnd) listener.text(from + textStart, from + rawEnd);
      textStart = rawEnd;
      continue;
    }
    const nameEnd = next === "/" ? endOf(TAG_NAME, html, at + 2) : -1;
    if (nameEnd >= 0) {
      if (nameEnd < html.length) listener.endTag(html.slice(at + 2, nameEnd).toLowerCase());
      textStart = html.indexOf(">", nameEnd) + 1 || html.length;
    } else {
      OTHER_MARKUP.lastIndex = at;
      const comment = OTHER_MARKUP.exec(html)?.[1];
      textStart = OTHER_MARKUP.lastIndex;
      if (comment) listener.comment(comment);
    }
  }
  if (textStart < html.length) listener.text(from + textStart, to);
}
