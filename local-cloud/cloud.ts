import { mkdtempSync, rmSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DynamoDBClient, TagResourceCommand } from "@aws-sdk/client-dynamodb";
import { CreateBucketCommand, PutBucketNotificationConfigurationCommand, S3Client } from "@aws-sdk/client-s3";
import dynalite from "dynalite";
import { buildApp } from "fauxqs";
import type { Clients } from "../lib/cloud/clients.ts";
import type { CrosslinkerProps, CrosslinkerStack } from "../lib/stack/index.ts";
import { Bedrock } from "./bedrock.ts";
import type { Call } from "./calls.ts";
import { Endpoint } from "./endpoint.ts";
import { bytesOf, listen, serverOf } from "./http.ts";
import { httpApi } from "./http-api.ts";
import { Lambdas } from "./lambdas.ts";
import { type Execution, Machines } from "./machines.ts";
import { Roles } from "./roles.ts";
import { createTable, TableImports } from "./tables.ts";
import { type Json, REGION, synthesize, type Template } from "./template.ts";
import { UploadQueue } from "./upload-queue.ts";

export interface CloudOptions {
  props?: CrosslinkerProps;
  /** Adds to the stack before it is synthesized. */
  extend?: (stack: CrosslinkerStack) => void;
  ports?: { aws: number; api: number };
}

export type Cloud = Awaited<ReturnType<typeof startCloud>>;

/** Synthesizes the stack and deploys it to emulators in this process, on 127.0.0.1. */
export async function startCloud({ props = {}, extend, ports }: CloudOptions = {}) {
  // CDK's check of the template takes seconds, and the stack's own tests run it.
  process.env.CDK_VALIDATION = "false";
  // Outside the checkout, so that a function finds only what was deployed with it.
  const outdir = mkdtempSync(join(tmpdir(), "crosslinker-cloud-"));
  const template = synthesize(outdir, props, extend);
  const roles = new Roles(template);
  /** What AWS would have refused. */
  const violations: string[] = [];
  const report = (violation: string): void => void violations.push(violation);

  const fauxqs = buildApp({ logger: false, defaultRegion: REGION });
  // Its own reader of bodies stops at 11 MiB.
  fauxqs.removeContentTypeParser("");
  fauxqs.addContentTypeParser("*", (_: unknown, body: IncomingMessage) => bytesOf(body));
  const tables = dynalite({ createTableMs: 0, deleteTableMs: 0 });
  const imports = new TableImports(() => ({ s3, dynamodb }));
  const bedrock = new Bedrock();
  const fauxqsUrl = await fauxqs.listen({ host: "127.0.0.1", port: 0 });
  const backends = {
    urls: { s3: fauxqsUrl, sqs: fauxqsUrl, dynamodb: await listen(tables) },
    standIn(call: Call): Json {
      const { service, operation, input } = call;
      queue.lineages.note(call);
      if (service === "states") return machines.call(operation, input);
      if (service === "bedrock") return bedrock.converse(input);
      if (service === "lambda") return { AccountLimit: { UnreservedConcurrentExecutions: lambdas.concurrency } };
      return imports.call(operation, input);
    },
  };
  fauxqs.server.keepAliveTimeout = tables.keepAliveTimeout = 0;
  const endpoint = new Endpoint(roles, backends, report);
  const awsServer = serverOf((request, body) => endpoint.answer(request, body), report);
  const url = await listen(awsServer, ports?.aws);
  const lambdas = new Lambdas(template, url);
  const machines = new Machines(template, roles, lambdas, report);
  const queue = new UploadQueue(fauxqsUrl, template, report);
  const apiServer = serverOf(httpApi(template, lambdas), report);
  const apiUrl = await listen(apiServer, ports?.api);

  const owner = { endpoint: url, region: REGION, credentials: { accessKeyId: "local", secretAccessKey: "local" } };
  const [s3, dynamodb] = [new S3Client(owner), new DynamoDBClient(owner)];
  await queue.create();
  await createStorage(template, { s3, dynamodb });
  const rules = template.resources("AWS::Events::Rule").map(({ properties }) => properties);
  const fire = (rule: Json, detail: object): Promise<Json> =>
    lambdas.invoke(lambdas.nameOf(rule.Targets[0].Arn), { detail });

  const cloud = {
    template,
    roles,
    endpoint,
    lambdas,
    machines,
    queue,
    imports,
    bedrock,
    violations,
    s3,
    dynamodb,
    apiUrl,
    bucket: template.outputs.DocumentsBucket,
    /** What a client, such as the CLI, needs to reach this cloud. */
    environment: {
      AWS_ENDPOINT_URL: url,
      AWS_REGION: REGION,
      AWS_ACCESS_KEY_ID: "local",
      AWS_SECRET_ACCESS_KEY: "local",
      AWS_EC2_METADATA_DISABLED: "true",
      CROSSLINKER_TABLE: template.outputs.ControlTable,
    },
    /** EventBridge does not promise to deliver an execution's events. */
    losesEvents: false,
    /** Fires the rule that runs every few minutes. */
    tick: () =>
      fire(
        rules.find((rule) => rule.ScheduleExpression),
        {},
      ),
    /** Fires the rebuild's schedule. */
    rebuild(input?: object): Execution {
      const { Arn, Input } = template.resources("AWS::Scheduler::Schedule")[0].properties.Target;
      return machines.start(Arn, input ?? JSON.parse(Input));
    },
    /** Sends the custom resource a request of CloudFormation's. */
    customResource: (type: "Create" | "Update" | "Delete") => callCustomResource(template, lambdas, type),
    async idle(): Promise<void> {
      const isWorking = (): boolean => lambdas.busy + machines.running().length > 0;
      // Work may begin while the queue is being asked.
      while (isWorking() || (!queue.paused && (await queue.length()) > 0) || isWorking()) await sleep(10);
    },
    async close(): Promise<void> {
      machines.onEnd = () => {};
      for (const execution of machines.running()) execution.stop("ABORTED");
      await queue.stop();
      await lambdas.close();
      endpoint.close();
      for (const server of [apiServer, awsServer]) server.close().closeAllConnections();
      await Promise.all([fauxqs.close(), new Promise((closed) => tables.close(closed))]);
      rmSync(outdir, { recursive: true });
    },
  };
  machines.onEnd = ({ arn: executionArn, machineArn: stateMachineArn, name, status }) => {
    const detail: Json = { executionArn, stateMachineArn, name, status };
    for (const rule of rules.filter(({ EventPattern }) => EventPattern && !cloud.losesEvents)) {
      const wanted = Object.entries<string[]>(rule.EventPattern.detail);
      // A function that fails here is made up for by the next tick.
      if (wanted.every(([field, values]) => values.includes(detail[field]))) fire(rule, detail).catch(() => {});
    }
  };
  await cloud.customResource("Create");
  queue.start(lambdas);
  return cloud;
}

async function createStorage(template: Template, owner: Clients): Promise<void> {
  const { s3, dynamodb } = owner;
  for (const { name } of template.resources("AWS::S3::Bucket"))
    await s3.send(new CreateBucketCommand({ Bucket: name }));
  for (const { properties } of template.resources("Custom::S3BucketNotifications")) {
    const { BucketName: Bucket, NotificationConfiguration } = properties;
    await s3.send(new PutBucketNotificationConfigurationCommand({ Bucket, NotificationConfiguration }));
  }
  for (const { name: TableName, arn: ResourceArn, properties } of template.resources("AWS::DynamoDB::Table")) {
    await createTable(owner, { ...properties, TableName });
    if (properties.Tags) await dynamodb.send(new TagResourceCommand({ ResourceArn, Tags: properties.Tags }));
  }
}

async function callCustomResource(template: Template, lambdas: Lambdas, RequestType: string): Promise<void> {
  const [{ id: LogicalResourceId, properties }] = template.resources("Custom::CrosslinkerIndexes");
  let answer: Json;
  const cloudFormation = serverOf(async (_, body) => {
    answer = JSON.parse(body.toString());
    return { status: 200, headers: {}, body: "" };
  }, console.error);
  try {
    const request = {
      RequestType,
      LogicalResourceId,
      ResourceProperties: properties,
      StackId: "Local",
      RequestId: "1",
    };
    await lambdas.invoke(lambdas.nameOf(properties.ServiceToken), {
      ...request,
      ResponseURL: await listen(cloudFormation),
    });
  } finally {
    cloudFormation.close().closeAllConnections();
  }
  if (answer?.Status !== "SUCCESS") throw new Error(`${RequestType} of the custom resource failed: ${answer?.Reason}`);
}
