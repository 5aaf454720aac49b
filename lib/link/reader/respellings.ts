import { keyOfPhrase } from "../../index/lookup.ts";
import { respeltForm } from "../../index/records.ts";
import { addMention, emptySpots, hasPhrase, mergeSpots, type Spots, type Spotter } from "../../index/spotter.ts";
import { rulesOf } from "../../languages/languages.ts";
import { KIND } from "../../text/characters.ts";
import { formOf } from "../../text/fold.ts";
import { isMark } from "../../text/gaps.ts";
import { kindOf, type Tokens } from "../../text/tokens.ts";
import { type Request, tokensOf } from "../job.ts";

const LONGEST_NAME = 40;

function isKatakana(tokens: Tokens, token: number): boolean {
  return kindOf(tokens, token) === KIND.katakana;
}

/** Adds each run of katakana that the index knows only in another transcription. */
export function withRespellings(spots: Spots, request: Request, spotter: Spotter): Spots {
  const { respell } = rulesOf(request.language);
  if (!respell) return spots;
  const tokens = tokensOf(request);
  const added = emptySpots(16);
  for (let first = 0, mention = 0; first < tokens.count; first++) {
    if (!isKatakana(tokens, first)) continue;
    let last = first;
    while (isKatakana(tokens, last + 1) || (isMark(tokens, last + 1, "=") && isKatakana(tokens, last + 2))) last++;
    while (spots.first[mention] < first || (spots.first[mention] === first && spots.last[mention] < last)) mention++;
    const isKnown = spots.first[mention] === first && spots.last[mention] === last;
    const respelling = isKnown || last - first > LONGEST_NAME ? undefined : respell(formOf(tokens, first, last));
    const key = respelling && keyOfPhrase(respeltForm(respelling), request.language).key;
    if (key && hasPhrase(spotter, key)) addMention(added, key, first, last);
    first = last;
  }
  return mergeSpots(spots, added);
}
