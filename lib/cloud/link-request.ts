import { handleLink } from "../api/handle-link.ts";
import { MAX_API_QUESTIONS } from "../api/limits.ts";
import { HttpError } from "../api/reply.ts";
import type { Index } from "../index/index.ts";
import { modelSetting } from "./layout.ts";

/** Kept back from the function's time, to choose the links and answer in. */
const SPARE_MILLISECONDS = 3000;

/** `POST /link` in the stack, where a request that asks for the model must still end within `milliseconds`. */
export async function linkRequest(index: Index, body: unknown, milliseconds: number): ReturnType<typeof handleLink> {
  if (!modelSetting() || Object(body).model === undefined) return handleLink(index, body);
  const signal = AbortSignal.timeout(Math.max(0, milliseconds - SPARE_MILLISECONDS));
  // Loaded here, so that other requests start no slower.
  const [{ stackModel }, { paced }] = await Promise.all([import("./model.ts"), import("../second-reader/open.ts")]);
  const model = paced(stackModel(), { parallel: MAX_API_QUESTIONS });
  return handleLink(index, body, { model, signal, mostQuestions: MAX_API_QUESTIONS }).catch((error) => {
    if (!signal.aborted) throw error;
    throw new HttpError(
      504,
      "The model was too busy or too slow to answer in time. Use POST /jobs, which waits for it.",
    );
  });
}
