import { Logger } from "@aws-lambda-powertools/logger";
import { injectLambdaContext } from "@aws-lambda-powertools/logger/middleware";
import { Metrics, MetricUnit } from "@aws-lambda-powertools/metrics";
import middy from "@middy/core";
import type { Context } from "aws-lambda";
import { METRICS_NAMESPACE, type MetricName, setting } from "./layout.ts";

/** Log keys, counts and the names of errors. The message of an error about a document may quote it, so never log that. */
export const logger: Logger = new Logger({ serviceName: "crosslinker" });

/** The table's name sets one deployment's metrics apart from another's. */
const metrics = new Metrics({ namespace: METRICS_NAMESPACE, serviceName: setting("CONTROL_TABLE") });

export function count(name: MetricName, value: number): void {
  if (value > 0) metrics.addMetric(name, MetricUnit.Count, value);
}

export function countDocuments(results: object[]): void {
  const failed = results.filter((result) => "error" in result).length;
  count("DocumentsFailed", failed);
  count("DocumentsLinked", results.length - failed);
}

function flushMetrics(): void {
  if (metrics.hasStoredMetrics()) metrics.publishStoredMetrics();
}

/** A Lambda handler with structured logs and metrics. */
export function lambda<Event, Result>(
  work: (event: Event, context: Context) => Promise<Result>,
): middy.MiddyfiedHandler<Event, Result, Error, Context> {
  // Middy would give up just before the time limit, and leave the work to go on during a later invocation.
  return middy<Event, Result>({ timeoutEarlyInMillis: 0 })
    .use(injectLambdaContext(logger))
    .use({ after: flushMetrics, onError: flushMetrics })
    .handler(work);
}

/** Where an unexpected error arose, without its message. */
export function traceOf(error: Error): { error: string; frames: string[] } {
  const frames = (error.stack ?? "").slice(`${error}`.length).split("\n");
  return { error: error.name, frames: frames.map((line) => line.trim()).filter((line) => line.startsWith("at ")) };
}
