import { UsageError } from "../errors.ts";
import { languageOfPrefix } from "../wiki/interwiki.ts";
import { wikipediaCode } from "../wiki/wiki-names.ts";

/** The code of the Wikipedia that a tag names: `zh` for `zh-TW`. Only a known code ever becomes part of an address. */
export function liveLanguage(tag: string): string | undefined {
  return languageOfPrefix(wikipediaCode(tag));
}

/** As `liveLanguage`, for a tag that the user gave. */
export function requireLiveLanguage(tag: string): string {
  const code = liveLanguage(tag);
  if (code) return code;
  throw new UsageError(`"${tag}" does not name a Wikipedia. Give its code, such as en, ja or zh-yue.`);
}
