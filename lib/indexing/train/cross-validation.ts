import { type JudgedProse, judgeProse, scoreProse } from "../../evaluate/prose.ts";
import { rulesOf } from "../../languages/languages.ts";
import { groupBy } from "../../link/group-by.ts";
import { parseLinkOptions } from "../../link/options.ts";
import { anchor, disambiguate, filter, rank } from "../../link/pipeline.ts";
import { readerMethodWith } from "../../link/reader/method.ts";
import { prepareReaderModel, type ReaderModel } from "../../link/reader/model.ts";
import type { Link } from "../../link/result.ts";
import { hashText } from "../../text/hash.ts";
import type { Judged, JudgedMeaning } from "./judged-meanings.ts";
import { trainReader } from "./reader.ts";

const FOLDS = 5;
/** What the default thresholds must give on text that the model has not seen. In English, more would cost many right names. */
const LEAST_PRECISION = { cased: 0.89, uncased: 0.9 };

/** A text's full ranking, by a model that has not learnt from it. */
export interface HeldOut {
  text: Judged;
  links: Link[];
}

/** A story's editions share an id, and the passages of one page differ only in their number, so each stays in one fold. */
function foldOf({ answers }: Judged): number {
  return hashText(answers.id.replace(/(?:-[a-z]{2}\d+|\.[a-z]{2})$/, "")) % FOLDS;
}

/** Links each text that belongs to a set with a model that is trained on the other folds. */
export async function crossValidate(texts: Judged[], rows: JudgedMeaning[], hidden?: string): Promise<HeldOut[]> {
  const options = parseLinkOptions({ to: "en", minScore: 0 });
  const folds = new Map(texts.map((text) => [text, foldOf(text)]));
  const heldOut: HeldOut[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const taught = rows.filter(({ text }) => folds.get(text) !== fold);
    const model = prepareReaderModel(trainReader(taught, hidden));
    const method = readerMethodWith(async () => model);
    for (const text of texts.filter((one) => one.set && folds.get(one) === fold)) {
      const { index, input } = text;
      const filtered = await filter(index, await anchor(index, input, options), method);
      const { result } = await rank(index, await disambiguate(index, filtered, method), method);
      heldOut.push({ text, links: result.links });
    }
  }
  return heldOut;
}

/** The verdicts on the links that reach a threshold. */
export function judgeAt(heldOut: HeldOut[], threshold: number): JudgedProse[] {
  return heldOut.flatMap(({ text: { answers }, links }) =>
    judgeProse([answers], [{ id: answers.id, links: links.filter(({ score }) => score >= threshold) }]),
  );
}

/** The lowest threshold, in hundredths, that is precise enough. Each set counts alike, or the news would outweigh the posts. */
function thresholdOf(heldOut: HeldOut[], leastPrecision: number): number {
  const sets = [...groupBy(heldOut, ({ text }) => text.set).values()];
  const precisionAt = (threshold: number): number =>
    sets.reduce((sum, set) => sum + scoreProse(judgeAt(set, threshold)).precision, 0) / sets.length;
  let hundredths = 1;
  while (hundredths < 99 && precisionAt(hundredths / 100) < leastPrecision) hundredths++;
  return hundredths / 100;
}

export function isUncased({ text }: HeldOut): boolean {
  return rulesOf(text.input.language).lacksCapitals === true;
}

export function thresholdsOf(all: HeldOut[]): ReaderModel["thresholds"] {
  const heldOut = all.filter(({ text }) => !text.isWritten);
  return {
    cased: thresholdOf(
      heldOut.filter((one) => !isUncased(one)),
      LEAST_PRECISION.cased,
    ),
    uncased: thresholdOf(heldOut.filter(isUncased), LEAST_PRECISION.uncased),
  };
}
