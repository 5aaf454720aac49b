import { existsSync } from "node:fs";
import type { Entry } from "../decisions/change.ts";
import { DEFAULT_DECISIONS_FILE, documentIdOf, readDecisions } from "../decisions/file.ts";
import { goneNotice, type Move, movedNotice, Whereabouts, withMoves } from "../decisions/moves.ts";
import { type LinkOptions, layerOptions } from "../link/options.ts";
import { asUsageError, type Settings } from "./option-flags.ts";
import { readProse } from "./read-source.ts";
import { hasOwnIds, type Source } from "./sources.ts";
import { formatCount, warn } from "./terminal.ts";

/** Gives each file the id that it has in the decisions file, which is no document itself. */
export function withIds(file: string, found: Source[]): Source[] {
  const ownId = documentIdOf(file, file);
  return found
    .map((source) => (source.isStdin ? source : { ...source, id: documentIdOf(file, source.path) }))
    .filter(({ id }) => id !== ownId);
}

/** What has become of the documents that decisions name. `sources` are from `withIds`. */
export async function locateDocuments(
  file: string,
  entries: Entry[],
  sources: Source[],
  options: Pick<LinkOptions, "encoding" | "select">,
): Promise<{ respelt: Move[]; moved: Move[]; gone: string[] }> {
  const whereabouts = new Whereabouts(file, entries);
  const files = new Map(sources.flatMap((one) => (one.id && !hasOwnIds(one.format) ? [[one.id, one]] : [])));
  const moved = await whereabouts.moves([...files.keys()], (id) => readProse(files.get(id) as Source, options));
  const found = new Set(moved.map(({ from }) => from));
  const gone = files.size > 0 ? whereabouts.gone({ hasOwnIds: files.size < sources.length }) : [];
  return { respelt: whereabouts.respelt, moved, gone: gone.filter((id) => !found.has(id)) };
}

/** Adds the decisions file to the options, and gives each file the id that it has there. */
export async function applyDecisions(
  { options, decisionsFile }: Settings,
  found: Source[],
): Promise<{ options: LinkOptions; sources: Source[]; moves: Move[] }> {
  const file = decisionsFile ?? (options.approvedOnly && !options.decisions ? DEFAULT_DECISIONS_FILE : undefined);
  if (file === undefined) {
    if (!options.decisions && found.some(({ isStdin }) => !isStdin) && existsSync(DEFAULT_DECISIONS_FILE))
      warn(
        `${DEFAULT_DECISIONS_FILE} is not applied, so a link that it rejects may be made. Name it with --decisions.`,
      );
    return { options, sources: found, moves: [] };
  }
  const stored = await readDecisions(file).catch(asUsageError);
  const sources = withIds(file, found);
  if (sources.some(({ isStdin, format }) => isStdin && !hasOwnIds(format))) {
    warn(`${file} knows a document by its path, and stdin has none. Name the file to apply its decisions.`);
  }
  const { respelt, moved, gone } = await locateDocuments(file, stored, sources, options);
  if (moved.length > 0) warn(movedNotice(file, moved));
  for (const id of gone) warn(goneNotice(file, id));
  const moves = [...respelt, ...moved];
  const decisions = withMoves(stored, moves);
  return { options: { ...options, ...layerOptions({ decisions: options.decisions }, { decisions }) }, sources, moves };
}

export function awaitingNotice(links: number, { approvedOnly }: LinkOptions): string {
  const awaiting = `${formatCount(links, "link")} ${links === 1 ? "awaits" : "await"} review`;
  if (links === 0) return `${awaiting}.`;
  return `${awaiting}${approvedOnly ? ", and will be made once approved" : ""}. See: crosslinker review --help`;
}
