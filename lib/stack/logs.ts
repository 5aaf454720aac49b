import { Aws, Fn, RemovalPolicy } from "aws-cdk-lib";
import { LogGroup, RetentionDays } from "aws-cdk-lib/aws-logs";
import type { Construct } from "constructs";

export function logGroup(scope: Construct, id: string, logGroupName?: string): LogGroup {
  const keeping = { retention: RetentionDays.ONE_MONTH, removalPolicy: RemovalPolicy.DESTROY };
  return new LogGroup(scope, id, { ...keeping, logGroupName });
}

/**
 * A group that Step Functions or API Gateway writes to. Under any other prefix it takes room in a policy of 5,120
 * characters that the whole account shares, and a deployment fails once that is full.
 */
export function vendedLogGroup(scope: Construct, id: string): LogGroup {
  const stackUuid = Fn.select(2, Fn.split("/", Aws.STACK_ID));
  return logGroup(scope, id, `/aws/vendedlogs/${Aws.STACK_NAME}/${id}-${scope.node.addr.slice(-8)}-${stackUuid}`);
}
