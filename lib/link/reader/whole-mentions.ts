import type { Index } from "../../index/index.ts";
import { entryKeyphraseness, formEntry, LEAST_SPOTTED, type Spots, spot } from "../../index/spotter.ts";
import { shortLived } from "../../slab.ts";
import { KIND } from "../../text/characters.ts";
import { isMark } from "../../text/gaps.ts";
import { hasCapital, isAbbreviation } from "../../text/letter-case.ts";
import { HEADING, headingAt } from "../../text/lines.ts";
import { kindOf, SHAPE, type Tokens } from "../../text/tokens.ts";
import { ROLE, wordsOf } from "../../text/words.ts";
import { type Request, tokensOf } from "../job.ts";
import { withLatinNames } from "../latin-names.ts";
import { findOverlaps } from "../overlaps.ts";
import { CasedNames } from "./cased-names.ts";
import { CUE } from "./cues.ts";
import { BoundsClues } from "./name-bounds.ts";
import { withRespellings } from "./respellings.ts";
import type { MentionCues } from "./stages.ts";
import { isPieceOfTitle, isUnspaced, unspacedCuesOf } from "./unspaced-words.ts";

/** Keyphrasenesses below which no record is read. A word with a capital has none, since a surname is seldom a link's whole text. */
export const FLOORS = {
  lowerCase: 0.13,
  uncased: 0.08,
  /** A longer phrase above this is a term, and not just words that an editor once linked together. */
  covering: 0.1,
};
/** Where names have no capitals, a phrase with a greater chance of being part of a name is no mention. */
export const MOST_CUT = { plain: 0.4, withOwnBounds: 0.8 };
const SHORT_NAME_ENTRY = formEntry(0);

export function casedNamesOf(request: Request): CasedNames {
  return new CasedNames(tokensOf(request), wordsOf(request.language));
}

/** The `CUE` bits of tokens `first` to `last`. */
export function cuesOf(names: CasedNames, first: number, last: number): number {
  const { tokens, words, lines } = names;
  const heading = headingAt(lines, first) === HEADING.none ? 0 : CUE.heading;
  const isCased = !isUnspaced(tokens, first) && !isUnspaced(tokens, last);
  return heading | (isCased ? names.cuesOf(first, last) : unspacedCuesOf(tokens, words, first, last));
}

/** Every phrase of the index in a text. The commonest words are among them only where they help to part unspaced ones. */
export async function spotPhrases(request: Request, index: Index): Promise<Spots> {
  const { language } = request;
  const spotter = await index.spotter(language);
  const floors = { lowerCaseFloor: FLOORS.lowerCase, uncasedFloor: LEAST_SPOTTED, withShortNames: true };
  const own = spot(spotter, tokensOf(request), language, 0, floors);
  return withRespellings(await withLatinNames(own, request, index), request, spotter);
}

/** Whether another mention runs from a later token of this one to its end. */
function hasTail({ first, last }: Spots, mention: number, from: number): boolean {
  for (let other = mention + 1; other < first.length && first[other] <= from; other++) {
    if (first[other] === from && last[other] === last[mention]) return true;
  }
  return false;
}

/** In "Evanston, Illinois" the whole says which town is meant, and each part is a name. Gives where the town ends. */
function endOfPlace(spots: Spots, mention: number, tokens: Tokens): number {
  const last = spots.last[mention];
  for (let comma = spots.first[mention] + 1; comma < last; comma++) {
    if (isMark(tokens, comma, ",") && hasCapital(tokens, last) && hasTail(spots, mention, comma + 1)) return comma - 1;
  }
  return last;
}

/** One spotted phrase, as the rules see it. */
interface Spotted {
  request: Request;
  names: CasedNames;
  spots: Spots;
  mention: number;
}

/** A phrase with one of these cues is never a mention. */
export const EXCLUDING_CUES: Record<string, number> = {
  partOfWord: CUE.partOfWord | CUE.inflected,
  namesNothing: CUE.namesNothing,
  piece: CUE.piece,
};

/** What else is never a mention. These rules need no record, so what they leave out costs no read. */
export const EXCLUSIONS: Record<"leadingFunctionWord" | "numberOrDate", (spotted: Spotted) => boolean> = {
  /** "the Netherlands" is the name "Netherlands", whatever some editor once linked, and "The WHO" is not the band. */
  leadingFunctionWord({ names: { tokens, words }, spots, mention }) {
    const first = spots.first[mention];
    const last = spots.last[mention];
    if (first === last || !hasCapital(tokens, last) || words.roleOf(tokens, first) !== ROLE.functionWord) return false;
    const isNoTitle =
      !hasCapital(tokens, first) ||
      entryKeyphraseness(spots.entry[mention]) < FLOORS.covering ||
      isAbbreviation(tokens, last);
    return isNoTitle && hasTail(spots, mention, first + 1);
  },

  /** Numbers with nothing but months, function words and units such as 年 beside them, unless dates were asked for. */
  numberOrDate({ request, names: { tokens, words }, spots, mention }) {
    const first = spots.first[mention];
    const last = spots.last[mention];
    if (kindOf(tokens, first) !== KIND.number && kindOf(tokens, last) !== KIND.number) return false;
    for (let token = first; token <= last; token++) {
      const kind = kindOf(tokens, token);
      const isNumber = kind === KIND.number && !(tokens.shapes[token] & SHAPE.innerCapital);
      const isUnit = token > first && kindOf(tokens, token - 1) === KIND.number && kind >= KIND.han;
      if (!isNumber && !isUnit && words.roleOf(tokens, token) !== ROLE.functionWord) return false;
    }
    return !request.options.dates;
  },
};

function isSeldomLinked({ names: { tokens }, spots, mention }: Spotted): boolean {
  const entry = spots.entry[mention];
  return (
    isUnspaced(tokens, spots.first[mention]) && entry < SHORT_NAME_ENTRY && entryKeyphraseness(entry) < FLOORS.uncased
  );
}

/** For each spotted phrase, whether it is a mention, and its cues. */
export interface WholeMentions extends Record<keyof MentionCues, ArrayLike<number>> {
  isKept: Uint8Array;
}

/** A name in Latin letters shows its own bounds, and so does one in katakana that has a given name and a surname. */
function showsBounds(tokens: Tokens, first: number, last: number): boolean {
  const hasParts = tokens.ends[last] - tokens.starts[first] > last - first + 1;
  return !isUnspaced(tokens, first) || (hasParts && kindOf(tokens, first) === KIND.katakana);
}

/** Where names have no capitals, leaves out the pieces of names, and gives the others their chances. */
function weighBounds(
  whole: WholeMentions,
  spots: Spots,
  { tokens, words }: CasedNames,
  weights: Int8Array,
): WholeMentions {
  const { isKept } = whole;
  const [cut, name] = [shortLived.floats(isKept.length), shortLived.floats(isKept.length)];
  const bounds = new BoundsClues(tokens, spots);
  for (let mention = 0; mention < isKept.length; mention++) {
    if (!isKept[mention]) continue;
    const first = spots.first[mention];
    const last = spots.last[mention];
    cut[mention] = isPieceOfTitle(tokens, words, first, last) ? 1 : bounds.chanceOfCut(weights, mention);
    const ceiling = showsBounds(tokens, first, last) ? MOST_CUT.withOwnBounds : MOST_CUT.plain;
    if (cut[mention] > ceiling) isKept[mention] = 0;
    else name[mention] = bounds.chanceOfName(weights, mention);
  }
  return { ...whole, cut, name };
}

/** Marks the phrases that are mentions: those that no rule excludes, and that no longer name or term covers. */
export function findWholeMentions(
  spots: Spots,
  request: Request,
  names: CasedNames,
  boundsWeights: Int8Array | undefined,
): WholeMentions {
  const { first, last, entry } = spots;
  const { tokens } = names;
  const excluding = Object.values(EXCLUDING_CUES).reduce((all, cues) => all | cues);
  const isKept = shortLived.bytes(first.length);
  const bits = shortLived.integers(first.length);
  const strengths = shortLived.floats(first.length);
  const lengths = shortLived.floats(first.length);
  const spotted = { request, names, spots, mention: 0 };
  for (let mention = 0; mention < first.length; mention++) {
    const end = last[mention];
    last[mention] = endOfPlace(spots, mention, tokens);
    const cues = cuesOf(names, first[mention], last[mention]);
    bits[mention] = cues;
    spotted.mention = mention;
    if (cues & excluding || EXCLUSIONS.leadingFunctionWord(spotted) || EXCLUSIONS.numberOrDate(spotted)) continue;
    isKept[mention] = isSeldomLinked(spotted) ? 0 : 1;
    lengths[mention] = last[mention] - first[mention] + 1;
    const isName = cues & CUE.capital && hasCapital(tokens, first[mention]) && hasCapital(tokens, last[mention]);
    if (!(cues & CUE.nested)) strengths[mention] = isName ? 1 : entryKeyphraseness(entry[mention]);
    for (let start = mention - 1; start >= 0 && first[start] === first[mention]; start--) {
      // "Paris" must not cover "Paris, Texas", which now has the same tokens.
      if (last[mention] < end) strengths[start] = 0;
      // A nested name covers only the name that it starts with: "Martin Luther" in "Martin Luther King Day".
      else if (cues & CUE.nested && lengths[start] > 1) isKept[start] = 0;
    }
  }
  const { outer } = findOverlaps(spots, strengths);
  const { crossing } = findOverlaps(spots, lengths);
  for (let mention = 0; mention < first.length; mention++) {
    if (outer[mention] >= FLOORS.covering) isKept[mention] = 0;
    if (isKept[mention]) crossing[mention] /= lengths[mention];
  }
  const unknown = shortLived.floats(first.length).fill(-1);
  const whole = { isKept, bits, crossing, cut: unknown, name: unknown };
  return boundsWeights ? weighBounds(whole, spots, names, boundsWeights) : whole;
}
