import { readFileSync } from "node:fs";
import { ListTablesCommand, QueryCommand } from "@aws-sdk/client-dynamodb";
import { GetObjectCommand, PutObjectCommand } from "@aws-sdk/client-s3";
import { SignatureV4 } from "@smithy/signature-v4";
import { Pointer } from "../lib/cloud/pointer.ts";
import { S3Store } from "../lib/cloud/s3-store.ts";
import { packagePath } from "../lib/package.ts";
import { keepingAll } from "./bedrock.ts";
import type { Cloud } from "./cloud.ts";

/** What a user or an operator does to a deployment. */
export function clientOf(cloud: Cloud) {
  const { s3, dynamodb, bucket, template } = cloud;
  const TableName = template.outputs.ControlTable;
  const signer = new SignatureV4({ ...dynamodb.config, service: "execute-api" });
  const holds: (() => void)[] = [];
  const client = {
    indexBucket: cloud.lambdas.environmentOf("seed").INDEX_BUCKET,
    async upload(Key: string, Body: string | Uint8Array, Bucket = bucket) {
      await s3.send(new PutObjectCommand({ Bucket, Key, Body: Buffer.from(Body) }));
    },
    /** Uploads these in order, and waits for their results. */
    async uploadAll(files: Record<string, string | Uint8Array>) {
      for (const [key, body] of Object.entries(files)) await client.upload(key, body);
      await cloud.idle();
    },
    async read(Key: string, Bucket = bucket) {
      return (await s3.send(new GetObjectCommand({ Bucket, Key }))).Body?.transformToString() ?? "";
    },
    json: async (key: string, Bucket = bucket) => JSON.parse(await client.read(key, Bucket)),
    async keys(Prefix: string, Bucket = bucket) {
      return (await new S3Store(s3, Bucket).list(Prefix)).map(({ key }) => key);
    },
    /** A signed request. A body that is not a string is sent as JSON. */
    async api(method: string, target: string, content?: unknown) {
      const url = new URL(target, cloud.apiUrl);
      const { host, hostname, protocol, pathname: path } = url;
      const body = typeof content === "object" ? JSON.stringify(content) : content;
      const unsigned = {
        method,
        protocol,
        hostname,
        path,
        query: Object.fromEntries(url.searchParams),
        body,
        headers: { host, "content-type": "application/json" },
      };
      const response = await fetch(url, await signer.sign(unsigned));
      return { status: response.status, type: response.headers.get("content-type"), body: await response.json() };
    },
    pointer: () => new Pointer(dynamodb, TableName).read(),
    async openRuns() {
      const query = { KeyConditionExpression: "kind = :k", ExpressionAttributeValues: { ":k": { S: "run" } } };
      return (await dynamodb.send(new QueryCommand({ TableName, ...query }))).Count;
    },
    async versionTables() {
      return (await dynamodb.send(new ListTablesCommand())).TableNames?.filter((name) => name !== TableName).sort();
    },
    /** Runs a rebuild to its end, and gives what the API then says of it. */
    async rebuild(input?: object) {
      const execution = cloud.rebuild(input);
      await execution.ended;
      await cloud.idle();
      return { execution, ...(await client.api("GET", "/index")).body.lastRebuild };
    },
    advanceClock(milliseconds: number) {
      cloud.lambdas.clock[0] += milliseconds;
    },
    /** Holds the next invocation of a function that `matches`, until `release` is called. */
    hold(functionName: string, matches = (_event) => true) {
      const [reached, released] = [Promise.withResolvers(), Promise.withResolvers<void>()];
      let isTaken = false;
      holds.push(released.resolve);
      cloud.lambdas.intercept = async (name, event, run) => {
        if (!isTaken && name === functionName && matches(event)) {
          isTaken = true;
          reached.resolve(event);
          await released.promise;
        }
        return run();
      };
      return { reached: reached.promise, release: released.resolve };
    },
    /** Takes away every fault, waits for quiet, and gives what AWS would have refused. */
    async reset() {
      cloud.lambdas.intercept = cloud.endpoint.onCall = cloud.endpoint.afterCall = cloud.queue.repeat = undefined;
      cloud.bedrock.answer = keepingAll;
      cloud.imports.beforeLoad = undefined;
      cloud.queue.paused = cloud.losesEvents = false;
      for (const release of holds.splice(0)) release();
      await cloud.idle();
      return cloud.violations.splice(0);
    },
  };
  return client;
}

export const sampleDocument = (name: string) => readFileSync(packagePath("sample", "documents", name), "utf8");

/** Counts the rounds of DynamoDB reads in `work`. Each read is held a while, so that independent ones overlap. */
export async function readRounds(cloud: Cloud, operations: string[], work: () => Promise<unknown>) {
  let rounds = 0;
  let round: Promise<undefined> | undefined;
  cloud.endpoint.onCall = ({ operation }) => {
    if (!operations.includes(operation)) return undefined;
    round ??= new Promise((resolve) => {
      rounds++;
      setTimeout(() => {
        round = undefined;
        resolve(undefined);
      }, 500);
    });
    return round;
  };
  await work();
  cloud.endpoint.onCall = undefined;
  return rounds;
}
