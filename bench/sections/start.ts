import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { contendersOn } from "../contenders.ts";
import { costOf, inTurns, run } from "../processes.ts";
import { count, printTable, times } from "../report.ts";
import { INDEXES, largestWiki, readLines, type Setup, WIKIS } from "../setup.ts";

export const SENTENCE = "Japan and France grow rice, tea and coffee.";
const ROUNDS = 21;

export async function start(setup: Setup): Promise<void> {
  const wiki = largestWiki(setup);
  const passages = readLines<{ text: string }>(join(setup.data, "posts", `${setup.split}.en.jsonl`)).slice(0, 2);
  const post = ["# A post", ...passages.map(({ text }) => text)].join("\n\n");
  const file = join(setup.work, "post.md");
  writeFileSync(file, post);
  const contenders = await contendersOn(setup, wiki);
  const commands = [[process.execPath, "-e", "0"], ...contenders.map(({ link }) => [...link, "--to", "ja", file])];
  // The first run fills the cache of compiled code.
  for (const command of commands) run(command, true);
  const seconds = inTurns(commands, ROUNDS, (command) => costOf(command).cpu);
  const names = ["`node -e 0`", ...contenders.map(({ name }) => name)];
  printTable(
    `\`link --to ja\` on a Markdown post of ${count(post.length)} characters, from start to exit, with the index of ` +
      `${INDEXES[WIKIS[wiki].index].label}. The median of ${ROUNDS} runs.`,
    ["Command", "CPU milliseconds", "Ratio"],
    seconds.map((cpu, place) => [names[place], count(cpu * 1000), times(cpu / seconds[0])]),
  );
}
