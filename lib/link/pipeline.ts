import type { Document, DocumentInput } from "../documents/document.ts";
import { checkSelector } from "../documents/formats/html/selector.ts";
import { givenMentions } from "../documents/given-mentions.ts";
import { readDocument } from "../documents/read.ts";
import { InputError } from "../errors.ts";
import { detectLanguage } from "../index/detect-language.ts";
import { checkDirection } from "../index/directions.ts";
import type { Index } from "../index/index.ts";
import { confirmGlossary } from "./confirm-glossary.ts";
import { addDescriptions } from "./descriptions.ts";
import { explain, explanationNotices } from "./explain.ts";
import { withoutEverydayWords } from "./glossary-names.ts";
import type { Anchored, Disambiguated, Filtered, Ranked, Request } from "./job.ts";
import { codeOfTag, indexLanguage, readerLanguages } from "./languages.ts";
import { methodOf } from "./methods.ts";
import { optionNotices, staleNotices } from "./notices.ts";
import { withUtf16Mentions } from "./offset-units.ts";
import type { LinkOptions } from "./options.ts";
import type { LinkResult } from "./result.ts";
import { wantsEveryMention } from "./select/bars.ts";
import { type Rules, readRules } from "./select/rules.ts";
import { selectLinks } from "./select/select.ts";
import { addScripts, showInVariant, type Variant, variantOf } from "./variants.ts";

export type { Anchored, Disambiguated, Filtered };

export interface Linked {
  document: Document;
  result: LinkResult;
}

/** Refuses options that this index cannot serve, before any document is read. */
export function checkOptions({ manifest }: Index, options: LinkOptions): void {
  const { from, to, select } = options;
  if (select !== undefined) checkSelector(select);
  const codes = to.map((tag) => codeOfTag(manifest, tag));
  checkDirection(manifest, from && codeOfTag(manifest, from), codes);
  if (from !== undefined) indexLanguage(manifest, from);
  readerLanguages(manifest, options);
}

/** Options as the stages see them: `to` holds the index's own codes, and a Chinese variant is kept apart. */
type StageOptions = LinkOptions & { variant?: Variant };

/** Each stage does this for itself, because in the cloud each is handed the options as they were given. */
function forStages({ manifest }: Index, options: LinkOptions): StageOptions {
  if (options.to.every((tag) => Object.hasOwn(manifest.languages, tag))) return options;
  return { ...options, to: readerLanguages(manifest, options), variant: variantOf(options.to) };
}

function withStageOptions<Job extends Request>(index: Index, job: Job): Job & { options: StageOptions } {
  const options = forStages(index, job.options);
  return options === job.options ? job : { ...job, options };
}

/** A document's own `language` comes first, then `from`, then what its markup declares, then what it looks like. */
async function languageOf(
  index: Index,
  input: DocumentInput,
  document: Document,
  options: LinkOptions,
): Promise<string> {
  const { manifest } = index;
  const named = input.language?.trim() || options.from || document.language;
  const language = named
    ? codeOfTag(manifest, named)
    : await detectLanguage(index, document.text, document.declaredLanguage);
  checkDirection(manifest, language, options.to);
  if (Object.hasOwn(manifest.languages, language)) return language;
  const known = Object.keys(manifest.languages).join(", ");
  throw new InputError(`The index has no language "${named}". Supported languages: ${known}.`);
}

/** Reads a document as the options say. */
export function documentOf(input: DocumentInput, options: LinkOptions): Document {
  const mentions = givenMentions(input, options.mentions === "given");
  return readDocument(
    { ...withUtf16Mentions({ ...input, mentions }, options.offsets), format: input.format ?? options.inputFormat },
    { select: options.select },
  );
}

/** Reads the document and finds its anchors. One round of record reads. */
export async function anchor(index: Index, input: DocumentInput, given: LinkOptions): Promise<Anchored> {
  checkOptions(index, given);
  await confirmGlossary(index, given);
  const options = forStages(index, given);
  const document = documentOf(input, options);
  const request = { document, options, language: await languageOf(index, input, document, options) };
  return methodOf(request).anchor(request, index);
}

/** Drops unlikely candidates, and reads the others' concepts. One round of record reads. */
export async function filter(index: Index, job: Anchored, method = methodOf(job)): Promise<Filtered> {
  return withoutEverydayWords(await method.filter(withStageOptions(index, job), index));
}

/** Gives each meaning its probability. */
export function disambiguate(index: Index, job: Filtered, method = methodOf(job)): Promise<Disambiguated> {
  return method.disambiguate(withStageOptions(index, job), index);
}

/** A given mention is never left out for its score, and another mention only if the user sets a lowest one. */
export async function minScoreOf(index: Index, job: Ranked, method = methodOf(job)): Promise<number> {
  if (job.document.mentions) return 0;
  return job.options.minScore ?? (wantsEveryMention(job) ? 0 : method.threshold(index, job.language));
}

/** The first half of `rank`: scores the meanings. */
export function score(index: Index, job: Disambiguated, method = methodOf(job)): Promise<Ranked> {
  return method.rank(withStageOptions(index, job), index);
}

/** Scores the meanings, chooses the links and maps them to the readers' languages. */
export async function rank(index: Index, job: Disambiguated, method = methodOf(job)): Promise<Linked> {
  const ranked = await score(index, job, method);
  return choose(index, ranked, await readRules(index, ranked), method);
}

/** The second half of `rank`. A second reader comes between the two, and adds its decisions to the rules. */
export async function choose(
  index: Index,
  job: Ranked & { options: StageOptions },
  rules: Rules,
  method = methodOf(job),
): Promise<Linked> {
  const { document, options, language } = job;
  const selection = selectLinks(job, index.manifest, await minScoreOf(index, job, method), rules);
  const { links, decisions, awaitingReview } = selection;
  if (options.variant) {
    const readings = links.flatMap((link) => [link, ...link.alternatives]);
    await showInVariant(
      readings.flatMap(({ targets }) => targets),
      options.variant,
    );
  }
  if (options.descriptions) await addDescriptions(index, links, [language, ...options.to]);
  if (options.targets === "all") await addScripts(links.flatMap(({ targets }) => targets));
  const result: LinkResult = { id: document.id, language, indexVersion: index.manifest.version, links };
  if (options.explain) result.dropped = await explain(job, selection, index);
  if (options.decisions) result.decisions = decisions;
  if (options.decisions || options.approvedOnly) result.awaitingReview = awaitingReview;
  const notices = [
    ...(await optionNotices(index, job)),
    ...staleNotices(decisions, rules.everywhere.unknown),
    ...explanationNotices(result),
  ];
  if (document.notice) notices.push(`${document.id}: ${document.notice}`);
  if (notices.length > 0) result.notices = notices;
  return { document, result };
}

/** The first three stages. */
export async function understand(index: Index, input: DocumentInput, options: LinkOptions): Promise<Disambiguated> {
  return disambiguate(index, await filter(index, await anchor(index, input, options)));
}

export async function linkDocument(index: Index, input: DocumentInput, options: LinkOptions): Promise<Linked> {
  return rank(index, await understand(index, input, options));
}
