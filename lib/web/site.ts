import { readFile, stat } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import * as z from "zod";
import { HttpError } from "../api/reply.ts";
import type { Decision } from "../decisions/decision.ts";
import { decisionsLoader, documentIdOf, updateDecisions } from "../decisions/file.ts";
import { type Move, moveChange, Whereabouts, withMoves } from "../decisions/moves.ts";
import type { DocumentInput, InputFormat } from "../documents/document.ts";
import { readInputs } from "../documents/read.ts";
import { checkSize } from "../documents/refusals.ts";
import { InputError } from "../errors.ts";
import type { LinkOptions } from "../link/options.ts";
import { documentOf } from "../link/pipeline.ts";
import { reasonOf } from "../storage/system-error.ts";
import { validate } from "../validate.ts";
import type { Submitted } from "./reading.ts";

export interface SiteFile {
  path: string;
  format: InputFormat | "jsonl";
}

export interface SiteSettings {
  /** The files and folders that the user named. */
  paths: string[];
  /** The documents that they now hold. */
  findFiles(): Promise<SiteFile[]>;
  decisionsFile: string;
  options: LinkOptions;
}

/** The site's documents, and what has become of the others that its decisions name. */
export interface Scan {
  ids: string[];
  moved: Move[];
  gone: string[];
}

const idSchema = z.strictObject({ id: z.string() });

/**
 * The documents under review and their decisions. The page names a document by its id in the decisions file, and
 * never by a path. Files are read anew for each request, so edits made during a review show at once.
 */
export class Site {
  readonly settings: SiteSettings;
  readonly #readDecisions = decisionsLoader({ mayBeMissing: true });
  #files = new Map<string, SiteFile>();
  /** The ids in the decisions file that are not their documents' ids now, as of the last scan. */
  #moves: Move[] = [];
  /** Kept until the file or the moves change, because the pipeline prepares each list of decisions once. */
  #lastOptions?: { stored: Decision[]; moves: string; options: LinkOptions };

  constructor(settings: SiteSettings) {
    this.settings = settings;
  }

  /** Ids follow symbolic links, so this also tells whether such a link leads out of the paths that were given. */
  #insideTest(): (id: string) => boolean {
    const { decisionsFile, paths } = this.settings;
    const absolute = (id: string): string => join(dirname(resolve(decisionsFile)), id, sep);
    const roots = paths.map((path) => absolute(documentIdOf(decisionsFile, path)));
    return (id) => roots.some((root) => absolute(id).startsWith(root));
  }

  /** Looks at the disk anew. */
  async scan(): Promise<Scan> {
    const { decisionsFile, findFiles, options } = this.settings;
    const isInside = this.#insideTest();
    const files = (await findFiles()).map((file) => [documentIdOf(decisionsFile, file.path), file] as const);
    const ownId = documentIdOf(decisionsFile, decisionsFile);
    this.#files = new Map(files.filter(([id]) => id !== ownId && isInside(id)));
    const ids = [...this.#files.keys()];

    const whereabouts = new Whereabouts(decisionsFile, await this.decisions());
    const proseOf = (id: string): Promise<string | undefined> =>
      this.#read(id)
        .then((input) => documentOf(input, options).text)
        .catch(() => undefined);
    const moved = await whereabouts.moves(ids, proseOf);
    this.#moves = [...whereabouts.respelt, ...moved];
    const found = new Set(moved.map(({ from }) => from));
    return { ids, moved, gone: whereabouts.gone({ hasOwnIds: true }).filter((id) => !found.has(id)) };
  }

  /** The decisions as their file holds them. */
  decisions(): Promise<Decision[]> {
    return this.#readDecisions(this.settings.decisionsFile);
  }

  /** The options with every decision. A moved document's hold under its new id, as they do in a build. */
  async options(): Promise<LinkOptions> {
    const [stored, moves] = [await this.decisions(), JSON.stringify(this.#moves)];
    if (this.#lastOptions?.stored !== stored || this.#lastOptions.moves !== moves) {
      const { options } = this.settings;
      const decisions = [...(options.decisions ?? []), ...withMoves(stored, this.#moves)];
      this.#lastOptions = { stored, moves, options: { ...options, decisions } };
    }
    return this.#lastOptions.options;
  }

  /** Writes the new ids of moved documents into the decisions file: of all, or of those that now have one of `ids`. */
  async move(ids?: ReadonlySet<string>): Promise<void> {
    const moves = this.#moves.filter(({ to }) => ids?.has(to) ?? true);
    if (moves.length === 0) return;
    await updateDecisions(this.settings.decisionsFile, (entries) => moveChange(entries, moves));
    this.#moves = this.#moves.filter((move) => !moves.includes(move));
  }

  async #read(id: string): Promise<DocumentInput> {
    const file = this.#files.get(id);
    if (!file || documentIdOf(this.settings.decisionsFile, file.path) !== id)
      throw new HttpError(404, `${id} is not among the documents under review.`);
    const { path, format } = file;
    if (format === "jsonl")
      throw new InputError("This file holds many documents. To review them, give each its own file.");
    const cannotRead = (error: unknown): never => {
      throw new InputError(`Cannot read ${path}: ${reasonOf(error)}.`);
    };
    checkSize((await stat(path).catch(cannotRead)).size);
    const [item] = readInputs(path, await readFile(path).catch(cannotRead), format, 1, this.settings.options.encoding);
    if ("error" in item) throw item.error;
    // An NTCIR topic is known by its own id.
    return format === "ntcir" ? item.input : { ...item.input, id };
  }

  async input(id: string): Promise<DocumentInput> {
    if (!this.#files.has(id)) await this.scan();
    return this.#read(id);
  }

  async submitted(body: unknown): Promise<Submitted> {
    return { input: await this.input(validate(idSchema, body).id), options: await this.options() };
  }
}
