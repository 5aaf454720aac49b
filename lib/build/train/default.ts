import type { Index } from "../../index/index.ts";
import { keyOfPhrase } from "../../index/lookup.ts";
import type { SelfScore } from "../../index/manifest.ts";
import { keyphraseness } from "../../index/records.ts";
import { type BoostingOptions, trainForest } from "../../learn/boosting.ts";
import { logOddsOf } from "../../learn/forest.ts";
import { seededRandom } from "../../learn/random.ts";
import { findAnchors } from "../../link/anchor.ts";
import { readConcepts } from "../../link/concepts.ts";
import { describeProposals, FIRST_GUESS } from "../../link/default/anchor-features.ts";
import { describeConcepts, FILTERS_GUESS } from "../../link/default/context-features.ts";
import { DEFAULT_MODEL, defaultMethod, type StoredDefaultModel } from "../../link/default/method.ts";
import { type Survey, surveyDocument } from "../../link/default/survey.ts";
import { isRanked, LEAST_CHANCE, setFits } from "../../link/default/tiers.ts";
import { WORDING_CLUES, wordingClues } from "../../link/default/wording.ts";
import { prepareClassifier, type StoredClassifier } from "../../link/feature-table.ts";
import type { Anchored, Proposal } from "../../link/job.ts";
import { shortTitle } from "../title-forms.ts";
import type { Example } from "./examples.ts";
import { scoreMethod } from "./score.ts";
import type { Trainer } from "./trainer.ts";
import { TrainingSet } from "./training-set.ts";
import { variedRequests } from "./variety.ts";
import { trainWording, type WordingExample } from "./wording.ts";

const FILTER: BoostingOptions = {
  trees: 48,
  depth: 5,
  learningRate: 0.21,
  rowFraction: 0.5,
  columnFraction: 0.6,
  minLeafWeight: 5,
  l2: 10,
};
const RANKER: BoostingOptions = {
  trees: 130,
  depth: 6,
  learningRate: 0.085,
  rowFraction: 0.5,
  columnFraction: 0.4,
  minLeafWeight: 15,
  l2: 20,
};
/** Of keyphraseness × prior. Below it, too few proposals reach the ranker to be worth describing again. */
const LEAST_CHANCE_TAUGHT = 0.01;
/** The trees must see wording scores as they will be on new text, so a document's come from a model of the other folds. */
const FOLDS = 5;

interface Lesson {
  example: Example;
  index: Index;
  job: Anchored;
  survey: Survey;
  /** The concepts that editors linked, and for each form that they linked, its concepts. */
  concepts: Set<number>;
  meanings: Map<number, number[]>;
}

async function prepareLessons(examples: Example[]): Promise<Lesson[]> {
  const lessons: Lesson[] = [];
  for (const example of examples) {
    const index = example.index();
    const { links, title } = example.article;
    const { article, excerpt } = variedRequests(example);
    for (const request of excerpt ? [article, excerpt] : [article]) {
      // An article never links its subject, but a text that is not that article would.
      const subject = { form: keyOfPhrase(shortTitle(title), example.language).key, concept: example.article.concept };
      const answers = request === excerpt ? [...links, subject] : links;
      const concepts = new Set(answers.map(({ concept }) => concept));
      const meanings = new Map<number, number[]>();
      for (const { form, concept } of answers) meanings.set(form, [...(meanings.get(form) ?? []), concept]);
      const job = await findAnchors(index, request, defaultMethod);
      lessons.push({ example, index, job, survey: surveyDocument(job), concepts, meanings });
    }
  }
  return lessons;
}

function wordingExample({ survey, meanings }: Lesson): WordingExample {
  const { uses } = survey;
  const clues = new Int32Array(uses.length * WORDING_CLUES);
  const [offsets, labels] = [new Float32Array(uses.length), new Uint8Array(uses.length)];
  uses.forEach((use, place) => {
    const { record } = use.anchor;
    wordingClues(survey, use, clues, place * WORDING_CLUES);
    offsets[place] = logOddsOf(keyphraseness(record));
    labels[place] = +meanings.has(record.key);
  });
  return { clues, offsets, labels };
}

function grow(
  { names, dataset }: TrainingSet,
  options: BoostingOptions,
  guess: string,
  hidden?: RegExp,
): StoredClassifier {
  names.forEach((name, column) => {
    if (name !== guess && hidden?.test(name))
      for (let at = column; at < dataset.features.length; at += dataset.width) dataset.features[at] = 0;
  });
  return { names, forest: trainForest(dataset, { ...options, guess: names.indexOf(guess) }) };
}

async function learn(examples: Example[], hidden?: RegExp): Promise<StoredDefaultModel> {
  const lessons = await prepareLessons(examples);
  const foldOf = ({ example }: Lesson): number => example.article.key % FOLDS;
  const wordings = hidden?.test("wording") ? [] : lessons.map(wordingExample);
  const foldWeights = Array.from({ length: FOLDS }, (_, fold) =>
    trainWording(wordings.filter((_, place) => foldOf(lessons[place]) !== fold)),
  );
  const describe = (lesson: Lesson, leastChance: number): ReturnType<typeof describeProposals> =>
    describeProposals(lesson.job, lesson.survey, foldWeights[foldOf(lesson)], lesson.index.manifest, leastChance);

  const random = seededRandom(1);
  const filterSet = new TrainingSet();
  for (const lesson of lessons) {
    const { proposals, table } = describe(lesson, LEAST_CHANCE.tail);
    for (const proposal of proposals) {
      const isLinked = lesson.meanings.get(proposal.anchor.record.key)?.includes(proposal.candidate.concept) ?? false;
      const chance = isLinked ? 1 : chanceOfKeeping(proposal);
      if (random() < chance) filterSet.add(table, proposal.row, isLinked, 1 / chance);
    }
  }
  const filter = grow(filterSet, FILTER, FIRST_GUESS, hidden);

  const classifier = prepareClassifier(filter);
  const rankerSet = new TrainingSet();
  for (const lesson of lessons) {
    const { proposals, table } = describe(lesson, LEAST_CHANCE_TAUGHT);
    const job = { ...lesson.job, choices: [], features: table.features };
    const choices = await readConcepts(
      lesson.index,
      job,
      setFits(proposals, classifier.predict(table)).filter(isRanked),
    );
    const { table: rows, pools } = describeConcepts({ ...job, choices }, filter.names, lesson.index.manifest);
    for (const [row, { concept }] of pools.entries()) rankerSet.add(rows, row, lesson.concepts.has(concept.id));
  }
  return {
    wording: Buffer.from(trainWording(wordings).buffer).toString("base64"),
    filter,
    ranker: grow(rankerSet, RANKER, FILTERS_GUESS, hidden),
    threshold: 0,
  };
}

/** Most wrong proposals are plainly wrong. A few of those, weighted up, teach as much as all of them. */
function chanceOfKeeping({ anchor, prior }: Proposal): number {
  return Math.min(1, 0.15 + 8 * keyphraseness(anchor.record) * prior);
}

/** Features whose names match `hidden` are blanked, which is how an ablation is measured. */
export async function trainDefault(
  examples: Example[],
  hidden?: RegExp,
): Promise<{ model: StoredDefaultModel; score: SelfScore }> {
  const model = await learn(
    examples.filter(({ isHeldOut }) => !isHeldOut),
    hidden,
  );
  const score = await scoreMethod(
    defaultMethod,
    DEFAULT_MODEL,
    model,
    examples.filter(({ isHeldOut }) => isHeldOut),
  );
  return { model: { ...model, threshold: score.threshold }, score };
}

export const defaultTrainer: Trainer = { family: DEFAULT_MODEL.name, train: trainDefault };
