import { problemOf } from "../../api/reply.ts";
import type { Index } from "../../index/index.ts";
import type { Disambiguated } from "../../link/pipeline.ts";
import { resultWithOutput } from "../../output/render.ts";
import { rankWithModel } from "../../second-reader/link.ts";
import { type Model, ModelUnavailableError, type Reply } from "../../second-reader/model.ts";
import { paced } from "../../second-reader/open.ts";
import { idOf } from "../id.ts";
import { isThrottled, stackModel } from "../model.ts";
import { count, logger } from "../telemetry.ts";
import { type BatchTask, readReplies, skipOtherRelease, writeBatch, writeReplies } from "./batch.ts";
import { advanceBatch } from "./stage.ts";

/** No request starts in the function's last minutes, and those under way are given up just before its end. */
const LAST_START_MILLISECONDS = 180_000;
const LAST_REPLY_MILLISECONDS = 30_000;

/** The rest of a batch must wait, because Bedrock is busy or the function's time is nearly up. */
class PostponedError extends ModelUnavailableError {
  override readonly name: string = "PostponedError";
}

/** The model for one invocation. Once it cannot be asked, for whatever reason, nothing more is sent. */
function modelFor(millisecondsLeft: () => number): Model {
  const model = stackModel();
  const signal = AbortSignal.timeout(Math.max(0, millisecondsLeft() - LAST_REPLY_MILLISECONDS));
  const retrying = paced(
    {
      name: model.name,
      async ask(question) {
        if (millisecondsLeft() < LAST_START_MILLISECONDS) throw new PostponedError("The function's time is up.");
        return model.ask(question, signal).catch((error) => {
          throw isThrottled(error) || signal.aborted ? new PostponedError(error.name) : error;
        });
      },
    },
    {},
  );
  let stop: ModelUnavailableError | undefined;
  return {
    name: model.name,
    async ask(question) {
      if (stop) throw stop;
      return retrying.ask(question).catch((error) => {
        if (error instanceof ModelUnavailableError) stop ??= error;
        throw error;
      });
    },
  };
}

/**
 * The model for the document at one place in the batch. It repeats the `replies` of earlier invocations, and adds to
 * them, so that waiting costs no request twice. A question that is asked again after a bad reply gets the next one.
 */
function remembering(model: Model, replies: Map<string, Reply>, place: number): Model {
  const times = new Map<string, number>();
  return {
    name: model.name,
    async ask(question) {
      const asked = idOf(question.instructions, question.content);
      times.set(asked, (times.get(asked) ?? 0) + 1);
      const key = `${place} ${asked} ${times.get(asked)}`;
      const reply = replies.get(key) ?? (await model.ask(question));
      replies.set(key, reply);
      return reply;
    },
  };
}

async function readBatchAgain(task: BatchTask, millisecondsLeft: () => number): Promise<boolean> {
  const { run, batch } = task;
  const replies = await readReplies(run, batch);
  const known = replies.size;
  const model = modelFor(millisecondsLeft);
  const unread = new Map<number, ModelUnavailableError>();
  const step = async (index: Index, job: Disambiguated, _: unknown, place: number): Promise<object> => {
    try {
      const linked = await rankWithModel(index, job, { model: remembering(model, replies, place) });
      return resultWithOutput(linked, job.options);
    } catch (error) {
      if (!(error instanceof ModelUnavailableError)) throw error;
      unread.set(place, error);
      return {};
    }
  };
  const entries = await advanceBatch(task, "disambiguate", step).finally(
    () => replies.size > known && writeReplies(run, batch, replies),
  );
  const reasons = [...unread.values()];
  const postponed = reasons.find((reason) => reason instanceof PostponedError);
  if (postponed) {
    logger.info("A batch waits for the model", { run: run.id, key: run.key, batch, reason: postponed.message });
    return false;
  }
  for (const [place, error] of unread) entries[place] = { id: entries[place].id, error: problemOf(error) };
  await writeBatch(run, batch, "second-reader", entries);
  count("DocumentsAbandoned", unread.size);
  return true;
}

/** The stage that takes the place of `rank` where an upload asks for the model. It is called again until it is done. */
export async function secondReader(task: BatchTask, millisecondsLeft: () => number): Promise<{ isDone: boolean }> {
  return { isDone: (await readBatchAgain(task, millisecondsLeft).catch(skipOtherRelease)) ?? true };
}
