import { createHash } from "node:crypto";
import * as z from "zod";
import { HttpError } from "../api/reply.ts";
import { EVERYWHERE } from "../decisions/change.ts";
import type { Decision } from "../decisions/decision.ts";
import { type Surroundings, sentenceAt } from "../decisions/sentence.ts";
import { textOffset } from "../documents/offsets.ts";
import { InputError, UsageError } from "../errors.ts";
import type { Index } from "../index/index.ts";
import { linkDocument } from "../link/pipeline.ts";
import { decisionsFor } from "../link/select/rules.ts";
import { validate } from "../validate.ts";
import { withDisputes } from "./disputes.ts";
import { type Mark, marksOf } from "./marks.ts";
import type { Submitted } from "./reading.ts";
import type { Site } from "./site.ts";
import { choiceOn, isInDispute, type Standing, standingOf } from "./standing.ts";

/** How far a document's review has come. With a `problem`, it cannot be linked and the counts are 0. */
export interface Progress {
  id: string;
  /** The links that no person has decided on. */
  left: number;
  decided: number;
  stale: number;
  /** The links on which a model and the linker disagree, and that no person has decided on. */
  disputed: number;
  problem?: string;
}

/** A mention that awaits a person's decision, as the review by concept shows it. */
export interface Proposal {
  /** The id of its document in the list, and the one that its decisions have. They differ for an NTCIR topic. */
  file: string;
  document: string;
  language: string;
  mark: Mark;
  sentence: Surroundings;
}

export interface Findings {
  progress: Progress;
  proposals: Proposal[];
}

const idsSchema = z.strictObject({ ids: z.array(z.string()).max(100) });

async function findingsOf(index: Index, id: string, { input, options }: Submitted): Promise<Findings> {
  const linked = await linkDocument(index, input, options);
  const { document, result } = linked;
  const marks = await withDisputes(index, { input, options }, await marksOf(index, linked, options));
  const choices = marks.map(choiceOn);
  const count = (...standings: Standing[]): number =>
    choices.filter((choice) => standings.includes(standingOf(choice))).length;
  const progress = {
    id,
    left: count("pending"),
    decided: count("approved", "rejected", "everywhere"),
    stale: result.decisions?.filter(({ stale }) => stale).length ?? 0,
    disputed: choices.filter(isInDispute).length,
  };
  const proposals = choices
    .filter((choice) => standingOf(choice) === "pending" || isInDispute(choice))
    .map(({ mark }): Proposal => {
      const span = { start: textOffset(document, mark.start), end: textOffset(document, mark.end - 1, true) };
      const sentence = sentenceAt(document.text, span);
      const { language } = result;
      return { file: id, document: document.id, language, mark: { ...mark, alternatives: [] }, sentence };
    });
  return { progress, proposals };
}

/** What is left to review in a site. A document is linked again only when something that bears on it has changed. */
export class Survey {
  readonly #site: Site;
  readonly #known = new Map<string, { shared: string; own: string; findings: Findings }>();

  constructor(site: Site) {
    this.#site = site;
  }

  async findings(index: Index, body: unknown): Promise<Findings[]> {
    const options = await this.#site.options();
    const decided = (id: string): Decision[] => decisionsFor(options.decisions ?? [], id);
    const shared = JSON.stringify([index.manifest.version, decided(EVERYWHERE)]);
    const all: Findings[] = [];
    for (const id of validate(idsSchema, body).ids) {
      try {
        const input = await this.#site.input(id);
        const own = createHash("sha256")
          .update(JSON.stringify([input, decided(input.id ?? id)]))
          .digest("base64");
        let known = this.#known.get(id);
        if (known?.shared !== shared || known.own !== own) {
          known = { shared, own, findings: await findingsOf(index, id, { input, options }) };
          this.#known.set(id, known);
        }
        all.push(known.findings);
      } catch (error) {
        if (!(error instanceof InputError || error instanceof UsageError || error instanceof HttpError)) throw error;
        const progress = { id, left: 0, decided: 0, stale: 0, disputed: 0, problem: error.message };
        all.push({ progress, proposals: [] });
      }
    }
    return all;
  }
}
