import { setTimeout as sleep } from "node:timers/promises";
import type { Lambdas } from "./lambdas.ts";
import { Lineages, MAX_LOOP_CALLS, traceOf } from "./loops.ts";
import { ACCOUNT, type Json, type Template } from "./template.ts";

const POLL_MILLISECONDS = 80;

/** The template's queues on fauxqs, and Lambda's pollers of the one that S3 writes to. */
export class UploadQueue {
  /** While true, events wait in the queue. */
  paused = false;
  /** Chooses messages that come again although they were handled, as SQS allows. */
  repeat?: () => boolean;
  readonly lineages = new Lineages();
  readonly #report: (violation: string) => void;
  readonly #url: string;
  readonly #template: Template;
  readonly #mapping: Json;
  #pollers: Promise<void>[] = [];
  #isStopped = false;

  constructor(url: string, template: Template, report: (violation: string) => void) {
    this.#report = report;
    this.#url = url;
    this.#template = template;
    this.#mapping = template.resources("AWS::Lambda::EventSourceMapping")[0].properties;
  }

  async create(): Promise<void> {
    const queues = this.#template.resources("AWS::SQS::Queue");
    const deadLettersFirst = queues.toSorted((a) => (a.properties.RedrivePolicy ? 1 : -1));
    for (const { name, properties } of deadLettersFirst) {
      const { RedrivePolicy, VisibilityTimeout = 30 } = properties;
      const Attributes = { VisibilityTimeout: String(VisibilityTimeout), RedrivePolicy: JSON.stringify(RedrivePolicy) };
      await this.#call("CreateQueue", { QueueName: name, Attributes });
    }
  }

  start(lambdas: Lambdas): void {
    const poll = async (): Promise<void> => {
      while (!this.#isStopped) {
        const messages = this.paused ? [] : await this.#receive();
        await (messages.length > 0 ? this.#deliver(lambdas, messages) : sleep(POLL_MILLISECONDS));
      }
    };
    this.#pollers = Array.from({ length: this.#mapping.ScalingConfig.MaximumConcurrency }, async (_, place) => {
      await sleep(place * (POLL_MILLISECONDS / 2));
      await poll();
    });
  }

  /** Takes the waiting events out of the queue, for a test to deliver as it likes. */
  async drain(): Promise<Json[]> {
    const messages = await this.#receive();
    for (const { ReceiptHandle } of messages) await this.#call("DeleteMessage", { ReceiptHandle });
    return messages.length === 0 ? [] : [...messages.map(({ Body }) => JSON.parse(Body)), ...(await this.drain())];
  }

  async send(event: Json): Promise<void> {
    await this.#call("SendMessage", { MessageBody: JSON.stringify(event) });
  }

  async length(arn: string = this.#mapping.EventSourceArn): Promise<number> {
    const { Attributes } = await this.#call("GetQueueAttributes", { AttributeNames: ["All"] }, arn);
    return Number(Attributes.ApproximateNumberOfMessages) + Number(Attributes.ApproximateNumberOfMessagesNotVisible);
  }

  deadLetters(): Promise<number> {
    const source = this.#template.resources("AWS::SQS::Queue").find(({ arn }) => arn === this.#mapping.EventSourceArn);
    return this.length(source?.properties.RedrivePolicy.deadLetterTargetArn);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all(this.#pollers);
  }

  async #receive(): Promise<Json[]> {
    const wanted = { MaxNumberOfMessages: this.#mapping.BatchSize ?? 10, MessageSystemAttributeNames: ["All"] };
    return (await this.#call("ReceiveMessage", wanted)).Messages ?? [];
  }

  async #invoke(lambdas: Lambdas, messages: Json[]): Promise<Json> {
    const name = lambdas.nameOf(this.#mapping.FunctionName);
    const calls = 1 + Math.max(...messages.map(({ Body }) => this.lineages.callsBehind(Body)));
    if (calls > MAX_LOOP_CALLS && lambdas.functions.get(name)?.properties.RecursiveLoop !== "Allow") {
      this.#report(`${name} was stopped as a recursive loop`);
      throw new Error("RecursiveInvocationException");
    }
    const Records = messages.map(({ MessageId, Body, Attributes }) => ({
      messageId: MessageId,
      body: Body,
      attributes: { SentTimestamp: String(Number(Attributes.SentTimestamp) + lambdas.clock[0]) },
    }));
    return lambdas.invoke(name, { Records }, traceOf(calls));
  }

  async #deliver(lambdas: Lambdas, messages: Json[]): Promise<void> {
    const { FunctionResponseTypes = [] } = this.#mapping;
    const failed: string[] = await this.#invoke(lambdas, messages).then(
      ({ batchItemFailures }) =>
        FunctionResponseTypes.includes("ReportBatchItemFailures")
          ? batchItemFailures.map(({ itemIdentifier }: Json) => itemIdentifier)
          : [],
      () => messages.map(({ MessageId }) => MessageId),
    );
    const settle = ({ MessageId, ReceiptHandle }: Json): Promise<Json> =>
      failed.includes(MessageId) || this.repeat?.()
        ? // It comes back at once, not after minutes.
          this.#call("ChangeMessageVisibility", { ReceiptHandle, VisibilityTimeout: 0 })
        : this.#call("DeleteMessage", { ReceiptHandle });
    await Promise.all(messages.map(settle));
  }

  async #call(operation: string, input: object, arn: string = this.#mapping.EventSourceArn): Promise<Json> {
    const response = await fetch(this.#url, {
      method: "POST",
      headers: { "content-type": "application/x-amz-json-1.0", "x-amz-target": `AmazonSQS.${operation}` },
      body: JSON.stringify({ QueueUrl: `${this.#url}/${ACCOUNT}/${arn.split(":").at(-1)}`, ...input }),
    });
    if (!response.ok) throw new Error(`${operation} failed: ${await response.text()}`);
    return response.json();
  }
}
