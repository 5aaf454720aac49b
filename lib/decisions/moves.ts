import { existsSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import { isDocumentName } from "../documents/inputs.ts";
import { type DecisionChange, type Entry, EVERYWHERE, isDecision, keyOfDecision } from "./change.ts";
import type { Decision } from "./decision.ts";
import { documentIdOf } from "./file.ts";
import { lettersOf, Sentence } from "./sentence.ts";

/** Under another name, a document is known only by a sentence of at least this many letters. */
const TELLING_LETTERS = 12;
/** A document is tested for this many of the decisions, so that a whole site can move. */
const MOST_TESTED = 8;

/** The id that some decisions have, and the id that their document has now. */
export interface Move {
  from: string;
  to: string;
}

/** A file's name, in any case and format. For `index.md` and its like, that is its folder's name. */
function nameOf(id: string): string {
  const { dir, name } = posix.parse(id.toLowerCase());
  return /^(?:_?index|readme)$/.test(name) ? posix.basename(dir) : name;
}

/** A document that is gone, with the letters that its decisions quote. */
interface Gone {
  id: string;
  name: string;
  quotes: { letters: string; isTelling: boolean }[];
}

function goneOf(id: string, decisions: Decision[]): Gone {
  const quotes = decisions.slice(0, MOST_TESTED).map(({ phrase, before = "", after = "" }) => {
    const letters = new Sentence({ before, after }).lettersWith(phrase);
    return { letters, isTelling: letters.length - lettersOf(phrase).length >= TELLING_LETTERS };
  });
  return { id, name: nameOf(id), quotes };
}

/**
 * How well a document fits one that is gone, or 0. It needs half of the quotes, or the same name and one of them.
 * One that has only a receipt goes by its name, since a receipt holds only for the paragraphs that it names.
 */
function fitOf({ name, quotes }: Gone, ownName: string, letters: string): number {
  if (quotes.length === 0) return Number(name === ownName);
  const found = quotes.filter((quote) => letters.includes(quote.letters));
  const share = found.length / quotes.length;
  if (name === ownName) return share > 0 ? 1 + share : 0;
  return share >= 0.5 && found.some(({ isTelling }) => isTelling) ? share : 0;
}

/** The one with the highest fit, unless another fits as well. */
function clearBest<Found extends { fit: number }>(found: Found[]): Found | undefined {
  const [best, second] = found.filter(({ fit }) => fit > 0).sort((a, b) => b.fit - a.fit);
  return best?.fit === second?.fit ? undefined : best;
}

/** Where the documents of a decisions file are on disk now. */
export class Whereabouts {
  /** The paths that name an existing file otherwise than its id does, as an absolute one or a symbolic link does. */
  readonly respelt: Move[] = [];
  private readonly missing: Gone[] = [];
  private readonly decided = new Set<string>();

  constructor(file: string, entries: readonly Entry[]) {
    const byDocument = new Map<string, Decision[]>();
    for (const entry of entries) {
      if (!byDocument.has(entry.document)) byDocument.set(entry.document, []);
      if (isDecision(entry)) byDocument.get(entry.document)?.push(entry);
    }
    byDocument.delete(EVERYWHERE);
    for (const [from, own] of byDocument) {
      const named = resolve(dirname(file), from.replaceAll("\\", "/"));
      const path = [named, named.normalize("NFC"), named.normalize("NFD")].find((spelling) => existsSync(spelling));
      const to = path && documentIdOf(file, path);
      if (!to) this.missing.push(goneOf(from, own));
      else this.decided.add(to);
      if (to && to !== from) this.respelt.push({ from, to });
    }
  }

  /** The ids that no file has. Where documents may also carry ids of their own, only those that are files' names count. */
  gone({ hasOwnIds = false } = {}): string[] {
    return this.missing.map(({ id }) => id).filter((id) => !hasOwnIds || isDocumentName(id));
  }

  /** Whether a document could be one that was moved, so that its prose is worth reading for `formerId`. */
  mayHaveMoved(id: string): boolean {
    const name = nameOf(id);
    // One that has decisions may have been reviewed further since it moved, but only its name can say so.
    return this.decided.has(id) ? this.missing.some((gone) => gone.name === name) : this.missing.length > 0;
  }

  /** The document that is gone and whose decisions' sentences are in this one's prose, if there is just one. */
  formerId(id: string, prose: string): { from: string; fit: number } | undefined {
    const [name, letters] = [nameOf(id), lettersOf(prose)];
    const bestOf = (some: Gone[]): { from: string; fit: number } | undefined =>
      clearBest(some.map((gone) => ({ from: gone.id, fit: fitOf(gone, name, letters) })));
    const namesake = bestOf(this.missing.filter((gone) => gone.name === name));
    return namesake ?? (this.decided.has(id) ? undefined : bestOf(this.missing));
  }

  /** The documents among these that were moved. `proseOf` gives undefined for one that cannot be read. */
  async moves(ids: readonly string[], proseOf: (id: string) => Promise<string | undefined>): Promise<Move[]> {
    const claims = new Map<string, (Move & { fit: number })[]>();
    for (const to of ids.filter((id) => this.mayHaveMoved(id))) {
      const former = this.formerId(to, (await proseOf(to)) ?? "");
      if (former) claims.set(former.from, [...(claims.get(former.from) ?? []), { ...former, to }]);
    }
    return [...claims.values()].flatMap((rivals) => clearBest(rivals) ?? []).map(({ from, to }) => ({ from, to }));
  }
}

/** The change that gives entries their documents' new ids. What was decided under a new id stays as it is. */
export function moveChange<Kind extends Entry>(
  entries: readonly Kind[],
  moves: readonly Move[],
): Required<DecisionChange<Kind>> {
  const newIds = new Map(moves.map(({ from, to }) => [from, to]));
  const remove = entries.filter(({ document }) => newIds.has(document));
  const taken = new Set(entries.filter(({ document }) => !newIds.has(document)).map(keyOfDecision));
  const put = remove.map((entry) => ({ ...entry, document: newIds.get(entry.document) ?? entry.document }));
  return { remove, put: put.filter((entry) => !taken.has(keyOfDecision(entry))) };
}

/** The decisions, and those of moved documents again under their new ids. A build obeys them before the file is changed. */
export function withMoves<Kind extends Entry>(decisions: Kind[], moves: readonly Move[]): Kind[] {
  return moves.length > 0 ? [...decisions, ...moveChange(decisions, moves).put] : decisions;
}

const MOVE_COMMAND = "crosslinker decisions move";

export function movedNotice(file: string, [{ from, to }, ...others]: readonly Move[]): string {
  const more = others.length > 0 ? `, and ${others.length} more like it` : "";
  return `${from} is now ${to}${more}. The decisions still hold. To say so in ${file}, run: ${MOVE_COMMAND}`;
}

export function goneNotice(file: string, id: string): string {
  return `${file} has decisions for ${id}, which is gone. If it was moved, run: ${MOVE_COMMAND} OLD NEW`;
}
