import { decodeHTMLStrict } from "entities/decode";
import { isOtherWiki, languageOfPrefix } from "./interwiki.ts";
import { namespaceOfPrefix } from "./namespaces.ts";
import { NAMESPACE, type Site } from "./site.ts";
import { hasCaseSensitiveTitles } from "./wiki-names.ts";

/** Where a wiki link leads. */
export interface LinkTarget {
  namespace: number;
  /** Without its namespace prefix. A title on another Wikipedia keeps the prefix, which only that wiki can read. */
  title: string;
  /** Set when the page is on another Wikipedia. */
  language?: string;
  /** Whether the link is to a section of the page. */
  section: boolean;
}

const MAX_TITLE_BYTES = 255;

/** Matches unless the title is single-spaced words of characters that no rule below changes or forbids. */
const NEEDS_CLEANING =
  /[^ !"$'-;=?-Z^`-z\u00c0-\u02af\u03ac-\u03ce\u0391-\u03a9\u0400-\u045f\u05d0-\u05ea\u0621-\u064a\u1ea0-\u1ef9\u2013\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fff\uac00-\ud7a3]| {2}|^[ .]| $|\/\./;
const SPACES = /[ _\u00a0\u1680\u180e\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+/g;
const DIRECTION_MARKS = /[\u200e\u200f\u202a-\u202e]/g;
const FORBIDDEN = /[<>[\]{}|\p{Cc}\p{Cs}\ufffd]|%[\da-f]{2}|&[a-z\d]+;|~~~|(?:^|\/)\.\.?(?:\/|$)/iu;
const encoder = new TextEncoder();

function decodeEscapes(raw: string): string {
  const unescaped = raw.replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      // Not UTF-8. The escapes stay, and make the title invalid, as in MediaWiki.
      return escapes;
    }
  });
  return unescaped.includes("&") ? decodeHTMLStrict(unescaped) : unescaped;
}

/** Every rule but those on the first letter and the length, which apply after any prefix is split off. */
function clean(raw: string): string | undefined {
  if (!NEEDS_CLEANING.test(raw)) return raw;
  const decoded = decodeEscapes(raw);
  const hash = decoded.indexOf("#");
  const title = (hash < 0 ? decoded : decoded.slice(0, hash))
    .normalize("NFC")
    .replace(DIRECTION_MARKS, "")
    .replace(SPACES, " ")
    .trim();
  return FORBIDDEN.test(title) ? undefined : title;
}

function capitalize(title: string, isCaseSensitive: boolean): string | undefined {
  const first = title.codePointAt(0);
  if (first === undefined || title[0] === ":") return undefined;
  if (title.length * 3 > MAX_TITLE_BYTES && encoder.encode(title).length > MAX_TITLE_BYTES) return undefined;
  if (isCaseSensitive) return title;
  // Wikipedia leaves Georgian in lower case.
  if (first < 0x61 || (first >= 0x10d0 && first <= 0x10ff)) return title;
  if (first <= 0x7a) return String.fromCharCode(first - 0x20) + title.slice(1);
  const letter = String.fromCodePoint(first);
  const upper = letter.toUpperCase();
  // "ß" and the ligatures have no one-letter capital, and stay.
  return upper === letter || upper.length !== letter.length ? title : upper + title.slice(letter.length);
}

/** A title as MediaWiki stores it, with spaces and without a fragment. Undefined when no page can have it. */
export function normalizeTitle(raw: string, isCaseSensitive = false): string | undefined {
  const title = clean(raw);
  return title === undefined ? undefined : capitalize(title, isCaseSensitive);
}

export function hasSection(raw: string): boolean {
  return raw.includes("#") && /#\s*\S/.test(decodeEscapes(raw));
}

/** Reads the target of `[[target|label]]`. Undefined when it is invalid, outside Wikipedia or within the page. */
export function parseLinkTarget(raw: string, site: Site): LinkTarget | undefined {
  let rest = clean(raw);
  if (rest === undefined) return undefined;
  if (rest[0] === ":") rest = rest.slice(1).trimStart();
  let namespace: number = NAMESPACE.article;
  let language: string | undefined;
  for (let colon = rest.indexOf(":"); colon > 0; colon = rest.indexOf(":")) {
    const prefix = rest.slice(0, colon).trimEnd().toLowerCase();
    const named = namespaceOfPrefix(prefix, site);
    if (named !== undefined) {
      namespace = named;
      if (language === undefined) rest = rest.slice(colon + 1).trimStart();
      break;
    }
    if (isOtherWiki(prefix)) return undefined;
    const code = languageOfPrefix(prefix);
    if (code === undefined) break;
    const isOwn = site.name.length === code.length + 4 && site.name === `${code.replaceAll("-", "_")}wiki`;
    language = isOwn ? undefined : code;
    rest = rest.slice(colon + 1).trimStart();
  }
  const title = capitalize(
    rest,
    language === undefined ? site.isCaseSensitive === true : hasCaseSensitiveTitles(language),
  );
  if (title === undefined) return undefined;
  const section = hasSection(raw);
  return language === undefined ? { namespace, title, section } : { namespace, title, language, section };
}

const NEEDS_ESCAPING = /[^\w ().,:/!*~;@$-]/;
const KEPT_BY_MEDIAWIKI = /%(?:2C|2F|3A|3B|40|24)/g;

/** The address of an article, escaped as MediaWiki does it. `baseUrl` ends in `/wiki/`. */
export function articleUrl(baseUrl: string, title: string): string {
  const path = title.replaceAll(" ", "_");
  if (!NEEDS_ESCAPING.test(path)) return baseUrl + path;
  return baseUrl + encodeURIComponent(path).replace(KEPT_BY_MEDIAWIKI, decodeURIComponent).replaceAll("'", "%27");
}
