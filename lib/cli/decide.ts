import { Command } from "commander";
import { isDecision, receiptsIn } from "../decisions/change.ts";
import { DEFAULT_DECISIONS_FILE, readEntries, updateDecisions } from "../decisions/file.ts";
import { goneNotice, moveChange, withMoves } from "../decisions/moves.ts";
import { Saver } from "../decisions/saver.ts";
import type { DocumentInput } from "../documents/document.ts";
import { InputError, UsageError } from "../errors.ts";
import type { Index } from "../index/index.ts";
import { type LinkOptions, layerOptions } from "../link/options.ts";
import { score, understand } from "../link/pipeline.ts";
import { findTitles } from "../link/titles.ts";
import { estimateUsage } from "../second-reader/ask.ts";
import type { TitleSource } from "../second-reader/confirm.ts";
import { Decider } from "../second-reader/decider.ts";
import type { ModelOptions } from "../second-reader/options.ts";
import { SecondReading } from "../second-reader/reading.ts";
import { linkBatch } from "./batch.ts";
import { locateDocuments, withIds } from "./decided.ts";
import type { Destination } from "./destinations.ts";
import { runEach, type Written } from "./link-task.ts";
import { liveFlags, wikipediaOf } from "./live-flags.ts";
import { ModelTally, modelFlags, modelOf, requireModel } from "./model-flags.ts";
import { indexForModel, severalAtOnce } from "./model-runner.ts";
import {
  asUsageError,
  choosingFlags,
  type OptionFlags,
  OUTPUT_OPTIONS,
  type Settings,
  settingsFrom,
} from "./option-flags.ts";
import { withProgress } from "./progress.ts";
import { extensionsFlag, indexFlag } from "./shared-flags.ts";
import { type FolderFlags, findSources, type Source } from "./sources.ts";
import { EXIT, formatCount, printLines, warn } from "./terminal.ts";

interface DecideFlags extends OptionFlags, FolderFlags {
  index?: string;
  dryRun?: boolean;
}

const EXAMPLES = `
Decisions go to ${DEFAULT_DECISIONS_FILE} unless --decisions names another file. Give the options that you link with.

Example:
  crosslinker decide --to ja --model NAME --model-url URL posts/
  crosslinker link --to ja --decisions ${DEFAULT_DECISIONS_FILE} --out-dir linked posts/`;

export function decideCommand(): Command {
  const command = new Command("decide")
    .description("Have a language model review a site's links, and keep its decisions")
    .argument("<paths...>", "The files and folders to review. They are never changed")
    .addOption(indexFlag())
    .addOption(extensionsFlag())
    .option("--dry-run", "Count the documents, requests and tokens, and send nothing");
  for (const flag of [...modelFlags(), ...liveFlags(), ...choosingFlags()]) command.addOption(flag);
  return command.addHelpText("after", EXAMPLES).action(decide);
}

const NOWHERE: Destination = { writeAs: () => "linked", write: async () => {}, close: async () => {} };

interface Site {
  file: string;
  sources: Source[];
  /** With the file's decisions. */
  options: LinkOptions;
  receipts: Map<string, string>;
}

/** The site's documents and decisions. Those of a moved document move with it, so that it is not paid for again. */
async function openSite(
  paths: string[],
  flags: FolderFlags,
  { options: given, decisionsFile }: Settings,
  model: string,
  isDryRun: boolean,
): Promise<Site> {
  const file = decisionsFile ?? DEFAULT_DECISIONS_FILE;
  const found = await findSources(paths, given.inputFormat, flags);
  if (found.some(({ isStdin }) => isStdin))
    throw new UsageError("A decision knows its document by its path, so name files.");
  const sources = withIds(file, found).map((source) => ({ ...source, encoding: given.encoding }));
  if (sources.length === 0) throw new UsageError(`There are no documents in ${paths.join(", ")}.`);
  const entries = (await readEntries(file).catch(asUsageError)).map(({ entry }) => entry);
  const stored = entries.filter(isDecision);
  const { respelt, moved, gone } = await locateDocuments(file, entries, sources, given);
  const moves = [...respelt, ...moved];
  const decided = new Set(stored.map(({ document }) => document));
  for (const id of gone) if (decided.has(id)) warn(goneNotice(file, id));
  const receipts = receiptsIn(withMoves(entries, moves), model);
  if (!isDryRun) await updateDecisions(file, (now) => moveChange(now, moves));
  const decisions = layerOptions({ decisions: given.decisions }, { decisions: withMoves(stored, moves) });
  const options: LinkOptions = { ...given, ...OUTPUT_OPTIONS, ...decisions };
  return { file, sources, receipts, options };
}

/** With `--index` forgotten, the decisions on all that the sample lacks would be stale, and be replaced at a price. */
async function refuseOtherIndex(sample: Index, { file, options }: Site): Promise<void> {
  const titles = (options.decisions ?? []).flatMap(({ model, articles, title }) => (model && !articles ? title : []));
  const known = await findTitles(sample, [...new Set(titles)], Object.keys(sample.manifest.languages));
  const unknown = titles.find((title) => !known.has(title));
  if (unknown === undefined) return;
  throw new UsageError(
    `${file} was decided with another index: the sample index lacks ${JSON.stringify(unknown)}. Give that one as --index.`,
  );
}

/** Hands each document to `handle`, several at a time. A bad one fails alone. Gives how many failed. */
async function forEachDocument(
  site: Site,
  pace: ModelOptions,
  handle: (input: DocumentInput) => Promise<void>,
): Promise<number> {
  const handled = (input: DocumentInput): Promise<Written> => handle(input).then(() => ({ text: "" }));
  const runner = {
    ...severalAtOnce(pace, (task) => runEach(task, site.options.encoding, handled)),
    close: async () => {},
  };
  const tally = await withProgress((report) =>
    linkBatch(site.sources, runner, NOWHERE, (_, done, total) => report("Deciding", done, total)),
  );
  return tally.failed;
}

async function dryRun(index: Index, site: Site, wikipedia?: TitleSource): Promise<void> {
  const count = { documents: 0, changed: 0, requests: 0, input: 0, output: 0 };
  await forEachDocument(site, {}, async (input) => {
    const job = await score(index, await understand(index, input, site.options));
    const reading = await SecondReading.of(index, job, { wikipedia, read: site.receipts.get(job.document.id) });
    const { requests, tokens } = estimateUsage(reading.questions());
    count.documents++;
    count.changed += Math.sign(requests);
    count.requests += requests;
    count.input += tokens.input;
    count.output += tokens.output;
  });
  await printLines([
    `${formatCount(count.changed)} of ${formatCount(count.documents, "document")} would be asked about, in ${formatCount(count.requests, "request")}.`,
    `That is about ${formatCount(count.input)} tokens in and ${formatCount(count.output)} out. A model that reasons first uses more.`,
  ]);
}

async function decide(paths: string[], flags: DecideFlags): Promise<void> {
  const settings = await settingsFrom(flags);
  settings.options.asksWikipedia = Boolean(settings.live);
  const named = requireModel(settings.model);
  const model = flags.dryRun ? undefined : await modelOf(named);
  const index = await indexForModel(flags.index, settings);
  const site = await openSite(paths, flags, settings, named.model, !model);
  if (flags.index === undefined) await refuseOtherIndex(index, site);
  const wikipedia = await wikipediaOf(settings.live);
  if (!model) return dryRun(index, site, wikipedia);

  const { file, receipts, options } = site;
  const [saver, tally] = [new Saver(file), new ModelTally()];
  let isChanged = false;
  const decider = new Decider({
    index,
    options,
    receipts,
    maxRequests: named.maxRequests,
    model,
    wikipedia,
    onChange(change, report) {
      isChanged = true;
      saver.add(change);
      tally.add(report);
    },
  });
  const count = { decided: 0, unchanged: 0, left: 0, failed: 0 };
  // After a fault of the run, answers that are on their way are still saved, and no further document is begun.
  let fault: unknown;
  count.failed = await forEachDocument(site, named, async (input) => {
    try {
      const outcome = fault ? "left" : await decider.decide(input);
      count[outcome]++;
    } catch (error) {
      if (error instanceof InputError || error instanceof UsageError) throw error;
      fault ??= error;
      count.left++;
    }
  });
  await saver.finish();
  const counts = Object.entries(count).flatMap(([what, number]) =>
    number > 0 ? `${formatCount(number)} ${what}` : [],
  );
  await printLines([`Documents: ${counts.join(", ")}.`, tally.summary(model)]);
  if (count.left + count.failed > 0) {
    const cause = count.left > 0 && !fault ? "--max-requests is reached. " : "";
    const saved = isChanged ? `What was decided is saved in ${file}.` : "Nothing was decided.";
    warn(`${cause}${saved} Run the same command again to go on.`);
    process.exitCode = EXIT.failed;
  }
  if (fault) throw fault;
}
