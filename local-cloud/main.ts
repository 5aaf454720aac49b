import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { packagePath } from "../lib/package.ts";
import { startCloud } from "./cloud.ts";
import { startMirror } from "./mirror.ts";

// `npm run cloud`: the stack on emulators, with the sample wikis on a local mirror, until it is interrupted.

const TICK_MILLISECONDS = 5 * 60 * 1000;

const dumps = globSync(packagePath("sample", "wiki", "*.xml")).map((file) => ({
  wiki: basename(file, ".xml"),
  date: "20260101",
  files: { "pages-articles-multistream.xml.bz2": readFileSync(file) },
}));
const mirror = await startMirror(dumps);
const rebuild = { wikis: dumps.map(({ wiki }) => wiki), mirror: mirror.url, gate: { minF1: 0, minArticles: 100 } };
const cloud = await startCloud({ props: { rebuild, model: "stand-in.keeps-all" }, ports: { aws: 4566, api: 4567 } });

cloud.lambdas.onLog = (line) => line.includes('"_aws"') || console.error(line);
setInterval(() => cloud.tick().catch(console.error), TICK_MILLISECONDS);
setInterval(() => {
  for (const violation of cloud.violations.splice(0)) console.error(`AWS would refuse this: ${violation}`);
}, 1000);
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => cloud.close().finally(() => process.exit()));

const { RebuildMachine: REBUILD_MACHINE } = cloud.template.outputs;
const variables = { ...cloud.environment, API_URL: cloud.apiUrl, BUCKET: cloud.bucket, REBUILD_MACHINE };
console.log("# The local cloud is up. Paste these into another shell:");
for (const [name, value] of Object.entries(variables)) console.log(`export ${name}=${value}`);
