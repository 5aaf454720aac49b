import { Option } from "commander";
import { UsageError } from "../errors.ts";
import type { ModelReport } from "../link/result.ts";
import type { CountedModel } from "../second-reader/open.ts";
import { type ModelSettings, modelOptionsSchema } from "../second-reader/options.ts";
import { wholeNumber } from "./shared-flags.ts";
import { formatCount, warn } from "./terminal.ts";

export function modelFlags(): Option[] {
  const { model, modelUrl, parallel, maxRequests } = modelOptionsSchema.shape;
  return [
    new Option("--model <name>", model.description),
    new Option("--model-url <url>", modelUrl.description),
    new Option("--parallel <n>", parallel.description).argParser(wholeNumber(1, 256)),
    new Option("--max-requests <n>", maxRequests.description).argParser(wholeNumber(0, 1e9)),
  ];
}

/** For the commands that cannot do without a model. */
export function requireModel(settings: ModelSettings | undefined): ModelSettings {
  if (settings) return settings;
  throw new UsageError("Name the model, as in --model NAME --model-url URL, or --model bedrock:ID.");
}

/** A command's client of the model, which tells of long waits on stderr. */
export async function modelOf(settings: ModelSettings): Promise<CountedModel> {
  const { openModel } = await import("../second-reader/open.ts");
  return openModel(settings, (milliseconds) =>
    warn(`The model's server asks for a pause of ${Math.ceil(milliseconds / 1000)} s.`),
  );
}

/** What a model made of a run's documents. */
export class ModelTally {
  private readonly links = { kept: 0, switched: 0, dropped: 0, added: 0, unconfirmed: 0 };

  add(report: ModelReport): void {
    for (const name of Object.keys(this.links) as (keyof ModelTally["links"])[]) this.links[name] += report[name];
  }

  /** The requests and tokens are the model's own counts, so they include those of the documents that failed. */
  summary({ name, requests, tokens, isEstimate }: CountedModel): string {
    const { unconfirmed, ...links } = this.links;
    const counts = Object.entries(links).map(([what, count]) => `${formatCount(count)} ${what}`);
    const used = `${isEstimate ? "about " : ""}${formatCount(tokens.input)} tokens in and ${formatCount(tokens.output)} out`;
    const lost = unconfirmed > 0 ? ` ${formatCount(unconfirmed, "title")} could not be confirmed.` : "";
    return `${name}: ${formatCount(requests, "request")}, ${used}. Links: ${counts.join(", ")}.${lost}`;
  }
}
