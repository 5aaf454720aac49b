import { isName } from "../index/profile.ts";
import { namesOf, qualifierOf } from "../index/record-codec.ts";
import { hasCapital } from "../text/letter-case.ts";
import type { Tokens } from "../text/tokens.ts";
import { type Filtered, type TokenSpan, tokensOf } from "./job.ts";

const CAPITALISED_WORD = /^\p{Lu}\p{Ll}+$/u;

/**
 * Whether an entry's capitals are those of a name, as in "Apple" and "One Direction". A list may well give capitals to
 * "Coffee" and "Our Town" too, and only the article tells which it is.
 */
function isSpeltAsName({ phrase, concept }: Filtered["glossary"][number]): boolean {
  if (CAPITALISED_WORD.test(phrase)) return !concept || isName(concept) || qualifierOf(concept) > 0;
  if (!concept || !isName(concept) || !/ \p{Lu}/u.test(phrase)) return false;
  return namesOf(concept).some(({ title }) => title.includes(phrase));
}

/** Of several words, the first may have its capital from the sentence. */
function hasOwnCapital(tokens: Tokens, [first, last]: TokenSpan): boolean {
  for (let token = Math.min(first + 1, last); token <= last; token++) if (hasCapital(tokens, token)) return true;
  return false;
}

/** Takes from a glossary's names the mentions that lack their capitals, since "an apple" is not Apple. */
export function withoutEverydayWords(job: Filtered): Filtered {
  if (job.glossary.length === 0) return job;
  const fits = (span: TokenSpan): boolean => hasOwnCapital(tokensOf(job), span);
  const glossary = job.glossary.flatMap((entry) => {
    if (entry.spans.every(fits) || !isSpeltAsName(entry)) return entry;
    const spans = entry.spans.filter(fits);
    const speltAlike = entry.spans.slice(0, entry.speltAlike).filter(fits).length;
    return spans.length > 0 ? { ...entry, spans, speltAlike } : [];
  });
  return { ...job, glossary };
}
