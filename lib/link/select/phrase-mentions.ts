import type { Decision, Quote, Verdict } from "../../decisions/decision.ts";
import {
  CLEAR_LEAD,
  LEAST_LIKENESS,
  Sentence,
  type Surroundings,
  singleSpaced,
  surroundingsAt,
  weighWords,
} from "../../decisions/sentence.ts";
import type { Document, Span } from "../../documents/document.ts";
import { textOffset } from "../../documents/offsets.ts";
import { phraseTokens } from "../../text/fold.ts";
import { formKey, seedOf } from "../../text/hash.ts";
import { groupBy } from "../group-by.ts";
import { type Request, type TokenSpan, tokensOf } from "../job.ts";

/** A quote is compared with at most this many mentions of each kind, so that a repeated phrase takes linear time. */
const MOST_COMPARED = 16;

/** A document, and the language that it is read in. */
export type Text = Pick<Request, "document" | "language">;

export interface Mention {
  span: TokenSpan;
  /** As it is spelt here. */
  phrase: string;
  /** Its offsets in the prose. */
  start: number;
  end: number;
}

export type Compared = ReturnType<Sentence["compare"]> & { mention: Mention; sentence: Sentence };

type InSentence = Pick<Compared, "mention" | "sentence">;

/** All the mentions of one phrase in a document, in any spelling that folds alike, in reading order. */
export class PhraseMentions {
  readonly all: Mention[];
  private readonly prose: string;
  private sentences?: { all: InSentence[]; equal: Map<string, InSentence[]>; near: Map<string, InSentence[]> };
  private byQuote?: Map<string, Mention[]>;
  private withWord?: Map<string, { word: string; found: InSentence }[]>;

  constructor(prose: string, all: Mention[]) {
    this.prose = prose;
    this.all = all;
  }

  /** The one mention that has exactly these surroundings. In an unedited text, this spares all other comparing. */
  unchanged({ before, after }: Surroundings): Mention | undefined {
    const keyOf = (quote: Surroundings): string => `${quote.before}\0${quote.after}`;
    this.byQuote ??= groupBy(this.all, (mention) => keyOf(surroundingsAt(this.prose, mention)));
    const found = this.byQuote.get(keyOf({ before, after }));
    return found?.length === 1 ? found[0] : undefined;
  }

  /** The mentions whose sentences are equal to this one. */
  twinsOf(sentence: Sentence): InSentence[] {
    return this.inSentences().equal.get(sentence.key) ?? [];
  }

  /** The mentions whose sentences are like the quoted one, or nearly so, best first. */
  like(quoted: Sentence): Compared[] {
    const { all, near } = this.inSentences();
    const lists =
      all.length <= MOST_COMPARED
        ? [all]
        : [near.get(quoted.nearKey) ?? [], this.twinsOf(quoted), this.sharing(quoted)];
    return [...new Set(lists.flatMap((list) => list.slice(0, MOST_COMPARED)))]
      .map((found) => ({ ...found, ...quoted.compare(found.sentence) }))
      .filter(({ likeness }) => likeness >= LEAST_LIKENESS - CLEAR_LEAD)
      .sort((a, b) => b.score - a.score || a.mention.start - b.mention.start);
  }

  private inSentences(): NonNullable<PhraseMentions["sentences"]> {
    if (this.sentences) return this.sentences;
    const all = this.all.map((mention) => ({ mention, sentence: new Sentence(surroundingsAt(this.prose, mention)) }));
    const equal = groupBy(all, ({ sentence }) => sentence.key);
    this.sentences = { all, equal, near: groupBy(all, ({ sentence }) => sentence.nearKey) };
    return this.sentences;
  }

  /** Mentions that have one of the quote's words around them, those with the rarest word first. */
  private sharing(quoted: Sentence): InSentence[] {
    const wordsOf = ({ quote }: Sentence): string[] => [...weighWords(`${quote.before} ${quote.after}`).keys()];
    this.withWord ??= groupBy(
      this.inSentences().all.flatMap((found) => wordsOf(found.sentence).map((word) => ({ word, found }))),
      ({ word }) => word,
    );
    const lists = wordsOf(quoted).map((word) => this.withWord?.get(word) ?? []);
    const sharing = new Set<InSentence>();
    for (const list of lists.sort((a, b) => a.length - b.length)) {
      for (let at = 0; at < list.length && sharing.size < MOST_COMPARED; at++) sharing.add(list[at].found);
    }
    return [...sharing];
  }
}

/** What has been looked up in each document: where each token stands, by its hash, and the phrases, by their keys. */
const searched = new WeakMap<Document, { places: Map<number, number[]>; phrases: Map<number, PhraseMentions> }>();

/** Phrases that fold alike share one answer. */
export function mentionsOfPhrase(text: Text, phrase: string): PhraseMentions {
  const { document, language } = text;
  const tokens = tokensOf(text);
  const { places, phrases } = searched.get(document) ?? {
    places: groupBy([...Array(tokens.count).keys()], (token) => tokens.lowHashes[token]),
    phrases: new Map<number, PhraseMentions>(),
  };
  searched.set(document, { places, phrases });
  const own = phraseTokens(phrase, language);
  if (own.count === 0) return new PhraseMentions(document.text, []);
  const seed = seedOf(language);
  const key = formKey(own, 0, own.count - 1, seed);
  const known = phrases.get(key);
  if (known) return known;

  const lists = Array.from({ length: own.count }, (_, token) => places.get(own.lowHashes[token]) ?? []);
  const rarest = lists.reduce((best, list, token) => (list.length < lists[best].length ? token : best), 0);
  const all = lists[rarest].flatMap((token): Mention[] => {
    const [first, last] = [token - rarest, token - rarest + own.count - 1];
    if (first < 0 || last >= tokens.count || formKey(tokens, first, last, seed) !== key) return [];
    const [start, end] = [tokens.starts[first], tokens.ends[last]];
    return [{ span: [first, last], phrase: singleSpaced(document.text.slice(start, end)), start, end }];
  });
  const mentions = new PhraseMentions(document.text, all);
  phrases.set(key, mentions);
  return mentions;
}

/** The words by which a decision finds a span of the document's source again. */
export function quoteAt(text: Text, source: Span): Quote {
  const { document } = text;
  const span = { start: textOffset(document, source.start), end: textOffset(document, source.end - 1, true) };
  const phrase = singleSpaced(document.text.slice(span.start, span.end)).trim();
  const quote: Quote = { phrase, ...surroundingsAt(document.text, span) };
  const mentions = mentionsOfPhrase(text, phrase);
  if (mentions.all.length < 2) return quote;
  const sentence = new Sentence(quote);
  const twins = mentions.twinsOf(sentence);
  const place = twins.findIndex(({ mention }) => mention.start === span.start);
  if (twins.length > 1 && place >= 0) quote.repeat = [place + 1, twins.length];
  // An equal sentence is told apart by its neighbours, so it is a lookalike only if it has the same ones.
  const rivals = mentions
    .like(sentence)
    .filter(({ mention, likeness, score }) => mention.start !== span.start && (likeness < 1 || score === 1));
  if (rivals.length > 0) quote.lookalike = Math.max(...rivals.map(({ likeness }) => likeness));
  return quote;
}

/** A decision on the phrase at a span of the document's source, such as a link's. */
export function makeDecision(
  text: Text,
  source: Span,
  verdict: Verdict,
  { title, wikidata }: { title: string; wikidata?: string },
): Decision {
  const { phrase, ...around } = quoteAt(text, source);
  return { document: text.document.id, phrase, verdict, title, ...(wikidata && { wikidata }), ...around };
}
