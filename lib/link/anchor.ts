import type { Index } from "../index/index.ts";
import { type AnchorRecord, keyphraseness, respeltForm } from "../index/records.ts";
import { type Spots, spot } from "../index/spotter.ts";
import { formOf } from "../text/fold.ts";
import type { Tokens } from "../text/tokens.ts";
import { givenSpans, withGivenMentions } from "./given-mentions.ts";
import { type Anchor, type Anchored, type Request, type TokenSpan, tokensOf } from "./job.ts";
import { readWithTitles } from "./titles.ts";

/** The n-grams of the document that are in the lexicon (HITS 3.3), but for those clearly below the `floor`. */
export async function spotMentions(index: Index, request: Request, floor: number): Promise<Spots> {
  return spot(await index.spotter(request.language), tokensOf(request), request.language, floor);
}

/** Reads the records of what was spotted, and makes an anchor of each form whose keyphraseness passes the `floor`. With 0, of every form. */
export async function readAnchors(index: Index, request: Request, spotted: Spots, floor: number): Promise<Anchored> {
  const given = givenSpans(request);
  const { spots, givenForms } = withGivenMentions(spotted, given, request);
  const { forms, form, first, last } = spots;
  const formCount = forms.size;
  const { records, named } = await readWithTitles(index, request, forms);
  const anchors: ((Anchor & { mentions: number[] }) | undefined)[] = [];
  for (let place = 0; place < formCount; place++) {
    const record = records[place];
    const isGiven = givenForms.has(place);
    const isAnchor =
      record && (isGiven || floor === 0 || (record.candidates.length > 0 && keyphraseness(record) > floor));
    anchors.push(isAnchor ? { record, mentions: [], shortForms: [], isGiven } : undefined);
  }
  for (let mention = 0; mention < form.length; mention++) {
    const anchor = anchors[form[mention]];
    // Most anchors have one mention, and the first `push` would make room for seventeen.
    if (anchor?.mentions.length === 0) anchor.mentions = [mention];
    else anchor?.mentions.push(mention);
  }
  return { ...request, mentions: { first, last, anchor: form }, anchors, ...named };
}

/** Anchor recognition (HITS 3.3): the n-grams that are in the lexicon and whose keyphraseness passes the floor. */
export async function findAnchors(index: Index, request: Request, floor: number): Promise<Anchored> {
  return readAnchors(index, request, await spotMentions(index, request, floor), floor);
}

/** Records are found by a hash. The form itself settles that a mention is the phrase that the record is of. */
export function isMentionOf(record: AnchorRecord, tokens: Tokens, span: TokenSpan): boolean {
  const form = formOf(tokens, span[0], span[1]);
  // A town's mention may end before its state, and a respelt form is no text's.
  return form === record.form || record.form.startsWith(`${form},`) || record.form.startsWith(respeltForm(""));
}
