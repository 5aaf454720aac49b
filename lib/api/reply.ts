import { STATUS_CODES } from "node:http";
import { CrosslinkerError, IndexError, InputError, LimitError, UsageError } from "../errors.ts";
import { ModelUnavailableError } from "../second-reader/model.ts";
import { USE_JOBS } from "./limits.ts";
import type { Problem } from "./responses.ts";

/** A response in the shape that API Gateway takes from a Lambda. */
export interface Reply {
  statusCode: number;
  headers: Record<string, string>;
  body: string;
}

/** A refusal that belongs to HTTP itself, such as 404. */
export class HttpError extends CrosslinkerError {
  override readonly name: string = "HttpError";
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** The server has sent its model as many requests today as it may. */
export class DailyLimitError extends ModelUnavailableError {
  override readonly name: string = "DailyLimitError";
}

function statusOf(error: unknown): number {
  if (error instanceof HttpError) return error.status;
  if (error instanceof UsageError) return 400;
  if (error instanceof LimitError) return 413;
  if (error instanceof InputError) return 422;
  if (error instanceof DailyLimitError) return 429;
  if (error instanceof ModelUnavailableError) return 502;
  return error instanceof IndexError ? 503 : 500;
}

/** An error as RFC 9457 problem details. An unexpected one shows nothing of itself, so the host must log it. */
export function problemOf(error: unknown): Problem {
  const status = statusOf(error);
  const detail = error instanceof CrosslinkerError ? error.message : "The server failed. Its log has the cause.";
  return { type: "about:blank", title: STATUS_CODES[status] ?? "Error", status, detail };
}

export function problemReply(error: unknown): Reply {
  const problem = problemOf(error);
  return {
    statusCode: problem.status,
    headers: { "content-type": "application/problem+json", ...(problem.status === 503 && { "retry-after": "1" }) },
    body: JSON.stringify(problem),
  };
}

/** A host that cannot return a large body passes its `limit`, and the client is pointed to jobs. */
export function jsonReply(value: unknown, statusCode = 200, limit = Number.POSITIVE_INFINITY): Reply {
  const body = JSON.stringify(value);
  if (Buffer.byteLength(body) > limit) {
    return problemReply(
      new LimitError(`The result is over the limit of ${limit.toLocaleString("en")} bytes. ${USE_JOBS}`),
    );
  }
  return { statusCode, headers: { "content-type": "application/json" }, body };
}
