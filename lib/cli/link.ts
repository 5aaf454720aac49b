import { availableParallelism } from "node:os";
import { Command } from "commander";
import type { Move } from "../decisions/moves.ts";
import { UsageError } from "../errors.ts";
import { ntcirLanguage } from "../output/render.ts";
import { checkModelOptions } from "../second-reader/options.ts";
import { linkBatch, type Tally } from "./batch.ts";
import { applyDecisions, awaitingNotice } from "./decided.ts";
import { ntcirRun, outputFolder, standardOutput } from "./destinations.ts";
import type { Runner } from "./link-task.ts";
import { liveFlags } from "./live-flags.ts";
import { localRunner } from "./local-runner.ts";
import { modelFlags } from "./model-flags.ts";
import { type OptionFlags, optionFlags, type Settings, settingsFrom } from "./option-flags.ts";
import { extensionsFlag, indexFlag, indexFolder, threadsFlag } from "./shared-flags.ts";
import { type FolderFlags, findSources, type Source, STDIN } from "./sources.ts";
import { EXIT, formatCount, warn } from "./terminal.ts";

interface LinkFlags extends OptionFlags, FolderFlags {
  index?: string;
  api?: string;
  threads?: number;
}

const EXAMPLES = `
Examples:
  echo "Japan and France grow rice, tea and coffee." | crosslinker link --to ko
  crosslinker link --index wiki.index --to ja --out-dir linked posts/`;

export function linkCommand(): Command {
  const command = new Command("link")
    .description("Link documents to Wikipedia")
    .argument("[files...]", "Text, HTML, Markdown, wikitext, NTCIR or JSONL files, or folders; stdin when absent or -")
    .addOption(indexFlag())
    .addOption(extensionsFlag())
    .option("--api <url>", "Link through a deployed API, in place of a local index")
    .option("--out-dir <dir>", "Write a file for each input, in the input's own format unless --format is given")
    .addOption(threadsFlag());
  for (const flag of [...optionFlags(), ...modelFlags(), ...liveFlags()]) command.addOption(flag);
  return command.addHelpText("after", EXAMPLES).action(link);
}

async function runnerFor(flags: LinkFlags, settings: Settings, sources: Source[], moves: Move[]): Promise<Runner> {
  const { api, index, threads = availableParallelism() } = flags;
  const { options } = settings;
  if (flags.model) checkModelOptions(options);
  // A config file that `decide` shares names a model, which a build of only a person's links has no use for.
  const model = options.approvedOnly ? undefined : settings.model;
  if (!model && (flags.live || flags.modelUrl)) {
    throw new UsageError(
      `${flags.live ? "--live confirms the titles of a model" : "--model-url says where a model is"}, so give --model too.`,
    );
  }
  if (api) return (await import("./api-runner.ts")).apiRunner(api, { ...settings, model });
  if (!model) return localRunner(indexFolder(index), options, sources, threads);
  return (await import("./model-runner.ts")).modelRunner(index, { ...settings, model }, moves);
}

async function link(paths: string[], flags: LinkFlags, command: Command): Promise<void> {
  const { api, outDir } = flags;
  const isJsonl = flags.inputFormat === "jsonl";
  const settings = await settingsFrom(isJsonl ? { ...flags, inputFormat: undefined } : flags);
  if (api && command.getOptionValueSource("index") === "cli") throw new UsageError("Give --index or --api, not both.");
  if (paths.length === 0 && process.stdin.isTTY)
    throw new UsageError("Name a file or a folder to link, or pipe text in.");

  const found = await findSources(
    paths.length > 0 ? paths : [STDIN],
    isJsonl ? "jsonl" : settings.options.inputFormat,
    flags,
  );
  const { options, sources, moves } = await applyDecisions(
    settings,
    found.map((source) => ({ ...source, encoding: settings.options.encoding })),
  );
  if (sources.length === 0) throw new UsageError(`There are no documents in ${paths.join(", ")}.`);
  const runLanguage = options.format === "ntcir" ? ntcirLanguage(options.to) : undefined;
  const toTerminal = runLanguage ? ntcirRun(runLanguage) : standardOutput(options.format);
  const destination = outDir === undefined ? toTerminal : await outputFolder(outDir, sources, options.format);
  const shown = new Set(sources.map((source) => destination.writeAs(source)));
  if (options.explain && !(shown.has("table") || shown.has("json") || shown.has("records"))) {
    warn("This output has no place for --explain. To see the explanations, use --format table or --format json.");
  }
  const runner = await runnerFor(flags, { ...settings, options }, sources, moves);

  let tally: Tally;
  if (outDir === undefined) tally = await linkBatch(sources, runner, destination);
  else {
    const { withProgress } = await import("./progress.ts");
    tally = await withProgress((report) => linkBatch(sources, runner, destination, report));
    warn(
      `Linked ${formatCount(tally.linked, "document")} into ${outDir}${tally.failed ? `; ${tally.failed} failed` : ""}.`,
    );
  }
  if (options.decisions) warn(awaitingNotice(tally.awaitingReview, options));
  if (tally.linked === 0 && tally.failed > 0 && tally.failed === tally.misused) process.exitCode = EXIT.usage;
}
