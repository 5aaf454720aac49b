import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { ProseAnswers } from "../../evaluate/prose.ts";
import type { Index } from "../../index/index.ts";
import { packagePath } from "../../package.ts";
import type { MarkedSentence } from "./bounds.ts";
import type { Judged } from "./judged-meanings.ts";

// What the reader's style learns from: the dev sets of the benchmark's data, and the texts in `sample/judged`.

/** Indexes of the kinds that users have. Only links through `all` are scored. */
export interface TrainingIndexes {
  all: Index;
  /** Simple English Wikipedia, and the Japanese articles, each with the title table. */
  simple?: Index;
  japanese?: Index;
  sample?: Index;
}

function readLines<Line>(path: string): Line[] {
  return readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function markedSentences(data: string, language: string): MarkedSentence[] {
  return readLines(join(data, "spans", `dev.${language}.jsonl`));
}

type Text = Pick<Judged, "input" | "answers" | "isWritten">;

function textsIn(data: string, inputs: string, gold: string): Text[] {
  const all = new Map(readLines<ProseAnswers>(join(data, `${gold}.gold.jsonl`)).map((one) => [one.id, one]));
  return readLines<Judged["input"]>(join(data, `${inputs}.jsonl`)).flatMap((input) => {
    const answers = all.get(input.id ?? "");
    return answers ? { input, answers } : [];
  });
}

function writtenTexts(name: string): Text[] {
  const lines = readLines<Judged["input"] & ProseAnswers>(packagePath("sample", "judged", `${name}.jsonl`));
  return lines.map((line) => ({ input: line, answers: line, isWritten: true }));
}

export function judgedTexts(data: string, { all, simple, japanese, sample }: TrainingIndexes): Judged[] {
  const news = (edition: string): Text[] => textsIn(data, `news/dev.${edition}`, "news/dev");
  const [posts, cjkPosts] = ["en", "cjk"].map((part) => textsIn(data, `posts/dev.${part}`, `posts/dev.${part}`));
  const short = writtenTexts("short");
  const [english, others] = [writtenTexts("en"), ["ja", "ko", "zh"].flatMap(writtenTexts)];
  const only = (language: string, texts: Text[]): Text[] => texts.filter(({ input }) => input.language === language);
  const through = (index: Index | undefined, weight: number, texts: Text[], set?: string): Judged[] =>
    index ? texts.map((text) => ({ ...text, index, weight, set })) : [];
  return [
    through(all, 1.5, news("en"), "news"),
    through(all, 0.6, news("ja"), "news"),
    through(all, 0.6, news("ko"), "news"),
    through(all, 0.4, news("zh"), "news"),
    through(all, 0.4, news("zh-hant"), "news"),
    through(all, 2.5, posts, "posts"),
    through(all, 2, cjkPosts, "posts"),
    through(all, 1.5, english, "written"),
    through(all, 1.5, others, "written"),
    through(all, 1.5, short),
    through(simple, 0.6, [...news("en"), ...posts, ...only("en", short), ...english]),
    through(japanese, 0.2, [...news("ja"), ...only("ja", cjkPosts)]),
    through(
      sample,
      2.5,
      short.filter(({ input }) => sample?.manifest.languages[input.language]),
    ),
  ].flat();
}
