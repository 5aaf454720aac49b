import { languageOfPrefix } from "../wiki/interwiki.ts";
import { hasNamespacePrefix } from "../wiki/namespaces.ts";
import { NAMESPACE, type Site } from "../wiki/site.ts";
import { type LinkTarget, normalizeTitle, parseLinkTarget } from "../wiki/title.ts";

/** Stands for whichever wiki a document belongs to: only the names that every wiki knows apply. */
export const ANY_WIKI: Site = { name: "", language: "", baseUrl: "", namespaces: {} };

/** Without a language, or with `www`, an address leads to English Wikipedia. */
const WIKIPEDIA_ADDRESS =
  /^(?:https?:)?\/\/(?:www\.|(?!m\.)([a-z-]+)\.)?(?:m\.)?wikipedia\.org\/(?:(?:w(?:iki)?\/)?(?:index\.php)?\?(?:[^#]*&)?title=([^&]+)|(?:wiki|zh(?:-[a-z]+)?|w\/index\.php)\/([^?]+))/i;
/** The prefix by which any wiki links to Wikipedia, which is the English one unless a language follows. */
const WIKIPEDIA_PREFIX = /^[ :]*w *:/i;

const CAPITALISED_PREFIX = /^(?:([a-z-]+):)?([A-Z][^:]*:.*)/s;

/**
 * The article in `De:Bug` or `ja:De:Bug`, whose title only looks as if it led to another wiki. Editors write such
 * prefixes in lower case, and no title begins so. Undefined for any other target.
 */
function articleWithPrefix(target: string): LinkTarget | undefined {
  const [, prefix, name = ""] = CAPITALISED_PREFIX.exec(target) ?? [];
  const language = prefix && languageOfPrefix(prefix);
  const title = normalizeTitle(name);
  if (!title || hasNamespacePrefix(title) || (prefix && !language)) return undefined;
  return { namespace: NAMESPACE.article, title, language, section: name.includes("#") };
}

function pageOn(language: string, name: string): LinkTarget | undefined {
  const target = articleWithPrefix(`${language}:${name}`) ?? parseLinkTarget(`${language}:${name}`, ANY_WIKI);
  return target?.language === undefined ? undefined : target;
}

/** The page of a wiki link's target such as `w:en:Chile` or `:De:Bug`, which the reader of dumps takes otherwise. */
export function prefixedPage(target: string): LinkTarget | undefined {
  if (WIKIPEDIA_PREFIX.test(target)) return pageOn("en", target.replace(WIKIPEDIA_PREFIX, ""));
  return target[0] === ":" ? articleWithPrefix(target.slice(1)) : undefined;
}

/** The page at a Wikipedia address. Undefined for any other text. */
export function pageAt(address: string): LinkTarget | undefined {
  const match = WIKIPEDIA_ADDRESS.exec(address.trim());
  if (!match) return undefined;
  const [, language = "en", inQuery, inPath] = match;
  return pageOn(language.toLowerCase(), (inPath ?? inQuery.replaceAll("+", " ")).replace(/%3A/gi, ":"));
}
