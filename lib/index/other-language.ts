import { loadTrigrams, scoreTrigrams, type TrigramWeights } from "../text/trigrams.ts";

// The closest of an index's languages is no answer for a text in some other one. This asks whether a language that the
// index lacks fits clearly better than all that it has.

/** The languages that are most written on the web, roughly in that order. Rarer ones would only win by chance. */
const USUAL_LANGUAGES =
  `en es de fr ru pt it tr nl pl fa vi id cs uk ar hu sv ro da fi sk bg he hi no hr sr lt sl ca et lv
  az ur mr ne kk be mk sq gl af eo sw fil`.split(/\s+/);
/** How much less likely a language is for coming later in that list. */
const COST_OF_RANK = 3;
/** The lead in trigrams that is clear. Chance differences grow with the text. */
const LEAD_FOR_EACH_LETTER = 0.07;
/** English borrows so many words that a lead over it must be this much larger. */
const ENGLISH_BONUS = 8;
const WORD = /[\p{L}\p{M}]+/gu;
const CAPITAL = /\p{Lu}/u;
/** No other language has these words. Nearly all English has enough of them, and so is spared the trigrams. */
const PLAINLY_ENGLISH = new Set("the and with that this from which they".split(" "));
const LEAST_SHARE_OF_ENGLISH = 0.04;

const trigramsBeside = new Map<string, Promise<Map<string, TrigramWeights>>>();

/** The code of the language that a sample is clearly in, if that is none of `languages`, which share its script. */
export async function otherLanguage(sample: string, languages: string[]): Promise<string | undefined> {
  const all = sample.match(WORD) ?? [];
  const english = all.filter((word) => PLAINLY_ENGLISH.has(word)).length;
  if (languages.includes("en") && english >= LEAST_SHARE_OF_ENGLISH * all.length) return undefined;
  const words = [...new Set(all)];
  const common = words.filter((word) => !CAPITAL.test(word));
  // A list of names is in no language.
  if (common.length < Math.max(2, words.length / 4)) return undefined;

  const key = languages.join();
  const loading = trigramsBeside.get(key) ?? loadTrigrams([...languages, ...USUAL_LANGUAGES]);
  trigramsBeside.set(key, loading);
  const trigrams = await loading;
  // Any text could be in a language that has no list of trigrams.
  if (!languages.every((language) => trigrams.has(language))) return undefined;
  const codes = [...trigrams.keys()];
  const leadsIn = (some: string[]): number[] => {
    const scores = scoreTrigrams(some.join(" "), [...trigrams.values()]);
    const own = Math.max(
      ...languages.map((language) => scores[codes.indexOf(language)] + (language === "en" ? ENGLISH_BONUS : 0)),
    );
    return scores.map((score) => score - own);
  };
  // Names may be from any language, so they can add to a lead among the other words, and never more than double it.
  const withNames = leadsIn(words);
  const leads = leadsIn(common).map((lead, place) =>
    languages.includes(codes[place])
      ? 0
      : Math.min(2 * lead, withNames[place]) - COST_OF_RANK * Math.log(USUAL_LANGUAGES.indexOf(codes[place]) + 1),
  );
  const best = Math.max(...leads);
  return best > LEAD_FOR_EACH_LETTER * words.join("").length ? codes[leads.indexOf(best)] : undefined;
}
