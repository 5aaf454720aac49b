import { existsSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import { Command } from "commander";
import { type Entry, EVERYWHERE } from "../decisions/change.ts";
import { DEFAULT_DECISIONS_FILE, documentIdOf, readEntries, updateDecisions } from "../decisions/file.ts";
import { goneNotice, type Move, moveChange } from "../decisions/moves.ts";
import { UsageError } from "../errors.ts";
import { printable } from "../output/columns.ts";
import { locateDocuments, withIds } from "./decided.ts";
import { asUsageError, type OptionFlags, optionFlags, settingsFrom } from "./option-flags.ts";
import { findSources } from "./sources.ts";
import { printLines, warn } from "./terminal.ts";

const FLAGS = ["decisions", "encoding", "select"];

const EXAMPLES = `
Examples:
  crosslinker decisions move                     finds the moved documents under the decisions file's folder
  crosslinker decisions move articles            looks for them only there
  crosslinker decisions move posts articles      after: mv posts articles`;

export function moveCommand(): Command {
  const command = new Command("move")
    .description("Give the decisions of documents that were moved or renamed their new paths")
    .argument("[old]", "The file or folder as it was; alone, the folder to look in")
    .argument("[new]", "The file or folder as it is now");
  for (const flag of optionFlags()) if (FLAGS.includes(flag.attributeName())) command.addOption(flag);
  return command.addHelpText("after", EXAMPLES).action(move);
}

/** The moves of a file, or of all the documents in a folder. */
function namedMoves(file: string, entries: Entry[], old: string, now: string): Move[] {
  if (!existsSync(now)) throw new UsageError(`There is no ${now}. Move the documents first.`);
  const [from, to] = [documentIdOf(file, old), documentIdOf(file, now)];
  const ids = new Set(entries.map(({ document }) => document).filter((id) => id !== EVERYWHERE));
  const moves = [...ids].flatMap((id) => {
    const rest = posix.relative(`/${from}`, `/${documentIdOf(file, resolve(dirname(file), id))}`);
    return rest.startsWith("../") || rest === ".." ? [] : [{ from: id, to: posix.join(to, rest) }];
  });
  if (moves.length === 0) throw new UsageError(`${file} has no decisions for ${old}.`);
  // A document that is still where it was, as after only some of a folder's were moved, keeps its decisions.
  return moves.filter((one) => existsSync(resolve(dirname(file), one.to)));
}

async function move(old: string | undefined, now: string | undefined, flags: OptionFlags): Promise<void> {
  const { options, decisionsFile: file = DEFAULT_DECISIONS_FILE } = await settingsFrom({ ...flags, to: "en" });
  if (!existsSync(file)) throw new UsageError(`There is no ${file}. Name the decisions file with --decisions.`);
  const entries = (await readEntries(file).catch(asUsageError)).map(({ entry }) => entry);
  let moves: Move[];
  if (old !== undefined && now !== undefined) moves = namedMoves(file, entries, old, now);
  else {
    const sources = withIds(file, await findSources([old ?? dirname(file)]));
    const { respelt, moved, gone } = await locateDocuments(file, entries, sources, options);
    for (const id of gone) warn(goneNotice(file, id));
    moves = [...respelt, ...moved];
  }
  await updateDecisions(file, (current) => moveChange(current, moves));
  await printLines(moves.length > 0 ? moves.map(({ from, to }) => printable(`${from} -> ${to}`)) : ["Nothing moved."]);
}
