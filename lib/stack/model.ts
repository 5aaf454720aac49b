import { Aws } from "aws-cdk-lib";
import { PolicyStatement } from "aws-cdk-lib/aws-iam";
import { BEDROCK_PREFIX } from "../second-reader/options.ts";
import type { Deployment } from "./handler.ts";

/** The id of a cross-region inference profile is a model's id after that of a part of the world. */
const GEOGRAPHY = /^(?:[a-z]{2}|apac|global|us-gov)\./;

/** What it takes to ask the stack's model, and no other, within the daily limit. Nothing where it has none. */
export function modelRights({ storage, settings }: Deployment): PolicyStatement[] {
  if (!settings.model) return [];
  const id = settings.model.slice(BEDROCK_PREFIX.length);
  const arnOf = (region: string, rest: string): string => `arn:${Aws.PARTITION}:bedrock:${region}:${rest}`;
  const invoking = (resource: string, conditions?: Record<string, unknown>): PolicyStatement =>
    new PolicyStatement({ actions: ["bedrock:InvokeModel"], resources: [resource], conditions });
  const counting = storage.items("model", "count");
  if (!GEOGRAPHY.test(id)) return [counting, invoking(arnOf(Aws.REGION, `:foundation-model/${id}`))];
  // A profile passes a request to the model in any of its regions, which AWS adds to over time.
  const profile = arnOf(Aws.REGION, `${Aws.ACCOUNT_ID}:inference-profile/${id}`);
  const throughProfile = { StringEquals: { "bedrock:InferenceProfileArn": profile } };
  return [
    counting,
    invoking(profile),
    invoking(arnOf("*", `:foundation-model/${id.replace(GEOGRAPHY, "")}`), throughProfile),
  ];
}
