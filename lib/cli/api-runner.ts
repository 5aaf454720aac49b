import { HttpError } from "../api/reply.ts";
import type { BatchResponse } from "../api/responses.ts";
import { ApiClient } from "../cloud/api-client.ts";
import { EVERYWHERE } from "../decisions/change.ts";
import { InputError, UsageError } from "../errors.ts";
import { documentOf } from "../link/pipeline.ts";
import type { Link } from "../link/result.ts";
import { decisionsFor } from "../link/select/rules.ts";
import { type LinkOne, type Runner, runTask } from "./link-task.ts";
import type { Settings } from "./option-flags.ts";

const REQUESTS_AT_ONCE = 4;

/** The API links, and documents are read and written here, so every format and destination works as it does locally. */
export async function apiRunner(url: string, { options, live, model }: Settings): Promise<Runner> {
  if (model && (live || model.modelUrl !== undefined || model.maxRequests !== undefined)) {
    throw new UsageError(
      "With --api, --model only asks for the server's own model. Leave out --model-url, --max-requests and --live.",
    );
  }
  const client = new ApiClient(url);
  const shared = { ...options, model: model?.model, format: undefined, offsets: "utf-16", decisions: undefined };
  // An empty batch checks the address, the credentials and the options once, and not for every document.
  await client.call("link", { ...shared, documents: [] }).catch(restoreClass);

  const link: LinkOne = async (input) => {
    const document = documentOf(input, options);
    const { decisions: all } = options;
    const decisions = all && [document.id, EVERYWHERE].flatMap((id) => decisionsFor(all, id));
    // As a batch of one, because only there does a document have its own title, language and format.
    const body = { ...shared, decisions, documents: [{ ...input, mentions: document.mentions }] };
    const [result] = (await client.call<BatchResponse>("link", body).catch(restoreClass)).results;
    if ("error" in result) return restoreClass(new HttpError(result.error.status, result.error.detail));
    // Unknown mentions are put back when the result is shown.
    return {
      document,
      result: { ...result, links: result.links.filter((link): link is Link => link.concept !== undefined) },
    };
  };
  return {
    concurrency: model?.parallel ?? REQUESTS_AT_ONCE,
    run: (task) => runTask(task, options, link),
    close: async () => {},
  };
}

function restoreClass(error: unknown): never {
  if (!(error instanceof HttpError)) throw error;
  if (error.status === 400) throw new UsageError(error.message);
  throw error.status === 413 || error.status === 422 ? new InputError(error.message) : error;
}
