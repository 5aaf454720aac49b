import { join } from "node:path";
import { type Contender, contendersOn } from "../contenders.ts";
import { costOf, inTurns } from "../processes.ts";
import { count, figure, printTable } from "../report.ts";
import {
  ALL_METHODS,
  NEWS_EDITIONS,
  newsPath,
  readLines,
  type Setup,
  WIKIS,
  type Wiki,
  wikisAmong,
  writeLines,
} from "../setup.ts";
import {
  againstBaseline,
  baselineSpeed,
  commandSpeed,
  halvesOf,
  librarySpeed,
  type Passes,
  printedSpeed,
} from "../warm.ts";

/** The shorter a pass, the noisier. One over the news takes less than a tenth of a second. */
const ROUNDS = { wikis: 7, news: 21, long: 5 };

/** What is timed, and one timing of it, in characters a CPU second. */
type Row = [name: string, measure: () => number];

/** One kind of text. `wiki` chooses the index, and is what a peer's command is told. */
interface Column {
  name: string;
  wiki: Wiki;
  to: string;
  pathOf(split: Setup["split"]): string;
}

function defaultRows(setup: Setup, contenders: Contender[], { wiki, to }: Column, passes: Passes): Row[] {
  const rows = contenders.flatMap((one): Row[] => [
    [`${one.name}, command line`, () => commandSpeed(one, to, passes)],
    [`${one.name}, library`, () => librarySpeed(one, { to }, passes)],
  ]);
  const peer = setup.peer?.replaceAll("{wiki}", wiki);
  return peer ? [...rows, ["Peer", () => printedSpeed([peer, ...passes])]] : rows;
}

function otherRows(own: Contender, to: string, passes: Passes): Row[] {
  const methods = ALL_METHODS.filter((method) => method !== "default");
  return [
    ["`--style editor`, library", () => librarySpeed(own, { to, style: "editor" }, passes)],
    ...methods.map((method): Row => [`\`${method}\`, library`, () => librarySpeed(own, { to, method }, passes)]),
  ];
}

async function printShortPasses(
  setup: Setup,
  caption: string,
  columns: Column[],
  kind: "wikis" | "news",
): Promise<void> {
  const cells = new Map<string, string[]>();
  const add = (name: string, cell: string): unknown => cells.set(name, [...(cells.get(name) ?? []), cell]);
  for (const column of columns) {
    const { wiki, to, pathOf } = column;
    const contenders = await contendersOn(setup, wiki);
    const passes: Passes = setup.split === "test" ? [pathOf("dev"), pathOf("test")] : halvesOf(setup, pathOf("dev"));
    const baseline = baselineSpeed(setup, passes);
    const rows = defaultRows(setup, contenders, column, passes);
    const speeds = inTurns(rows, ROUNDS[kind], ([, measure]) => measure());
    for (const [place, [name]] of rows.entries()) add(name, againstBaseline(speeds[place], baseline));
    for (const [name, measure] of kind === "wikis" ? otherRows(contenders[0], to, passes) : []) {
      add(name, againstBaseline(measure(), baseline));
    }
    add("Baseline", `${figure(baseline / 1e6)}M`);
  }
  const rows = [...cells].map(([name, row]) => [name, ...row]);
  printTable(caption, ["", ...columns.map(({ name }) => name)], rows);
}

/** All the English text that the large index has not seen, in one process. */
async function printLongRun(setup: Setup): Promise<void> {
  const splits = setup.split === "test" ? ["dev", "test"] : ["dev"];
  const files = splits.flatMap((split) =>
    [`en/${split}`, `simple/${split}`, `news/${split}.en`, `posts/${split}.en`].map((name) => `${name}.jsonl`),
  );
  const documents = files.flatMap((file) => readLines<{ text: string }>(join(setup.data, file)));
  const characters = documents.reduce((sum, { text }) => sum + text.length, 0);
  const passes: Passes = [
    writeLines(join(setup.work, "warm-up.jsonl"), [{ text: "Japan and France grow rice." }]),
    writeLines(join(setup.work, "timed.jsonl"), documents),
  ];
  const contenders = await contendersOn(setup, "en");
  const measures = contenders.flatMap((one) => [
    () => characters / costOf([...one.link, "--to", "en", "--format", "json", passes[1]]).cpu,
    () => librarySpeed(one, { to: "en" }, passes),
  ]);
  const speeds = inTurns(measures, ROUNDS.long, (measure) => measure()).map((one) => `${figure(one / 1e6)}M`);
  printTable(
    `A long run: characters a CPU second on ${count(characters)} characters of English, on one thread. The median of ${ROUNDS.long} runs.`,
    ["", "Command line, with its start", "Library"],
    contenders.map(({ name }, place) => [name, ...speeds.slice(2 * place, 2 * place + 2)]),
  );
}

export async function speed(setup: Setup): Promise<void> {
  const [timed, seen] =
    setup.split === "test" ? ["the test set", "the dev set"] : ["half the dev set", "the other half"];
  await printShortPasses(
    setup,
    `Characters a CPU second, and the share of the baseline's: one pass over ${timed}, through to JSON, in a fresh ` +
      `process that has linked ${seen}. The defaults and any peer are the median of ${ROUNDS.wikis} processes, taken in turns.`,
    wikisAmong(setup, "simple", "en", "ja").map((wiki) => ({
      name: wiki,
      wiki,
      to: WIKIS[wiki].language,
      pathOf: (split) => join(setup.data, wiki, `${split}.jsonl`),
    })),
    "wikis",
  );
  if (!setup.wikis.includes("en")) return;
  await printShortPasses(
    setup,
    `The same on the news, into English, with ${ROUNDS.news} processes.`,
    NEWS_EDITIONS.map((edition) => ({
      name: edition,
      wiki: edition === "ja" ? "ja" : "en",
      to: "en",
      pathOf: (split) => newsPath({ ...setup, split }, edition),
    })),
    "news",
  );
  await printLongRun(setup);
}
