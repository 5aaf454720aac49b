import { Duration, Stack } from "aws-cdk-lib";
import { PolicyStatement } from "aws-cdk-lib/aws-iam";
import { RecursiveLoop } from "aws-cdk-lib/aws-lambda";
import { SqsEventSource } from "aws-cdk-lib/aws-lambda-event-sources";
import { EventType } from "aws-cdk-lib/aws-s3";
import { SqsDestination } from "aws-cdk-lib/aws-s3-notifications";
import { Queue, QueueEncryption } from "aws-cdk-lib/aws-sqs";
import { Chain, Fail, JsonPath, Map as MapState, type StateMachine } from "aws-cdk-lib/aws-stepfunctions";
import { Construct } from "constructs";
import { DISPATCHERS, RESULTS, RUNS, TOPICS } from "../cloud/layout.ts";
import { STAGE_NAMES, type StageName } from "../link/result.ts";
import { except } from "./exceptions.ts";
import { accountSettings, type Deployment, handler, taggers } from "./handler.ts";
import { stateMachine, task } from "./states.ts";
import type { Storage } from "./storage.ts";

/** About four minutes of waiting in all. More attempts would take `MAX_BATCHES` past the limit on history. */
const RETRY = { maxAttempts: 8, interval: Duration.seconds(2) };
const CAUGHT = { resultPath: "$.failure" };
/** `rank` looks up the titles that lists and decisions name. */
const READS_RECORDS: StageName[] = ["anchor", "filter", "rank"];

const PRIVATE_QUEUE = { encryption: QueueEncryption.SQS_MANAGED, enforceSSL: true, retentionPeriod: Duration.days(14) };

export function deadLetterQueue(scope: Construct, id: string): Queue {
  const queue = new Queue(scope, id, PRIVATE_QUEUE);
  except(queue, { SQS3: "This is a dead-letter queue." });
  return queue;
}

/** What it takes to end a run and put its files in `results/`. */
export function deliveryRights(storage: Storage): PolicyStatement[] {
  return [
    storage.items("upload", "write"),
    storage.objects("index", RUNS, "read", "write"),
    storage.objects("documents", RESULTS, "read", "write", "delete"),
    storage.listing("documents"),
  ];
}

/** From an upload to its result: S3, a queue, and a state machine with a function for each stage. */
export class Linking extends Construct {
  readonly machine: StateMachine;
  readonly queue: Queue;
  readonly deadLetters: Queue;

  constructor(scope: Construct, id: string, deployment: Deployment) {
    super(scope, id);
    const { storage, settings } = deployment;
    this.deadLetters = deadLetterQueue(this, "DeadLetters");
    this.queue = new Queue(this, "Uploads", {
      ...PRIVATE_QUEUE,
      visibilityTimeout: Duration.minutes(3),
      deadLetterQueue: { queue: this.deadLetters, maxReceiveCount: 20 },
    });
    // The prefix is what keeps results from starting runs.
    storage.documents.addEventNotification(EventType.OBJECT_CREATED, new SqsDestination(this.queue), {
      prefix: TOPICS,
    });
    for (const child of Stack.of(this).node.children) {
      if (!child.node.id.startsWith("BucketNotificationsHandler")) continue;
      except(child, { IAM4: "CDK's own function, which sets the notification, writes its logs by a managed policy." });
    }

    this.machine = stateMachine(this, this.#definition(deployment), Duration.hours(6));
    const dispatch = handler(this, "dispatch", deployment, {
      seconds: 30,
      // It sends an upload that must wait back to its own queue. That loop cannot run away: a message gives rise to at
      // most one for each upload in it, and only `DISPATCHERS` functions run at once.
      recursiveLoop: RecursiveLoop.ALLOW,
      rights: [
        storage.items("upload", "write"),
        storage.items("run", "write", "list"),
        this.#enqueuing(),
        accountSettings(),
      ],
      environment: {
        LINKING_MACHINE: this.machine.stateMachineArn,
        UPLOAD_QUEUE: this.queue.queueUrl,
        BATCH_CONCURRENCY: String(settings.batchConcurrency),
      },
    });
    this.machine.grantStartExecution(dispatch);
    const polling = { reportBatchItemFailures: true, maxConcurrency: DISPATCHERS };
    dispatch.addEventSource(new SqsEventSource(this.queue, polling));
  }

  #enqueuing(): PolicyStatement {
    return new PolicyStatement({ actions: ["sqs:SendMessage"], resources: [this.queue.queueArn] });
  }

  #definition(deployment: Deployment): Chain {
    const { storage, settings } = deployment;
    const large = { seconds: 300, megabytes: settings.memoryMegabytes };
    const prepare = handler(this, "prepare", deployment, {
      ...large,
      rights: [
        ...deliveryRights(storage),
        storage.items("pointer", "read"),
        storage.items("run", "write"),
        storage.objects("documents", TOPICS, "read"),
        storage.versionFiles(),
      ],
    });
    const finish = handler(this, "finish", deployment, {
      ...large,
      seconds: 900,
      rights: [...deliveryRights(storage), storage.items("run", "delete"), storage.listing("index"), this.#enqueuing()],
      environment: { UPLOAD_QUEUE: this.queue.queueUrl },
    });

    const abandon = task(this, "Abandon batch", finish, RETRY);
    const [first, ...rest] = STAGE_NAMES.map((name) => {
      const stage = handler(this, name, deployment, {
        ...large,
        rights: [
          storage.objects("index", RUNS, "read", "write"),
          storage.listing("index"),
          storage.versionFiles(),
          ...(READS_RECORDS.includes(name) ? [storage.versionTables("BatchGetItem")] : []),
        ],
        beside: name === "anchor" ? taggers() : undefined,
      });
      // The last stage's empty result replaces the state, so the outputs of all batches fit one payload.
      const resultPath = name === STAGE_NAMES.at(-1) ? undefined : JsonPath.DISCARD;
      const title = name[0].toUpperCase() + name.slice(1);
      return task(this, title, stage, RETRY, { resultPath }).addCatch(abandon, CAUGHT);
    });
    const batches = new MapState(this, "Each batch", {
      itemsPath: "$.batches",
      itemSelector: { "run.$": "$.run", "version.$": "$.version", "batch.$": "$$.Map.Item.Value" },
      maxConcurrencyPath: "$.width",
      resultPath: JsonPath.DISCARD,
    }).itemProcessor(rest.reduce((chain, stage) => chain.next(stage), Chain.start(first)));

    const failure = task(this, "Write error", finish, RETRY).next(new Fail(this, "Failed", { error: "RunFailed" }));
    return task(this, "Prepare", prepare, RETRY)
      .addCatch(failure, CAUGHT)
      .next(batches.addCatch(failure, CAUGHT))
      .next(task(this, "Finish", finish, RETRY).addCatch(failure, CAUGHT));
  }
}
