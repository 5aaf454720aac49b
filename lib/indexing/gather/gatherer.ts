import { MOST_CONCEPTS, member } from "../../index/id-sets.ts";
import { KeyTable } from "../../index/key-table.ts";
import { keyOfPhrase } from "../../index/lookup.ts";
import { lastWordOf, shortTitle } from "../../index/profile.ts";
import { CONCEPT_KIND, ORIGIN, SHORT_NAME } from "../../index/records.ts";
import type { Spotter } from "../../index/spotter.ts";
import type { BlobStore } from "../../storage/blob-store.ts";
import { formOf } from "../../text/fold.ts";
import { formKey, seedOf } from "../../text/hash.ts";
import { spellingOf } from "../../text/spelling.ts";
import { allocateTokens, tokenize } from "../../text/tokens.ts";
import { type Census, type ConceptTable, type Directory, TRAIT } from "../concepts/table.ts";
import type { Layout } from "../layout.ts";
import type { RELATIONS } from "../read/rows.ts";
import type { Part, ReadArticle } from "../read/stored-part.ts";
import { DESCRIPTIONS, FACT, FACTS, MEANINGS, NAMES, USAGE } from "../rows.ts";
import { save } from "../scratch.ts";
import type { Rows } from "../shuffle/rows.ts";
import { ShuffleWriter } from "../shuffle/writer.ts";
import { anchorTokens, forEachShortName, forEachSpelling } from "../title-forms.ts";
import { FormCounts } from "./form-counts.ts";
import { type Meaning, SAMPLED, type Sampled, sampleArticle } from "./sampled.ts";
import { usageOf } from "./usage.ts";

export interface Knowledge {
  layout: Layout;
  census: Census;
  table: ConceptTable;
  directory: Directory;
}

/** Turns one part's titles into concepts, and sends each fact to the partition of the record that will hold it. */
export class Gatherer {
  private readonly known: Knowledge;
  private readonly part: Part;
  private readonly codes: string[];
  private readonly seeds: number[];
  private readonly meanings: ShuffleWriter<typeof MEANINGS>;
  private readonly usage: ShuffleWriter<typeof USAGE>;
  private readonly facts: ShuffleWriter<typeof FACTS>;
  private readonly names: ShuffleWriter<typeof NAMES>;
  private readonly descriptions: ShuffleWriter<typeof DESCRIPTIONS>;
  private readonly sampled: Sampled;

  constructor(known: Knowledge, part: Part) {
    this.known = known;
    this.part = part;
    this.codes = Object.keys(known.census.languages);
    this.seeds = this.codes.map(seedOf);
    this.meanings = new ShuffleWriter(MEANINGS, known.layout.partitions);
    this.usage = new ShuffleWriter(USAGE, known.layout.partitions);
    this.facts = new ShuffleWriter(FACTS, known.layout.partitions);
    this.names = new ShuffleWriter(NAMES, known.layout.partitions);
    this.descriptions = new ShuffleWriter(DESCRIPTIONS, known.layout.partitions);
    this.sampled = { language: part.language, articles: [], outLinks: [] };
  }

  addNames(): void {
    const { directory, layout, table } = this.known;
    const { keys, languages, pageIds, standings, titles } = this.part.names;
    const places = layout.languages.map((language) => this.codes.indexOf(language));
    keys.forEach((key, name) => {
      const concept = directory.conceptOf(key);
      const language = places[languages[name]];
      if (concept < 0 || language < 0) return;
      const isRedirect = directory.isRedirect(key);
      const [pageId, standing, title] = [pageIds[name], standings[name], titles[name]];
      if (!isRedirect) this.names.add({ concept, language, pageId, standing, confidence: 1, title });
      const add = (phrase: string, origins: number): void =>
        this.addMeaning(
          phrase,
          language,
          concept,
          origins,
          origins & ORIGIN.shortTitle ? lastWordOf(title, this.codes[language]) : 0,
        );
      if (table.kind[concept] >= CONCEPT_KIND.category) add(title, ORIGIN.title);
      else forEachSpelling(title, this.codes[language], isRedirect, add);
      if (table.kind[concept] === CONCEPT_KIND.article && !isRedirect) {
        forEachShortName(title, this.codes[language], table.size[concept], add);
      }
    });
  }

  addDescriptions(): void {
    const { directory, table } = this.known;
    for (const { page, language: code, source, text } of this.part.descriptions) {
      const [concept, language] = [directory.conceptOf(page), this.codes.indexOf(code)];
      // What a redirect says of itself is not true of its target.
      if (concept < 0 || language < 0 || directory.isRedirect(page)) continue;
      if (table.kind[concept] < CONCEPT_KIND.category) this.descriptions.add({ concept, language, source, text });
    }
  }

  addMemberships(memberships: Rows<typeof RELATIONS.memberships>): void {
    const { directory, table } = this.known;
    for (let row = 0; row < memberships.length; row++) {
      const page = memberships.page[row];
      const [child, parent] = [directory.conceptOf(page), directory.conceptOf(memberships.parent[row])];
      if (child < 0 || parent < 0 || directory.isRedirect(page)) continue;
      if (table.kind[child] < CONCEPT_KIND.category)
        this.facts.add({ concept: child, fact: FACT.parent, member: parent });
    }
  }

  addArticles(spotter: Spotter): void {
    const { directory, table, census } = this.known;
    const { articles, language, phrases } = this.part;
    const sampleKeys = new Set(census.languages[language].sample);
    const counts = new FormCounts();
    const pairs = new KeyTable();
    const pairCounts: number[] = [];
    const tokens = allocateTokens(articles.reduce((longest, { text }) => Math.max(longest, text.length), 0));
    for (const article of articles) {
      const concept = directory.conceptOf(article.key);
      if (concept < 0) continue;
      const linked = article.targets.map((key) => directory.conceptOf(key));
      if (table.kind[concept] === CONCEPT_KIND.disambiguation) {
        this.addDisambiguation(article, linked);
        continue;
      }
      const meanings = this.meaningsOf(article, linked);
      for (const { phrase, concept: meant } of meanings) {
        const pair = pairs.add(phrase * MOST_CONCEPTS + meant);
        pairCounts[pair] = (pairCounts[pair] ?? 0) + 1;
      }
      const targets = [...new Set(article.targets)].map((key) => directory.conceptOf(key)).filter((id) => id >= 0);
      this.addLinks(concept, targets);
      const usage = usageOf(article, this.part, tokenize(article.text, language, tokens), spotter);
      counts.add(usage, sampleKeys.has(article.key));
      if (table.traits[concept] & TRAIT.sampled) this.sampled.outLinks.push({ concept, targets });
      if (!sampleKeys.has(article.key)) continue;
      counts.markSampled(keyOfPhrase(article.title, language).key);
      this.sampled.articles.push(
        sampleArticle(article, this.part, { concept, linked, meanings, targets }, usage, table.kind),
      );
    }
    counts.writeTo(this.usage);
    const place = this.codes.indexOf(language);
    pairCounts.forEach((count, pair) => {
      const [phrase, concept] = [Math.floor(pairs.keyAt(pair) / MOST_CONCEPTS), pairs.keyAt(pair) % MOST_CONCEPTS];
      this.meanings.add({
        key: phrases.keys[phrase],
        language: place,
        concept,
        origins: 0,
        count,
        lowerCount: phrases.isLower[phrase] ? count : 0,
        spelling: 0,
        qualifier: 0,
        form: phrases.forms[phrase],
      });
    });
  }

  async write(work: BlobStore, name: string): Promise<void> {
    for (const rows of [this.meanings, this.usage, this.facts, this.names, this.descriptions])
      await rows.write(work, "gather", name);
    if (this.sampled.outLinks.length > 0) await save(work, `${SAMPLED}/${name}`, this.sampled);
  }

  private addMeaning(phrase: string, language: number, concept: number, origins: number, qualifier = 0): void {
    const tokens = anchorTokens(phrase, this.codes[language]);
    if (!tokens) return;
    const key = formKey(tokens, 0, tokens.count - 1, this.seeds[language]);
    this.meanings.add({
      key,
      language,
      concept,
      origins,
      count: 0,
      lowerCount: 0,
      spelling: origins & SHORT_NAME ? 0 : spellingOf(phrase),
      qualifier,
      form: formOf(tokens, 0, tokens.count - 1),
    });
  }

  /** The entries of a disambiguation page are the links that repeat its name. Its other links only describe them. */
  private addDisambiguation(article: ReadArticle, linked: number[]): void {
    const { language, phrases } = this.part;
    const name = shortTitle(article.title);
    const { form } = keyOfPhrase(name, language);
    linked.forEach((concept, link) => {
      const start = article.spans[2 * link];
      const opensLine = start === 0 || article.text[start - 1] === "\n";
      if (concept < 0 || !(opensLine || phrases.forms[article.phrases[link]]?.includes(form))) return;
      this.addMeaning(name, this.codes.indexOf(language), concept, ORIGIN.disambiguation);
    });
  }

  private meaningsOf(article: ReadArticle, linked: number[]): Meaning[] {
    const { keys, isLower } = this.part.phrases;
    const seen = new KeyTable(linked.length + 1);
    const meanings: Meaning[] = [];
    article.phrases.forEach((phrase, link) => {
      const concept = linked[link];
      if (phrase < 0 || concept < 0 || !seen.isNew(keys[phrase] - concept)) return;
      meanings.push({ phrase, form: keys[phrase], concept, isLower: isLower[phrase] });
    });
    return meanings;
  }

  /** HITS 3.2.2 keeps in-links from lists apart. */
  private addLinks(concept: number, targets: number[]): void {
    const { kind, size } = this.known.table;
    const fact = kind[concept] === CONCEPT_KIND.list ? FACT.list : FACT.inLink;
    const source = member(concept, targets.length);
    for (const target of targets) {
      if (target === concept) continue;
      this.facts.add({ concept: target, fact, member: source });
      this.facts.add({ concept, fact: FACT.outLink, member: member(target, size[target]) });
    }
  }
}
