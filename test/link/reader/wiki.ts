import { tokensOf } from "../../../lib/link/job.ts";
import { anchor, disambiguate, filter, linkDocument } from "../../../lib/link/pipeline.ts";
import { MISTAKES } from "../../../lib/link/reader/features/features.ts";
import { foldPhrase } from "../../../lib/text/fold.ts";
import { build, dump } from "../../indexing/wiki.ts";
import { optionsWith } from "../sample.ts";

/** Enough that a concept with one in-link is not well known, and one with several is. */
const FILLER_ARTICLES = 600;

/**
 * Builds a model-written wiki from each language's titles. One article links each title once, and those of `more` are
 * added as they are. A title may be followed by `|` and the text that links it.
 */
export async function wikiOf(titles: Record<string, string[]>, more: Record<string, string> = {}) {
  const filler = Array.from({ length: FILLER_ARTICLES }, (_, number) => [`Filler ${number}`, "Nothing."]);
  const files = Object.entries(titles).map(([language, links], place) => {
    const pages = Object.fromEntries([
      ...links.map((link) => [link.split("|")[0], "Nothing."]),
      ["Contents", links.map((link) => `See [[${link}]] .`).join("\n\n")],
      ...(place === 0 ? [...filler, ...Object.entries(more)] : []),
    ]);
    return [language, dump(language, pages)];
  });
  const { index } = await build(Object.fromEntries(files));

  /** What the anchor stage finds, in reading order: a mention as it is written, and a short form with its full name. */
  async function found(text: string, language = "en") {
    const job = await anchor(index, { text }, optionsWith({ from: language, to: language }));
    const { starts, ends } = tokensOf(job);
    const written = ([first, last]) => text.slice(starts[first], ends[last]);
    const spanOf = (mention) => [job.mentions.first[mention], job.mentions.last[mention]];
    const spans = job.anchors.flatMap((anchor) => [
      ...(anchor?.mentions ?? []).map((mention) => [spanOf(mention), ""]),
      ...(anchor?.shortForms ?? []).map((span) => [span, ` = ${written(spanOf(anchor.mentions[0]))}`]),
    ]);
    return spans.sort(([a], [b]) => a[0] - b[0] || a[1] - b[1]).map(([span, full]) => written(span) + full);
  }

  /** The title that each linked text means, in the full ranking. */
  async function meant(text: string, language = "en", options = {}) {
    const { result } = await linkDocument(index, { text }, optionsWith({ from: language, to: language, ...options }));
    return result.links.toSorted((a, b) => a.start - b.start).map(({ text, concept }) => [text, concept.title]);
  }

  async function bestScore(text: string, language = "en") {
    const { result } = await linkDocument(index, { text }, optionsWith({ from: language, to: language }));
    return result.links[0]?.score ?? 0;
  }

  /** The features of a phrase's first meaning, each with its value. */
  async function featuresOf(text: string, phrase: string) {
    const anchored = await anchor(index, { text }, optionsWith());
    const { meanings, table } = await disambiguate(index, await filter(index, anchored));
    const { row } = meanings.find(({ anchor }) => anchor.record.form === foldPhrase(phrase, "en"));
    const { features, values } = table;
    return features.map((feature, at) => ({ ...feature, value: values[row * features.length + at] }));
  }

  /** The ids of the known kinds of mistake that it shows signs of. */
  async function signsOfMistakes(text: string, phrase: string) {
    return (await featuresOf(text, phrase)).flatMap(({ id, group, value }) =>
      group === MISTAKES && value ? [id] : [],
    );
  }

  return { found, meant, bestScore, featuresOf, signsOfMistakes };
}
