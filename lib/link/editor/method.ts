import type { ModelFamily } from "../../index/index.ts";
import { readWeights } from "../../learn/clues.ts";
import { lifted } from "../../learn/odds.ts";
import { readAnchors, spotMentions } from "../anchor.ts";
import { type Context, contextOf } from "../context.ts";
import { type Classifier, type FeatureRows, prepareClassifier, type StoredClassifier } from "../feature-table.ts";
import type { Meaning, Method, RankedMeaning, SettledMeaning } from "../job.ts";
import { withLatinNames } from "../latin-names.ts";
import { MEANING_MODEL, weighInContext } from "../meaning/model.ts";
import { addSecondMeanings } from "../meaning/second-meanings.ts";
import { endOfAnchor, keepBestOfEachAnchor, ranked, readMeanings } from "../meanings.ts";
import { hasTarget, targetLanguages } from "../targets.ts";
import { describeCandidates, FREE_MENTIONS } from "./anchor-features.ts";
import { describeConcepts } from "./concept-features.ts";
import { FOREIGN_READERS_LIFT, liftOf } from "./foreign-readers.ts";
import { type EditorAnchored, withUses } from "./mentions.ts";
import { outlineDocument } from "./outline.ts";
import { contextWeight, isLikely, LEAST_CHANCE, setFits, TAIL_CEILING, worthReading } from "./tiers.ts";

export interface StoredEditorModel {
  /** Signed bytes, in base 64. */
  wording: string;
  filter: StoredClassifier;
  ranker: StoredClassifier;
  threshold: number;
}

export interface EditorModel {
  wording: Int8Array;
  filter: Classifier;
  ranker: Classifier;
  threshold: number;
}

export const EDITOR_MODEL: ModelFamily<StoredEditorModel, EditorModel> = {
  // Stored indexes have this name for it.
  name: "default",
  prepare: ({ wording, filter, ranker, threshold }) => ({
    wording: readWeights(wording),
    filter: prepareClassifier(filter),
    ranker: prepareClassifier(ranker),
    threshold,
  }),
};

const FLOOR = 0.006;

/** The ranker reads the filter's features again. */
export interface EditorFiltered extends EditorAnchored {
  meanings: Meaning[];
  filterFeatures: FeatureRows;
}

export interface EditorDisambiguated extends EditorAnchored {
  meanings: SettledMeaning[];
  filterFeatures: FeatureRows;
  context: Context;
}

/**
 * Two questions, two answers: the ranker says how likely editors are to link an anchor at all, which is the sum of its
 * meanings' scores, and the probabilities say to which.
 */
function shareByProbability(meanings: RankedMeaning[], lift: (meaning: RankedMeaning) => number): void {
  for (let start = 0, end = 0; start < meanings.length; start = end) {
    end = endOfAnchor(meanings, start);
    let linked = 0;
    let known = 0;
    let ceiling = TAIL_CEILING;
    for (let place = start; place < end; place++) {
      linked += meanings[place].score;
      known += meanings[place].probability;
      if (isLikely(meanings[place])) ceiling = 1;
    }
    for (let place = start; place < end; place++) {
      const meaning = meanings[place];
      const score = Math.min(0.9999, (linked * meaning.probability) / known);
      meaning.score = Math.min(lifted(score, lift(meaning)), ceiling);
    }
  }
}

/** Links as the wiki's own editors do. Its filter and its ranker are boosted trees, both trained on their links. */
export const editorMethod: Method<EditorAnchored, EditorFiltered, EditorDisambiguated> = {
  async anchor(request, index) {
    const spots = await withLatinNames(await spotMentions(index, request, FLOOR), request, index);
    return withUses(await readAnchors(index, request, spots, FLOOR));
  },

  async filter(job, index) {
    const model = await index.model(EDITOR_MODEL, job.language);
    const withTail = (job.options.minScore ?? model.threshold) <= TAIL_CEILING;
    const least = withTail ? LEAST_CHANCE.tail : LEAST_CHANCE.likely;
    const { shortlist, table } = describeCandidates(job, outlineDocument(job), model.wording, index.manifest, least);
    const kept = worthReading(setFits(shortlist, model.filter.predict(table)), withTail);
    return { ...job, meanings: await readMeanings(index, job, kept), filterFeatures: table.plain };
  },

  async disambiguate(job, index) {
    const context = contextOf(job, contextWeight, index.manifest);
    const model = await index.model(MEANING_MODEL, job.language);
    return { ...job, meanings: weighInContext(job, context, model, index.manifest), context };
  },

  async rank(disambiguated, index) {
    const { filter, ranker } = await index.model(EDITOR_MODEL, disambiguated.language);
    const { filterFeatures, context, options } = disambiguated;
    // A meaning that the ranker does not score keeps the filter's probability.
    const job = { ...disambiguated, meanings: disambiguated.meanings.map((meaning) => ranked(meaning, meaning.fit)) };
    const { table, pools } = describeConcepts(job, filterFeatures, context, index.manifest);
    const scores = ranker.predict(table);
    pools.forEach(({ meanings }, row) => {
      // A concept's weaker anchors have only a share of its score.
      for (const meaning of meanings) meaning.score = scores[row] * (meaning.fit / meanings[0].fit);
    });
    const freeColumn = filterFeatures.ids.indexOf(FREE_MENTIONS);
    const lift = (meaning: RankedMeaning): number =>
      liftOf(meaning, filterFeatures.values[meaning.row * filterFeatures.ids.length + freeColumn], job);
    shareByProbability(job.meanings, lift);
    // A meaning with no article for these readers has served as context, and now gives way to one that has.
    const languages = targetLanguages(index.manifest, options);
    keepBestOfEachAnchor(
      job.meanings,
      "disambiguate",
      (meaning) => meaning.probability - +!hasTarget(meaning, languages, options),
    );
    // Editors often link one word to two articles, so a guess has a place low in the ranking, unless each mention must be right.
    const mayGuess = options.mentions !== "all" && !job.document.mentions;
    for (const [rival, beaten] of addSecondMeanings(job, index.manifest.counts.articles, mayGuess))
      rival.score = beaten ? Math.max(rival.score, beaten.score) : rival.score / 2;

    const rows = new Map(
      options.explain ? pools.flatMap(({ meanings }, row) => meanings.map((one) => [one, row])) : [],
    );
    return {
      ...job,
      featuresOf(meaning) {
        const [row, effect] = [rows.get(meaning), lift(meaning)];
        const features = row === undefined ? filter.explain(filterFeatures, meaning.row) : ranker.explain(table, row);
        return effect ? [...features, { name: FOREIGN_READERS_LIFT, value: 1, effect }] : features;
      },
    };
  },

  threshold: async (index, language) => (await index.model(EDITOR_MODEL, language)).threshold,
};
