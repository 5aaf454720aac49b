import type { Index } from "../../index/index.ts";
import { type Spots, someSpots } from "../../index/spotter.ts";
import { readAnchors } from "../anchor.ts";
import type { Anchor, Anchored, Request } from "../job.ts";
import type { CasedNames } from "./cased-names.ts";
import { CUE } from "./cues.ts";
import { boundsWeightsOf } from "./name-bounds.ts";
import { findShortForms, type ShortForms } from "./short-forms.ts";
import type { MentionCues, ReaderAnchored } from "./stages.ts";
import { casedNamesOf, cuesOf, findWholeMentions, spotPhrases, type WholeMentions } from "./whole-mentions.ts";

/** A mention that is this likely to be part of a name gives way to a whole one of the same phrase. */
const LIKELY_CUT = 0.3;

/** The `CUE` bits of all of an anchor's mentions together. */
export function cuesOfAnchor({ cues }: ReaderAnchored, { mentions }: Anchor): number {
  let all = 0;
  for (const mention of mentions) all |= cues.bits[mention];
  return all;
}

/** The cues of the job's mentions, which are those that were kept of the `spotted`, and any that were given. */
function cuesOfMentions(
  { mentions: { first, last }, anchors, mentions }: Anchored,
  spotted: Spots,
  whole: WholeMentions,
  names: CasedNames,
): MentionCues {
  const hasBounds = names.words.rules.lacksCapitals;
  const cues: MentionCues = { bits: [], crossing: [], cut: [], name: [] };
  for (let mention = 0, at = 0; mention < first.length; mention++) {
    while (spotted.first[at] < first[mention]) at++;
    let place = at;
    while (spotted.first[place] === first[mention] && spotted.last[place] !== last[mention]) place++;
    // A given mention is whole because it was given.
    const isSpotted = spotted.first[place] === first[mention] && !anchors[mentions.anchor[mention]]?.isGiven;
    cues.bits.push(
      isSpotted
        ? whole.bits[place]
        : cuesOf(names, first[mention], last[mention]) & ~(CUE.nested | CUE.runsOn | CUE.doubtful),
    );
    cues.crossing.push(isSpotted ? whole.crossing[place] : 0);
    cues.cut.push(isSpotted ? whole.cut[place] : hasBounds ? 0 : -1);
    cues.name.push(isSpotted ? whole.name[place] : hasBounds ? 1 : -1);
  }
  return cues;
}

/** "Apple" and "apple" are two anchors. A mention whose capital says nothing, as at the start of a sentence, goes with the name. */
function partByCase(mentions: readonly number[], { bits }: MentionCues): (readonly number[])[] {
  const lower = mentions.filter((mention) => bits[mention] & CUE.lowerCase);
  if (lower.length === 0 || !mentions.some((mention) => bits[mention] & CUE.capital)) return [mentions];
  return [mentions.filter((mention) => !(bits[mention] & CUE.lowerCase)), lower];
}

/** Puts first the mentions that say most surely what they are, and leaves out the pieces where there is a whole one. */
function surestFirst(mentions: readonly number[], { bits, cut }: MentionCues): readonly number[] {
  const whole = mentions.filter((mention) => cut[mention] < LIKELY_CUT && !(bits[mention] & CUE.nested));
  if (whole.length === 0) return [mentions.reduce((a, b) => (cut[b] < cut[a] ? b : a))];
  const doubt = (mention: number): number => +((bits[mention] & (CUE.doubtful | CUE.heading)) !== 0);
  return doubt(whole[0]) ? whole.sort((a, b) => doubt(a) - doubt(b)) : whole;
}

/** From one anchor for each form, makes those that the later stages see. */
function settleAnchors(job: Anchored, cues: MentionCues, short: ShortForms): Pick<Anchored, "anchors" | "mentions"> {
  const anchors = job.anchors.slice();
  const numbers = job.mentions.anchor.slice();
  job.anchors.forEach((anchor, number) => {
    if (!anchor) return;
    const { record } = anchor;
    const shortForms = short.spans.get(anchor);
    const own = short.taken.size > 0 ? anchor.mentions.filter((one) => !short.taken.has(one)) : anchor.mentions;
    if (own.length === 1 && anchor.mentions.length === 1 && !shortForms) return;
    const isGiven = anchor.isGiven || short.given.has(anchor);
    const parts = own.length > 1 ? partByCase(own, cues).map((part) => surestFirst(part, cues)) : [own];
    anchors[number] = { record, mentions: parts[0], shortForms: shortForms ?? [], isGiven };
    if (parts.length === 1) return;
    for (const mention of parts[1]) numbers[mention] = anchors.length;
    anchors.push({ record, mentions: parts[1], shortForms: [], isGiven });
  });
  return { anchors, mentions: { ...job.mentions, anchor: numbers } };
}

/** The anchors that are whole words and names, each with its short forms, and the cues of their mentions. */
export async function findReaderAnchors(request: Request, index: Index): Promise<ReaderAnchored> {
  const spotted = await spotPhrases(request, index);
  const names = casedNamesOf(request);
  const whole = findWholeMentions(spotted, request, names, await boundsWeightsOf(request.language));
  const kept = someSpots(spotted, (mention) => whole.isKept[mention] === 1);
  const job = await readAnchors(index, request, kept, 0);
  const cues = cuesOfMentions(job, spotted, whole, names);
  const surnames = spotted.form.filter((_, mention) => whole.bits[mention] & CUE.afterDot);
  const short = findShortForms({
    job,
    names,
    surnames: surnames.map((form) => spotted.forms.keyAt(form)),
    articles: index.manifest.counts.articles,
  });
  return { ...job, ...settleAnchors(job, cues, short), cues, definitions: short.definitions };
}
