import { shippedWeights } from "../../index/shipped.ts";
import { modelKey } from "../../index/version-file.ts";
import type { BlobStore } from "../../storage/blob-store.ts";
import { readCensus } from "../concepts/table.ts";
import { publish } from "../receipts.ts";
import type { BuildStep } from "../step.ts";
import { crfTrainer } from "./crf.ts";
import { editorTrainer } from "./editor.ts";
import { loadExamples } from "./examples.ts";
import { hitsTrainer } from "./hits.ts";
import { meaningTrainer } from "./meaning.ts";
import type { Trainer } from "./trainer.ts";

export const TRAINERS: readonly Trainer[] = [editorTrainer, meaningTrainer, hitsTrainer, crfTrainer];

/** With fewer links or articles to learn from, the shipped weights do better than a language's own. */
const LEAST_LINKS = 10_000;
const LEAST_ARTICLES = 200;

/** A shard for each family in each language that has enough text, and one that copies the shipped weights. */
async function listTasks(work: BlobStore): Promise<{ trainer: Trainer; language: string }[]> {
  const languages = Object.entries((await readCensus(work)).languages).filter(
    ([, { articles, sampleLinks }]) => sampleLinks >= LEAST_LINKS && articles >= LEAST_ARTICLES,
  );
  return TRAINERS.flatMap((trainer) => languages.map(([language]) => ({ trainer, language })));
}

export const trainStep: BuildStep = {
  name: "train",
  label: "Training models",
  plan: async ({ work }) => (await listTasks(work)).length + 1,
  async run(context, shard) {
    const task = (await listTasks(context.work))[shard];
    if (!task) {
      for (const { family } of TRAINERS) {
        await publish(context, modelKey(family, "shipped"), Buffer.from(JSON.stringify(await shippedWeights(family))));
      }
      return;
    }
    const { model, score } = await task.trainer.train(await loadExamples(context, task.language));
    await publish(context, modelKey(task.trainer.family, task.language), Buffer.from(JSON.stringify(model)), { score });
  },
};
