import { languagePlace } from "../../index/index.ts";
import type { Manifest } from "../../index/manifest.ts";
import { TITLE_SHAPE } from "../../index/profile.ts";
import {
  type AnchorRecord,
  CONCEPT_KIND,
  englishUseOf,
  keyphraseness,
  ORIGIN,
  priorOf,
  shareOfFame,
} from "../../index/records.ts";
import type { Anchor, Meaning, Shortlisted } from "../job.ts";
import { shortlisted } from "../meanings.ts";
import { cuesOfAnchor } from "./anchors.ts";
import { CUE } from "./cues.ts";
import type { ReaderAnchored } from "./stages.ts";

export const SHORTLIST = {
  /** The least prior of a name's candidate, and the most of them. */
  namePrior: 0.06,
  names: 4,
  /** The least keyphraseness × prior of a candidate of a word in lower case, and the most of them. */
  termChance: 0.15,
  terms: 2,
  /** Together, those who only go by a short name count as this many links. */
  shortNameLinks: 0.5,
};

/** The keyphraseness of a form where it is written as in a mention with these cues. */
export function keyphrasenessAs(record: AnchorRecord, cues: number): number {
  const overall = keyphraseness(record);
  if (cues & CUE.lowerCase) return (record.lowerLinks + 0.5 * overall) / (record.lowerMentions + 0.5);
  return cues & CUE.capital ? (record.capitalLinks + 0.5 * overall) / (record.capitalMentions + 0.5) : overall;
}

/** A word that opens a sentence or stands in a headline is taken as the wiki mostly writes it. */
function isWrittenAsWord({ lowerMentions, capitalMentions }: AnchorRecord, cues: number): boolean {
  if (cues & (CUE.capital | CUE.honorific | CUE.office)) return false;
  return (cues & CUE.lowerCase) !== 0 || lowerMentions > 2 * capitalMentions;
}

function addCandidates(anchor: Anchor, cues: number, withDates: boolean, shortlist: Shortlisted[]): void {
  const { record, isGiven } = anchor;
  const isLower = !isGiven && isWrittenAsWord(record, cues);
  const leastPrior = isLower ? SHORTLIST.termChance / keyphrasenessAs(record, cues) : SHORTLIST.namePrior;
  for (
    let place = 0;
    place < Math.min(isLower ? SHORTLIST.terms : SHORTLIST.names, record.candidates.length);
    place++
  ) {
    const candidate = record.candidates[place];
    const prior = priorOf(record, candidate);
    if (prior < leastPrior && (place > 0 || isLower)) break;
    const isWanted = candidate.kind === CONCEPT_KIND.article || (candidate.kind === CONCEPT_KIND.date && withDates);
    if (isWanted) shortlist.push(shortlisted(anchor, candidate, prior));
  }
  if (isLower || record.shortNames.length === 0) return;
  const [commonest] = record.candidates;
  const share = SHORTLIST.shortNameLinks / (record.total + record.pseudoTenths / 10 + SHORTLIST.shortNameLinks);
  for (const candidate of record.shortNames) {
    const prior = share * shareOfFame(record, candidate);
    // A better known thing that has the phrase as its very title leaves no room for it.
    const isEclipsed = commonest?.origins & ORIGIN.title && commonest.inLinks > candidate.inLinks;
    if (!isEclipsed && prior >= SHORTLIST.namePrior) shortlist.push(shortlisted(anchor, candidate, prior));
  }
}

/** Each name's likely candidates, and those of the phrases in lower case that may be terms. */
export function shortlistForReaders(job: ReaderAnchored): Shortlisted[] {
  const { anchors, options } = job;
  const shortlist: Shortlisted[] = [];
  for (const anchor of anchors) {
    if (anchor && anchor.mentions.length > 0)
      addCandidates(anchor, cuesOfAnchor(job, anchor), options.dates, shortlist);
  }
  for (let row = 0; row < shortlist.length; row++) shortlist[row].row = row;
  return shortlist;
}

/** Sets each meaning's fit, which is its weight as context: its prior, less where its phrase is an everyday one. */
export function weighMeanings(meanings: Meaning[], { cues }: ReaderAnchored, manifest: Manifest): void {
  const english = languagePlace(manifest, "en");
  for (const meaning of meanings) {
    const { anchor, concept, prior } = meaning;
    const cue = cues.bits[anchor.mentions[0]];
    const hasCase = cue & (CUE.capital | CUE.lowerCase) || anchor.record.lowerMentions > 0;
    const use = hasCase || concept.profile.shape >= TITLE_SHAPE.name ? undefined : englishUseOf(concept, english);
    const strength = Math.min(keyphrasenessAs(anchor.record, cue), use ? keyphraseness(use) : 1);
    meaning.fit = prior * Math.min(1, 2 * strength + (cue & CUE.capital ? 0.2 : 0));
  }
}
