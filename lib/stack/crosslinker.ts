import type { HttpApi } from "aws-cdk-lib/aws-apigatewayv2";
import { MathExpression, Metric, type MetricOptions } from "aws-cdk-lib/aws-cloudwatch";
import type { ITable } from "aws-cdk-lib/aws-dynamodb";
import type { IGrantable } from "aws-cdk-lib/aws-iam";
import type { ILogGroup } from "aws-cdk-lib/aws-logs";
import type { IBucket } from "aws-cdk-lib/aws-s3";
import type { ITopic } from "aws-cdk-lib/aws-sns";
import type { Queue } from "aws-cdk-lib/aws-sqs";
import type { StateMachine } from "aws-cdk-lib/aws-stepfunctions";
import { Construct } from "constructs";
import { METRICS_NAMESPACE, type MetricName } from "../cloud/layout.ts";
import { Api } from "./api.ts";
import { deadLetterQueue, Linking } from "./linking.ts";
import { keepCdkLogsInStack, logGroup } from "./logs.ts";
import { Monitoring, type MonitoringProps, unsuccessful } from "./monitoring.ts";
import { type CrosslinkerProps, settingsOf } from "./props.ts";
import { Rebuild } from "./rebuild.ts";
import { Storage } from "./storage.ts";
import { Upkeep } from "./upkeep.ts";

const LONGEST_WAIT_SECONDS = 30 * 60;

/** Links the documents that are uploaded to a bucket or sent to an API, on an index that keeps itself fresh. */
export class Crosslinker extends Construct {
  /** Holds `topics/` and `results/`. It outlives the stack. */
  readonly documentsBucket: IBucket;
  /** Its name is the `--table` of `crosslinker index publish` and `rollback`. */
  readonly controlTable: ITable;
  readonly httpApi: HttpApi;
  readonly linkingMachine: StateMachine;
  /** Present when `rebuild` is configured. */
  readonly rebuildMachine?: StateMachine;
  /** Every alarm publishes here. */
  readonly alarmTopic: ITopic;
  /** Every function logs here. */
  readonly logGroup: ILogGroup;
  readonly #storage: Storage;
  readonly #api: Api;

  constructor(scope: Construct, id: string, props: CrosslinkerProps = {}) {
    super(scope, id);
    const settings = settingsOf(props);
    const storage = new Storage(this, "Storage");
    const deployment = { storage, settings, logs: logGroup(this, "Logs") };
    const lostEvents = deadLetterQueue(this, "LostEvents");
    const linking = new Linking(this, "Linking", deployment);
    const rebuild = settings.rebuild && new Rebuild(this, "Rebuild", deployment, settings.rebuild, lostEvents).machine;
    const upkeep = new Upkeep(this, "Upkeep", deployment, { linking: linking.machine, rebuild }, lostEvents);
    this.#api = new Api(this, "Api", deployment);
    this.#storage = storage;
    keepCdkLogsInStack(this);

    this.documentsBucket = storage.documents;
    this.controlTable = storage.control;
    this.httpApi = this.#api.httpApi;
    this.linkingMachine = linking.machine;
    this.rebuildMachine = rebuild;
    this.logGroup = deployment.logs;
    this.alarmTopic = new Monitoring(this, "Monitoring", {
      alarms: this.#alarms(linking, upkeep, lostEvents),
      graphs: { ...this.#graphs(linking), ...(settings.model && { "Model requests": [this.metric("ModelRequests")] }) },
      email: settings.alarmEmail,
    }).topic;
  }

  /** Allows every route of the API. It needs the default, IAM authorization. */
  grantInvoke(grantee: IGrantable): void {
    for (const route of this.#api.routes) route.grantInvoke(grantee);
  }

  /** Allows `crosslinker index publish` and `crosslinker index rollback`. */
  grantPublish({ grantPrincipal }: IGrantable): void {
    const rights = [...this.#storage.publishing(), ...this.#storage.importing()];
    for (const statement of rights) grantPrincipal.addToPrincipalPolicy(statement);
  }

  /** One of this deployment's own metrics. @default the sum over 5 minutes */
  metric(metricName: MetricName, options?: MetricOptions): Metric {
    const dimensionsMap = { service: this.controlTable.tableName };
    return new Metric({ namespace: METRICS_NAMESPACE, metricName, dimensionsMap, statistic: "Sum", ...options });
  }

  #alarms(linking: Linking, upkeep: Upkeep, lostEvents: Queue): MonitoringProps["alarms"] {
    return {
      RunsFailed: {
        metric: unsuccessful(linking.machine),
        meaning: "A run failed, timed out or was aborted. Its error file names the cause.",
      },
      DocumentsAbandoned: {
        metric: this.metric("DocumentsAbandoned"),
        meaning:
          "A stage kept failing, or the model could not be asked, so documents got an error through no fault of theirs.",
      },
      UploadsWaiting: {
        metric: new MathExpression({
          expression: "MAX([FILL(queued, 0), FILL(sentBack, 0)])",
          usingMetrics: {
            queued: linking.queue.metricApproximateAgeOfOldestMessage(),
            sentBack: this.metric("SecondsWaited", { statistic: "Maximum" }),
          },
          label: "Longest wait",
        }),
        threshold: LONGEST_WAIT_SECONDS,
        meaning:
          "An upload has waited half an hour: there are many for the account's concurrency, or runs cannot start.",
      },
      UploadsLost: {
        metric: linking.deadLetters.metricApproximateNumberOfMessagesVisible(),
        meaning: "An upload's run could not be started. Fix the cause, then redrive the dead-letter queue.",
      },
      EventsLost: {
        metric: lostEvents.metricApproximateNumberOfMessagesVisible(),
        meaning: "A schedule or rule could not reach its target.",
      },
      SweepFailed: {
        metric: upkeep.sweep.metricErrors(),
        threshold: 2,
        meaning: "Runs that were cut short may lack their error files, and old versions are not being deleted.",
      },
      ApiFailed: { metric: this.httpApi.metricServerError(), threshold: 5, meaning: "The API answers with 5xx." },
      ...(this.rebuildMachine && {
        RebuildFailed: {
          metric: unsuccessful(this.rebuildMachine),
          meaning: "A rebuild did not go live. GET /index gives the cause as lastRebuild.",
        },
      }),
    };
  }

  #graphs({ machine, queue }: Linking): MonitoringProps["graphs"] {
    const api = this.httpApi;
    const rebuild = this.rebuildMachine;
    return {
      Documents: (["DocumentsLinked", "DocumentsFailed", "UploadsFailed"] as const).map((name) => this.metric(name)),
      "DynamoDB read units": [this.metric("ReadUnits")],
      Runs: [machine.metricSucceeded(), unsuccessful(machine), queue.metricApproximateNumberOfMessagesVisible()],
      "Run time": [machine.metricTime({ statistic: "p95" })],
      "API requests": [api.metricCount({ statistic: "Sum" }), api.metricClientError(), api.metricServerError()],
      "API latency": [api.metricLatency({ statistic: "p50" }), api.metricLatency({ statistic: "p95" })],
      ...(rebuild && { Rebuilds: [rebuild.metricSucceeded(), unsuccessful(rebuild)] }),
    };
  }
}
