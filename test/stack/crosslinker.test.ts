import { existsSync, globSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App, Stack, Validations } from "aws-cdk-lib";
import { Match, Template } from "aws-cdk-lib/assertions";
import { UserPool } from "aws-cdk-lib/aws-cognito";
import { AccountRootPrincipal, Role } from "aws-cdk-lib/aws-iam";
import { Bucket } from "aws-cdk-lib/aws-s3";
import { AwsSolutionsChecks } from "cdk-nag";
import { afterAll, describe, expect, it, vi } from "vitest";
import { MAX_BATCHES } from "../../lib/cloud/layout.ts";
import { packagePath } from "../../lib/package.ts";
import { Crosslinker, CrosslinkerStack } from "../../lib/stack/index.ts";
import { statesOf } from "../../local-cloud/definition.ts";
import { HISTORY_EVENTS, MAX_HISTORY_EVENTS } from "../../local-cloud/machines.ts";
import { synthesize } from "../../local-cloud/template.ts";
import { lastingPartsOf } from "./lasting.ts";

const folder = mkdtempSync(join(tmpdir(), "crosslinker-"));
afterAll(() => rmSync(folder, { recursive: true }));

const props = {
  rebuild: { wikis: ["simple"], to: ["ja"], contact: "ops@example.org" },
  alarmEmail: "ops@example.org",
  model: "bedrock:us.amazon.nova-pro-v1:0",
};
const nag = (stack) => Validations.of(stack.node.root).addPlugins(new AwsSolutionsChecks(stack.node.root));
// Synthesis throws if cdk-nag, or CDK's check of the template, finds anything.
const deployed = synthesize(join(folder, "full"), props, nag);
vi.stubEnv("CDK_VALIDATION", "false");
const template = Template.fromString(readFileSync(join(folder, "full", "Local.template.json"), "utf8"));
const propertiesOf = (type) => deployed.resources(type).map(({ properties }) => properties);
const lambdas = deployed
  .resources("AWS::Lambda::Function")
  .filter(({ properties }) => properties.Description?.startsWith("crosslinker "));
const nameOf = ({ properties }) => properties.Description.split(" ")[1];
const [linking, rebuild] = propertiesOf("AWS::StepFunctions::StateMachine").map((machine) =>
  JSON.parse(machine.DefinitionString),
);

/** Synthesizes without copying the functions' code. */
function quickStack() {
  const context = { "aws:cdk:bundling-stacks": [], "aws:cdk:disable-asset-staging": true };
  return new Stack(new App({ outdir: mkdtempSync(join(folder, "quick")), context }), "Mine");
}

it("is checked by a cdk-nag that does find faults", () => {
  const stack = quickStack();
  new Bucket(stack, "Open");
  nag(stack);
  expect(() => stack.node.root.synth()).toThrow(/AwsSolutions-S10|[Vv]alidation/);
});

describe("storage", () => {
  it("is private, encrypted and TLS-only", () => {
    const buckets = propertiesOf("AWS::S3::Bucket");
    expect(buckets).toHaveLength(2);
    for (const { PublicAccessBlockConfiguration, BucketEncryption } of buckets) {
      expect(Object.values(PublicAccessBlockConfiguration)).toEqual([true, true, true, true]);
      expect(BucketEncryption.ServerSideEncryptionConfiguration).toHaveLength(1);
    }
    const denial = Match.objectLike({ Effect: "Deny", Condition: { Bool: { "aws:SecureTransport": "false" } } });
    const policy = { PolicyDocument: { Statement: Match.arrayWith([denial]) } };
    template.resourcePropertiesCountIs("AWS::S3::BucketPolicy", policy, 2);
  });

  it("keeps the documents, and nothing else, when the stack is destroyed", () => {
    const kept = Object.entries(template.toJSON().Resources).filter(([, each]) => /Retain/.test(each.DeletionPolicy));
    expect(kept.map(([id]) => id.slice(0, -8))).toEqual(["LinksStorageDocuments", "LinksStorageDocumentsPolicy"]);
  });

  it("lets temporary files expire, but only after the state machine that needs them has timed out", () => {
    const rules = propertiesOf("AWS::S3::Bucket").flatMap((bucket) => bucket.LifecycleConfiguration.Rules);
    const seconds = Object.fromEntries(
      rules.filter((rule) => rule.ExpirationInDays).map((rule) => [rule.Prefix, rule.ExpirationInDays * 86_400]),
    );
    expect(Object.keys(seconds)).toEqual(["runs/", "work/", "dumps/"]);
    expect(seconds["runs/"]).toBeGreaterThan(linking.TimeoutSeconds);
    expect(Math.min(seconds["work/"], seconds["dumps/"])).toBeGreaterThan(rebuild.TimeoutSeconds);
  });
});

it("replaces and removes nothing that a stack of the released version holds", () => {
  const released = JSON.parse(readFileSync(new URL("released.json", import.meta.url), "utf8"));
  const current = lastingPartsOf(template.toJSON());
  expect(Object.fromEntries(Object.keys(released).map((id) => [id, current[id]]))).toEqual(released);
});

it("gives every function, CDK's own too, a log group that goes with the stack", () => {
  const groups = deployed.resources("AWS::Logs::LogGroup").map(({ name }) => name);
  const functions = propertiesOf("AWS::Lambda::Function");
  expect(functions).toHaveLength(lambdas.length + 2);
  for (const { LoggingConfig } of functions) expect(groups).toContain(LoggingConfig.LogGroup);
});

describe("functions", () => {
  it("are one for each handler, each with a role of its own and no wildcard action or resource", () => {
    const files = globSync("*.ts", { cwd: packagePath("functions") });
    expect(lambdas.map((lambda) => `${nameOf(lambda)}.ts`).sort()).toEqual(files.sort());
    const roles = new Set(lambdas.map(({ properties }) => properties.Role));
    expect(roles.size).toBe(lambdas.length);
    for (const { properties } of deployed.resources("AWS::IAM::Role").filter(({ name }) => roles.has(name))) {
      expect(properties.ManagedPolicyArns).toBeUndefined();
      for (const { Action, Resource } of properties.Policies[0].PolicyDocument.Statement) {
        expect(String(Action)).not.toContain("*");
        // Lambda takes no resource for this one action.
        expect(Resource === "*").toBe(Action === "lambda:GetAccountSettings");
      }
    }
  });

  it("hold taggers only where they tag, and fit Lambda's 250 MB", () => {
    const tagging = lambdas.filter((lambda) => existsSync(join(deployed.codeOf(lambda), "node_modules")));
    expect(tagging.map(nameOf).sort()).toEqual(["anchor", "api-link", "rebuild-build"]);
    for (const lambda of lambdas) {
      const bytes = globSync(join(deployed.codeOf(lambda), "**")).reduce((sum, file) => sum + statSync(file).size, 0);
      expect(bytes / 1e6, nameOf(lambda)).toBeLessThan(tagging.includes(lambda) ? 250 : 10);
    }
  });
});

describe("the model", () => {
  /** By function, its rights on Bedrock. */
  const rightsOf = (made) => {
    const rights = made.resources("AWS::IAM::Role").map(({ id, properties }) => {
      const statements = properties.Policies?.[0].PolicyDocument.Statement ?? [];
      return [id.slice(0, -12), statements.filter(({ Action }) => String(Action).includes("bedrock:"))];
    });
    return Object.fromEntries(rights.filter(([, statements]) => statements.length > 0));
  };
  const invoking = (Resource, more) => ({ Effect: "Allow", Action: "bedrock:InvokeModel", Resource, ...more });

  it("may be asked by two functions, and in other regions only through its profile", () => {
    const profile = "arn:aws:bedrock:us-east-1:000000000000:inference-profile/us.amazon.nova-pro-v1:0";
    const Condition = { StringEquals: { "bedrock:InferenceProfileArn": profile } };
    const rights = [
      invoking(profile),
      invoking("arn:aws:bedrock:*::foundation-model/amazon.nova-pro-v1:0", { Condition }),
    ];
    expect(rightsOf(deployed)).toEqual({ LinksApiapilink: rights, LinksLinkingsecondreader: rights });
  });

  it("stays in the stack's region where it is no profile", () => {
    const stack = quickStack();
    new Crosslinker(stack, "Links", { model: "amazon.nova-pro-v1:0" });
    const text = JSON.stringify(Template.fromStack(stack).toJSON());
    expect(text).toContain('":bedrock:",{"Ref":"AWS::Region"},"::foundation-model/amazon.nova-pro-v1:0"');
    expect(text).not.toMatch(/inference-profile|bedrock:\*/);
  });
});

describe("state machines", () => {
  const costOf = ({ state }) =>
    (HISTORY_EVENTS[state.Type] ?? HISTORY_EVENTS.other) +
    (state.Retry ?? []).reduce((sum, { MaxAttempts }) => sum + MaxAttempts * HISTORY_EVENTS.retry, 0);

  it("let a batch wait for the model as long as its run lasts, within the history limit", () => {
    const { States } = linking.States["Each batch for the model"].ItemProcessor;
    const waits = linking.TimeoutSeconds / States["Wait for the model"].Seconds;
    const once = Object.values(States).reduce((sum, state) => sum + costOf({ state }), 0);
    expect(once + waits * (HISTORY_EVENTS.Task + 2 * HISTORY_EVENTS.other)).toBeLessThan(MAX_HISTORY_EVENTS);
  });

  it("keep the largest upload within the history limit even if every retry is used", () => {
    const states = [...statesOf(linking).values()].filter(({ within }) => within !== "DISTRIBUTED");
    const events = states.reduce((sum, placed) => sum + costOf(placed) * (placed.within ? MAX_BATCHES : 1), 0);
    expect(events + MAX_BATCHES * HISTORY_EVENTS.iteration).toBeLessThan(MAX_HISTORY_EVENTS);
  });

  it("run a rebuild's shards in Distributed Maps of bounded width", () => {
    const maps = Object.values(rebuild.States).filter(({ Type }) => Type === "Map");
    expect(maps.map((map) => [map.ItemProcessor.ProcessorConfig.Mode, map.MaxConcurrencyPath])).toEqual(
      Array(3).fill(["DISTRIBUTED", "$.width"]),
    );
  });

  it("would be refused by the local cloud if they used a field that it ignores", () => {
    const changed = structuredClone(linking);
    changed.States["Each batch"].ItemReader = {};
    expect(() => statesOf(changed)).toThrow("does not support ItemReader in Each batch");
  });
});

it("names the log groups that AWS's services write to so that they need no room in the account's logs policy", () => {
  const names = propertiesOf("AWS::Logs::LogGroup").flatMap(({ LogGroupName }) => LogGroupName ?? []);
  expect(names).toEqual(Array(3).fill(expect.stringMatching(/^\/aws\/vendedlogs\/[\w/-]+$/)));
  expect(new Set(names).size).toBe(3);
});

it("rebuilds monthly, and raises an alarm when a rebuild does not succeed", () => {
  const [{ ScheduleExpression, Target }] = propertiesOf("AWS::Scheduler::Schedule");
  expect(ScheduleExpression).toBe("cron(0 3 10 * ? *)");
  const alarms = propertiesOf("AWS::CloudWatch::Alarm");
  const watched = alarms.flatMap(({ Metrics = [] }) => Metrics.flatMap(({ MetricStat }) => MetricStat?.Metric ?? []));
  const ofRebuilds = watched.filter(({ Dimensions }) => Dimensions[0].Value === Target.Arn);
  expect(ofRebuilds.map(({ MetricName }) => MetricName).sort()).toEqual([
    "ExecutionsAborted",
    "ExecutionsFailed",
    "ExecutionsTimedOut",
  ]);
  const [{ TopicArn }] = propertiesOf("AWS::SNS::Subscription");
  expect(new Set(alarms.flatMap(({ AlarmActions }) => AlarmActions))).toEqual(new Set([TopicArn]));
});

describe("the API", () => {
  it("has the routes of the OpenAPI document, each authorized and throttled", () => {
    const { paths } = JSON.parse(readFileSync(packagePath("docs", "openapi.json"), "utf8"));
    const documented = Object.keys(paths).map((path) => `${Object.keys(paths[path])[0].toUpperCase()} ${path}`);
    const routes = propertiesOf("AWS::ApiGatewayV2::Route");
    expect(routes.map((route) => [route.RouteKey, route.AuthorizationType]).sort()).toEqual(
      documented.sort().map((route) => [route, "AWS_IAM"]),
    );
    const [{ StageName, DefaultRouteSettings }] = propertiesOf("AWS::ApiGatewayV2::Stage");
    expect([StageName, DefaultRouteSettings]).toEqual([
      "$default",
      { ThrottlingRateLimit: 20, ThrottlingBurstLimit: 40 },
    ]);
  });

  it("takes tokens of a user pool in the same app", () => {
    const stack = quickStack();
    const issuer = new UserPool(stack, "Users").userPoolProviderUrl;
    new Crosslinker(stack, "Links", { jwt: { issuer, audience: ["web"], scopes: ["link"] } });
    const route = { AuthorizationType: "JWT", AuthorizationScopes: ["link"] };
    Template.fromStack(stack).resourcePropertiesCountIs("AWS::ApiGatewayV2::Route", route, 6);
  });
});

it("has no schedule, no rebuild and no model by default, fits twice in a stack, and grants its routes", () => {
  const stack = quickStack();
  new Crosslinker(stack, "One");
  new Crosslinker(stack, "Two").grantInvoke(new Role(stack, "Caller", { assumedBy: new AccountRootPrincipal() }));
  const twice = Template.fromStack(stack);
  twice.resourceCountIs("AWS::Scheduler::Schedule", 0);
  expect(JSON.stringify(twice.toJSON())).not.toMatch(/bedrock/i);
  twice.resourceCountIs("AWS::StepFunctions::StateMachine", 2);
  expect(JSON.stringify(twice.toJSON()).match(/execute-api:Invoke/g)).toHaveLength(6);
});

it.each([
  [undefined, 3008],
  [6144, 6144],
])("gives the build its own memory: %s", (memoryMegabytes, MemorySize) => {
  const stack = quickStack();
  new Crosslinker(stack, "Links", { rebuild: { wikis: ["en"], contact: "a@example.org", memoryMegabytes } });
  const made = Template.fromStack(stack);
  made.hasResourceProperties("AWS::Lambda::Function", { Description: "crosslinker rebuild-build", MemorySize });
  made.hasResourceProperties("AWS::Lambda::Function", { Description: "crosslinker api-link", MemorySize: 3008 });
});

it.each([
  [{ rebuild: { wikis: [] } }, '"rebuild.wikis" must not be empty'],
  [{ rebuild: { wikis: ["English"], contact: "a@example.org" } }, "must be a Wikipedia's code"],
  [{ rebuild: { wikis: ["ja"], to: ["enwiki"], contact: "a@example.org" } }, "must be a language's code"],
  [{ rebuild: { wikis: ["en"], contact: "the ops team" } }, "as an e-mail address or a URL"],
  [{ rebuild: { wikis: ["en"], mirror: "https://dumps.wikimedia.org" } }, '"rebuild.contact" is required'],
  [{ rebuild: { wikis: ["en"] } }, '"rebuild.contact" is required'],
  [{ rebuild: { wikis: ["en"], mirror: "ftp://example.org" } }, "must be a plain http or https URL"],
  [{ rebuild: { wikis: ["en"], contact: "a@example.org", schedule: "0 3 10 * *" } }, "with six fields"],
  [
    { rebuild: { wikis: ["en"], contact: "a@example.org", gate: { minF1: 60 } } },
    '"rebuild.gate.minF1" must be at most 1',
  ],
  [{ jwt: { issuer: "http://example.org", audience: ["a"] } }, "must be an https URL"],
  [{ model: "amazon.*" }, "must be the id of a model"],
  [{ model: "https://example.org/v1" }, "must be the id of a model"],
  [{ modelRequestsPerDay: 10 }, 'give "model" too'],
  [{ batchConcurrency: 41 }, "must be at most 40"],
  [{ alarmEmail: "ops" }, "must be an email address"],
  [{ alarmMail: "ops@example.org" }, 'Did you mean "alarmEmail"'],
])("fails at synth time on %j", (bad, message) => {
  expect(() => new CrosslinkerStack(quickStack().node.root, "Bad", bad)).toThrow(message);
});
