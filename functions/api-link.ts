import { handleLookup } from "../lib/api/handle-lookup.ts";
import { handleTranslate } from "../lib/api/handle-translate.ts";
import { MAX_REPLY_BYTES } from "../lib/api/limits.ts";
import { jsonReply } from "../lib/api/reply.ts";
import { linkRequest } from "../lib/cloud/link-request.ts";
import { openVersion } from "../lib/cloud/open-version.ts";
import { pointer } from "../lib/cloud/resources.ts";
import { bodyOf, route } from "../lib/cloud/route.ts";
import { countDocuments } from "../lib/cloud/telemetry.ts";

/** Also serves `POST /translate` and `GET /lookup`, so that one warm function keeps the index for all three. */
export const handler = route(async (request, context) => {
  const index = await openVersion(await pointer.live());
  if (request.routeKey === "GET /lookup")
    return jsonReply(await handleLookup(index, new URLSearchParams(request.rawQueryString)));
  const body = bodyOf(request);
  if (request.routeKey === "POST /translate")
    return jsonReply(await handleTranslate(index, body), 200, MAX_REPLY_BYTES);
  const answer = await linkRequest(index, body, context.getRemainingTimeInMillis());
  countDocuments("results" in answer ? answer.results : [answer]);
  return jsonReply(answer, 200, MAX_REPLY_BYTES);
});
