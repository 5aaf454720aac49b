import type { Index } from "../index/index.ts";
import { KeyTable } from "../index/key-table.ts";
import { keyOfPhrase } from "../index/lookup.ts";
import { type AnchorRecord, keyphraseness, ORIGIN } from "../index/records.ts";
import { spot } from "../index/spotter.ts";
import { normalizeTitle } from "../wiki/title.ts";
import { findGlossary } from "./glossary.ts";
import { type Anchor, type Anchored, type Method, type NamedTitle, type Request, tokensOf } from "./job.ts";
import { neverLinkOf } from "./never-link.ts";

/** Collects the titles that a request names, so that they are read in the same round as its anchors. */
class TitleReads {
  private readonly keys: KeyTable;
  private readonly index: Index;
  private readonly asked: { named: NamedTitle; forms: { place: number; form: string }[] }[] = [];

  constructor(keys: KeyTable, index: Index) {
    this.keys = keys;
    this.index = index;
  }

  /** The title is looked for in each language in turn. */
  ask(title: string | undefined, languages: string[]): NamedTitle {
    const named: NamedTitle = { title: normalizeTitle(title ?? "") ?? title ?? "", candidates: [] };
    const known = named.title ? languages.filter((language) => language in this.index.manifest.languages) : [];
    const forms = known.map((language) => {
      const { key, form } = keyOfPhrase(named.title, language);
      return { place: this.keys.add(key), form };
    });
    this.asked.push({ named, forms });
    return named;
  }

  /** Reads the record of every key, the titles' among them. */
  async read(): Promise<(AnchorRecord | undefined)[]> {
    const keys: number[] = [];
    for (let place = 0; place < this.keys.size; place++) keys.push(this.keys.keyAt(place));
    const records = await this.index.anchors(keys);
    for (const { named, forms } of this.asked) {
      for (const { place, form } of forms) {
        const record = records[place];
        if (named.candidates.length > 0 || record?.form !== form) continue;
        const titled = record.candidates.filter(({ origins }) => origins & (ORIGIN.title | ORIGIN.redirect));
        named.candidates = titled.map(({ concept }) => concept);
      }
    }
    return records;
  }
}

/** Those of the titles that the index has in none of its languages. */
export async function unknownTitles(index: Index, titles: string[]): Promise<string[]> {
  let unknown = [...new Set(titles)];
  for (const language of Object.keys(index.manifest.languages)) {
    const reads = new TitleReads(new KeyTable(), index);
    const named = unknown.map((title) => reads.ask(title, [language]));
    await reads.read();
    unknown = unknown.filter((_, place) => named[place].candidates.length === 0);
  }
  return unknown;
}

/** Anchor recognition (HITS 3.3): the n-grams that are in the lexicon and whose keyphraseness passes the floor. */
export async function findAnchors(index: Index, request: Request, method: Method): Promise<Anchored> {
  const { document, options, language } = request;
  const tokens = tokensOf(request);
  const floor = method.floor(options);
  const spotted = spot(await index.spotter(language), tokens, language, floor);
  const { forms, form, first, last } = (await method.recognise?.(request, spotted, index)) ?? spotted;
  const formCount = forms.size;

  const titles = new TitleReads(forms, index);
  const anyLanguage = [...new Set([language, ...options.to, "en"])];
  const subject = titles.ask(document.title ?? options.title, anyLanguage);
  const existing = document.existingLinks.map((link) => titles.ask(link.title, [link.language ?? language]));
  const glossary = findGlossary(options.glossary, tokens, language).map(({ title, spans }) =>
    Object.assign(titles.ask(title, anyLanguage), { spans }),
  );
  const categories = neverLinkOf(request).categories.map((title) => titles.ask(title, anyLanguage));

  const records = await titles.read();

  const anchors: (Anchor | undefined)[] = [];
  for (let place = 0; place < formCount; place++) {
    const record = records[place];
    anchors.push(record && keyphraseness(record) > floor ? { record, mentions: [], free: 0 } : undefined);
  }
  for (let mention = 0; mention < form.length; mention++) anchors[form[mention]]?.mentions.push(mention);
  const barredCategories = categories.flatMap(({ candidates }) => candidates);
  return {
    ...request,
    mentions: { first, last, anchor: form },
    anchors,
    subject,
    existing,
    glossary,
    barredCategories,
  };
}
