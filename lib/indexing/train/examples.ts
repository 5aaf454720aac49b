import { pMapIterable } from "p-map";
import { readDocument } from "../../documents/read.ts";
import type { Index } from "../../index/index.ts";
import { assembleIndex, inMemoryRecords } from "../../index/open.ts";
import { partitionKey, RecordFile } from "../../index/record-file.ts";
import type { Request } from "../../link/job.ts";
import { type LinkOptions, parseLinkOptions } from "../../link/options.ts";
import { SAMPLED, type Sampled, type SampledArticle } from "../gather/sampled.ts";
import { draftManifest } from "../receipts.ts";
import { load, namesIn, oncePerStep, READS_AT_ONCE } from "../scratch.ts";
import type { BuildContext } from "../step.ts";
import { leaveOut } from "./leave-out.ts";

/** One article in this many is kept out of training, to be scored on. */
const HELD_OUT = 8;

/** An article with the editors' links as its answers. */
export interface Example {
  language: string;
  article: SampledArticle;
  /** Chosen by the hash of its title, so that it is the same in every build. */
  isHeldOut: boolean;
  /** The index with this article left out. It has no models. */
  index(): Index;
}

/** A worker often trains several models of one language in a row, which then share the examples and their records. */
const lastLoaded = oncePerStep(async (): Promise<{ language?: string; examples?: Example[] }> => ({}));

/** The articles that the census sampled in one language, in the order of their titles' hashes. */
export async function loadExamples(context: BuildContext, language: string): Promise<Example[]> {
  const last = await lastLoaded(context.work);
  if (last.language !== language) Object.assign(last, { language, examples: undefined });
  last.examples ??= await readExamples(context, language);
  return last.examples;
}

async function readExamples(context: BuildContext, language: string): Promise<Example[]> {
  const { work, output } = context;
  const manifest = await draftManifest(context);
  // The record steps copy what these articles need into small files, so that training never reads a whole index.
  const loadFile = async (partition: number): Promise<RecordFile> =>
    RecordFile.inMemory(await work.get(partitionKey(partition)));
  const index = assembleIndex(manifest, output, inMemoryRecords(manifest.partitions, loadFile));
  const articles: SampledArticle[] = [];
  const foreignLinks = new Map<number, number[]>();
  const loadSampled = (name: string): Promise<Sampled> => load(work, `${SAMPLED}/${name}`);
  for await (const sampled of pMapIterable(await namesIn(work, SAMPLED), loadSampled, { concurrency: READS_AT_ONCE })) {
    if (sampled.language === language) articles.push(...sampled.articles);
    for (const { concept, targets } of sampled.language === language ? [] : sampled.outLinks) {
      foreignLinks.set(concept, targets.concat(foreignLinks.get(concept) ?? []));
    }
  }
  return articles
    .sort((a, b) => a.key - b.key)
    .map((article) => ({
      language,
      article,
      isHeldOut: article.key % HELD_OUT === 0,
      index: () => leaveOut(index, article, language, new Set(foreignLinks.get(article.concept))),
    }));
}

/** Frozen, since every model that a thread trains shares them. */
const optionsByLanguage: Record<string, LinkOptions> = {};

/** The article as plain text to link into its own language, dates included. `changes` makes another kind of text of it. */
export function requestOf({ article, language }: Example, changes: { text?: string; title?: string } = {}): Request {
  // Control characters in a page would have it refused as binary.
  const text = (changes.text ?? article.text).replace(/[^\P{Cc}\n\t]/gu, " ");
  const document = readDocument({ title: article.title, ...changes, text }, { keepsLines: true });
  if (changes.text === undefined)
    document.regions = [...document.regions, ...article.regions].sort((a, b) => a.start - b.start);
  optionsByLanguage[language] ??= Object.freeze(parseLinkOptions({ to: [language], dates: true, minScore: 0 }));
  return { document, language, options: optionsByLanguage[language] };
}

/** The examples from the front whose text fits in so many characters. */
export function firstCharacters(examples: Example[], characters: number): Example[] {
  let room = characters;
  return examples.filter(({ article }) => {
    room -= article.text.length;
    return room > 0;
  });
}
