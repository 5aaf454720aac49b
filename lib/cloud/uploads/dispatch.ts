import { setTimeout as sleep } from "node:timers/promises";
import { ExecutionAlreadyExists, StartExecutionCommand } from "@aws-sdk/client-sfn";
import type { SQSBatchResponse, SQSEvent } from "aws-lambda";
import { functionsAllowed } from "../capacity.ts";
import { DISPATCHERS, setting } from "../layout.ts";
import { stepFunctions } from "../step-functions.ts";
import { count, logger } from "../telemetry.ts";
import { arrivalsIn, enqueue } from "./queue.ts";
import { type Arrival, claim, markOpen, openRuns, runIdOf } from "./state.ts";

/** More would pass Step Functions' 800 state transitions a second in its smaller regions. */
const MOST_FUNCTIONS = 100;
/** Ten seconds less than the function may run. */
const WAIT_MILLISECONDS = 20_000;
const POLL_MILLISECONDS = 100;

interface Waiting {
  messageId: string;
  arrival: Arrival;
}

interface Admitted extends Waiting {
  /** The functions that its run may use at once. Absent where the run is open already, and has its room. */
  width?: number;
}

/**
 * Starts a run for each upload in a batch of messages, as room comes free. While it waits, Lambda takes no more
 * messages, so a flood of uploads stays in the queue. Only the messages that fail come back.
 */
export async function dispatch({ Records }: SQSEvent): Promise<SQSBatchResponse> {
  const failed = new Set<string>();
  const attempt = (messageId: string, work: () => Promise<unknown>): Promise<unknown> =>
    work().catch((error) => {
      logger.warn("An event goes back to the queue", { messageId, error });
      failed.add(messageId);
    });
  const waiting = new Set<Waiting>();
  for (const record of Records) {
    const { messageId } = record;
    await attempt(messageId, async () => arrivalsIn(record).map((arrival) => waiting.add({ messageId, arrival })));
  }
  for (const deadline = Date.now() + WAIT_MILLISECONDS; waiting.size > 0 && Date.now() < deadline; ) {
    const admitted = await admit(waiting);
    if (admitted.length === 0) await sleep(POLL_MILLISECONDS);
    await Promise.all(admitted.map(({ messageId, arrival, width }) => attempt(messageId, () => start(arrival, width))));
  }
  // The queue takes a message that is sent again for a new one, so its own measure of age misses these.
  for (const { arrival } of waiting) count("SecondsWaited", Math.round((Date.now() - arrival.since) / 1000));
  await Promise.all([...waiting].map(({ messageId, arrival }) => attempt(messageId, () => enqueue(arrival))));
  return { batchItemFailures: [...failed].map((itemIdentifier) => ({ itemIdentifier })) };
}

/** Takes out of `waiting` the uploads that there is room for. */
async function admit(waiting: Set<Waiting>): Promise<Admitted[]> {
  const [allowed, open] = await Promise.all([functionsAllowed(MOST_FUNCTIONS), openRuns.list()]);
  // Another dispatcher may see the same room at the same moment, so each takes only its part.
  let room = Math.ceil((allowed - open.reduce((sum, { width = 1 }) => sum + width, 0)) / DISPATCHERS);
  const admitted: Admitted[] = [];
  for (const each of waiting) {
    const runId = runIdOf(each.arrival);
    if (open.some(({ id }) => id === runId)) admitted.push(each);
    else if (room > 0) {
      const width = Math.min(room, each.arrival.batches, Number(setting("BATCH_CONCURRENCY")));
      admitted.push({ ...each, width });
      room -= width;
    } else continue;
    waiting.delete(each);
  }
  return admitted;
}

async function start(arrival: Arrival, width?: number): Promise<void> {
  const run = await claim(arrival);
  if (!run) return;
  if (width) await markOpen(run, { width });
  // The name comes from the event, so Step Functions itself refuses to run a repeated one.
  const execution = { stateMachineArn: setting("LINKING_MACHINE"), name: run.id, input: JSON.stringify({ run }) };
  await stepFunctions.send(new StartExecutionCommand(execution)).catch((error) => {
    if (!(error instanceof ExecutionAlreadyExists)) throw error;
  });
  logger.info("Started a run", { run: run.id, key: run.key });
}
