import type { SelfScore } from "../../index/manifest.ts";
import { keyphraseness } from "../../index/records.ts";
import { type BoostingOptions, trainForest } from "../../learn/boosting.ts";
import { ClueLearner } from "../../learn/clues.ts";
import { logOddsOf } from "../../learn/odds.ts";
import { seededRandom } from "../../learn/random.ts";
import { contextOf } from "../../link/context.ts";
import { describeCandidates, FIRST_GUESS, WORDING } from "../../link/editor/anchor-features.ts";
import { describeConcepts, FILTERS_GUESS } from "../../link/editor/concept-features.ts";
import { EDITOR_MODEL, editorMethod, type StoredEditorModel } from "../../link/editor/method.ts";
import { contextWeight, isWorthRanking, LEAST_CHANCE, setFits } from "../../link/editor/tiers.ts";
import { WORDING_CLUES, writeWordingClues } from "../../link/editor/wording.ts";
import { type Classifier, prepareClassifier, type StoredClassifier } from "../../link/feature-table.ts";
import type { Shortlisted } from "../../link/job.ts";
import { chanceOf, readMeanings } from "../../link/meanings.ts";
import { type Example, firstCharacters } from "./examples.ts";
import { type Lesson, lessonsOf } from "./lessons.ts";
import { scoreMethod } from "./score.ts";
import type { Trainer } from "./trainer.ts";
import { TrainingSet } from "./training-set.ts";

const FILTER: BoostingOptions = {
  trees: 48,
  depth: 5,
  learningRate: 0.2,
  rowFraction: 0.6,
  columnFraction: 0.6,
  minLeafWeight: 15,
  l2: 50,
};
const RANKER: BoostingOptions = {
  trees: 100,
  depth: 6,
  learningRate: 0.095,
  rowFraction: 0.6,
  columnFraction: 0.35,
  minLeafWeight: 15,
  l2: 20,
};
/** Of keyphraseness × prior. Below it, too few candidates reach the ranker to be worth describing again. */
const LEAST_CHANCE_TAUGHT = 0.01;
/** The filter gains little from more characters, and its lessons are kept in memory. The rest are made again when read. */
const FILTER_TEXT = 6_000_000;

function grow(
  { ids, dataset }: TrainingSet,
  options: BoostingOptions,
  guess: string,
  hidden: string[],
): StoredClassifier {
  ids.forEach((id, column) => {
    if (hidden.includes(id))
      for (let at = column; at < dataset.features.length; at += dataset.width) dataset.features[at] = 0;
  });
  return { features: ids, forest: trainForest(dataset, { ...options, guess: ids.indexOf(guess) }) };
}

function learnWording(wording: ClueLearner, { key, job, outline, meanings }: Lesson): void {
  const clues = new Int32Array(WORDING_CLUES);
  for (const use of outline.uses) {
    const { record } = use.anchor;
    // An article's subject goes unlinked for being that. It would teach that no text links the words that it opens with.
    if (record.candidates.some(({ concept }) => job.subject.candidates.includes(concept))) continue;
    writeWordingClues(outline, use, clues);
    wording.learn(key, clues, logOddsOf(keyphraseness(record)), meanings.has(record.key));
  }
}

type Describe = (lesson: Lesson, leastChance: number) => ReturnType<typeof describeCandidates>;

function filterRows(lessons: Lesson[], describe: Describe): TrainingSet {
  const random = seededRandom(1);
  const set = new TrainingSet();
  for (const lesson of lessons) {
    const { shortlist, table } = describe(lesson, LEAST_CHANCE.tail);
    for (const entry of shortlist) {
      const isLinked = lesson.meanings.get(entry.anchor.record.key)?.includes(entry.candidate.concept) ?? false;
      const share = isLinked ? 1 : shareKept(entry);
      if (random() < share) set.add(table, entry.row, isLinked, 1 / share);
    }
  }
  return set;
}

async function rankerRows(
  lessons: AsyncIterable<Lesson>,
  describe: Describe,
  filter: Classifier,
): Promise<TrainingSet> {
  const set = new TrainingSet();
  for await (const lesson of lessons) {
    const { shortlist, table } = describe(lesson, LEAST_CHANCE_TAUGHT);
    const { manifest } = lesson.index;
    const worthRanking = setFits(shortlist, filter.predict(table)).filter((_, place) =>
      isWorthRanking(shortlist, place),
    );
    const job = { ...lesson.job, meanings: await readMeanings(lesson.index, lesson.job, worthRanking) };
    const { table: rows, pools } = describeConcepts(job, table, contextOf(job, contextWeight, manifest), manifest);
    for (const [row, { support }] of pools.entries()) set.add(rows, row, lesson.concepts.has(support.concept.id));
  }
  return set;
}

async function learn(examples: Example[], hidden: string[]): Promise<StoredEditorModel> {
  const front = firstCharacters(examples, FILTER_TEXT);
  const kept: Lesson[] = [];
  for (const example of front) kept.push(...(await lessonsOf(example)));
  async function* lessons(): AsyncGenerator<Lesson> {
    yield* kept;
    for (const example of examples.slice(front.length)) yield* await lessonsOf(example);
  }
  const wording = new ClueLearner();
  if (!hidden.includes(WORDING)) for await (const lesson of lessons()) learnWording(wording, lesson);
  const describe: Describe = (lesson, leastChance) =>
    describeCandidates(lesson.job, lesson.outline, wording.weightsFor(lesson.key), lesson.index.manifest, leastChance);
  const filter = grow(filterRows(kept, describe), FILTER, FIRST_GUESS, hidden);
  const ranker = grow(await rankerRows(lessons(), describe, prepareClassifier(filter)), RANKER, FILTERS_GUESS, hidden);
  const unknown = hidden.find((id) => !ranker.features.includes(id));
  if (unknown) throw new Error(`The editor's style has no feature with the id "${unknown}".`);
  return { wording: wording.stored, filter, ranker, threshold: 0 };
}

/** Most wrong candidates are plainly wrong. A few of those, weighted up, teach as much as all of them. */
function shareKept(entry: Shortlisted): number {
  return Math.min(1, 0.15 + 8 * chanceOf(entry));
}

/** The features whose ids are `hidden` are blanked, which is how an ablation is measured. */
export async function trainEditor(
  examples: Example[],
  hidden: string[] = [],
): Promise<{ model: StoredEditorModel; score: SelfScore }> {
  const model = await learn(
    examples.filter(({ isHeldOut }) => !isHeldOut),
    hidden,
  );
  const score = await scoreMethod(
    editorMethod,
    EDITOR_MODEL,
    model,
    examples.filter(({ isHeldOut }) => isHeldOut),
  );
  return { model: { ...model, threshold: score.threshold }, score };
}

export const editorTrainer: Trainer = { family: EDITOR_MODEL.name, train: trainEditor };
