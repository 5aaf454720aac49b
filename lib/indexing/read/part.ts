import { KeyTable } from "../../index/key-table.ts";
import { CONCEPT_KIND } from "../../index/records.ts";
import { forEachPrefix, formEntry, PREFIX_ENTRY } from "../../index/spotter.ts";
import type { BlobStore } from "../../storage/blob-store.ts";
import { formOf } from "../../text/fold.ts";
import { formKey, seedOf } from "../../text/hash.ts";
import type { Tokens } from "../../text/tokens.ts";
import { normalizeTitle } from "../../wiki/title.ts";
import { isDateTitle, isDisambiguationTitle, isListTitle } from "../../wiki/title-kinds.ts";
import { type Layout, languagesWithText } from "../layout.ts";
import { shardName } from "../scratch.ts";
import type { Shuffle } from "../shuffle/rows.ts";
import { ShuffleWriter } from "../shuffle/writer.ts";
import { anchorTokens, CATEGORY_PREFIX, forEachSpelling, PORTAL_PREFIX } from "../title-forms.ts";
import { titleKey, variantKey } from "../title-key.ts";
import { RELATIONS, REPEATED } from "./rows.ts";
import { type Part, type ReadArticle, savePart } from "./stored-part.ts";

/** A part ends at this many characters of text. A gzip file is one shard of any size, so it is cut here. */
const PART_CHARACTERS = 48_000_000;
/** A row counts towards that limit as this many characters. */
const ROW_CHARACTERS = 50;
const EVERY_FORM = formEntry(1);

function kindOfTitle(title: string, language: string): number {
  if (title.startsWith(CATEGORY_PREFIX)) return CONCEPT_KIND.category;
  if (title.startsWith(PORTAL_PREFIX)) return CONCEPT_KIND.portal;
  if (isDisambiguationTitle(title)) return CONCEPT_KIND.disambiguation;
  if (isListTitle(title, language)) return CONCEPT_KIND.list;
  return isDateTitle(title) ? CONCEPT_KIND.date : CONCEPT_KIND.article;
}

type Writers<Shuffles extends Record<string, Shuffle>> = { [Name in keyof Shuffles]: ShuffleWriter<Shuffles[Name]> };

function writersOf<Shuffles extends Record<string, Shuffle>>(
  shuffles: Shuffles,
  partitions: number,
): Writers<Shuffles> {
  const writers = Object.entries(shuffles).map(([name, shuffle]) => [name, new ShuffleWriter(shuffle, partitions)]);
  return Object.fromEntries(writers);
}

/** Collects what one part says. */
export class PartWriter {
  readonly layout: Layout;
  readonly rows: Writers<typeof REPEATED & typeof RELATIONS>;
  private readonly part: Part;
  /** The writers whose rows count towards the part's size. */
  private readonly counted: { length: number }[];
  /** Only languages with text have mentions to count. */
  private readonly hasText: boolean[];
  private readonly seeds: number[];
  private readonly phraseNumbers = new Map<string, number>();
  private readonly enteredForms = new KeyTable();
  private readonly enteredPrefixes = new KeyTable();
  private readonly named = new KeyTable();
  private readonly referenced = new KeyTable();
  private readonly standings: number[] = [];
  private readonly linked = new KeyTable();
  private readonly linkCounts: number[] = [];
  private readonly lastLinker: number[] = [];
  private characters = 0;

  constructor(layout: Layout, language: string) {
    this.layout = layout;
    this.rows = { ...writersOf(REPEATED, layout.partitions), ...writersOf(RELATIONS, 1) };
    this.counted = Object.values(this.rows).filter((writer) => writer !== this.rows.forms);
    this.seeds = layout.languages.map(seedOf);
    const withText = languagesWithText(layout);
    this.hasText = layout.languages.map((code) => withText.includes(code));
    this.part = {
      language,
      articles: [],
      phrases: { keys: [], forms: [], isLower: [] },
      names: { keys: [], languages: [], pageIds: [], standings: [], titles: [] },
      descriptions: [],
    };
  }

  get isFull(): boolean {
    const rows = this.counted.reduce((sum, { length }) => sum + length, 0);
    return this.characters + ROW_CHARACTERS * rows > PART_CHARACTERS;
  }

  /** A title as the language's wiki stores it. Undefined when no page can have it. */
  normalize(language: string, raw: string): string | undefined {
    return normalizeTitle(raw, this.layout.wikis[language]?.isCaseSensitive);
  }

  /** The key of a title that something points to, which may name no page. */
  reference(language: string, title: string): number {
    const key = titleKey(language, title);
    const variant = variantKey(language, title);
    const place = this.layout.languages.indexOf(language);
    if (variant !== undefined && place >= 0 && this.referenced.isNew(key)) {
      this.rows.titles.add({ key, language: place, standing: 0, kind: 0 });
      this.rows.variants.add({ variant, key, witnesses: 0 });
    }
    return key;
  }

  /** Declares a title of one of the layout's languages, and gives its key. `witness` is a bit: see `joinVariants`. */
  title(language: string, title: string, standing: number, { pageId = 0, witness = 0 } = {}): number {
    const variant = variantKey(language, title);
    // A category is declared by whatever names it, in either script, so all of its spellings take one key.
    const isGrouping = variant !== undefined && kindOfTitle(title, language) >= CONCEPT_KIND.category;
    const key = isGrouping ? variant : titleKey(language, title);
    const number = this.named.add(key);
    const known = this.standings[number] ?? -1;
    if (variant !== undefined && !isGrouping && (known < 0 || witness !== 0)) {
      this.rows.variants.add({ variant, key, witnesses: witness });
    }
    if (known >= 0 && (known | standing) === known) return key;
    this.standings[number] = Math.max(0, known) | standing;
    const place = this.layout.languages.indexOf(language);
    const kind = kindOfTitle(title, language);
    this.rows.titles.add({ key, language: place, standing, kind });
    if (place >= this.layout.keptLanguages) return key;
    const { names } = this.part;
    names.keys.push(key);
    names.languages.push(place);
    names.pageIds.push(pageId);
    names.standings.push(standing);
    names.titles.push(title);
    if (known < 0 && this.hasText[place] && kind < CONCEPT_KIND.category) {
      forEachSpelling(title, language, false, (phrase) => this.enter(anchorTokens(phrase, language), place));
    }
    return key;
  }

  /** The number of a link's text among the part's phrases, or -1 where it cannot be an anchor. */
  phrase(text: string): number {
    let number = this.phraseNumbers.get(text);
    if (number !== undefined) return number;
    const { language, phrases } = this.part;
    const tokens = anchorTokens(text, language);
    number = tokens ? phrases.keys.length : -1;
    if (tokens) {
      phrases.keys.push(this.enter(tokens, this.layout.languages.indexOf(language)));
      phrases.forms.push(formOf(tokens, 0, tokens.count - 1));
      phrases.isLower.push(/^\p{Ll}/u.test(text));
    }
    this.phraseNumbers.set(text, number);
    return number;
  }

  /** Offers a line that says what a page is about. */
  describe(page: number, language: string, source: number, text: string | undefined): void {
    if (text === undefined) return;
    this.part.descriptions.push({ page, language, source, text });
    this.characters += text.length + ROW_CHARACTERS;
  }

  article(article: ReadArticle, countsAsLinker: boolean): void {
    const number = this.part.articles.push(article);
    this.characters += article.text.length;
    if (!countsAsLinker) return;
    this.rows.texts.add({ page: article.key, characters: article.text.length, links: article.spans.length / 2 });
    for (const key of article.targets) {
      const target = this.linked.add(key);
      if (this.lastLinker[target] === number) continue;
      this.lastLinker[target] = number;
      this.linkCounts[target] = (this.linkCounts[target] ?? 0) + 1;
    }
  }

  async write(work: BlobStore, shard: number, number: number): Promise<void> {
    for (const [target, count] of this.linkCounts.entries()) {
      this.rows.popularity.add({ key: this.linked.keyAt(target), inLinks: count, views: 0 });
    }
    const name = `${shardName(shard)}-${shardName(number)}`;
    await Promise.all([
      ...Object.values(this.rows).map((rows) => rows.write(work, "read", name)),
      savePart(work, name, this.part),
    ]);
  }

  /** Adds a form to the spotter that counts mentions, and gives its key. */
  private enter(tokens: Tokens | undefined, language: number): number {
    if (!tokens) return 0;
    const key = formKey(tokens, 0, tokens.count - 1, this.seeds[language]);
    if (!this.enteredForms.isNew(key)) return key;
    this.rows.forms.add({ key, language, entry: EVERY_FORM });
    forEachPrefix(tokens, this.seeds[language], (prefix) => {
      if (this.enteredPrefixes.isNew(prefix)) this.rows.forms.add({ key: prefix, language, entry: PREFIX_ENTRY });
    });
    return key;
  }
}
