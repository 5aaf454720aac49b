import type { Index } from "./index.ts";
import { keyOfPhrase, titleOf } from "./lookup.ts";
import { type Candidate, ORIGIN } from "./records.ts";
import { hasPhrase } from "./spotter.ts";

/** The number of slips grows with a title's length, and each must be hashed. */
const LONGEST_TITLE = 80;
const QUALIFIER = / *[(（][^()（）]*[)）]$|, [^,]*$/;

/** What a text could have been before one character was added, dropped, changed or swapped with the next. */
function oneSlipFrom(text: string): string[] {
  const characters = [...text];
  const alphabet = [...new Set(` abcdefghijklmnopqrstuvwxyz${text}`)];
  return [...characters, ""].flatMap((character, at) => {
    const [before, after] = [characters.slice(0, at).join(""), characters.slice(at + 1).join("")];
    const swapped = before + (characters[at + 1] ?? "") + character + characters.slice(at + 2).join("");
    const typed = alphabet.flatMap((other) => [before + other + after, before + other + character + after]);
    return [before + after, swapped, ...typed];
  });
}

/** The candidates of those of the phrases that the index has. A spotter, where there is one, saves most of the reads. */
async function candidatesOf(index: Index, phrases: string[], language: string): Promise<Candidate[]> {
  const asked = phrases.map((phrase) => keyOfPhrase(phrase, language));
  const spotter = index.manifest.pack?.from.includes(language) === false ? undefined : await index.spotter(language);
  const keys = [...new Set(asked.map(({ key }) => key))].filter((key) => !spotter || hasPhrase(spotter, key));
  const forms = new Set(asked.map(({ form }) => form));
  return (await index.anchors(keys)).flatMap((record) => (record && forms.has(record.form) ? record.candidates : []));
}

/** The title that was likeliest meant by one that the index lacks, in the first of the languages that has any. */
export async function nearestTitle(index: Index, title: string, languages: string[]): Promise<string | undefined> {
  if (title.length > LONGEST_TITLE) return undefined;
  for (const language of languages.filter((code) => Object.hasOwn(index.manifest.languages, code))) {
    const slips = await candidatesOf(index, oneSlipFrom(title), language);
    const titled = slips.filter(({ origins }) => origins & (ORIGIN.title | ORIGIN.redirect));
    const near =
      titled.length > 0 ? titled : await candidatesOf(index, [title, title.replace(QUALIFIER, "")], language);
    const [best] = near.toSorted((a, b) => b.count - a.count || b.inLinks - a.inLinks);
    if (best) return titleOf((await index.concepts([best.concept]))[0], language);
  }
  return undefined;
}
