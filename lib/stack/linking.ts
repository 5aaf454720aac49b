import { Duration, Stack } from "aws-cdk-lib";
import { PolicyStatement } from "aws-cdk-lib/aws-iam";
import { RecursiveLoop } from "aws-cdk-lib/aws-lambda";
import { SqsEventSource } from "aws-cdk-lib/aws-lambda-event-sources";
import { EventType } from "aws-cdk-lib/aws-s3";
import { SqsDestination } from "aws-cdk-lib/aws-s3-notifications";
import { Queue, QueueEncryption } from "aws-cdk-lib/aws-sqs";
import { type Chain, Fail, type StateMachine } from "aws-cdk-lib/aws-stepfunctions";
import { Construct } from "constructs";
import { DISPATCHERS, RESULTS, RUNS, TOPICS } from "../cloud/layout.ts";
import { CAUGHT, eachBatch, RETRY } from "./batches.ts";
import { except } from "./exceptions.ts";
import { accountSettings, type Deployment, handler } from "./handler.ts";
import { stateMachine, task } from "./states.ts";
import type { Storage } from "./storage.ts";

/** A run with the model may have to wait out a quota that is counted by the day. Its files are kept for two. */
const MOST_HOURS = { plain: 6, withModel: 36 };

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

    this.machine = stateMachine(
      this,
      this.#definition(deployment),
      Duration.hours(settings.model ? MOST_HOURS.withModel : MOST_HOURS.plain),
    );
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

    const failure = task(this, "Write error", finish, RETRY).next(new Fail(this, "Failed", { error: "RunFailed" }));
    const next = task(this, "Finish", finish, RETRY).addCatch(failure, CAUGHT);
    const batches = eachBatch(this, deployment, { finish, failure, next });
    return task(this, "Prepare", prepare, RETRY).addCatch(failure, CAUGHT).next(batches);
  }
}
