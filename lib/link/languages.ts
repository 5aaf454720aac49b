import type { Decision } from "../decisions/decision.ts";
import { checkLanguage } from "../index/lookup.ts";
import type { Manifest } from "../index/manifest.ts";
import { requireLiveLanguage } from "../live/language.ts";
import { wikipediaCode } from "../wiki/wiki-names.ts";
import { oncePerList } from "./once-per-list.ts";
import type { LinkOptions } from "./options.ts";

/** The code that an index would keep a language under, from a BCP 47 tag or a Wikipedia's code or alias. */
export function codeOfTag({ languages }: Manifest, tag: string): string {
  const code = tag.trim().toLowerCase();
  return Object.hasOwn(languages, code) ? code : wikipediaCode(code);
}

/** As `codeOfTag`, and refuses a language that the index lacks. */
export function indexLanguage(manifest: Manifest, tag: string): string {
  const code = codeOfTag(manifest, tag);
  checkLanguage(manifest, code);
  return code;
}

/** The index's codes for the tags in `to`, each once. */
export function indexLanguages(manifest: Manifest, tags: readonly string[]): string[] {
  return [...new Set(tags.map((tag) => indexLanguage(manifest, tag)))];
}

const languagesOfArticles = oncePerList(
  (decisions: Decision[]) => new Set(decisions.flatMap(({ articles = {} }) => Object.keys(articles))),
);

/**
 * The codes of the readers' languages, each once. One that the index lacks is refused, unless Wikipedia is asked for its
 * titles, or the decisions have kept some.
 */
export function readerLanguages(manifest: Manifest, { to, decisions, asksWikipedia }: LinkOptions): string[] {
  const codes = to.map((tag) => {
    const code = codeOfTag(manifest, tag);
    if (Object.hasOwn(manifest.languages, code)) return code;
    if (asksWikipedia) return requireLiveLanguage(tag);
    return decisions && languagesOfArticles(decisions, "").has(code) ? code : indexLanguage(manifest, tag);
  });
  return [...new Set(codes)];
}
