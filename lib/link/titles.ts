import type { Index } from "../index/index.ts";
import { KeyTable } from "../index/key-table.ts";
import { keyOfPhrase } from "../index/lookup.ts";
import { namesOf } from "../index/record-codec.ts";
import { type AnchorRecord, type ConceptRecord, ORIGIN } from "../index/records.ts";
import { normalizeTitle } from "../wiki/title.ts";
import { findGlossary } from "./glossary.ts";
import { conceptsOf, likeliestPage, type Page } from "./glossary-wikis.ts";
import type { Anchored, NamedTitle, Request } from "./job.ts";
import { pageOfEntry, titleOfEntry } from "./list-entry.ts";
import { targetLanguages } from "./targets.ts";

/** Collects the titles that a request names, so that they are read in the same round as its anchors. */
class TitleReads {
  private readonly keys: KeyTable;
  private readonly index: Index;
  private readonly asked = new Map<NamedTitle, { language: string; place: number; form: string }[]>();
  private records: (AnchorRecord | undefined)[] = [];

  constructor(keys: KeyTable, index: Index) {
    this.keys = keys;
    this.index = index;
  }

  /** The title is looked for in each language in turn, or only in the one that it names, as an address does. */
  ask(given: string, languages: readonly string[]): NamedTitle {
    const named: NamedTitle = { title: given, candidates: [], concept: undefined };
    if (given === "") return named;
    const page = pageOfEntry(given);
    const title = normalizeTitle(page.title) ?? page.title;
    const wanted = page.language ? [page.language] : languages;
    const known = title ? wanted.filter((language) => Object.hasOwn(this.index.manifest.languages, language)) : [];
    const forms = known.map((language) => {
      const { key, form } = keyOfPhrase(title, language);
      return { language, place: this.keys.add(key), form };
    });
    this.asked.set(named, forms);
    return named;
  }

  /** Reads the record of every key, the titles' among them. */
  async read(): Promise<(AnchorRecord | undefined)[]> {
    const keys: number[] = [];
    for (let place = 0; place < this.keys.size; place++) keys.push(this.keys.keyAt(place));
    this.records = await this.index.anchors(keys);
    for (const named of this.asked.keys()) named.candidates = conceptsOf(this.pagesOf(named)[0]);
    return this.records;
  }

  /** Once the records are read, a title's page in each language that knows it. */
  pagesOf(named: NamedTitle): Page[] {
    return (this.asked.get(named) ?? []).flatMap(({ language, place, form }) => {
      const record = this.records[place];
      const all = record?.form === form ? record.candidates : [];
      const candidates = all.filter(({ origins }) => origins & (ORIGIN.title | ORIGIN.redirect));
      return candidates.length > 0 ? { language, candidates } : [];
    });
  }
}

/** The languages in which people are likeliest to give a title: the document's, the readers' and English. */
export function likelyLanguages({ language, options }: Request): string[] {
  return [...new Set([language, ...options.to, "en"])];
}

/** Every language of the index, likeliest first. */
export function allLanguages({ manifest }: Index, request: Request): string[] {
  return [...new Set([...likelyLanguages(request), ...Object.keys(manifest.languages)])];
}

/** The concepts that may have each title, in the first of the languages that knows it. Unknown titles are left out. */
export async function findTitles(
  index: Index,
  titles: readonly string[],
  languages: string[],
): Promise<Map<string, number[]>> {
  const found = new Map<string, number[]>();
  for (const language of languages) {
    const unknown = titles.filter((title) => !found.has(title));
    if (unknown.length === 0) break;
    const reads = new TitleReads(new KeyTable(), index);
    const named = unknown.map((title) => reads.ask(title, [language]));
    await reads.read();
    for (const { title, candidates } of named) if (candidates.length > 0) found.set(title, candidates);
  }
  return found;
}

/** For each title, the concept that has it in each language that knows it, in the order of the languages. */
export async function readTitled(index: Index, titles: string[], languages: string[]): Promise<ConceptRecord[][]> {
  if (titles.length === 0) return [];
  const reads = new TitleReads(new KeyTable(), index);
  const named = titles.map((title) => languages.map((language) => reads.ask(title, [language])));
  await reads.read();
  const ids = [...new Set(named.flat().flatMap(({ candidates }) => candidates))];
  const concepts = new Map((await index.concepts(ids)).map((concept) => [concept.id, concept]));
  const holder = ({ title, candidates }: NamedTitle): ConceptRecord | undefined =>
    holderOf(
      title,
      candidates.flatMap((id) => concepts.get(id) ?? []),
    );
  return named.map((byLanguage) => byLanguage.flatMap((one) => holder(one) ?? []));
}

/** The titles that a request names, as `Anchored` holds them. */
export type NamedTitles = Pick<Anchored, "subject" | "existing" | "glossary">;

/** Reads the records of the `forms`, which come first in the answer, and of the request's titles, in one round. */
export async function readWithTitles(
  index: Index,
  request: Request,
  forms: KeyTable,
): Promise<{ records: (AnchorRecord | undefined)[]; named: NamedTitles }> {
  const { document, options, language } = request;
  const titles = new TitleReads(forms, index);
  const subject = titles.ask(document.title ?? options.title ?? document.leadName ?? "", likelyLanguages(request));
  const existing = document.existingLinks.map((link) => titles.ask(link.title, [link.language ?? language]));
  const entries = findGlossary(request).map((entry) => ({
    entry,
    phrase: forms.add(keyOfPhrase(entry.phrase, language).key),
    anywhere: titles.ask(entry.title, allLanguages(index, request)),
  }));
  const records = await titles.read();
  const glossary = entries.map(({ entry, phrase, anywhere }) => ({
    ...entry,
    ...anywhere,
    ...likeliestPage(
      titleOfEntry(entry.title),
      titles.pagesOf(anywhere),
      records[phrase],
      likelyLanguages(request),
      targetLanguages(index.manifest, options),
    ),
  }));
  return { records, named: { subject, existing, glossary } };
}

/** Titles that differ only in case share a form, so the one that is spelt alike wins. */
export function holderOf(given: string, concepts: ConceptRecord[]): ConceptRecord | undefined {
  if (concepts.length < 2) return concepts[0];
  const title = normalizeTitle(titleOfEntry(given));
  return concepts.find((concept) => namesOf(concept).some((name) => name.title === title)) ?? concepts[0];
}
