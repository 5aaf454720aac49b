import { ANY_WIKI } from "../documents/wikipedia-links.ts";
import { rulesOf } from "../languages/languages.ts";
import { namespaceOfPrefix } from "../wiki/namespaces.ts";
import { NAMESPACE } from "../wiki/site.ts";
import type { Direction } from "./source-link.ts";

/** A prefix that is not English, in a link or at the start of a gallery's line. */
const PREFIX = /(?:\[\[|^) ?(?!file:|image:)([^\s:[\]|{}<>]{2,12}):/gim;

const templateName = (language: string): string | undefined => rulesOf(language).interlanguageTemplate?.split("|")[0];

/** What looks like a link, is none, and stays as it is, though the target wiki cannot read it. */
export function leftoverNotices(wikitext: string, { from, to }: Direction): string[] {
  const notices: string[] = [];
  const site = { ...ANY_WIKI, language: from };
  const prefixes = new Set(Array.from(wikitext.matchAll(PREFIX), ([, prefix]) => prefix));
  for (const prefix of prefixes) {
    if (namespaceOfPrefix(prefix.toLowerCase(), site) === NAMESPACE.file)
      notices.push(
        `Files are named with "${prefix}:". Write "File:", and their options in English, which every wiki reads.`,
      );
  }
  const template = templateName(from);
  if (template && wikitext.includes(`${template}|`))
    notices.push(`Each ${template}}} is left as it is. Where it names an article in ${to}, write a link to that.`);
  return notices;
}
