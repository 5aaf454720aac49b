import { keyphraseness } from "../../index/records.ts";
import { phraseTokens } from "../../text/fold.ts";
import { seedOf } from "../../text/hash.ts";
import { casingOf } from "../../text/letter-case.ts";
import { HEADING, type Lines } from "../../text/lines.ts";
import { WordFinder } from "../../text/spelling.ts";
import type { Tokens } from "../../text/tokens.ts";
import { ratio } from "../feature-table.ts";
import { tokensOf } from "../job.ts";
import type { Overlaps } from "../overlaps.ts";
import type { AnchorUse, EditorAnchored } from "./mentions.ts";

/** What is worked out once for a document, before any model reads it. It looks at prose alone, whatever the format. */
export interface Outline {
  text: string;
  /** Of its language's form keys. */
  seed: number;
  tokens: Tokens;
  overlaps: Overlaps;
  uses: AnchorUse[];
  lines: Lines;
  /** For each line, a hash of the heading above it. */
  headings: number[];
  titleWords: number[];
  words: WordFinder;
  /** The share of its words that have a capital. */
  capitals: number;
  /** False where all its words are in one case, which then says nothing of which are names. */
  hasCase: boolean;
  /** The anchors' mean keyphraseness. */
  richness: number;
}

export function outlineDocument(job: EditorAnchored): Outline {
  const { overlaps, lines, uses } = job;
  const tokens = tokensOf(job);
  const headings = [0];
  lines.headings.forEach((heading, line) => {
    headings.push(heading === HEADING.none ? headings[line] : tokens.lowHashes[lines.starts[line + 1] - 2]);
  });
  // A title that names no page is a headline, whose words deserve links as much as any.
  const title = phraseTokens(job.subject.candidates.length > 0 ? job.subject.title : "", job.language);
  const titleWords: number[] = [];
  for (let token = 0; token < title.count; token++) titleWords.push(title.lowHashes[token]);
  const richness = ratio(
    uses.reduce((sum, { anchor }) => sum + keyphraseness(anchor.record), 0),
    uses.length,
  );
  const { text } = job.document;
  return {
    text,
    seed: seedOf(job.language),
    tokens,
    overlaps,
    uses,
    lines,
    headings,
    titleWords,
    words: new WordFinder(tokens),
    ...casingOf(tokens),
    richness,
  };
}
