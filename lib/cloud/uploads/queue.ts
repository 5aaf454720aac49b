import { SendMessageCommand, SQSClient } from "@aws-sdk/client-sqs";
import type { S3EventRecord, SQSRecord } from "aws-lambda";
import { timeouts } from "../clients.ts";
import { setting } from "../layout.ts";
import { decodeEventKey, holdsLines, isTopic } from "./keys.ts";
import type { Arrival } from "./state.ts";

const sqs = new SQSClient({ maxAttempts: 5, requestHandler: timeouts(10), useQueueUrlAsEndpoint: false });

/** About the fewest bytes of JSONL that fill a batch, as when each line is a sentence. */
const BYTES_A_BATCH = 10_000;

/** Only an upload that has waited already says since when. */
type Queued = Omit<Arrival, "since"> & { since?: number };

/** The uploads that a message tells of. It is an event of S3's, or was written by `enqueue`. */
export function arrivalsIn({ body, attributes }: SQSRecord): Arrival[] {
  // The test event that S3 sends when notifications are set up has no records.
  const { Records = [] } = JSON.parse(body) as { Records?: (S3EventRecord | Queued)[] };
  const since = Number(attributes.SentTimestamp);
  const arrivals = Records.map((record) => ({ since, ...("s3" in record ? arrivalOf(record) : record) }));
  return arrivals.filter(({ key }) => isTopic(key));
}

function arrivalOf({ s3: { object } }: S3EventRecord): Queued {
  const key = decodeEventKey(object.key);
  const batches = holdsLines(key) ? Math.max(1, Math.ceil(object.size / BYTES_A_BATCH)) : 1;
  return { key, sequencer: object.sequencer, batches };
}

/** Puts an upload at the back of the queue, as a new message, so that waiting does not count as failing. */
export async function enqueue(arrival: Queued): Promise<void> {
  const MessageBody = JSON.stringify({ Records: [arrival] });
  await sqs.send(new SendMessageCommand({ QueueUrl: setting("UPLOAD_QUEUE"), MessageBody }));
}
