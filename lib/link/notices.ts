import type { Decision } from "../decisions/decision.ts";
import { DOCUMENT_FORMATS } from "../documents/formats.ts";
import { guessFormat } from "../documents/guess-format.ts";
import type { Index } from "../index/index.ts";
import { keyOfPhrase } from "../index/lookup.ts";
import { hasSection } from "../wiki/title.ts";
import type { Filtered, Request } from "./job.ts";
import { pageOfEntry } from "./list-entry.ts";
import { neverLinkOf, readBarredCategories } from "./never-link.ts";
import { oncePerList } from "./once-per-list.ts";
import type { DecisionOutcome } from "./result.ts";
import { CERTAIN, readingOf } from "./targets.ts";

const MOST_NAMED = 3;
/** A list that was misread shows it in its first entries. */
const ENTRIES_CHECKED = 100;
const CHARACTERS_GUESSED = 10_000;
const WIKIDATA_ID = /^Q\d+$/i;
const AFTER_FIRST_CELL = /\s*[\t;,|=#，；、].*/s;

function someOf(titles: string[]): string {
  const named = titles.slice(0, MOST_NAMED).map((title) => JSON.stringify(title));
  return `${named.join(", ")}${titles.length > MOST_NAMED ? ` and ${titles.length - MOST_NAMED} more` : ""}`;
}

/** Those of the phrases that have a meaning in some language of the index. */
async function knownPhrases(index: Index, phrases: string[]): Promise<Set<string>> {
  const languages = Object.keys(index.manifest.languages);
  const asked = phrases.flatMap((phrase) =>
    languages.map((language) => ({ phrase, ...keyOfPhrase(phrase, language) })),
  );
  const keys = [...new Set(asked.map(({ key }) => key))];
  const known = new Set((await index.anchors(keys)).map((record) => record?.key));
  return new Set(asked.filter(({ key }) => known.has(key)).map(({ phrase }) => phrase));
}

/** Signs that a table was taken for a list of entries, or that the wrong column was read. */
async function misreadingNotices(index: Index, phrases: string[]): Promise<string[]> {
  const entries = phrases.slice(0, ENTRIES_CHECKED);
  const firstCell = (entry: string): string => entry.replace(AFTER_FIRST_CELL, "");
  const known = await knownPhrases(index, [...entries, ...entries.map(firstCell)]);
  const rows = entries.filter((entry) => !known.has(entry) && known.has(firstCell(entry)));
  const advice = 'If the list is a table, head the column of its entries "phrase".';
  if (rows.length > 0) {
    return [
      `The never-link list has entries that look like rows, and bar only their whole text: ${someOf(rows)}. ${advice}`,
    ];
  }
  if (entries.length < 2 || entries.some((entry) => known.has(entry) || WIKIDATA_ID.test(entry))) return [];
  return [`The index knows none of the never-link list's entries, such as ${JSON.stringify(entries[0])}. ${advice}`];
}

const neverLinkNotices = oncePerList(async (_entries: string[], _key: string, index: Index, request: Request) => {
  const { phrases } = neverLinkOf(request);
  const notices = phrases.length > 0 ? await misreadingNotices(index, phrases) : [];
  const { unknown } = await readBarredCategories(index, request);
  if (unknown.length > 0) {
    notices.push(
      `The never-link list has categories that the index lacks, which bar nothing unless a model runs with --live: ${someOf(unknown)}. ` +
        "See an article's categories with: crosslinker index lookup",
    );
  }
  return notices;
});

const wikidataIdsIn = oncePerList((phrases: string[]) => phrases.filter((phrase) => WIKIDATA_ID.test(phrase)));

/** A manifest does not say whether its index has Wikidata ids, so this goes by the concepts that have been read. */
function wikidataNotices(job: Filtered): string[] {
  const ids = wikidataIdsIn(neverLinkOf(job).phrases, "");
  if (ids.length === 0 || job.meanings.length === 0 || job.meanings.some(({ concept }) => concept.wikidata)) return [];
  return [
    `The never-link list has Wikidata ids, but the index has none for the concepts that were found, so these bar none of them: ${someOf(ids)}. ` +
      "Give their titles, or build the index with page_props or Wikidata's dump.",
  ];
}

/** Why a glossary's entry may not give the link that its author expects. */
function glossaryNotices({ manifest }: Index, job: Filtered): string[] {
  return job.glossary.flatMap(({ title, concept, rivalWiki }) => {
    if (!concept) return [];
    const entry = `The glossary's ${JSON.stringify(title)}`;
    const reading = readingOf(concept, CERTAIN, job, manifest);
    if (!reading) {
      const lack = `${entry} has no article in ${job.options.to.join(", ")} that the index knows, so it makes no link.`;
      return pageOfEntry(title).url ? [] : `${lack} Give its address to link it as it stands.`;
    }
    // A section's name holds in only one language.
    if (hasSection(title)) return `${entry} links to the whole article. Its section is left out.`;
    if (!rivalWiki) return [];
    return `${entry} links to ${JSON.stringify(reading.targets[0].title)}. If you mean the page of that name in ${rivalWiki}, write ${rivalWiki}: before it.`;
  });
}

/** Markup that is read as plain text is escaped, and shows as typed. */
function markupNotices({ document, options: { inputFormat, format } }: Request): string[] {
  if (document.format !== "text" || inputFormat || !DOCUMENT_FORMATS.some((name) => name === format)) return [];
  const guess = guessFormat(document.source.slice(0, CHARACTERS_GUESSED));
  if (guess === "text") return [];
  return [
    `${document.id} looks like ${guess}, and was read as plain text, so its markup is escaped. Give its input format.`,
  ];
}

/** Only a link in HTML has attributes. */
function attributeNotices({ document, options: { linkAttribute = {}, format } }: Request): string[] {
  const written = DOCUMENT_FORMATS.find((name) => name === (format ?? document.format));
  if (written === undefined || written === "html" || Object.keys(linkAttribute).length === 0) return [];
  return [`Link attributes are left out of ${written}, whose links cannot have any. They are added only in HTML.`];
}

/** What in the options may not work with this index. The same options may serve several indexes, so none is an error. */
export async function optionNotices(index: Index, job: Filtered): Promise<string[]> {
  const { title, neverLink } = job.options;
  const { version } = index.manifest;
  const notices = [
    ...attributeNotices(job),
    ...(await neverLinkNotices(neverLink, version, index, job)),
    ...wikidataNotices(job),
    ...glossaryNotices(index, job),
    ...markupNotices(job),
  ];
  if (title && job.document.title === undefined && !job.subject.concept) {
    notices.push(
      `The index lacks the title "${title}", so no article's links serve as context. ` +
        "Check it with: crosslinker index lookup",
    );
  }
  return notices;
}

/** A sentence for each of a document's stale decisions, and one for the rejections everywhere whose title is gone. */
export function staleNotices(outcomes: DecisionOutcome[], unknown: Decision[]): string[] {
  const notices = outcomes.flatMap(({ decision: { document, phrase, verdict, title }, stale }) =>
    stale ? `${document}: the ${verdict} link from "${phrase}" to "${title}" is stale: ${stale}.` : [],
  );
  if (unknown.length > 0) {
    const titles = unknown.map(({ title }) => JSON.stringify(title)).join(", ");
    notices.push(`The index has no title for these concepts, which are rejected or approved everywhere: ${titles}.`);
  }
  return notices;
}
