import type { Index } from "../../index/index.ts";
import { KeyTable } from "../../index/key-table.ts";
import { type Spots, spot } from "../../index/spotter.ts";
import { KIND } from "../../text/characters.ts";
import { kindOf, SHAPE, type Tokens } from "../../text/tokens.ts";

const LENDER = "en";
const BORROWERS = ["zh", "ja", "ko"];
/** Only names are borrowed, and names have a high keyphraseness. */
const FLOOR = 0.1;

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

function endsName(tokens: Tokens, first: number, last: number): boolean {
  return tokens.ends[last] - tokens.starts[first] > 2 && !isLatin(tokens, last + 1);
}

/** CJK text often gives a name in Latin letters that its own wiki knows only in translation. English knows it. */
export async function withLatinNames(own: Spots, tokens: Tokens, language: string, index: Index): Promise<Spots> {
  if (!BORROWERS.includes(language) || !(LENDER in index.manifest.languages)) return own;
  const starts = nameStarts(tokens);
  if (starts.length === 0) return own;
  const lent = spot(await index.spotter(LENDER), tokens, LENDER, FLOOR, starts);
  const merged: Spots = { forms: new KeyTable(own.forms.size + 1), form: [], first: [], last: [] };
  const copy = (from: Spots, mention: number): void => {
    merged.form.push(merged.forms.add(from.forms.keyAt(from.form[mention])));
    merged.first.push(from.first[mention]);
    merged.last.push(from.last[mention]);
  };
  let next = 0;
  lent.first.forEach((first, mention) => {
    const last = lent.last[mention];
    if (!endsName(tokens, first, last)) return;
    while (own.first[next] < first || (own.first[next] === first && own.last[next] < last)) copy(own, next++);
    if (own.first[next] !== first || own.last[next] !== last) copy(lent, mention);
  });
  while (next < own.first.length) copy(own, next++);
  return merged;
}
