import type { Index } from "../index/index.ts";
import { mergeSpots, type Spots, someSpots, spot } from "../index/spotter.ts";
import { spotterKey } from "../index/version-file.ts";
import { rulesOf } from "../languages/languages.ts";
import { KIND } from "../text/characters.ts";
import { kindOf, SHAPE, type Tokens } from "../text/tokens.ts";
import { type Request, tokensOf } from "./job.ts";

/** Only names are borrowed, and names have a high keyphraseness. */
const FLOOR = 0.03;

function isLatin(tokens: Tokens, token: number): boolean {
  return kindOf(tokens, token) === KIND.word;
}

/** A whole name starts with a word that has a capital, and that follows no Latin word. */
function nameStarts(tokens: Tokens): number[] {
  const starts: number[] = [];
  for (let token = 0; token < tokens.count; token++) {
    if (tokens.shapes[token] & (SHAPE.capital | SHAPE.innerCapital) && !isLatin(tokens, token - 1)) starts.push(token);
  }
  return starts;
}

/** Two letters are a name only as capitals, as in "EU". */
function endsName(tokens: Tokens, first: number, last: number): boolean {
  const isLongEnough =
    tokens.ends[last] - tokens.starts[first] > 2 || (tokens.shapes[first] & SHAPE.innerCapital) !== 0;
  return isLongEnough && !isLatin(tokens, last + 1);
}

/** CJK text often gives a name in Latin letters that its own wiki knows only in translation. English knows it. */
export async function withLatinNames(own: Spots, request: Request, index: Index): Promise<Spots> {
  const lender = rulesOf(request.language).borrowsNamesFrom;
  if (!lender || !(spotterKey(lender) in index.manifest.files)) return own;
  const tokens = tokensOf(request);
  const starts = nameStarts(tokens);
  if (starts.length === 0) return own;
  const lent = spot(await index.spotter(lender), tokens, lender, FLOOR, { starts });
  return mergeSpots(
    own,
    someSpots(lent, (mention) => endsName(tokens, lent.first[mention], lent.last[mention])),
  );
}
