import { rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { bootstrap } from "../../lib/evaluate/bootstrap.ts";
import { summarise } from "../../lib/evaluate/summary.ts";
import type { Index } from "../../lib/index/index.ts";
import { runSteps } from "../../lib/indexing/local.ts";
import { trainEditor } from "../../lib/indexing/train/editor.ts";
import { loadExamples } from "../../lib/indexing/train/examples.ts";
import { trainStep } from "../../lib/indexing/train/step.ts";
import { folderContext } from "../../lib/indexing/worker.ts";
import { EDITOR_MODEL } from "../../lib/link/editor/method.ts";
import { judgeMethod, trialOf } from "../judging.ts";
import { interval, printTable, score } from "../report.ts";
import { INDEXES, keptIndex, type Setup, sourcesOf, WIKIS, type Wiki, wikisAmong } from "../setup.ts";

/** Each group, by the ids of its features. */
const GROUPS = {
  "Wording in and around the anchor": "wording",
  "Letter case and exact spelling":
    "case-keyphraseness phrase-lower case capitals lower-here document-capitals case-fit spelt proper-name",
  "Overlapping and neighbouring anchors":
    "free-keyphraseness free-mentions outer inner crossing bond-before bond-after overlapping adjacent links-around links-before density",
  "What similar articles link": "closest-of-all similar most-similar similarity closest",
  "Direct links between concepts": "linked-from linked-from-share links-to",
  "The document's title": "in-subject to-subject from-subject subject-shares shares-subject",
  "How the concept is linked and translated": "in-links languages foreign-linked foreign-share",
};

async function examplesOf(setup: Setup, wiki: Wiki) {
  const name = WIKIS[wiki].index;
  const { dumps, titles } = sourcesOf(setup, name);
  const sources = [...dumps, ...titles].map((key) => ({ key, name: basename(key), size: statSync(key).size }));
  const config = { sources, partial: INDEXES[name].partial };
  const folder = join(setup.work, `${name}-untrained.index`);
  await keptIndex(setup, `${name}-untrained`, () => {
    rmSync(folder, { recursive: true, force: true });
    return runSteps(config, folder, { until: trainStep.name });
  });
  return loadExamples(folderContext(config, folder), WIKIS[wiki].language);
}

export async function ablation(setup: Setup): Promise<void> {
  for (const wiki of wikisAmong(setup, "simple", "en")) {
    const trial = await trialOf(setup, wiki);
    const examples = await examplesOf(setup, wiki);
    const whole = await judgeMethod(trial, "default");
    const rows = [["Nothing", score(summarise(whole.made).f1), score(summarise(whole.ranked).lmap)]];
    for (const [group, hidden] of Object.entries(GROUPS)) {
      const model = EDITOR_MODEL.prepare((await trainEditor(examples, hidden.split(" "))).model);
      const index = {
        ...trial.index,
        model: async (family, language) =>
          family.name === EDITOR_MODEL.name ? model : trial.index.model(family, language),
      } as Index;
      const part = await judgeMethod({ ...trial, index }, "default");
      rows.push([
        group,
        interval(bootstrap(part.made, whole.made).f1),
        interval(bootstrap(part.ranked, whole.ranked).lmap),
      ]);
    }
    printTable(
      `\`--style editor\` on ${wiki}, trained again without one group of features: the change, with its 95% interval.`,
      ["Left out", "F1", "LMAP"],
      rows,
    );
  }
}
