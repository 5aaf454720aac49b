import { availableParallelism } from "node:os";
import { Command } from "commander";
import { EVERYWHERE, isDecision, keyOfDecision } from "../decisions/change.ts";
import type { Decision } from "../decisions/decision.ts";
import { DEFAULT_DECISIONS_FILE, type NumberedEntry, readEntries } from "../decisions/file.ts";
import { moveChange } from "../decisions/moves.ts";
import { UsageError } from "../errors.ts";
import { groupBy } from "../link/group-by.ts";
import { staleNotices } from "../link/notices.ts";
import type { LinkOptions } from "../link/options.ts";
import type { Linked } from "../link/pipeline.ts";
import { lineCounter } from "../text/line-numbers.ts";
import { linkBatch } from "./batch.ts";
import type { DecidedLink } from "./changed-articles.ts";
import { locateDocuments, withIds } from "./decided.ts";
import type { Destination } from "./destinations.ts";
import type { Outcome, Written } from "./link-task.ts";
import { liveFlags, wikipediaOf } from "./live-flags.ts";
import { localRunner } from "./local-runner.ts";
import { openNamedIndex } from "./open-index.ts";
import { asUsageError, type OptionFlags, optionFlags, type Settings, settingsFrom } from "./option-flags.ts";
import { type Place, type Problem, problemLine } from "./problems.ts";
import { extensionsFlag, indexFlag, indexFolder, threadsFlag } from "./shared-flags.ts";
import { type FolderFlags, findSources, type Source, STDIN } from "./sources.ts";
import { EXIT, formatCount, printLines, warn } from "./terminal.ts";

interface CheckFlags extends OptionFlags, FolderFlags {
  index?: string;
  threads?: number;
}

/** The decisions of a site, each under the id that its document has now. */
interface SiteDecisions {
  decisions: Decision[];
  /** Undefined for one that a config file gives. */
  placeOf(decision: Decision): Place | undefined;
  /** One for each document that is gone or moved. */
  problems: Problem[];
}

const EXAMPLES = `
Give it the index and options that the site is linked with. It exits with 1 if it lists anything.

Examples:
  crosslinker check --index wiki.index --to ja posts/
  crosslinker check --config crosslinker.json --live --contact you@example.org posts/`;

export function checkCommand(): Command {
  const command = new Command("check")
    .description("List the links that await review and the decisions that are stale, for a site's CI")
    .argument("<paths...>", "The site's files or folders")
    .addOption(indexFlag())
    .addOption(extensionsFlag())
    .addOption(threadsFlag());
  for (const flag of [...optionFlags(), ...liveFlags()]) command.addOption(flag);
  return command.addHelpText("after", EXAMPLES).action(check);
}

async function siteDecisions(
  path: string,
  entries: NumberedEntry[],
  sources: Source[],
  options: LinkOptions,
): Promise<SiteDecisions> {
  const stored = entries.flatMap(({ entry, number }) => (isDecision(entry) ? [{ decision: entry, line: number }] : []));
  const asStored = stored.map(({ decision }) => decision);
  const { respelt, moved, gone } = await locateDocuments(path, asStored, sources, options);
  const byDocument = groupBy(stored, ({ decision }) => decision.document);
  const problemOf = (id: string, fate: string): Problem => {
    const own = byDocument.get(id) ?? [];
    return {
      path,
      line: own[0].line,
      kind: "stale",
      message: `${id}, with ${formatCount(own.length, "decision")}, ${fate}`,
    };
  };
  const problems = [
    ...moved.map(({ from, to }) => problemOf(from, `is now ${to}. Run: crosslinker decisions move`)),
    ...gone.map((id) =>
      problemOf(id, "is gone. Delete its lines or, if it moved, run: crosslinker decisions move OLD NEW"),
    ),
  ];

  // A move copies each decision with all its fields, so the line goes along as one of them.
  const numbered = stored.map(({ decision, line }) => ({ ...decision, line }));
  const { remove, put } = moveChange(numbered, [...respelt, ...moved]);
  const removed = new Set(remove);
  const current = new Map(
    [...numbered.filter((one) => !removed.has(one)), ...put].map(({ line, ...decision }) => [
      keyOfDecision(decision),
      { decision, line },
    ]),
  );
  return {
    decisions: [...(options.decisions ?? []), ...[...current.values()].map(({ decision }) => decision)],
    placeOf(decision) {
      const line = current.get(keyOfDecision(decision))?.line;
      return line === undefined ? undefined : { path, line };
    },
    problems,
  };
}

/** Gathers what is wrong with each linked document, and the links that decisions made. */
class Findings implements Destination {
  readonly problems: Problem[];
  readonly decided: DecidedLink[] = [];
  private readonly site: SiteDecisions;
  private readonly approvedOnly: boolean;

  constructor(site: SiteDecisions, approvedOnly: boolean) {
    this.site = site;
    this.approvedOnly = approvedOnly;
    this.problems = [...site.problems];
  }

  writeAs = (): "linked" => "linked";
  close = async (): Promise<void> => {};

  async write({ path }: Source, { linked, line: recordLine }: Written): Promise<void> {
    const { document, result } = linked as Linked;
    const makers = new Map<number | undefined, Decision>();
    for (const { decision, start, stale } of result.decisions ?? []) {
      const message = `The decision on "${decision.phrase}" in ${decision.document} is stale: ${stale}.`;
      if (stale) this.problems.push({ path, line: 1, ...this.site.placeOf(decision), kind: "stale", message });
      else if (decision.verdict !== "rejected" && decision.document !== EVERYWHERE) makers.set(start, decision);
    }
    const lineOf = lineCounter(document.source);
    for (const { text, start, concept, targets, verdict, model } of result.links.toSorted(
      (a, b) => a.start - b.start,
    )) {
      // A mention that the document gives is listed even if nothing is known of it.
      if (!concept) continue;
      const place = { path, line: recordLine ?? lineOf(start) };
      const decision = makers.get(start);
      if (!verdict || (this.approvedOnly && model)) {
        const message = `The link on "${text}" to "${concept.title}" awaits review.`;
        this.problems.push({ ...place, kind: "awaiting", message });
      } else this.decided.push({ ...place, text, decision, concept, targets, language: result.language });
    }
  }
}

/** Stale decisions are listed with their lines, so the linker's notices of them would say it twice. */
function withoutStaleNotices(outcome: Outcome): Outcome {
  if ("failure" in outcome) return outcome;
  const stale = new Set(staleNotices(outcome.linked?.result.decisions ?? [], []));
  return { ...outcome, notices: outcome.notices?.filter((notice) => !stale.has(notice)) };
}

function summaryOf(documents: number, problems: Problem[], { live }: Settings): string {
  const count = (kind: Problem["kind"], noun: string): string =>
    formatCount(problems.filter((problem) => problem.kind === kind).length, noun);
  const counts = [`${count("awaiting", "link")} awaiting review`, count("stale", "stale decision")];
  if (live) counts.push(count("changed", "changed article"));
  return `Checked ${formatCount(documents, "document")}: ${counts.join(", ")}.`;
}

async function check(paths: string[], flags: CheckFlags): Promise<void> {
  if (paths.includes(STDIN)) throw new UsageError("Decisions know a document by its path. Name files or folders.");
  const isJsonl = flags.inputFormat === "jsonl";
  const settings = await settingsFrom(isJsonl ? { ...flags, inputFormat: undefined } : flags);
  const { options, decisionsFile = DEFAULT_DECISIONS_FILE } = settings;
  // A site that is not reviewed yet has no file, but one that is named and is not there was misspelt.
  const entries = await readEntries(decisionsFile, { mayBeMissing: !settings.decisionsFile }).catch(asUsageError);
  const found = await findSources(paths, isJsonl ? "jsonl" : options.inputFormat, flags);
  const sources = withIds(decisionsFile, found).map((source) => ({ ...source, encoding: options.encoding }));
  if (sources.length === 0) throw new UsageError(`There are no documents in ${paths.join(", ")}.`);

  const site = await siteDecisions(decisionsFile, entries, sources, options);
  const location = indexFolder(flags.index);
  // The links that `approvedOnly` would leave out are the ones to list.
  const linking: LinkOptions = { ...options, decisions: site.decisions, approvedOnly: false, offsets: "utf-16" };
  const runner = await localRunner(location, linking, sources, flags.threads ?? availableParallelism());
  const findings = new Findings(site, options.approvedOnly);
  const { linked } = await linkBatch(
    sources,
    { ...runner, run: async (task) => (await runner.run(task)).map(withoutStaleNotices) },
    findings,
  );

  let { problems } = findings;
  await report(problems);
  // The question is what Wikipedia says now, so no cached answer will do.
  const wikipedia = await wikipediaOf(settings.live, 0);
  if (wikipedia) {
    const { changedArticles } = await import("./changed-articles.ts");
    const changed = await changedArticles(wikipedia, await openNamedIndex(location), findings.decided);
    await report(changed);
    problems = problems.concat(changed);
  }
  warn(summaryOf(linked, problems, settings));
}

async function report(problems: Problem[]): Promise<void> {
  if (problems.length === 0) return;
  process.exitCode = EXIT.failed;
  const inOrder = problems.toSorted((a, b) => (a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1));
  await printLines(inOrder.map(problemLine));
}
