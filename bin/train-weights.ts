// Trains the weights that ship with the package: npm run weights -- DATA [--keep FOLDER] [--family NAME]
import { existsSync, readdirSync, statSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import type { Index } from "../lib/index/index.ts";
import { MANIFEST_KEY } from "../lib/index/manifest.ts";
import { openIndex } from "../lib/index/open.ts";
import { wordsOf } from "../lib/index/record-words.ts";
import { shippedWeights } from "../lib/index/shipped.ts";
import { modelKey, spotterKey } from "../lib/index/version-file.ts";
import { runSteps } from "../lib/indexing/local.ts";
import type { BuildContext } from "../lib/indexing/step.ts";
import { trainBounds } from "../lib/indexing/train/bounds.ts";
import { crossValidate, thresholdsOf } from "../lib/indexing/train/cross-validation.ts";
import { type Example, firstCharacters, loadExamples } from "../lib/indexing/train/examples.ts";
import { judgeTexts } from "../lib/indexing/train/judged-meanings.ts";
import { judgedTexts, markedSentences } from "../lib/indexing/train/judged-texts.ts";
import { trainReader } from "../lib/indexing/train/reader.ts";
import { TRAINERS } from "../lib/indexing/train/step.ts";
import { titlesOnly } from "../lib/indexing/train/titles-only.ts";
import { folderContext } from "../lib/indexing/worker.ts";
import { LANGUAGES } from "../lib/languages/languages.ts";
import { READER_FAMILY } from "../lib/link/reader/model.ts";
import { boundsFamily } from "../lib/link/reader/name-bounds.ts";
import { packagePath } from "../lib/package.ts";

const { values, positionals } = parseArgs({
  options: { keep: { type: "string" }, family: { type: "string" } },
  allowPositionals: true,
});
const [data] = positionals;
if (!data) throw new Error("Usage: npm run weights -- DATA [--keep FOLDER] [--family NAME]");
const scratch = values.keep ?? (await mkdtemp(join(tmpdir(), "crosslinker-weights-")));

function filesIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder).flatMap((name) => (pattern.test(name) ? [join(folder, name)] : []));
}

const dumps = (wiki: string): string[] => filesIn(join(data, wiki), /\.xml\.bz2$/);
const titles = join(data, "titles.tsv.gz");
const BUILDS = {
  all: { files: [...["en", "ja", "zh"].flatMap(dumps), titles], partial: true },
  simple: { files: dumps("simple"), partial: false },
  "simple-titles": { files: [...dumps("simple"), titles], partial: false },
  "ja-titles": { files: [...dumps("ja"), titles], partial: true },
  sample: { files: filesIn(packagePath("sample", "wiki"), /./), partial: false },
};
type BuildName = keyof typeof BUILDS;

/** Builds an index and keeps its working files, unless `--keep` names a folder that already has them. */
async function built(name: BuildName): Promise<BuildContext> {
  const { files, partial } = BUILDS[name];
  const config = { sources: files.map((key) => ({ key, name: basename(key), size: statSync(key).size })), partial };
  const folder = join(scratch, name);
  if (!existsSync(join(folder, "output", MANIFEST_KEY))) await runSteps(config, folder, {});
  return folderContext(config, folder);
}

async function take(name: BuildName, language: string, characters: number, hideText = false): Promise<Example[]> {
  const context = await built(name);
  const examples = firstCharacters(await loadExamples(context, language), characters);
  if (!hideText) return examples;
  const everyForm = wordsOf(await context.work.get(spotterKey(language)));
  return examples.map((example) => ({ ...example, index: () => titlesOnly(example.index(), language, everyForm) }));
}

/** The cases that the weights serve: a language with titles alone, a language with a few articles, and a tiny wiki. */
async function wikiExamples(): Promise<Example[]> {
  const groups = [
    await take("all", "ja", 3_000_000, true),
    await take("all", "zh", 1_000_000, true),
    await take("all", "en", 500_000, true),
    await take("simple", "en", 300_000, true),
    await take("all", "ja", 700_000),
    await take("all", "zh", 1_000_000),
    await take("simple", "en", 500_000),
  ];
  for (const language of ["en", "ja", "ko", "zh"]) groups.push(await take("sample", language, 1_000_000));
  // Interleaved, so that a trainer that takes only the first examples still sees every case.
  return groups
    .flatMap((group) => group.map((example, place) => ({ example, turn: place / group.length })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ example }) => example);
}

/** The index with the package's weights as they now are, in place of those that it was built with. */
async function opened(name: BuildName): Promise<Index> {
  const index = await openIndex((await built(name)).output);
  const models = new Map<string, Promise<unknown>>();
  return {
    ...index,
    model(family, language) {
      if (modelKey(family.name, language) in index.manifest.files) return index.model(family, language);
      if (!models.has(family.name)) models.set(family.name, shippedWeights<never>(family.name).then(family.prepare));
      return models.get(family.name) as never;
    },
  };
}

async function store(family: string, model: unknown): Promise<void> {
  await writeFile(packagePath("lib", "index", "shipped", `${family}.weights.json`), `${JSON.stringify(model)}\n`);
  console.log(`Trained ${family}.`);
}

const isWanted = (family: string): boolean => family === (values.family ?? family);
const trainers = TRAINERS.filter(({ family }) => isWanted(family));
const examples = trainers.length > 0 ? await wikiExamples() : [];
for (const trainer of trainers) await store(trainer.family, (await trainer.train(examples)).model);
// These come last, because each reads what the models before it say.
for (const [language, { lacksCapitals }] of LANGUAGES) {
  if (!lacksCapitals || !isWanted("bounds")) continue;
  await store(boundsFamily(language), await trainBounds(markedSentences(data, language), await opened("all")));
}
if (isWanted(READER_FAMILY)) {
  const texts = judgedTexts(data, {
    all: await opened("all"),
    simple: await opened("simple-titles"),
    japanese: await opened("ja-titles"),
    sample: await opened("sample"),
  });
  const rows = await judgeTexts(texts);
  await store(READER_FAMILY, { ...trainReader(rows), thresholds: thresholdsOf(await crossValidate(texts, rows)) });
}
if (!values.keep) await rm(scratch, { recursive: true });
