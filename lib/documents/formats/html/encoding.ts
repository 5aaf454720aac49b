import type { Span } from "../../../wiki/prose.ts";
import type { Edit } from "../../format.ts";

/** Browsers look at the first 1,024 bytes, and then change their minds if a declaration turns up later in the head. */
const DECLARATION_WINDOW = 16_384;

const DECLARATION =
  /<!--[\s\S]*?(?:-->|$)|<body[\s>]|(<meta\s(?:[^<>]*[\s;"'])?charset\s*=\s*["']?|<\?xml\s[^<>]*encoding\s*=\s*["'])([\w:.-]+)/gi;

/** Where the start of a page names its character encoding. */
function encodingLabels(html: string): Span[] {
  const labels: Span[] = [];
  for (const { 0: markup, 1: before, index } of html.slice(0, DECLARATION_WINDOW).matchAll(DECLARATION)) {
    if (/^<body/i.test(markup)) break;
    if (before) labels.push({ start: index + before.length, end: index + markup.length });
  }
  return labels;
}

/** As in a browser, a declaration of UTF-16 that can be read as ASCII means UTF-8. */
export function declaredEncoding(bytes: Uint8Array): string | undefined {
  const head = Buffer.from(bytes.subarray(0, DECLARATION_WINDOW)).toString("latin1");
  const [label] = encodingLabels(head).map(({ start, end }) => head.slice(start, end));
  return label !== undefined && /^utf-?(?:8|16)/i.test(label) ? "utf-8" : label;
}

/** The output is always UTF-8, whatever the page was read from. */
export function utf8Declarations(html: string): Edit[] {
  return encodingLabels(html)
    .filter(({ start, end }) => !/^utf-?8$/i.test(html.slice(start, end)))
    .map((label) => ({ ...label, text: "utf-8" }));
}
