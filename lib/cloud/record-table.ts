import { setTimeout as sleep } from "node:timers/promises";
import {
  BatchGetItemCommand,
  BatchWriteItemCommand,
  CreateTableCommand,
  DeleteTableCommand,
  ResourceInUseException,
  ResourceNotFoundException,
  type Tag,
  type WriteRequest,
  waitUntilTableExists,
} from "@aws-sdk/client-dynamodb";
import type { RecordSource } from "../index/record-source.ts";
import { dynamodb } from "./control-table.ts";
import { inParallel, slices } from "./parallel.ts";

const KEYS_A_READ = 100;
const ITEMS_A_WRITE = 25;
/** Below the SDK's 50 sockets. */
const READS_AT_ONCE = 32;
const WRITES_AT_ONCE = 8;
const MOST_IDLE_ATTEMPTS = 15;
const THROTTLED = ["ProvisionedThroughputExceededException", "ThrottlingException", "RequestLimitExceeded"];

/** Write units a second: what a new table has free of charge, and the default quota for a table. */
const FREE_WRITE_RATE = 4000;
const MOST_WRITE_RATE = 40_000;
const FREE_READ_RATE = 12_000;
const LOAD_SECONDS = 3600;

/** Replicas catch up within seconds. The rest allows for the clock of a laptop that published. */
export const SETTLE_MILLISECONDS = 15 * 60 * 1000;

/** One index version's records: `k` is the key and `v` the bytes. The names are short because they are billed. */
export class RecordTable implements RecordSource {
  readonly name: string;
  readonly #loadedAt: number;
  readonly #onRead?: (readUnits: number) => void;

  constructor(name: string, loadedAt = 0, onRead?: (readUnits: number) => void) {
    this.name = name;
    this.#loadedAt = loadedAt;
    this.#onRead = onRead;
  }

  /**
   * A table is never written once it is live, so reads are eventually consistent, at half the price. Just after the
   * load they are not: a replica may still lack a record, and a warm Lambda would remember it as missing.
   */
  async read(keys: readonly number[]): Promise<(Uint8Array | undefined)[]> {
    const found = new Map<number, Uint8Array | undefined>();
    const ConsistentRead = Date.now() < this.#loadedAt + SETTLE_MILLISECONDS;
    let readUnits = 0;
    const itemKeys = keys.map((key) => ({ k: { N: String(key) } }));
    await inParallel(slices(itemKeys, KEYS_A_READ), READS_AT_ONCE, (batch) =>
      untilProcessed(batch, async (Keys) => {
        const RequestItems = { [this.name]: { Keys, ConsistentRead } };
        const reply = await dynamodb.send(new BatchGetItemCommand({ RequestItems, ReturnConsumedCapacity: "TOTAL" }));
        for (const { k, v } of reply.Responses?.[this.name] ?? []) found.set(Number(k.N), v.B);
        readUnits += reply.ConsumedCapacity?.[0]?.CapacityUnits ?? 0;
        return (reply.UnprocessedKeys?.[this.name]?.Keys ?? []) as typeof Keys;
      }),
    );
    this.#onRead?.(readUnits);
    return keys.map((key) => found.get(key));
  }

  async write(records: readonly [key: number, bytes: Uint8Array][]): Promise<void> {
    const puts = records.map(
      ([key, B]): WriteRequest => ({ PutRequest: { Item: { k: { N: String(key) }, v: { B } } } }),
    );
    await inParallel(slices(puts, ITEMS_A_WRITE), WRITES_AT_ONCE, (batch) =>
      untilProcessed(batch, async (requests) => {
        const reply = await dynamodb.send(new BatchWriteItemCommand({ RequestItems: { [this.name]: requests } }));
        return reply.UnprocessedItems?.[this.name] ?? [];
      }),
    );
  }

  /** Creates the table unless it exists, warm enough to take its records in about an hour. */
  async create(recordCount: number, tags: Tag[]): Promise<void> {
    const writeRate = Math.min(Math.max(Math.ceil(recordCount / LOAD_SECONDS), FREE_WRITE_RATE), MOST_WRITE_RATE);
    try {
      await dynamodb.send(
        new CreateTableCommand({
          TableName: this.name,
          AttributeDefinitions: [{ AttributeName: "k", AttributeType: "N" }],
          KeySchema: [{ AttributeName: "k", KeyType: "HASH" }],
          BillingMode: "PAY_PER_REQUEST",
          WarmThroughput: { ReadUnitsPerSecond: FREE_READ_RATE, WriteUnitsPerSecond: writeRate },
          Tags: tags.length > 0 ? tags : undefined,
        }),
      );
    } catch (error) {
      if (!(error instanceof ResourceInUseException)) throw error;
    }
    const patience = { maxWaitTime: 600, minDelay: 1, maxDelay: 10 };
    await waitUntilTableExists({ client: dynamodb, ...patience }, { TableName: this.name });
  }

  async remove(): Promise<void> {
    try {
      await dynamodb.send(new DeleteTableCommand({ TableName: this.name }));
    } catch (error) {
      if (!(error instanceof ResourceNotFoundException)) throw error;
    }
  }
}

/** DynamoDB may process part of a batch and hand back the rest, which the SDK does not retry. */
async function untilProcessed<Item>(batch: Item[], send: (items: Item[]) => Promise<Item[]>): Promise<void> {
  // A load runs at the table's limit, so being throttled is no fault.
  const offer = (items: Item[]): Promise<Item[]> =>
    send(items).catch((error: Error) => (THROTTLED.includes(error.name) ? items : Promise.reject(error)));
  let left = await offer(batch);
  for (let attempt = 0, idle = 0; left.length > 0; attempt++) {
    if (idle === MOST_IDLE_ATTEMPTS) throw new Error(`DynamoDB keeps leaving ${left.length} items unprocessed.`);
    await sleep(Math.random() * Math.min(25 * 2 ** attempt, 2000));
    const rest = await offer(left);
    idle = rest.length < left.length ? 0 : idle + 1;
    left = rest;
  }
}
