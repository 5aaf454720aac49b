import { Command, Option } from "commander";
import { readText } from "../documents/text-file.ts";
import { compareProse, judgeProse, type ProseAnswers } from "../evaluate/prose.ts";
import type { Run, RunDocument } from "../evaluate/run.ts";
import { writeComparisonTable } from "../evaluate/table.ts";
import { sourceLanguages } from "../index/directions.ts";
import { parseLinkOptions } from "../link/options.ts";
import { checkOptions, linkDocument, understand } from "../link/pipeline.ts";
import { alignColumns, printable } from "../output/columns.ts";
import { packagePath, SAMPLE_INDEX } from "../package.ts";
import { allDone } from "../second-reader/ask.ts";
import type { TitleSource } from "../second-reader/confirm.ts";
import { rankWithModel } from "../second-reader/link.ts";
import { ModelError } from "../second-reader/model.ts";
import { liveFlags, wikipediaOf } from "./live-flags.ts";
import { ModelTally, modelFlags, modelOf, requireModel } from "./model-flags.ts";
import { openNamedIndex } from "./open-index.ts";
import { type OptionFlags, settingsFrom } from "./option-flags.ts";
import { withProgress } from "./progress.ts";
import { indexFlag } from "./shared-flags.ts";
import { EXIT, print, printLines, warn } from "./terminal.ts";

type JudgedText = ProseAnswers & { text: string; language: string };

const NOTES = `
The texts are short, in English, Japanese, Chinese and Korean, and full of namesakes. Each is one request. Without
--index or --live every title is taken on trust, so one that the model makes up counts against it.

Example:
  crosslinker score-model --model NAME --model-url http://127.0.0.1:11434/v1`;

/** The sample index would confirm too few titles to tell a good model from a bad one. */
const TRUSTING: TitleSource = {
  categories: async () => [],
  pages: async (language, titles) =>
    titles.map((title) => ({
      status: "article",
      language,
      title,
      url: "",
      isRedirected: false,
      targets: [],
    })),
};

export function scoreModelCommand(): Command {
  const command = new Command("score-model")
    .description("Score a language model as second reader, on judged texts that come with the package")
    .addOption(indexFlag())
    .addOption(new Option("--format <name>", "How to write the scores").choices(["table", "json"]).default("table"));
  for (const flag of [...modelFlags(), ...liveFlags()]) command.addOption(flag);
  return command.addHelpText("after", NOTES).action(scoreModel);
}

async function scoreModel({ index: location, format, ...flags }: OptionFlags & { index?: string }): Promise<void> {
  const settings = await settingsFrom({ ...flags, to: "en" });
  const model = await modelOf(requireModel(settings.model));
  const index = await openNamedIndex(location ?? SAMPLE_INDEX);
  const options = parseLinkOptions({ to: "en" });
  checkOptions(index, options);
  const wikipedia = (await wikipediaOf(settings.live)) ?? (location ? undefined : TRUSTING);
  const lines = (await readText(packagePath("sample", "unseen", "texts.jsonl"))).trim().split("\n");
  const readable = sourceLanguages(index.manifest);
  const texts = lines.map((line): JudgedText => JSON.parse(line)).filter(({ language }) => readable.includes(language));

  const tally = new ModelTally();
  const [plain, checked]: RunDocument[][] = [[], []];
  await withProgress((report) =>
    allDone(
      texts.map(async ({ id, text, language }) => {
        plain.push((await linkDocument(index, { id, text, language }, options)).result);
        try {
          const job = await understand(index, { id, text, language }, options);
          const { result } = await rankWithModel(index, job, { model, wikipedia });
          checked.push(result);
          if (result.model) tally.add(result.model);
        } catch (error) {
          if (!(error instanceof ModelError)) throw error;
          warn(`${id}: ${error.message}`);
          process.exitCode = EXIT.failed;
        }
        report("Asking", checked.length, texts.length);
      }),
    ),
  );
  warn(tally.summary(model));
  const runOf = (file: string, documents: RunDocument[]): Run => ({ file, isNtcir: false, documents });
  const comparison = compareProse(texts, [runOf("no model", plain), runOf(model.name, checked)]);
  if (format === "json") return print(`${JSON.stringify(comparison)}\n`);
  const bad = judgeProse(texts, checked).flatMap(({ id, links }) =>
    links.flatMap(({ title, verdict }) =>
      verdict === "useful" || verdict === "optional" ? [] : [[verdict, id, printable(title)]],
    ),
  );
  await printLines([writeComparisonTable(comparison), ...alignColumns(bad)]);
}
