/** For each hash of three letters, how much likelier a language is to have them than a rare trigram, as a logarithm. */
export type TrigramWeights = Float32Array;

const HASH_BITS = 14;
const SPACE = 0x20;
/** A word with a capital may be a name from any language, so its trigrams count for less. */
const NAME_SHARE = 0.5;
/** A letter outside ASCII speaks for each language whose list has it. It is kept as a trigram that starts with zeros. */
const OWN_LETTER_WEIGHT = 8;

/** Each UTF-16 unit as the trigram lists write it: a letter in lower case, and anything else as a space. */
const letters = new Uint16Array(0x10000);

function letterOf(unit: number): number {
  const character = String.fromCharCode(unit);
  return /[\p{L}\p{M}]/u.test(character) ? character.normalize("NFKC").toLowerCase().charCodeAt(0) : SPACE;
}

function hashOf(first: number, second: number, third: number): number {
  return Math.imul((first << 20) ^ (second << 10) ^ third, 0x9e3779b1) >>> (32 - HASH_BITS);
}

/** The weights of those of the languages whose commonest trigrams franc lists. */
export async function loadTrigrams(languages: string[]): Promise<Map<string, TrigramWeights>> {
  const { data } = await import("franc/data.js");
  const loaded = new Map<string, TrigramWeights>();
  for (const [code, list] of Object.values(data).flatMap((lists) => Object.entries(lists))) {
    // Wikipedia calls Bokmål Norwegian.
    const language = code === "nob" ? "no" : Intl.getCanonicalLocales(code)[0];
    if (!languages.includes(language)) continue;
    // A language with two scripts has a list for each.
    const weights = loaded.get(language) ?? new Float32Array(1 << HASH_BITS);
    list.split("|").forEach((trigram, rank) => {
      // Frequency falls with rank by Zipf's law, and a trigram that is not listed counts as the 1,000th.
      weights[hashOf(trigram.charCodeAt(0), trigram.charCodeAt(1), trigram.charCodeAt(2))] = Math.log(
        1000 / (rank + 20),
      );
      for (const letter of trigram) weights[hashOf(0, 0, letter.charCodeAt(0))] = OWN_LETTER_WEIGHT;
    });
    loaded.set(language, weights);
  }
  return loaded;
}

/** The sum of each language's weights over the trigrams of a text. */
export function scoreTrigrams(text: string, languages: TrigramWeights[]): number[] {
  const scores = languages.map(() => 0);
  const add = (hash: number, share: number): void => {
    for (let place = 0; place < languages.length; place++) scores[place] += share * languages[place][hash];
  };
  let first = SPACE;
  let second = SPACE;
  let share = 1;
  for (let at = 0; at <= text.length; at++) {
    const unit = at < text.length ? text.charCodeAt(at) : SPACE;
    letters[unit] ||= letterOf(unit);
    const third = letters[unit];
    if (third === SPACE && second === SPACE) continue;
    if (second === SPACE) share = unit === third ? 1 : NAME_SHARE;
    add(hashOf(first, second, third), share);
    if (third > 0x7f) add(hashOf(0, 0, third), share);
    first = second;
    second = third;
  }
  return scores;
}
