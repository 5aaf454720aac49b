import type { Span } from "../../../wiki/prose.ts";
import { Extractor } from "../../extractor.ts";
import type { Extraction } from "../../format.ts";
import { escaper, type Format, type ReadOptions, type WrittenTarget } from "../../format.ts";
import { readAfterFrontMatter } from "../../front-matter.ts";
import { findReferences } from "../../reference-lists.ts";
import { anyOf, outside, spansOf } from "../../spans.ts";
import { findCodeTemplates, findTemplates } from "../../templates.ts";
import { BRACKETED_MATHS, DISPLAY_MATHS, dollarMaths, findEnvironments } from "../../tex.ts";
import { Outline } from "./content.ts";
import { declaredEncoding, utf8Declarations } from "./encoding.ts";
import { escapeHtml } from "./escape.ts";
import { HtmlScanner } from "./scanner.ts";
import { findHtmlLinks } from "./web-links.ts";

export { escapeHtml };

/** Most pages have no maths, so a sum that words follow opens none, though a later "US$" could close it. */
const PRICE = String.raw`\$\d[\d.,]{0,20}[a-z]{0,2}[.,;]? [A-Za-z]{2}`;
/** MathJax reads these in the browser. The last is a command outside maths, such as `\eqref{name}`. */
const MATHS = anyOf(
  DISPLAY_MATHS,
  `(?!${PRICE})${dollarMaths("\\n")}`,
  BRACKETED_MATHS,
  /\\[A-Za-z]{2,30}\{[^{}\n]{1,200}\}/,
);

function closedText(page: Extraction): Span[] {
  const { text } = page;
  return findReferences(page).concat(text.includes("$") || text.includes("\\") ? spansOf(MATHS, text) : []);
}

function read(source: string, { select }: ReadOptions): Extraction {
  return readAfterFrontMatter(source, (start) => {
    const extractor = new Extractor(source);
    const outline = new Outline(extractor.prose, select);
    const scanner = new HtmlScanner(extractor, /^\ufeff?<\?xml /.test(source), outline);
    scanner.scan(start, source.length);
    const extraction = extractor.finish(closedText, (page) => outline.keepContent(page));
    return {
      ...extraction,
      declaredLanguage: scanner.language,
      closedSource: findTemplates(source).concat(findEnvironments(source)),
    };
  });
}

type Attributes = Readonly<Record<string, string>>;

/** The attributes of a link's element. The user's own may replace the language and the tooltip. */
export function linkAttributes(target: WrittenTarget, own?: Attributes): Attributes {
  const { url, language, title, variant, external } = target;
  if (external) return { href: url, ...own };
  return { href: url, hreflang: variant?.tag ?? language, title: variant?.title ?? title, ...own };
}

export function htmlLink(label: string, target: WrittenTarget, own?: Attributes): string {
  const attributes = Object.entries(linkAttributes(target, own));
  return `<a${attributes.map(([name, value]) => ` ${name}="${escapeHtml(value)}"`).join("")}>${label}</a>`;
}

export const html = {
  extensions: ["html", "htm", "xhtml", "shtml"],
  signs: {
    settle: (text) => /^\s*<(?:!doctype|html|head|body)\b/i.test(text),
    marks: /<\/(?!ref>)[a-z][a-z\d]{0,15}>|<(?:p|br|hr|li|img)(?: [\w-]+=[^<>]{0,500}| )?\/?>/gi,
    link: /<a\s/i,
    isEmbedded: true,
  },
  read,
  // A page that is cut short may end in half a tag.
  canLink: ({ source, inSource }) => source[inSource.start - 1] !== "<",
  declaredEncoding,
  writer: {
    mediaType: "text/html; charset=utf-8",
    link: (label, target, { attributes }) => htmlLink(label, target, attributes),
    webLinks: (source) => outside(findHtmlLinks(source), findCodeTemplates(source)),
    escape: escaper([/[&<>"]|[\r\n]\s*/], (mark) =>
      /\S/.test(mark) ? escapeHtml(mark) : /(?:\n|\r(?!\n)).*[\r\n]/s.test(mark) ? `</p>${mark}<p>` : `<br>${mark}`,
    ),
    frame: ['<meta charset="utf-8"><p>', "</p>"],
    corrections: utf8Declarations,
  },
} satisfies Format;
