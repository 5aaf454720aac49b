import { existsSync } from "node:fs";
import { join } from "node:path";
import type { DocumentInput } from "../../lib/documents/document.ts";
import { bootstrap } from "../../lib/evaluate/bootstrap.ts";
import { expectedCalibrationError } from "../../lib/evaluate/measures.ts";
import { type JudgedProse, judgeProse, type ProseAnswers, scoreProse } from "../../lib/evaluate/prose.ts";
import type { RunDocument } from "../../lib/evaluate/run.ts";
import type { Index } from "../../lib/index/index.ts";
import { openLocalIndex } from "../../lib/index/local.ts";
import type { MarkedSentence } from "../../lib/indexing/train/bounds.ts";
import type { Link } from "../../lib/link/result.ts";
import { linkAll } from "../judging.ts";
import { count, interval, printTable, score } from "../report.ts";
import { builtIndex, INDEXES, NEWS_EDITIONS, newsPath, readLines, type Setup } from "../setup.ts";

const NAME_SETS = {
  dev: { dev: "GUM dev" },
  test: { test: "GUM test", "news-fair": "News-Fair", msnbc: "MSNBC", kore50: "KORE50" },
};
const PEERS = { refined: "ReFinED", spel: "SpEL", rel: "REL", "dbpedia-spotlight": "DBpedia Spotlight" };
/** Indexes as a user might build them, each with the edition of the news that is in its own language. */
const OTHER_INDEXES = [
  ["simple-titles", "en"],
  ["ja-titles", "ja"],
] as const;
const PROSE_COLUMNS = [
  "Links",
  "Precision",
  "Recall",
  "F1",
  "Wrong",
  "Trivial",
  "Unjudged",
  "Calibration error of `score`",
  "Of `probability`",
];

const linkIntoEnglish = (index: Index, documents: DocumentInput[]) => linkAll(index, documents, { to: "en" });

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Of the full ranking. An optional link is neither wanted nor unwanted, and one that nobody judged may well be right. */
function calibration(judged: JudgedProse[]): string[] {
  const links = judged.flatMap((document) => document.links);
  const ofScores = links
    .filter(({ verdict }) => verdict !== "optional")
    .map(({ link, verdict }) => ({ score: link.score ?? 0, isHit: verdict === "useful" }));
  const ofProbabilities = links
    .filter(({ verdict }) => verdict !== "unjudged")
    .map(({ link, verdict }) => ({
      score: (link as Pick<Link, "score" | "probability">).probability ?? 0,
      isHit: verdict !== "wrong",
    }));
  return [ofScores, ofProbabilities].map((pairs) => score(expectedCalibrationError(pairs)));
}

/** The verdicts on the links at the defaults, and on the full ranking. */
type Verdicts = Record<"judged" | "ranking", JudgedProse[]>;

async function judgeFile(index: Index, texts: string, gold: string): Promise<Verdicts> {
  const [documents, answers] = [readLines<DocumentInput>(texts), readLines<ProseAnswers>(gold)];
  return {
    judged: judgeProse(answers, await linkIntoEnglish(index, documents)),
    ranking: judgeProse(answers, await linkAll(index, documents, { to: "en", minScore: 0 })),
  };
}

function proseRow({ judged, ranking }: Verdicts): string[] {
  const { links, precision, recall, wrong, trivial, unjudged } = scoreProse(judged);
  const shares = [wrong, trivial, unjudged].map(percent);
  return [
    count(links),
    score(precision),
    score(recall),
    interval(bootstrap(judged).f1),
    ...shares,
    ...calibration(ranking),
  ];
}

const judgeNews = (setup: Setup, index: Index, edition: string): Promise<Verdicts> =>
  judgeFile(index, newsPath(setup, edition), newsPath(setup, "gold"));

/** Places are not counted as cut, since an address is marked as one name. */
async function spansRow({ data, split }: Setup, index: Index, language: string): Promise<string[]> {
  const sentences = readLines<MarkedSentence>(join(data, "spans", `${split}.${language}.jsonl`));
  const run = await linkIntoEnglish(
    index,
    sentences.map(({ text }) => ({ text, language })),
  );
  const links = run.flatMap((result, at) => result.links.map((link) => ({ ...link, names: sentences[at].names })));
  const cutting = links.filter(({ start, end, names }) =>
    names.some(([from, to, kind]) => kind !== "place" && from < end && start < to && (from < start || end < to)),
  );
  const whole = links.filter(({ start, end, names }) => names.some(([from, to]) => start <= from && to <= end));
  return [language, count(links.length), count(whole.length), percent(cutting.length / links.length)];
}

async function names({ data, split }: Setup, index: Index): Promise<void> {
  const columns: string[][] = [];
  for (const set of Object.keys(NAME_SETS[split])) {
    const documents = readLines<DocumentInput>(join(data, "names", `${set}.jsonl`));
    const answers = readLines<ProseAnswers>(join(data, "names", `${set}.gold.jsonl`));
    const spans = new Map(answers.map(({ id, spans = [] }) => [id, spans.map(([start, end]) => ({ start, end }))]));
    const given = documents.map((document) => ({ ...document, mentions: spans.get(document.id ?? "") }));
    const f1Of = (run: RunDocument[]): string => score(scoreProse(judgeProse(answers, run)).f1);
    const peers = Object.keys(PEERS).map((peer) => join(data, "names", "peers", `${set}.${peer}.jsonl`));
    columns.push([
      f1Of(await linkIntoEnglish(index, documents)),
      // GUM marks each word of a name apart, so its spans are not mentions.
      set === split ? "-" : f1Of(await linkIntoEnglish(index, given)),
      ...peers.map((path) => (existsSync(path) ? f1Of(readLines(path)) : "-")),
    ]);
  }
  printTable(
    "F1 on named things in English. Recall counts only what this index knows, which favours it over the other linkers.",
    ["Linker", ...Object.values(NAME_SETS[split])],
    ["crosslinker", "crosslinker, given the names' spans", ...Object.values(PEERS)].map((name, row) => [
      name,
      ...columns.map((column) => column[row]),
    ]),
  );
}

export async function printAccuracy(setup: Setup, index: Index): Promise<void> {
  const sets = new Map<string, Verdicts>();
  for (const edition of NEWS_EDITIONS) sets.set(`News, ${edition}`, await judgeNews(setup, index, edition));
  for (const part of ["en", "cjk"]) {
    const path = join(setup.data, "posts", `${setup.split}.${part}`);
    sets.set(`Posts, ${part}`, await judgeFile(index, `${path}.jsonl`, `${path}.gold.jsonl`));
  }
  const all = [...sets.values()];
  sets.set("All", { judged: all.flatMap(({ judged }) => judged), ranking: all.flatMap(({ ranking }) => ranking) });
  const rows = [...sets].map(([name, verdicts]) => [name, ...proseRow(verdicts)]);
  printTable(
    "With no option but `--to en`, against model-labelled answers. F1 has its 95% interval. The weights have learnt from the dev sets.",
    ["Text", ...PROSE_COLUMNS],
    rows,
  );
  const spans: string[][] = [];
  for (const language of ["ja", "ko", "zh"]) spans.push(await spansRow(setup, index, language));
  printTable(
    "Sentences whose names people marked.",
    ["Language", "Links", "Whole names", "Links that cut a name"],
    spans,
  );
  await names(setup, index);
}

export async function prose(setup: Setup): Promise<void> {
  await printAccuracy(setup, await openLocalIndex(await builtIndex(setup, "all")));
  const others: string[][] = [];
  for (const [name, edition] of OTHER_INDEXES) {
    const other = await openLocalIndex(await builtIndex(setup, name));
    others.push([INDEXES[name].label, edition, ...proseRow(await judgeNews(setup, other, edition))]);
  }
  printTable("The same news, through other indexes.", ["Index", "Edition", ...PROSE_COLUMNS], others);
}
