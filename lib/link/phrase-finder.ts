import {
  addEntry,
  emptySpotter,
  forEachPrefix,
  formEntry,
  PREFIX_ENTRY,
  type Spotter,
  spot,
} from "../index/spotter.ts";
import { phraseTokens } from "../text/fold.ts";
import { formKey, seedOf } from "../text/hash.ts";
import type { Tokens } from "../text/tokens.ts";
import type { TokenSpan } from "./job.ts";

/** Finds the phrases of a user's list. They match as anchors do, whether or not the index knows them. */
export class PhraseFinder {
  /** For each phrase, the key that it shares with all that fold alike. */
  readonly keys: number[];
  private readonly known: Set<number>;
  private readonly spotter: Spotter;
  private readonly language: string;

  constructor(phrases: string[], language: string) {
    const seed = seedOf(language);
    this.language = language;
    this.spotter = emptySpotter(phrases.reduce((sum, phrase) => sum + phrase.length, 0));
    this.keys = phrases.map((phrase) => {
      const tokens = phraseTokens(phrase, language);
      const key = formKey(tokens, 0, tokens.count - 1, seed);
      addEntry(this.spotter, key, formEntry(1));
      forEachPrefix(tokens, seed, (prefix) => addEntry(this.spotter, prefix, PREFIX_ENTRY));
      return key;
    });
    this.known = new Set(this.keys);
  }

  /** Every mention, in reading order. */
  find(tokens: Tokens): { key: number; span: TokenSpan }[] {
    if (this.keys.length === 0) return [];
    const { forms, form, first, last } = spot(this.spotter, tokens, this.language);
    return form
      .map((place, mention) => ({ key: forms.keyAt(place), span: [first[mention], last[mention]] as TokenSpan }))
      .filter(({ key }) => this.known.has(key));
  }
}
