import { rulesOf } from "../../languages/languages.ts";
import type { Region } from "../../wiki/prose.ts";
import { NAMESPACE } from "../../wiki/site.ts";
import { parseLinkTarget } from "../../wiki/title.ts";
import { findLinkMarks } from "../../wiki/wikitext/link-marks.ts";
import { readExternalLink } from "../../wiki/wikitext/links.ts";
import { scanWikitext } from "../../wiki/wikitext/scanner.ts";
import { Extractor } from "../extractor.ts";
import type { Extraction } from "../format.ts";
import {
  escaper,
  type Format,
  type LinkContext,
  numericEntity,
  type Placement,
  percentEncoded,
  type WebLink,
  type WrittenTarget,
} from "../format.ts";
import { spansOf } from "../spans.ts";
import { ANY_WIKI, prefixedPage } from "../wikipedia-links.ts";

const TARGET = /\[\[([^|\]]+)/y;
/** MediaWiki may link these by itself. */
const MAGIC_LINK = /\b(?:ISBN|RFC|PMID)\s[\d-]+X?/g;

/** In characters. An article names its subject this early: "In physics, a '''quark''' is". */
const LATEST_LEAD_NAME = 60;
const LONGEST_LEAD = 1000;
const MOST_LEAD_NAMES = 10;

/** An article opens with its subject's names in bold, which editors never link. */
function leadNames({ text, regions }: Extraction, source: string): Region[] {
  const firstLine = text.slice(0, LONGEST_LEAD).split("\n", 1)[0];
  const names = regions
    .filter(({ kind, end }) => kind === "highlight" && end <= firstLine.length)
    .slice(0, MOST_LEAD_NAMES)
    .filter(({ start, end }) => source.includes(`'''${text.slice(start, end)}'''`))
    .sort((a, b) => a.start - b.start);
  return names[0]?.start <= LATEST_LEAD_NAME ? names : [];
}

function read(source: string): Extraction {
  const extractor = new Extractor(source);
  scanWikitext(source, ANY_WIKI, "draft", extractor.prose, {
    link({ label, target }, shown) {
      TARGET.lastIndex = source.lastIndexOf("[[", label.start);
      extractor.addLink(shown, prefixedPage(TARGET.exec(source)?.[1] ?? "") ?? target);
    },
    comment: (text) => extractor.addComment(text),
  });
  const extraction = extractor.finish(({ text }) => spansOf(MAGIC_LINK, text));
  const [name, ...others] = leadNames(extraction, source);
  if (!name) return extraction;
  for (const { start, end } of [name, ...others]) extraction.regions.push({ start, end, kind: "closed" });
  return { ...extraction, leadName: extraction.text.slice(name.start, name.end) };
}

/** Brackets would pair with the link's own. */
const UNSAFE_IN_LABEL = /[[\]{}|<>]|^[:=!]|=$/;
/** MediaWiki would draw these into the link. */
const UNSAFE_AFTER = /[\]\p{Ll}]/u;

function canLink({ source, inSource: { start, end } }: Placement): boolean {
  return !(
    source[start - 1] === "[" ||
    UNSAFE_AFTER.test(source.charAt(end)) ||
    UNSAFE_IN_LABEL.test(source.slice(start, end))
  );
}

const UNSAFE_IN_TITLE = /[[\]{}|<>]|&(?=#?\w+;)|'(?=')|!(?=!)/g;
const UNSAFE_IN_ADDRESS = /[ "'<>[\]{|}]/g;
const TRAIL = /^[a-z]*$/;

/** A title as it is written in a link. */
export function wikiTitle(title: string): string {
  return title.replace(UNSAFE_IN_TITLE, numericEntity);
}

function link(label: string, { language, title, url, external }: WrittenTarget, context: LinkContext): string {
  // The label of an external link cannot hold a line break.
  if (external) return `[${url.replace(UNSAFE_IN_ADDRESS, percentEncoded)} ${label.replace(/\s*\n\s*/g, " ")}]`;
  const page = wikiTitle(title);
  if (language !== context.language) return `[[:${language}:${page}|${label}]]`;
  // Without the colon, such a title would file the page in a category or tie it to another language.
  const target = title.includes(":") ? parseLinkTarget(title, ANY_WIKI) : { namespace: NAMESPACE.article };
  if (target?.namespace !== NAMESPACE.article || "language" in target) return `[[:${page}|${label}]]`;
  const stem = label.slice(0, page.length);
  const trail = label.slice(page.length);
  const isShort =
    stem.charAt(0).toUpperCase() + stem.slice(1) === page &&
    (trail === "" || (!rulesOf(language).lacksLinkTrails && TRAIL.test(trail)));
  return isShort ? `[[${stem}]]${trail}` : `[[${page}|${label}]]`;
}

function webLinks(source: string): WebLink[] {
  return findLinkMarks(source).flatMap(({ at, isExternal }): WebLink | [] => {
    const label = isExternal && readExternalLink(source, at);
    if (!label) return [];
    const span = { start: at + 1, end: label.start };
    return {
      ...span,
      address: source.slice(span.start, span.end).replaceAll("&amp;", "&"),
      label: source.slice(label.start, label.end),
      leadTo: ({ url }) => [{ ...span, text: url }],
    };
  });
}

export const wikitext = {
  extensions: ["wiki", "wikitext", "mediawiki"],
  signs: {
    marks:
      /\[\[[^[\]\n]{1,200}\]\]|'{3}[^'\n]{1,200}'{3}|^==[^\n]{1,200}== ?\r?$|\{\{[\p{L} ]{1,50}\||<ref(?:>| \w+ ?=)/gmu,
    link: /\[\[/,
  },
  read,
  canLink,
  writer: {
    mediaType: "text/plain; charset=utf-8",
    link,
    webLinks,
    escape: escaper(
      [/[[\]{}<|]|&(?=#?\w+;)|'(?=')|~(?=~~)|_(?=_)/, /[ *#:;=!](?<=^\ufeff?.)|-(?<=^\ufeff?.)(?=---)/],
      numericEntity,
    ),
  },
} satisfies Format;
