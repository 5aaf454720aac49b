import { setTimeout as sleep } from "node:timers/promises";
import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { S3Client } from "@aws-sdk/client-s3";
import { Tags } from "aws-cdk-lib";
import { AccountRootPrincipal, Role } from "aws-cdk-lib/aws-iam";
import { expect, it } from "vitest";
import { LOCK_MILLISECONDS, Pointer } from "../../lib/cloud/pointer.ts";
import { publish } from "../../lib/cloud/publish.ts";
import { openLinker } from "../../lib/crosslinker.ts";
import { currentVersionFolder } from "../../lib/index/local.ts";
import { packagePath, SAMPLE_INDEX } from "../../lib/package.ts";
import { FolderStore } from "../../lib/storage/folder-store.ts";
import { finish, run, SENTENCE, start } from "../e2e/cli.ts";
import { startRebuildingCloud } from "./rebuilding.ts";
import { wikiOf } from "./small-dumps.ts";

const deployment = await startRebuildingCloud((stack) => {
  stack.crosslinker.grantPublish(new Role(stack, "Publisher", { assumedBy: new AccountRootPrincipal() }));
  Tags.of(stack).add("team", "search");
});
const { cloud, publishDump, link, upload, json, keys, hold, pointer, rebuild } = deployment;
const { advanceClock, versionTables, indexBucket } = deployment;
const role = cloud.template.resources("AWS::IAM::Role").find(({ id }) => id.startsWith("Publisher"));
const env = { ...cloud.environment, AWS_ACCESS_KEY_ID: role.name };
const cli = (...args) => run(["index", ...args], { env });

// The later tests start from the versions that this one leaves: a rebuilt one live, and the sample before it.
it("gives a version's table the stack's tags, whether it is published or rebuilt", async () => {
  const tags = [];
  cloud.endpoint.afterCall = ({ input }) => input?.Tags && tags.push(input.Tags);
  publishDump(wikiOf(30));
  await rebuild();
  await cli("publish", "--force", SAMPLE_INDEX);
  await rebuild({ force: true });
  expect(tags).toEqual(Array(3).fill([{ Key: "team", Value: "search" }]));
});

it("applies the stack's gate to a published index", async () => {
  const before = await pointer();
  const { code, stderr } = await run(["index", "publish", packagePath("test", "index", "fixtures", "format-1")], {
    env,
  });
  expect(code).toBe(1);
  expect(stderr).toMatch(/it has 3 articles, and minArticles is 10;.*articles fell from 30 to 3.*--force/);
  const state = await pointer();
  expect([state.live, state.lock]).toEqual([before.live, undefined]);
});

it("frees the lock and changes nothing when a publish is interrupted", async () => {
  const { live } = await pointer();
  const child = start(["index", "publish", "--force", SAMPLE_INDEX], { env });
  cloud.endpoint.afterCall = ({ operation }) => operation === "PutObject" && !child.killed && child.kill("SIGINT");
  expect(await finish(child)).toMatchObject({ code: 1, stderr: expect.stringContaining("Stopped") });
  const state = await pointer();
  expect([state.live, state.lock]).toEqual([live, undefined]);
});

it("rolls back and forth, and does not build again what was rolled back", async () => {
  const { live, previous } = await pointer();
  expect((await cli("rollback")).stdout).toBe(`Version ${previous.version} is now live.\n`);
  expect((await link()).indexVersion).toBe(previous.version);
  expect(await rebuild()).toMatchObject({ status: "skipped" });
  await cli("rollback");
  expect((await link()).indexVersion).toBe(live.version);
});

it("serves whole versions meanwhile, and retires an old one only when no run uses it", async () => {
  const [old, before] = [(await pointer()).live, await link()];
  const held = hold("filter");
  await upload("topics/ja/options.json", '{"from": "en", "minScore": 0}');
  await upload("topics/ja/document", SENTENCE);
  await held.reached;

  const served = [];
  let published = null;
  cli("publish", "--force", SAMPLE_INDEX).then((ended) => {
    published = ended;
  });
  while (!published) served.push(await sleep(100).then(link));
  const after = await link();
  expect(published.stdout).toBe(`Version ${after.indexVersion} is now live.\n`);
  expect(after).toEqual(await (await openLinker()).link(SENTENCE, { from: "en", to: "ja", minScore: 0 }));
  for (const result of served) expect([before, after]).toContainEqual(result);

  await cloud.rebuild({ force: true }).ended;
  const { live, previous } = await pointer();
  await cloud.tick();
  expect((await pointer()).retiring.length).toBeGreaterThan(1);
  advanceClock(LOCK_MILLISECONDS);
  await cloud.tick();
  expect(await versionTables()).toEqual([old, live, previous].map(({ table }) => table).sort());

  held.release();
  await cloud.idle();
  expect(await json("results/ja/document.json")).toEqual(before);
  await cloud.tick();
  expect(await versionTables()).toEqual([live, previous].map(({ table }) => table).sort());
  const folders = (await keys("versions/", indexBucket)).map((key) => key.split("/")[1]);
  expect(new Set(folders)).toEqual(new Set([live.id, previous.id]));
});

it("publishes a large index by an import, with the rights of grantPublish", async () => {
  const credentials = { accessKeyId: role.name, secretAccessKey: "local" };
  const config = { endpoint: env.AWS_ENDPOINT_URL, credentials };
  const aws = { s3: new S3Client(config), dynamodb: new DynamoDBClient(config) };
  const files = new FolderStore(await currentVersionFolder(SAMPLE_INDEX));
  const target = { aws, pointer: new Pointer(aws.dynamodb, env.CROSSLINKER_TABLE), bucket: indexBucket };
  cloud.endpoint.usage = {};
  await publish({ ...target, files, origin: "publish", force: true, mostRecordsWritten: 100 });
  expect([cloud.endpoint.usage.ImportTable, cloud.endpoint.usage.BatchWriteItem]).toEqual([1, undefined]);
  expect(await link()).toEqual(await (await openLinker()).link(SENTENCE, { from: "en", to: "ja", minScore: 0 }));
});

it("reads descriptions from the table", async () => {
  const options = { from: "en", to: "ja", minScore: 0, descriptions: true };
  const { links } = (await deployment.api("POST", "/link", { text: SENTENCE, ...options })).body;
  expect(links[0].concept.description).toBeTypeOf("string");
  expect(links).toEqual((await (await openLinker()).link(SENTENCE, options)).links);
});

it("names the table when it cannot be found", async () => {
  const { code, stderr } = await run("index rollback --table missing", { env: cloud.environment });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/AWS_REGION lead to the table missing/)]);
});

it("keeps a real index through a deployment, and deletes the tables with the stack, even one still being made", async () => {
  const state = await pointer();
  await cloud.customResource("Update");
  expect(await pointer()).toEqual(state);
  const [importing, refused] = [Promise.withResolvers(), Promise.withResolvers()];
  cloud.imports.beforeLoad = () => {
    importing.resolve();
    return refused.promise;
  };
  const execution = cloud.rebuild({ force: true });
  await importing.promise;
  const { table } = (await pointer()).lock.slot;
  execution.stop("ABORTED");
  let attempts = 0;
  cloud.endpoint.onCall = ({ operation, input }) => {
    if (operation === "DeleteTable" && input.TableName === table && ++attempts === 2) refused.resolve();
  };
  await cloud.customResource("Delete");
  await expect.poll(versionTables).toEqual([]);
});
