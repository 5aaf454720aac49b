import type { Context, APIGatewayProxyEventV2 as Request } from "aws-lambda";
import { problemReply, type Reply } from "../api/reply.ts";
import { parseBody } from "../api/requests.ts";
import { IndexError } from "../errors.ts";
import { UnavailableError } from "./clients.ts";
import { lambda, logger, traceOf } from "./telemetry.ts";

/** The handler of an API route. Whatever `answer` throws becomes problem+json. */
export function route(
  answer: (request: Request, context: Context) => Promise<Reply>,
): ReturnType<typeof lambda<Request, Reply>> {
  return lambda(answer).onError((call) => {
    const error = call.error as Error;
    const isFromAws = "$metadata" in error || error instanceof UnavailableError;
    const unavailable = new IndexError(`A call to AWS failed with ${error.name}. Try again; the log has the details.`);
    const reply = problemReply(isFromAws ? unavailable : error);
    const detail = isFromAws || error instanceof IndexError ? error.message : undefined;
    if (reply.statusCode >= 500) logger.error("A request failed", { ...traceOf(error), detail });
    call.response = reply;
  });
}

export function bodyOf({ body = "", isBase64Encoded }: Request): unknown {
  return parseBody(Buffer.from(body, isBase64Encoded ? "base64" : "utf8"));
}
