import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { programOf } from "../contenders.ts";
import { CLI, childPath, costOf, inTurns, run } from "../processes.ts";
import { figure, megabytes, printTable, times } from "../report.ts";
import { buildFlags, INDEXES, type IndexName, rebuild, type Setup, sourcesOf } from "../setup.ts";

const ROUNDS = 5;

/** Each of a build's needs as estimated, and as measured in a build of its own. */
function needsOf(setup: Setup, name: IndexName): string[] {
  const { dumps, titles } = sourcesOf(setup, name);
  const out = mkdtempSync(join(setup.work, "needs-"));
  const options = { out, files: [...dumps, ...titles], partial: INDEXES[name].partial, threads: 2 };
  const { stdout } = run([process.execPath, childPath("build-needs"), JSON.stringify(options)]);
  rmSync(out, { recursive: true });
  const { estimate, peakDiskBytes, peakBytes, cpu } = JSON.parse(stdout);
  return [
    INDEXES[name].label,
    [estimate.diskBytes, peakDiskBytes].map(megabytes).join(", "),
    [estimate.memoryBytes, peakBytes].map(megabytes).join(", "),
    [estimate.cpuSeconds, cpu].map(figure).join(", "),
  ];
}

function printAgainst(setup: Setup, checkout: string): void {
  const out = join(setup.work, "against.index");
  const [own, other] = inTurns([CLI, programOf(checkout)], ROUNDS, (program) => {
    const { cpu } = costOf([...program, "index", "build", "--out", out, ...buildFlags(setup, "simple")]);
    rmSync(out, { recursive: true });
    return cpu;
  });
  printTable(
    `CPU seconds to build simple. The median of ${ROUNDS} builds, taken in turns.`,
    ["This checkout", "The other", "Speed-up"],
    [[figure(own), figure(other), times(other / own)]],
  );
}

export function build(setup: Setup): void {
  const names = (Object.keys(INDEXES) as IndexName[]).filter((name) =>
    INDEXES[name].wikis.every((wiki) => setup.wikis.includes(wiki)),
  );
  const costs: string[][] = [];
  const cores: string[][] = [];
  for (const name of names) {
    const { label } = INDEXES[name];
    const bzcat = costOf(["bzcat", ...sourcesOf(setup, name).dumps]).cpu;
    const two = rebuild(setup, name, 2);
    costs.push([label, figure(two.cpu), figure(bzcat), times(two.cpu / bzcat), megabytes(two.peakBytes)]);
    if (name !== "simple" && name !== "en") continue;
    const one = rebuild(setup, name, 1);
    cores.push([label, figure(one.wall), figure(two.wall), times(one.wall / two.wall)]);
  }
  printTable(
    "The whole `index build` command on two threads, models included, against `bzcat` on the same dumps.",
    ["Index", "CPU seconds", "`bzcat`'s", "Ratio", "Peak memory, MB"],
    costs,
  );
  if (setup.against) printAgainst(setup, setup.against);
  printTable("Wall seconds of the same command.", ["Index", "One core", "Two cores", "Speed-up"], cores);
  printTable(
    "What `--dry-run` estimates for two threads, and then what was measured.",
    ["Index", "Peak disk, MB", "Peak memory, MB", "CPU seconds"],
    names.map((name) => needsOf(setup, name)),
  );
}
