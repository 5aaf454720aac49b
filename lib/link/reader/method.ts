import type { Index } from "../../index/index.ts";
import { CONCEPT_KIND } from "../../index/records.ts";
import { rulesOf } from "../../languages/languages.ts";
import { contextOf } from "../context.ts";
import type { Meaning, Method, RankedMeaning, SettledMeaning } from "../job.ts";
import { companyOf } from "../meaning/company.ts";
import { MEANING_MODEL, weighInContext } from "../meaning/model.ts";
import { addSecondMeanings } from "../meaning/second-meanings.ts";
import { endOfAnchor, keepBestOfEachAnchor, ranked, readMeanings, settled } from "../meanings.ts";
import { findReaderAnchors } from "./anchors.ts";
import { describeForReaders } from "./features/features.ts";
import { checkFeatures, type ReaderModel, shippedReaderModel } from "./model.ts";
import { shortlistForReaders, weighMeanings } from "./shortlist.ts";
import type { ReaderAnchored, ReaderDisambiguated, ReaderFiltered, ReaderWeighed } from "./stages.ts";

/**
 * Format 1 has no short names, so a town has no rival in the club that it stands for. In Chinese, Japanese and Korean
 * it takes this score to keep the precision that such an index had with 0.2.0, in cross-validation on the dev sets.
 */
const FORMAT_1_THRESHOLD = 0.83;

/** An anchor's likeliest meaning has its chance as its probability. The others have no more than it leaves. */
function settleAroundBest(meanings: Meaning[], chances: Float32Array): SettledMeaning[] {
  const all: SettledMeaning[] = [];
  for (let start = 0, end = 0; start < meanings.length; start = end) {
    end = endOfAnchor(meanings, start);
    let best = start;
    let sum = 0;
    for (let place = start; place < end; place++) {
      sum += chances[place];
      if (chances[place] > chances[best]) best = place;
    }
    const share = sum > 1 ? (1 - chances[best]) / (sum - chances[best]) : 1;
    for (let place = start; place < end; place++)
      all.push(settled(meanings[place], chances[place] * (place === best ? 1 : share)));
  }
  return all;
}

/** The job with what the wiki's own meaning model makes of each meaning. */
export async function weighByWiki(job: ReaderFiltered, index: Index): Promise<ReaderWeighed> {
  const model = await index.model(MEANING_MODEL, job.language);
  const context = contextOf(job, ({ fit }) => fit, index.manifest);
  const company = companyOf(job, context);
  return { ...job, meanings: weighInContext(job, context, model, index.manifest, company), context, company };
}

/** The reader's style with a model of the caller's, as cross-validation needs. */
export function readerMethodWith(
  modelOf: () => Promise<ReaderModel>,
): Method<ReaderAnchored, ReaderFiltered, ReaderDisambiguated> {
  return {
    anchor: findReaderAnchors,

    async filter(job, index) {
      const meanings = await readMeanings(index, job, shortlistForReaders(job));
      weighMeanings(meanings, job, index.manifest);
      return { ...job, meanings };
    },

    async disambiguate(filtered, index) {
      const weighed = await weighByWiki(filtered, index);
      const model = await modelOf();
      const table = describeForReaders(weighed, index.manifest, model.endings);
      checkFeatures(model, table.features);
      const chances = model.right.predict(table.values, weighed.meanings.length);
      // No judged text has dates, which are here only where they were asked for.
      weighed.meanings.forEach(({ concept, probability }, row) => {
        if (concept.kind === CONCEPT_KIND.date) chances[row] = probability;
      });
      const job = { ...filtered, meanings: settleAroundBest(filtered.meanings, chances), table };
      // A link that the document already has says which meaning its author intends.
      const linked = new Set(job.existing.map(({ concept }) => concept?.id));
      keepBestOfEachAnchor(job.meanings, "disambiguate", (one) => one.probability + +linked.has(one.concept.id));
      addSecondMeanings(job, index.manifest.counts.articles);
      return job;
    },

    async rank(job) {
      const { right, wanted } = await modelOf();
      const chances = wanted.predict(job.table.values, job.meanings.length);
      const meanings: RankedMeaning[] = [];
      for (const meaning of job.meanings) {
        const chance = meaning.concept.kind === CONCEPT_KIND.date ? 1 : chances[meanings.length];
        meanings.push(ranked(meaning, meaning.probability * chance));
      }
      return {
        ...job,
        meanings,
        featuresOf({ row }) {
          const { features } = job.table;
          const values = job.table.values.subarray(row * features.length, (row + 1) * features.length);
          const effects = [right, wanted].map((trees) => trees.contributions(values));
          return features.map(({ label }, at) => ({
            name: label,
            value: values[at],
            effect: effects[0][at] + effects[1][at],
          }));
        },
      };
    },

    async threshold({ manifest }, language) {
      const { thresholds } = await modelOf();
      if (!rulesOf(language).lacksCapitals) return thresholds.cased;
      return manifest.format === 1 ? FORMAT_1_THRESHOLD : thresholds.uncased;
    },
  };
}

/** Links names, specialist terms and what the text is about, and no everyday words. */
export const readerMethod: ReturnType<typeof readerMethodWith> = readerMethodWith(shippedReaderModel);
