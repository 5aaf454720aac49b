import { isSpace, type Span } from "../../../wiki/prose.ts";

// HTML's tags are a regular language. Matching each one whole is quicker than htmlparser2's loop over characters,
// against which this is tested, and lets a reader remember what it made of a tag that comes again.

export interface HtmlListener {
  text(start: number, end: number): void;
  comment(text: string): void;
  /** `tag` is the whole of it, at `start`. Returns its name, unless it is in SVG or MathML, where every element holds markup. */
  startTag(tag: string, start: number): string | undefined;
  endTag(name: string): void;
}

const SPACE = String.raw`\t\n\f\r `;
const NAME = `[a-zA-Z][^${SPACE}/>]*`;
const ATTRIBUTE = `[^${SPACE}/>][^${SPACE}/>=]*(?:[${SPACE}]*=[${SPACE}]*(?:"[^"]*"?|'[^']*'?|[^${SPACE}>]*))?`;
/** It never fails, and so never backtracks. It has a bound because V8 keeps a stack of its repeats all the same. */
const SOME_ATTRIBUTES = `(?:[${SPACE}/]+|${ATTRIBUTE}){0,100}`;
const START_TAG = new RegExp(`<${NAME}${SOME_ATTRIBUTES}`, "y");
const REST_OF_TAG = new RegExp(SOME_ATTRIBUTES, "y");
/** Comments, and what a browser passes over as it does them. */
const OTHER_MARKUP = /<(?:!--(?:-?>|([\s\S]*?)(?:--!?>|$))|!\[CDATA\[[\s\S]*?(?:\]\]>|$)|[!?/][^>]*>?)/y;
/** These hold text up to their own end tag. */
const RAW_TEXT = new Map(
  "script style title textarea xmp iframe noembed noframes plaintext"
    .split(" ")
    .map((name) => [name, new RegExp(name === "plaintext" ? "$" : `</${name}[${SPACE}/>]|$`, "gi")]),
);

const SLASH = 0x2f;
const EQUALS = 0x3d;
const CLOSING = 0x3e;

function isSpaceAt(html: string, at: number): boolean {
  return isSpace(html.charCodeAt(at));
}

function isLetterAt(html: string, at: number): boolean {
  const lower = html.charCodeAt(at) | 0x20;
  return lower >= 0x61 && lower <= 0x7a;
}

/** Where a name that goes on at an offset ends. An attribute's has one more `stop`. */
function nameEnd(html: string, from: number, stop = CLOSING): number {
  for (let at = from; at < html.length; at++) {
    const code = html.charCodeAt(at);
    if (code <= CLOSING && (code === CLOSING || code === SLASH || code === stop || isSpace(code))) return at;
  }
  return html.length;
}

function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/** Where the start tag at an offset has its `>`, or else the end of the text. -1 where none starts. */
function startTagEnd(html: string, at: number): number {
  let end = endOf(START_TAG, html, at);
  while (end >= 0 && end < html.length && html.charCodeAt(end) !== CLOSING) end = endOf(REST_OF_TAG, html, end);
  return end;
}

/** The name of a start tag, in lower case. */
export function nameOf(tag: string): string {
  return tag.slice(1, nameEnd(tag, 1)).toLowerCase();
}

/** The span of an attribute's value in its tag, without quotes. */
export interface Attribute extends Span {
  name: string;
  isQuoted: boolean;
}

/** `tag` is a whole start tag, so it ends in `>` and its quotes are closed. */
export function attributesOf(tag: string): Attribute[] {
  const attributes: Attribute[] = [];
  const last = tag.length - 1;
  for (let at = nameEnd(tag, 1); at < last; ) {
    if (isSpaceAt(tag, at) || tag.charCodeAt(at) === SLASH) {
      at++;
      continue;
    }
    let end = nameEnd(tag, at + 1, EQUALS);
    const name = tag.slice(at, end).toLowerCase();
    let start = end;
    let isQuoted = false;
    for (at = end; isSpaceAt(tag, at); ) at++;
    if (tag.charCodeAt(at) === EQUALS) {
      for (start = at + 1; isSpaceAt(tag, start); ) start++;
      const quote = tag[start];
      isQuoted = quote === '"' || quote === "'";
      if (isQuoted) end = tag.indexOf(quote, ++start);
      else for (end = start; end < last && !isSpaceAt(tag, end); ) end++;
      at = end + Number(isQuoted);
    }
    attributes.push({ name, start, end, isQuoted });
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
      const ending = RAW_TEXT.get(listener.startTag(html.slice(at, tagEnd + 1), from + at) ?? "");
      textStart = tagEnd + 1;
      if (!ending) continue;
      ending.lastIndex = textStart;
      const rawEnd = ending.exec(html)?.index ?? html.length;
      if (textStart < rawEnd) listener.text(from + textStart, from + rawEnd);
      textStart = rawEnd;
      continue;
    }
    if (next === "/" && isLetterAt(html, at + 2)) {
      const end = nameEnd(html, at + 3);
      if (end < html.length) listener.endTag(html.slice(at + 2, end).toLowerCase());
      textStart = html.charCodeAt(end) === CLOSING ? end + 1 : html.indexOf(">", end) + 1 || html.length;
    } else {
      OTHER_MARKUP.lastIndex = at;
      const comment = OTHER_MARKUP.exec(html)?.[1];
      textStart = OTHER_MARKUP.lastIndex;
      if (comment) listener.comment(comment);
    }
  }
  if (textStart < html.length) listener.text(from + textStart, to);
}
