import { mkdirSync } from "node:fs";
import { availableParallelism, cpus, tmpdir, totalmem } from "node:os";
import { join, resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { ablation } from "./sections/ablation.ts";
import { accuracy } from "./sections/accuracy.ts";
import { anchors } from "./sections/anchors.ts";
import { build } from "./sections/build.ts";
import { hits } from "./sections/hits.ts";
import { interfaces } from "./sections/interfaces.ts";
import { losses } from "./sections/losses.ts";
import { mappings } from "./sections/mappings.ts";
import { meanings } from "./sections/meanings.ts";
import { packs } from "./sections/packs.ts";
import { prose } from "./sections/prose.ts";
import { rules } from "./sections/reader-ablation.ts";
import { reading } from "./sections/reading.ts";
import { scale, titles } from "./sections/scale.ts";
import { sketches } from "./sections/sketches.ts";
import { speed } from "./sections/speed.ts";
import { start } from "./sections/start.ts";
import { texts } from "./sections/texts.ts";
import { translate } from "./sections/translate.ts";
import { uploads } from "./sections/uploads.ts";
import { type Setup, WIKIS } from "./setup.ts";

const SECTIONS = {
  build,
  prose,
  meanings,
  accuracy,
  texts,
  losses,
  ablation,
  rules,
  hits,
  anchors,
  speed,
  start,
  reading,
  interfaces,
  uploads,
  sketches,
  translate,
  packs,
  mappings,
  scale,
  titles,
};

function listOf(names: string[]): (text: string) => string[] {
  return (text) => {
    if (text.split(",").every((name) => names.includes(name))) return text.split(",");
    throw new InvalidArgumentError(`Choose among ${names.join(", ")}.`);
  };
}

function sizeList(text: string): number[] {
  if (/^[1-9]\d*(,[1-9]\d*)*$/.test(text)) return text.split(",").map(Number);
  throw new InvalidArgumentError("Give whole numbers, as in 5000,50000.");
}

const [sections, wikis] = [Object.keys(SECTIONS), Object.keys(WIKIS)];
const command = new Command("npm run bench --")
  .description(
    "Measures every figure and prints it as Markdown. Needs GNU time, taskset and bzcat, and an idle machine.",
  )
  .argument("<data>", "The folder of dumps, held-out articles and NTCIR topics")
  .option("--only <sections>", "The sections to run", listOf(sections), sections)
  .option("--wikis <names>", "The wikis to measure on", listOf(wikis), wikis)
  .option("--work <folder>", "Where indexes are kept between runs", join(tmpdir(), "crosslinker-bench"))
  .addOption(new Option("--split <name>", "dev reads no test set").choices(["dev", "test"]).default("test"))
  .option("--sizes <articles>", "The generated wikis of the scale section", sizeList, [100_000, 1_000_000])
  .option("--peer <command>", "Given two JSONL files, prints its warm speed on the second. {wiki} is filled in")
  .option(
    "--against <checkout>",
    "Another built checkout, which build, speed, start and reading time in turns with this one",
  )
  .option("--sites <folder>", "Holds a folder of Markdown or HTML files for each further row of the reading section")
  .parse();

const { only, work, against, sites, ...flags } = command.opts();
const fromCaller = (path: string): string => resolve(process.env.INIT_CWD ?? "", path);
const folders = {
  data: fromCaller(command.args[0]),
  work: fromCaller(work),
  against: against && fromCaller(against),
  sites: sites && fromCaller(sites),
};
const setup = { ...flags, ...folders } as Setup;
mkdirSync(setup.work, { recursive: true });

const machine = `${availableParallelism()} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`Measured on ${machine}, with Node ${process.versions.node}, on the ${setup.split} sets.\n`);
for (const name of only) {
  const started = performance.now();
  console.log(`## ${name[0].toUpperCase()}${name.slice(1)}\n`);
  try {
    await SECTIONS[name](setup);
  } catch (error) {
    // The other sections' figures are still worth having.
    console.error(error);
    process.exitCode = 1;
  }
  console.error(`${name} took ${Math.round((performance.now() - started) / 1000)} s`);
}
