import type { KeyTable } from "../../index/key-table.ts";
import { USAGES } from "../../index/records.ts";
import { type Spotter, spot } from "../../index/spotter.ts";
import { caseOf } from "../../text/letter-case.ts";
import type { Tokens } from "../../text/tokens.ts";
import type { Part, ReadArticle } from "../read/stored-part.ts";

/** The bit of each of `USAGES`. */
export const USED = Object.fromEntries(USAGES.map((name, place) => [name, 1 << place])) as Record<
  (typeof USAGES)[number],
  number
>;
/** The bit for a mention in each `LETTER_CASE`. */
const CASE_MENTIONS = [0, USED.lowerMentions, USED.capitalMentions];

/** The forms that one article mentions, with `USED` bits for each. */
export interface ArticleUsage {
  forms: KeyTable;
  bits: number[];
}

export function usageOf(article: ReadArticle, part: Part, tokens: Tokens, spotter: Spotter): ArticleUsage {
  const { forms, form, first, last } = spot(spotter, tokens, part.language);
  const { spans } = article;
  const bits: number[] = new Array(forms.size).fill(0);
  let link = 0;
  for (let mention = 0; mention < form.length; mention++) {
    const start = tokens.starts[first[mention]];
    const end = tokens.ends[last[mention]];
    while (link < spans.length && spans[link + 1] <= start) link += 2;
    const isInside = link < spans.length && spans[link] <= start && end <= spans[link + 1];
    const isLink = isInside && part.phrases.keys[article.phrases[link / 2]] === forms.keyAt(form[mention]);
    const cased = CASE_MENTIONS[caseOf(tokens, first[mention])];
    // Each case's bit for links is the one after its bit for mentions.
    bits[form[mention]] |=
      USED.mentions | cased | (isLink ? cased << 1 : 0) | (isInside && !isLink ? 0 : USED.freeMentions);
  }
  // A link counts even where it ends inside a word, which the spotter does not see.
  for (let prose = 0; prose < spans.length / 2; prose++) {
    if (article.phrases[prose] < 0) continue;
    const number = forms.add(part.phrases.keys[article.phrases[prose]]);
    bits[number] = (bits[number] ?? 0) | USED.mentions | USED.links | USED.freeMentions;
  }
  return { forms, bits };
}
