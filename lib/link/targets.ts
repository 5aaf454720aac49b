import { languagePlace } from "../index/index.ts";
import { titleOf } from "../index/lookup.ts";
import type { Manifest } from "../index/manifest.ts";
import { namesOf } from "../index/record-codec.ts";
import { CONCEPT_KIND, type ConceptRecord } from "../index/records.ts";
import { articleUrl } from "../wiki/title.ts";
import { rememberConcept } from "./descriptions.ts";
import type { Meaning, RankedMeaning, Request } from "./job.ts";
import { pageOfEntry } from "./list-entry.ts";
import type { LinkOptions } from "./options.ts";
import type { Reading, Target } from "./result.ts";

/** Lists, disambiguation pages, categories and portals are never targets. Dates are when asked for. */
export function isLinkableKind(kind: number, options: LinkOptions): boolean {
  return kind === CONCEPT_KIND.article || (kind === CONCEPT_KIND.date && options.dates);
}

/** The bits of the readers' languages. */
export function targetLanguages(manifest: Manifest, options: LinkOptions): number {
  return options.to.reduce((bits, language) => bits | (1 << languagePlace(manifest, language)), 0);
}

/** Whether a meaning has an article for the readers. Its candidate knows the sure titles, so few names are decoded. */
export function hasTarget(
  { candidate, concept }: Meaning,
  languages: number,
  { to, minConfidence }: LinkOptions,
): boolean {
  if (candidate.languages & languages) return true;
  return to.some((language) => namesOf(concept, language).some(({ confidence }) => confidence >= minConfidence));
}

/** Scores are rounded, so that a threshold read off a result selects the same links again. */
export function roundScore(score: number): number {
  return Math.round(score * 10_000) / 10_000;
}

type Readers = Pick<Request, "options" | "language">;
export type Scores = Pick<RankedMeaning, "score" | "probability">;

/** Maps a concept to the readers' languages (HITS 3.6). It has no targets where none of them has an article. */
export function describeConcept(concept: ConceptRecord, scores: Scores, request: Readers, manifest: Manifest): Reading {
  const { to, minConfidence } = request.options;
  const targets: Target[] = [];
  for (const language of to) {
    for (const { title, confidence, pageId } of namesOf(concept, language)) {
      if (confidence < minConfidence) continue;
      // With `languages[language]`, V8 compiles this again and again where the code was cut from a longer string.
      const url = articleUrl(Reflect.get(manifest.languages, language).baseUrl, title);
      targets.push(pageId ? { language, title, url, confidence, pageId } : { language, title, url, confidence });
    }
  }
  const own = targets.find(({ language, confidence }) => language === request.language && confidence === 1);
  const title = own?.title ?? titleOf(concept, request.language);
  const shown = concept.wikidata ? { title, wikidata: `Q${concept.wikidata}` } : { title };
  if (request.options.descriptions) rememberConcept(shown, concept.id);
  return {
    score: roundScore(scores.score),
    probability: roundScore(scores.probability),
    concept: shown,
    targets,
  };
}

/** As `describeConcept`, but undefined where there is nothing to link to. */
export function readingOf(
  concept: ConceptRecord,
  scores: Scores,
  request: Readers,
  manifest: Manifest,
): Reading | undefined {
  const reading = describeConcept(concept, scores, request, manifest);
  return reading.targets.length > 0 ? reading : undefined;
}

/** The scores of a link that a person chose. */
export const CERTAIN: Scores = { score: 1, probability: 1 };

/** The address that a glossary or a decision gives, taken on trust because the index lacks it. Undefined for a title. */
export function trustedReading(entry: string, { options }: Readers): Reading | undefined {
  const { title: named, language = options.to[0], url } = pageOfEntry(entry);
  if (url === undefined) return undefined;
  const title = named || url;
  const target: Target = { language, title, url, confidence: 1, ...(!named && { external: true }) };
  return { ...CERTAIN, concept: { title }, targets: [target] };
}
