import type { Index } from "../index/index.ts";
import { KeyTable } from "../index/key-table.ts";
import { type Candidate, keyphraseness } from "../index/records.ts";
import { LETTER_CASE } from "../text/letter-case.ts";
import type { Anchor, Anchored, Meaning, RankedMeaning, SettledMeaning, Shortlisted } from "./job.ts";
import type { StageName } from "./result.ts";
import { holderOf } from "./titles.ts";

// The four constructors list their fields, which is several times faster than spreading one object into the next.

export function shortlisted(anchor: Anchor, candidate: Candidate, prior: number, fit = prior): Shortlisted {
  return { anchor, candidate, prior, fit, row: -1 };
}

export function settled(
  { anchor, candidate, prior, fit, row, concept, lostAt }: Meaning,
  probability: number,
): SettledMeaning {
  return { anchor, candidate, prior, fit, row, concept, lostAt, probability };
}

export function ranked(meaning: SettledMeaning, score: number): RankedMeaning {
  const { anchor, candidate, prior, fit, row, concept, lostAt, probability } = meaning;
  return { anchor, candidate, prior, fit, row, concept, lostAt, probability, score };
}

/** How many of the links from a phrase to a candidate are written in a letter case, which must be known. */
export function linksInCase({ count, lowerCount }: Candidate, letterCase: number): number {
  return letterCase === LETTER_CASE.lower ? lowerCount : count - lowerCount;
}

/** Reads, in one round, the concepts of the shortlist and of the titles that the job names. */
export async function readMeanings(index: Index, job: Anchored, shortlist: Shortlisted[]): Promise<Meaning[]> {
  const named = [job.subject, ...job.existing, ...job.glossary];
  const places = new KeyTable(shortlist.length + 1);
  const ids: number[] = [];
  const want = (id: number): void => {
    if (places.isNew(id)) ids.push(id);
  };
  for (const { candidate } of shortlist) want(candidate.concept);
  for (const { candidates } of named) candidates.forEach(want);
  const concepts = await index.concepts(ids);
  for (const entry of named) {
    entry.concept = holderOf(
      entry.title,
      entry.candidates.map((id) => concepts[places.find(id)]),
    );
  }
  const meanings: Meaning[] = [];
  for (const { anchor, candidate, prior, fit, row } of shortlist) {
    const concept = concepts[places.find(candidate.concept)];
    meanings.push({ anchor, candidate, prior, fit, row, concept, lostAt: undefined });
  }
  return meanings;
}

/** The chance of a link, from counts alone: keyphraseness × prior. */
export function chanceOf({ anchor, prior }: Shortlisted): number {
  return keyphraseness(anchor.record) * prior;
}

/** Where the run of meanings that share the anchor of `meanings[start]` ends. */
export function endOfAnchor(meanings: Shortlisted[], start: number): number {
  let end = start + 1;
  while (end < meanings.length && meanings[end].anchor === meanings[start].anchor) end++;
  return end;
}

/** Of each anchor's meanings that have not lost, keeps the one with most `merit`, and the first of equals. */
export function keepBestOfEachAnchor<Kept extends Meaning>(
  meanings: Kept[],
  stage: StageName,
  merit: (meaning: Kept, place: number) => number,
): void {
  let best: Kept | undefined;
  let most = 0;
  meanings.forEach((meaning, place) => {
    if (meaning.lostAt) return;
    const own = merit(meaning, place);
    if (best?.anchor === meaning.anchor) {
      (own > most ? best : meaning).lostAt = stage;
      if (own <= most) return;
    }
    best = meaning;
    most = own;
  });
}
