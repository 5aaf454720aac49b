import type { Index } from "../index/index.ts";
import type { Disambiguated } from "../link/job.ts";
import { choose, type Linked, score } from "../link/pipeline.ts";
import type { TitleSource } from "./confirm.ts";
import type { Model } from "./model.ts";
import { checkModelOptions } from "./options.ts";
import { SecondReading } from "./reading.ts";

/** A model, and what confirms its titles where the index is not to. */
export interface SecondReader {
  model: Model;
  wikipedia?: TitleSource;
  signal?: AbortSignal;
}

/**
 * The `rank` stage with a second reader: the model's answers become decisions, which are obeyed at once. With the `read`
 * of the document's receipt, the model is asked only about what has changed.
 */
export async function rankWithModel(
  index: Index,
  disambiguated: Disambiguated,
  { model, wikipedia, signal }: SecondReader,
  read?: string,
): Promise<Linked> {
  checkModelOptions(disambiguated.options);
  const job = await score(index, disambiguated);
  const reading = await SecondReading.of(index, job, { wikipedia, read });
  const { rules, report } = await reading.ask(model, { signal });
  const { options } = job;
  const linked = await choose(index, { ...job, options: { ...options, decisions: options.decisions ?? [] } }, rules);
  linked.result.model = report;
  return linked;
}
