// Usage: npm run build && node bench/cloud-start.ts [CHECKOUT]
// Measures the CPU time in which each function that links becomes ready, beside that of another built checkout.
import { join } from "node:path";
import { STAGE_NAMES } from "../lib/link/result.ts";
import { packagePath } from "../lib/package.ts";
import { costOf } from "./processes.ts";
import { median } from "./report.ts";

const ROUNDS = 3;
/** A function calls nothing until it is invoked, so these need not exist. */
const SETTINGS = ["CONTROL_TABLE=none", "DOCUMENTS_BUCKET=none", "INDEX_BUCKET=none"];
/** Many processes for each reading, because GNU time counts in hundredths of a second. */
const FIVE_TIMES = ["sh", "-ec", 'for i in 1 2 3 4 5; do "$@"; done', "sh"];

const cpuOf = (...words: string[]): number =>
  costOf(["env", ...SETTINGS, ...FIVE_TIMES, process.execPath, ...words]).cpu;

const checkouts = [packagePath(), ...process.argv.slice(2)];
console.log(`Times the CPU time of \`node -e 0\`, in: ${checkouts.join(", ")}`);
for (const name of [...STAGE_NAMES, "api-link"]) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const bare = cpuOf("-e", "0");
    return checkouts.map((checkout) => cpuOf(join(checkout, "dist", "functions", name, "index.mjs")) / bare);
  });
  console.log(name, ...checkouts.map((_, place) => median(rounds.map((round) => round[place])).toFixed(1)));
}
