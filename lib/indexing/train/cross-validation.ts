import { type JudgedProse, judgeProse, type ProseAnswers, scoreProse } from "../../evaluate/prose.ts";
import { rulesOf } from "../../languages/languages.ts";
import { groupBy } from "../../link/group-by.ts";
import { type LinkOptions, parseLinkOptions } from "../../link/options.ts";
import { anchor, disambiguate, filter, rank } from "../../link/pipeline.ts";
import { readerMethodWith } from "../../link/reader/method.ts";
import { prepareReaderModel, type ReaderModel } from "../../link/reader/model.ts";
import type { Link } from "../../link/result.ts";
import { hashText } from "../../text/hash.ts";
import type { Judged, JudgedMeaning } from "./judged-meanings.ts";
import { trainReader } from "./reader.ts";

const FOLDS = 5;
/** Precision rises so slowly with the threshold that a few ways of dealing the folds would leave it to chance. */
const DEALS = 8;
/** What the default thresholds must give on text that the model has not seen. In English, more would cost many right names. */
const LEAST_PRECISION = { cased: 0.895, uncased: 0.905 };

/** A text's full ranking, by a model that has not learnt from it. */
export interface HeldOut {
  text: Judged;
  links: Link[];
}

/** A story's editions share an id, and the passages of one page differ only in their number, so each stays in one fold. */
function foldOf({ id }: ProseAnswers, deal: number): number {
  return hashText(`${deal} ${id.replace(/(?:-[a-z]{2}\d+|\.[a-z]{2})$/, "")}`) % FOLDS;
}

/** Links a text with a model that has not learnt from it. */
export type HeldOutLinker = (text: Judged, options: LinkOptions) => Promise<Link[]>;

/** Trains a model without each fold. `hidden` is as for `trainReader`. */
export function trainFolds(rows: JudgedMeaning[], deal = 0, hidden?: string): HeldOutLinker {
  const texts = [...new Set(rows.map(({ text }) => text))];
  const methods = Array.from({ length: FOLDS }, (_, fold) => {
    const taught = new Set(texts.filter(({ answers }) => foldOf(answers, deal) !== fold));
    const model = prepareReaderModel(
      trainReader(
        rows.filter(({ text }) => taught.has(text)),
        hidden,
      ),
    );
    return readerMethodWith(async () => model);
  });
  return async ({ index, input, answers }, options) => {
    const method = methods[foldOf(answers, deal)];
    const filtered = await filter(index, await anchor(index, input, options), method);
    return (await rank(index, await disambiguate(index, filtered, method), method)).result.links;
  };
}

/** The full ranking of each text that belongs to a set, once for each way of dealing the folds. */
export async function crossValidate(
  texts: Judged[],
  rows: JudgedMeaning[],
  { deals = DEALS, hidden }: { deals?: number; hidden?: string } = {},
): Promise<HeldOut[]> {
  const options = parseLinkOptions({ to: "en", minScore: 0 });
  const heldOut: HeldOut[] = [];
  for (let deal = 0; deal < deals; deal++) {
    const link = trainFolds(rows, deal, hidden);
    for (const text of texts) if (text.set) heldOut.push({ text, links: await link(text, options) });
  }
  return heldOut;
}

/** The verdicts on the links that reach a threshold. */
export function judgeAt(heldOut: HeldOut[], threshold: number): JudgedProse[] {
  return heldOut.flatMap(({ text: { answers }, links }) =>
    judgeProse([answers], [{ id: answers.id, links: links.filter(({ score }) => score >= threshold) }]),
  );
}

/** The lowest threshold, in hundredths, that is precise enough. The posts count as much as all the editions of the news. */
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
