import { Duration } from "aws-cdk-lib";
import type { Function as LambdaFunction } from "aws-cdk-lib/aws-lambda";
import {
  DefinitionBody,
  Errors,
  type IChainable,
  JitterType,
  LogLevel,
  type RetryProps,
  StateMachine,
  Timeout,
} from "aws-cdk-lib/aws-stepfunctions";
import { LambdaInvoke, type LambdaInvokeProps } from "aws-cdk-lib/aws-stepfunctions-tasks";
import type { Construct } from "constructs";
import { except } from "./exceptions.ts";
import { vendedLogGroup } from "./logs.ts";

/** The names of the errors that a retry cannot mend. */
const PERMANENT = ["UsageError", "InputError", "LimitError", "IndexError", "LockError", "GateError"];
/** Running out of time or memory is slow and will most likely happen again. */
const EXHAUSTED = ["Sandbox.Timedout", "Runtime.OutOfMemory", "Runtime.ExitError", "Lambda.Unknown", Errors.TIMEOUT];

/** A task outlasts its function, so that a retry never runs beside the attempt before it. */
const TIMEOUT_MARGIN = Duration.seconds(30);

/** A task that calls a function and retries what is transient, Lambda's own throttling included. */
export function task(
  scope: Construct,
  name: string,
  lambdaFunction: LambdaFunction,
  retry: Pick<RetryProps, "maxAttempts" | "interval">,
  props: Partial<LambdaInvokeProps> = {},
): LambdaInvoke {
  const backoff = { ...retry, backoffRate: 2, maxDelay: Duration.minutes(5), jitterStrategy: JitterType.FULL };
  return new LambdaInvoke(scope, name, {
    lambdaFunction,
    payloadResponseOnly: true,
    retryOnServiceExceptions: false,
    taskTimeout: Timeout.duration(TIMEOUT_MARGIN.plus(lambdaFunction.timeout as Duration)),
    ...props,
  })
    .addRetry({ errors: PERMANENT, maxAttempts: 0 })
    .addRetry({ ...backoff, errors: EXHAUSTED, maxAttempts: 1 })
    .addRetry({ ...backoff, errors: [Errors.ALL] }) as LambdaInvoke;
}

export function stateMachine(scope: Construct, definition: IChainable, timeout: Duration): StateMachine {
  const machine = new StateMachine(scope, "Machine", {
    definitionBody: DefinitionBody.fromChainable(definition),
    timeout,
    logs: { destination: vendedLogGroup(scope, "MachineLogs"), level: LogLevel.ERROR },
  });
  except(scope, {
    IAM5: "Log delivery takes no resource; the other wildcards are versions of one function, or one machine's executions.",
  });
  except(machine, {
    SF1: "Errors are logged. Every other event is in the execution's history, which is kept for 90 days.",
    SF2: "The history already times each task, and traces are billed.",
  });
  return machine;
}
