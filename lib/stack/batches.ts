import { Duration } from "aws-cdk-lib";
import type { Function as LambdaFunction } from "aws-cdk-lib/aws-lambda";
import {
  Chain,
  Choice,
  Condition,
  DistributedMap,
  type IChainable,
  JsonPath,
  Map as MapState,
  Succeed,
  Wait,
  WaitTime,
} from "aws-cdk-lib/aws-stepfunctions";
import type { Construct } from "constructs";
import { RUNS } from "../cloud/layout.ts";
import { STAGE_NAMES, type StageName } from "../link/result.ts";
import { type Deployment, type HandlerProps, handler, taggers } from "./handler.ts";
import { modelRights } from "./model.ts";
import { task } from "./states.ts";

/** About four minutes of waiting in all. More attempts would take `MAX_BATCHES` past the limit on history. */
export const RETRY = { maxAttempts: 8, interval: Duration.seconds(2) };
export const CAUGHT = { resultPath: "$.failure" };

/** Bedrock's quotas are mostly counted by the minute. A shorter wait could take a batch past the limit on history. */
const WAIT_FOR_MODEL = Duration.minutes(1);

const EACH_BATCH = {
  itemsPath: "$.batches",
  itemSelector: { "run.$": "$.run", "version.$": "$.version", "batch.$": "$$.Map.Item.Value" },
  maxConcurrencyPath: "$.width",
  resultPath: JsonPath.DISCARD,
};

/** The parts of the state machine around the batches. */
interface Surroundings {
  /** The function that gives a batch which keeps failing its errors. */
  finish: LambdaFunction;
  failure: IChainable;
  next: IChainable;
}

function stageFunction(
  scope: Construct,
  name: StageName | "second-reader",
  deployment: Deployment,
  { seconds = 300, rights = [] }: Partial<HandlerProps> = {},
): LambdaFunction {
  const { storage, settings } = deployment;
  return handler(scope, name, deployment, {
    seconds,
    megabytes: settings.memoryMegabytes,
    rights: [
      storage.objects("index", RUNS, "read", "write"),
      storage.listing("index"),
      storage.versionFiles(),
      // The last stage looks up the titles that lists, decisions and the model name.
      ...(name === "disambiguate" ? [] : [storage.versionTables("BatchGetItem")]),
      ...rights,
    ],
    beside: name === "anchor" ? taggers() : undefined,
  });
}

/** Takes each batch of a run through the stages. Where the run asks for the model, a second reader takes the place of `rank`. */
export function eachBatch(
  scope: Construct,
  deployment: Deployment,
  { finish, failure, next }: Surroundings,
): IChainable {
  const functions = STAGE_NAMES.map((name) => [name, stageFunction(scope, name, deployment)] as const);
  const [, rank] = functions[functions.length - 1];
  const firstStages = (suffix: string, abandon: IChainable): Chain => {
    const [first, ...rest] = functions.slice(0, -1).map(([name, stage]) => {
      const title = name[0].toUpperCase() + name.slice(1) + suffix;
      return task(scope, title, stage, RETRY, { resultPath: JsonPath.DISCARD }).addCatch(abandon, CAUGHT);
    });
    return rest.reduce((chain, stage) => chain.next(stage), Chain.start(first));
  };

  const abandon = task(scope, "Abandon batch", finish, RETRY);
  // The last stage's empty result replaces the state, so the outputs of all batches fit one payload.
  const plain = new MapState(scope, "Each batch", EACH_BATCH)
    .itemProcessor(firstStages("", abandon).next(task(scope, "Rank", rank, RETRY).addCatch(abandon, CAUGHT)))
    .addCatch(failure, CAUGHT)
    .next(next);
  if (!deployment.settings.model) return plain;

  const reader = stageFunction(scope, "second-reader", deployment, { seconds: 900, rights: modelRights(deployment) });
  const abandonReading = task(scope, "Abandon batch for the model", finish, RETRY);
  const read = task(scope, "Second reader", reader, RETRY, { resultPath: "$.reading" }).addCatch(
    abandonReading,
    CAUGHT,
  );
  const untilDone = new Choice(scope, "All read?")
    .when(Condition.booleanEquals("$.reading.isDone", true), new Succeed(scope, "Read", { outputPath: "$.reading" }))
    .otherwise(new Wait(scope, "Wait for the model", { time: WaitTime.duration(WAIT_FOR_MODEL) }).next(read));
  // In a Distributed Map each batch has a history of its own, with room for two thousand waits.
  const itemSelector = { ...EACH_BATCH.itemSelector, asksModel: true };
  const withModel = new DistributedMap(scope, "Each batch for the model", { ...EACH_BATCH, itemSelector })
    .itemProcessor(firstStages(" for the model", abandonReading).next(read).next(untilDone))
    .addCatch(failure, CAUGHT)
    .next(next);
  // While a deployment is under way, the earlier `prepare` may still answer, and say nothing of a model.
  const asksModel = Condition.and(Condition.isPresent("$.asksModel"), Condition.booleanEquals("$.asksModel", true));
  return new Choice(scope, "Asks for the model?").when(asksModel, withModel).otherwise(plain);
}
