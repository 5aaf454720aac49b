import { UsageError } from "../errors.ts";
import type { Index } from "../index/index.ts";
import { nearestTitle } from "../index/nearest-title.ts";
import { normalizeTitle } from "../wiki/title.ts";
import { codeOfTag } from "./languages.ts";
import { pageOfEntry } from "./list-entry.ts";
import { oncePerList } from "./once-per-list.ts";
import type { LinkOptions } from "./options.ts";
import { findTitles } from "./titles.ts";

const MOST_NAMED = 5;

/** The bare titles that no language of the index has. An address says exactly where its link goes, and needs no check. */
async function unconfirmed(index: Index, entries: string[], languages: string[]): Promise<string[]> {
  const titles = [...new Set(entries)].filter((entry) => !pageOfEntry(entry).url);
  const found = await findTitles(index, titles, [...new Set([...languages, ...Object.keys(index.manifest.languages)])]);
  return titles.filter((title) => !found.has(title));
}

async function describe(index: Index, entry: string, languages: string[]): Promise<string> {
  const { title, language } = pageOfEntry(entry);
  const nearest = await nearestTitle(index, normalizeTitle(title) ?? title, language ? [language] : languages);
  return `${JSON.stringify(entry)}${nearest ? ` (the nearest is ${JSON.stringify(nearest)})` : ""}`;
}

/** A refusal is remembered as its message, so that a batch does not search again for each document. */
const faultOf = oncePerList(
  async (glossary: Record<string, string>, _key: string, index: Index, languages: string[]) => {
    const titles = await unconfirmed(index, Object.values(glossary), languages);
    if (titles.length === 0) return undefined;
    const named = await Promise.all(titles.slice(0, MOST_NAMED).map((title) => describe(index, title, languages)));
    const more = titles.length > MOST_NAMED ? ` and ${titles.length - MOST_NAMED} more` : "";
    const mayBeSwapped = (await unconfirmed(index, Object.keys(glossary), languages)).length < titles.length;
    const isAll = titles.length > 1 && titles.length === new Set(Object.values(glossary)).size;
    return (
      `The glossary has titles that the index lacks: ${named.join(", ")}${more}. ` +
      "Correct each, or give its address in the readers' Wikipedia, which is linked as it stands." +
      (mayBeSwapped && isAll
        ? ' Its columns may be swapped. Put the phrase first, or head them "title" and "phrase".'
        : "")
    );
  },
);

/** Refuses a glossary with a title that may be no page, since a slip in one would publish a dead link. */
export async function confirmGlossary(index: Index, { glossary, from, to }: LinkOptions): Promise<void> {
  const { manifest } = index;
  const languages = [...new Set([from ?? "en", ...to, "en"].map((tag) => codeOfTag(manifest, tag)))];
  const fault = await faultOf(glossary, `${manifest.version} ${languages}`, index, languages);
  if (fault) throw new UsageError(fault);
}
