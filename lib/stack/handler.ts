import { cpSync, existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { AssetHashType, DockerImage, Duration } from "aws-cdk-lib";
import { PolicyDocument, PolicyStatement, Role, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import {
  Architecture,
  Code,
  Function as LambdaFunction,
  LoggingFormat,
  type RecursiveLoop,
  Runtime,
} from "aws-cdk-lib/aws-lambda";
import type { LogGroup } from "aws-cdk-lib/aws-logs";
import { Construct } from "constructs";
import { type ModelSetting, SAMPLE_FOLDER, type SettingName } from "../cloud/layout.ts";
import { UsageError } from "../errors.ts";
import { POINTER_FILE } from "../index/local.ts";
import { packagePath, SAMPLE_INDEX } from "../package.ts";
import { BUNDLES, TAGGER_PACKAGES } from "./bundles.ts";
import { except } from "./exceptions.ts";
import type { Settings } from "./props.ts";
import type { Storage } from "./storage.ts";

/** What every part of the construct is given. */
export interface Deployment {
  storage: Storage;
  settings: Settings;
  /** One group for all functions, so that one query follows a run through them. */
  logs: LogGroup;
}

export interface HandlerProps {
  seconds: number;
  /** @default 512 */
  megabytes?: number;
  rights: PolicyStatement[];
  environment?: Partial<Record<SettingName, string>>;
  /** @default Lambda stops a chain of invocations that comes back to the function 16 times */
  recursiveLoop?: RecursiveLoop;
  /** Folders to deploy with the code, by their paths beside it. */
  beside?: Record<string, string>;
}

/** Lets a function learn the account's concurrency. Lambda takes no resource for this action. */
export function accountSettings(): PolicyStatement {
  return new PolicyStatement({ actions: ["lambda:GetAccountSettings"], resources: ["*"] });
}

/** The taggers are WebAssembly, so the installed copies run on any platform. They are too large to ship thrice. */
export function taggers(): Record<string, string> {
  const { resolve } = createRequire(packagePath("package.json"));
  const entries = TAGGER_PACKAGES.map((name) => {
    const folder = (resolve.paths(name) ?? []).map((modules) => join(modules, name)).find(existsSync);
    if (!folder) throw new UsageError(`The package ${name} is not installed. Run npm install.`);
    return [`node_modules/${name}`, folder];
  });
  return Object.fromEntries(entries);
}

export function sampleVersion(): { version: string; beside: Record<string, string> } {
  const version = readFileSync(join(built(SAMPLE_INDEX), POINTER_FILE), "utf8").trim();
  return { version, beside: { [SAMPLE_FOLDER]: join(SAMPLE_INDEX, version) } };
}

function built(path: string): string {
  if (!existsSync(path)) throw new UsageError(`${path} is missing. Run npm run build.`);
  return path;
}

function codeOf(name: string, beside: HandlerProps["beside"]): Code {
  const bundle = built(join(BUNDLES, name));
  if (!beside) return Code.fromAsset(bundle);
  const tryBundle = (target: string): boolean => {
    for (const [path, folder] of Object.entries({ ".": bundle, ...beside })) {
      cpSync(folder, join(target, path), { recursive: true, dereference: true });
    }
    return true;
  };
  // CDK asks for an image, and never uses it once the local step has succeeded.
  const bundling = { image: DockerImage.fromRegistry("scratch"), local: { tryBundle } };
  return Code.fromAsset(bundle, { bundling, assetHashType: AssetHashType.OUTPUT });
}

/** The function of functions/<name>.ts, with a role of its own that holds only `rights`. */
export function handler(parent: Construct, name: string, deployment: Deployment, props: HandlerProps): LambdaFunction {
  const { storage, logs, settings } = deployment;
  const model =
    settings.model && ({ name: settings.model, requestsPerDay: settings.modelRequestsPerDay } satisfies ModelSetting);
  const scope = new Construct(parent, name);
  const logging = new PolicyStatement({
    actions: ["logs:CreateLogStream", "logs:PutLogEvents"],
    resources: [logs.logGroupArn],
  });
  const role = new Role(scope, "Role", {
    assumedBy: new ServicePrincipal("lambda.amazonaws.com"),
    inlinePolicies: { rights: new PolicyDocument({ statements: [logging, ...props.rights] }) },
  });
  except(role, {
    IAM5: "Each wildcard is a key prefix of one bucket, the stack's own version tables, the logs of DynamoDB's imports, the regions of one model's inference profile, or an action that takes no resource.",
  });
  const lambda = new LambdaFunction(scope, "Function", {
    description: `crosslinker ${name}`,
    code: codeOf(name, props.beside),
    handler: "index.handler",
    runtime: Runtime.NODEJS_24_X,
    architecture: Architecture.ARM_64,
    memorySize: props.megabytes ?? 512,
    timeout: Duration.seconds(props.seconds),
    role,
    recursiveLoop: props.recursiveLoop,
    logGroup: logs,
    loggingFormat: LoggingFormat.JSON,
    environment: {
      CONTROL_TABLE: storage.control.tableName,
      DOCUMENTS_BUCKET: storage.documents.bucketName,
      INDEX_BUCKET: storage.index.bucketName,
      ...(model && { MODEL: JSON.stringify(model) }),
      ...props.environment,
    },
  });
  except(lambda, { L1: "Node 24 is the release that the bundles are built for and tested on." });
  return lambda;
}
