import { changeDecisions, type DecisionChange, type Entry, EVERYWHERE } from "../decisions/change.ts";
import type { DocumentInput } from "../documents/document.ts";
import { InputError } from "../errors.ts";
import type { Index } from "../index/index.ts";
import type { LinkOptions } from "../link/options.ts";
import { score, understand } from "../link/pipeline.ts";
import type { ModelReport } from "../link/result.ts";
import { decisionsFor } from "../link/select/rules.ts";
import type { SecondReader } from "./link.ts";
import { SecondReading } from "./reading.ts";

/** A long document is saved after this many parts at least, and this many times at most. */
const PARTS_A_ROUND = 8;
const MOST_ROUNDS = 16;

export interface DeciderSettings extends SecondReader {
  index: Index;
  /** With the decisions so far. */
  options: LinkOptions;
  /** By document, the `read` of this model's receipt. */
  receipts: Map<string, string>;
  maxRequests?: number;
  /** Hears each change to the decisions file as soon as it is known. */
  onChange(change: DecisionChange<Entry>, report: ModelReport): void;
}

/** Brings a model's decisions up to date with a site's documents, one document at a time or several at once. */
export class Decider {
  private readonly settings: DeciderSettings;
  /** Requests are set aside before they are made, so that the last of them finish documents and do not only start some. */
  private requestsLeft: number;
  private readonly seen = new Set<string>();

  constructor(settings: DeciderSettings) {
    this.settings = settings;
    this.requestsLeft = settings.maxRequests ?? Number.POSITIVE_INFINITY;
  }

  /** A document is `left`, whole or in part, once the requests are used up. */
  async decide(input: DocumentInput): Promise<"unchanged" | "decided" | "left"> {
    const { index, options, receipts, model, wikipedia, signal, onChange } = this.settings;
    let job = await score(index, await understand(index, input, options));
    const { id } = job.document;
    if (this.seen.has(id))
      throw new InputError("An earlier document has the same id. Decisions go by id, so give each its own.");
    this.seen.add(id);
    let read = receipts.get(id);
    for (let round = 0; ; round++) {
      const reading = await SecondReading.of(index, job, { wikipedia, read });
      const parts = reading.size;
      const wanted = Math.min(parts, Math.max(PARTS_A_ROUND, Math.ceil(parts / Math.max(1, MOST_ROUNDS - round))));
      const most = Math.min(wanted, this.requestsLeft);
      if (most < wanted && most === 0) return "left";
      this.requestsLeft -= most;
      const { put, remove, report, read: nowRead } = await reading.ask(model, { signal, most });
      if (put.length + remove.length > 0 || nowRead !== (read ?? "")) {
        onChange({ remove, put: [{ document: id, model: model.name, read: nowRead }, ...put] }, report);
      }
      if (most === parts) return round + parts === 0 ? "unchanged" : "decided";
      read = nowRead;
      const own = [id, EVERYWHERE].flatMap((document) => decisionsFor(job.options.decisions ?? [], document));
      job = { ...job, options: { ...job.options, decisions: changeDecisions(own, { put, remove }) } };
    }
  }
}
