import type { Index } from "./index.ts";
import type { Description } from "./records.ts";

/** The line in the first of the languages that has one, else in English, else in any. */
export function preferredDescription(lines: Description[], languages: readonly string[]): Description | undefined {
  for (const wanted of [...languages, "en"]) {
    const line = lines.find(({ language }) => language === wanted);
    if (line) return line;
  }
  return lines[0];
}

/**
 * A line that says what each concept is, by its id, in one round of reads. `languages` are in order of preference. A
 * concept that has no line is left out, as are all in an index that was built before there were any.
 */
export async function readDescriptions(
  index: Index,
  ids: Iterable<number>,
  languages: readonly string[],
): Promise<Map<number, Description>> {
  const distinct = [...new Set(ids)];
  const found = new Map<number, Description>();
  for (const [place, lines] of (await index.descriptions(distinct)).entries()) {
    const line = preferredDescription(lines, languages);
    if (line) found.set(distinct[place], line);
  }
  return found;
}
