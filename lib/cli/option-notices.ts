import type { Index } from "../index/index.ts";
import { unknownTitles } from "../link/anchor.ts";
import { titleOfEntry } from "../link/list-entry.ts";
import { categoriesIn } from "../link/never-link.ts";
import type { LinkOptions } from "../link/options.ts";

const MOST_NAMED = 3;

function some(titles: string[]): string {
  const named = titles.slice(0, MOST_NAMED).map((title) => `"${title}"`);
  return `${named.join(", ")}${titles.length > MOST_NAMED ? ` and ${titles.length - MOST_NAMED} more` : ""}`;
}

/** What in the options cannot work with this index. The same options may serve several indexes, so none is an error. */
export async function optionNotices(index: Index, { title, glossary, neverLink }: LinkOptions): Promise<string[]> {
  const notices: string[] = [];
  if (title && (await unknownTitles(index, [title])).length > 0) {
    notices.push(
      `The index lacks the title "${title}", so no article's links serve as context. ` +
        "Check it with: crosslinker index lookup",
    );
  }
  const titles = await unknownTitles(index, Object.values(glossary).map(titleOfEntry));
  if (titles.length > 0) {
    const seemsSwapped = (await unknownTitles(index, Object.keys(glossary).map(titleOfEntry))).length < titles.length;
    const advice = seemsSwapped
      ? 'Its columns seem to be swapped. Put the phrase first, or head them "title" and "phrase".'
      : "A document that needs one fails. Check them with: crosslinker index lookup";
    notices.push(`The glossary has titles that the index lacks: ${some(titles)}. ${advice}`);
  }
  const categories = await unknownTitles(index, categoriesIn(neverLink));
  if (categories.length > 0) {
    notices.push(
      `The never-link list has categories that the index lacks, which bar nothing: ${some(categories)}. ` +
        "See an article's categories with: crosslinker index lookup",
    );
  }
  return notices;
}
