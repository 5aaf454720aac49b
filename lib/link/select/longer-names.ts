import type { RankedMeaning, TokenSpan } from "../job.ts";
import type { Links } from "./links.ts";

/** A likelier meaning makes a name of its mentions, which a link on a shorter phrase should not split. */
const LEAST_NAME_PROBABILITY = 0.5;

/** A mention or a short form, with what the linker takes it to mean. */
export interface ReadMention {
  span: TokenSpan;
  meaning: RankedMeaning;
  isShortForm: boolean;
}

export function readMentions(links: Links, meanings: RankedMeaning[]): ReadMention[] {
  return meanings.flatMap((meaning) => [
    ...links.mentionsOf(meaning.anchor).map((span) => ({ span, meaning, isShortForm: false })),
    ...meaning.anchor.shortForms.map((span) => ({ span, meaning, isShortForm: true })),
  ]);
}

const lengthOf = ([first, last]: TokenSpan): number => last - first + 1;

/** The names and terms that the linker reads in a document, for placing the phrases that a person gave. */
export class LongerNames {
  /** For each token, the longest name that holds it. */
  private readonly longest = new Map<number, ReadMention>();

  constructor(mentions: ReadMention[]) {
    for (const mention of mentions) {
      if (mention.meaning.probability < LEAST_NAME_PROBABILITY) continue;
      for (let token = mention.span[0]; token <= mention.span[1]; token++) {
        const known = this.longest.get(token);
        if (!known || lengthOf(known.span) < lengthOf(mention.span)) this.longest.set(token, mention);
      }
    }
  }

  /** The longer names that a link at a span would split. */
  splitBy(span: TokenSpan): ReadMention[] {
    return span.flatMap((edge) => this.longest.get(edge) ?? []).filter((name) => lengthOf(name.span) > lengthOf(span));
  }
}
