import type { IncomingMessage } from "node:http";
import type { Need } from "./roles.ts";
import { ACCOUNT, type Json, queueArn, REGION, tableArn } from "./template.ts";

/** A request to AWS, as IAM and the bill see it. */
export interface Call {
  /** The access key. */
  caller: string;
  service: "s3" | "dynamodb" | "states" | "sqs" | "lambda" | "bedrock";
  operation: string;
  needs: Need[];
  /** The JSON body, for every service but S3 and Lambda. */
  input?: Json;
  /** The `X-Amzn-Trace-Id` header, for SQS. */
  trace?: string;
  bucket?: string;
  key?: string;
  /** A limit of the service that the request breaks. */
  breach?: string;
}

const MAX_S3_KEY_BYTES = 1024;
const MAX_ITEM_BYTES = 400 * 1024;
const MAX_KEY_ATTRIBUTE_BYTES: Json = { kind: 2048, id: 1024 };

export function describeCall({ method = "", url = "", headers }: IncomingMessage, body: Buffer): Call {
  const [path, search] = url.split("?");
  const query = new URLSearchParams(search);
  const credential = query.get("X-Amz-Credential") ?? /Credential=(\S+)/.exec(headers.authorization ?? "")?.[1] ?? "";
  const caller = credential.split("/")[0];
  const [api, operation] = String(headers["x-amz-target"] ?? "").split(".");
  if (credential.includes("/lambda/") && path.includes("/account-settings")) {
    const needs = [{ action: "lambda:GetAccountSettings", resource: "*" }];
    return { caller, service: "lambda", operation: "GetAccountSettings", needs };
  }
  const [, modelId] = /^\/model\/([^/]+)\/converse$/.exec(path) ?? [];
  if (credential.includes("/bedrock/") && modelId) {
    const needs = converseNeeds(decodeURIComponent(modelId));
    return { caller, service: "bedrock", operation: "Converse", input: JSON.parse(body.toString()), needs };
  }
  if (!operation) return { caller, service: "s3", ...s3Call(method, path, query, headers["x-amz-copy-source"], body) };
  const input = JSON.parse(body.toString());
  if (api.startsWith("DynamoDB"))
    return { caller, service: "dynamodb", operation, input, ...tableCall(operation, input) };
  if (api === "AmazonSQS") {
    const needs = [{ action: `sqs:${operation}`, resource: queueArn(input.QueueUrl?.split("/").at(-1)) }];
    return { caller, service: "sqs", operation, input, needs, trace: headers["x-amzn-trace-id"]?.toString() };
  }
  const needs = [{ action: `states:${operation}`, resource: input.stateMachineArn ?? input.executionArn }];
  return { caller, service: "states", operation, input, needs };
}

/** What IAM must allow for Converse. A profile is taken to pass every request to another region. */
function converseNeeds(modelId: string): Need[] {
  const action = "bedrock:InvokeModel";
  const [, model] = /^(?:us|eu|apac|global)\.(.*)/.exec(modelId) ?? [];
  if (!model) return [{ action, resource: `arn:aws:bedrock:${REGION}::foundation-model/${modelId}` }];
  const profile = `arn:aws:bedrock:${REGION}:${ACCOUNT}:inference-profile/${modelId}`;
  return [
    { action, resource: profile },
    { action, resource: `arn:aws:bedrock:us-west-2::foundation-model/${model}`, profile },
  ];
}

function s3Call(method: string, path: string, query: URLSearchParams, copySource: unknown, body: Buffer) {
  const [, bucket, ...rest] = path.split("/");
  const key = decodeURIComponent(rest.join("/"));
  const need = (action: string, object: string): Need => ({
    action: `s3:${action}`,
    resource: `arn:aws:s3:::${object}`,
  });
  const call = (operation: string, ...needs: Need[]) => {
    const breach = Buffer.byteLength(key) > MAX_S3_KEY_BYTES ? "KeyTooLongError" : undefined;
    return { operation, needs, bucket, key, breach };
  };
  const on = (action: string): Need => need(action, `${bucket}/${key}`);
  if (query.has("delete")) {
    const keys = [...body.toString().matchAll(/<Key>(.*?)<\/Key>/g)];
    return call("DeleteObjects", ...keys.map(([, each]) => need("DeleteObject", `${bucket}/${each}`)));
  }
  if (!key)
    return query.has("list-type") ? call("ListObjects", need("ListBucket", bucket)) : call("Bucket", need("*", bucket));
  if (method === "GET" || method === "HEAD")
    return call(method === "GET" ? "GetObject" : "HeadObject", on("GetObject"));
  if (method === "DELETE")
    return call("DeleteObject", on(query.has("uploadId") ? "AbortMultipartUpload" : "DeleteObject"));
  if (copySource) return call("CopyObject", on("PutObject"), need("GetObject", decodeURIComponent(String(copySource))));
  return call("PutObject", on("PutObject"));
}

/** As DynamoDB counts it: names, UTF-8 strings, raw bytes, and about a byte for two digits. */
export function itemBytes(item: Json): number {
  const sizes = Object.entries<Json>(item).map(([name, { S, B, N }]) => {
    const value = N ? Math.ceil(N.length / 2) + 1 : Buffer.byteLength(S ?? B, S === undefined ? "base64" : "utf8");
    return name.length + value;
  });
  return sizes.reduce((sum, size) => sum + size, 0);
}

export function itemsWritten({ Item, RequestItems = {} }: Json): Json[] {
  const puts = Object.values<Json>(RequestItems).flat();
  return [Item, ...puts.map((request) => request.PutRequest?.Item)].filter(Boolean);
}

function tableCall(operation: string, input: Json) {
  const leadingKey = ((input.Key ?? input.Item)?.kind ?? input.ExpressionAttributeValues?.[":kind"])?.S;
  const actions = operation === "CreateTable" && input.Tags ? [operation, "TagResource"] : [operation];
  const tables = input.RequestItems
    ? Object.keys(input.RequestItems)
    : [(input.TableCreationParameters ?? input).TableName];
  const needs: Need[] = tables.flatMap((table) => {
    const resource = input.ResourceArn ?? input.ImportArn ?? tableArn(table);
    return actions.map((action) => ({ action: `dynamodb:${action}`, resource, leadingKey }));
  });
  if (operation === "ImportTable") {
    const { S3Bucket, S3KeyPrefix } = input.S3BucketSource;
    needs.push(
      { action: "s3:ListBucket", resource: `arn:aws:s3:::${S3Bucket}` },
      { action: "s3:GetObject", resource: `arn:aws:s3:::${S3Bucket}/${S3KeyPrefix}` },
    );
  }
  const isOversized = (item: Json): boolean =>
    itemBytes(item) > MAX_ITEM_BYTES ||
    Object.keys(item).some((name) => Buffer.byteLength(item[name].S ?? "") > MAX_KEY_ATTRIBUTE_BYTES[name]);
  return {
    needs,
    breach: [...itemsWritten(input), input.Key ?? {}].some(isOversized) ? "ValidationException" : undefined,
  };
}
