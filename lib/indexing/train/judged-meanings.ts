import type { DocumentInput } from "../../documents/document.ts";
import { readDocument } from "../../documents/read.ts";
import type { ProseAnswers, Verdict } from "../../evaluate/prose.ts";
import type { Index } from "../../index/index.ts";
import { isName } from "../../index/profile.ts";
import { namesOf } from "../../index/record-codec.ts";
import { ORIGIN } from "../../index/records.ts";
import { ClueRegression } from "../../learn/clues.ts";
import { groupBy } from "../../link/group-by.ts";
import type { SettledMeaning } from "../../link/job.ts";
import { parseLinkOptions } from "../../link/options.ts";
import { endingClues } from "../../link/reader/features/endings.ts";
import type { Feature, Question } from "../../link/reader/features/feature.ts";
import { describeForReaders, MISTAKES } from "../../link/reader/features/features.ts";
import { SURE } from "../../link/reader/features/mistakes.ts";
import { readerMethod, weighByWiki } from "../../link/reader/method.ts";

/** The features that say that a name only describes something else, as in 英国政府. */
const MODIFIERS = ["before-han", "term-start", "demonym"];

/** The weights of last words are learnt after the trees, which see 0 for them. */
const UNTRAINED = new ClueRegression().weightsOf(0);
const LIKELY = 0.6;
const EXCERPT_PARAGRAPHS = 3;
const EXCERPT_WEIGHT = 0.25;
/** The model-written texts were made to be full of namesakes. At full weight they would make every probability too low. */
const WRITTEN_WRONG_WEIGHT = 0.6;

/** A text with what a reader wants linked in it, and an index to read it through. */
export interface Judged {
  input: DocumentInput & { language: string };
  answers: ProseAnswers;
  index: Index;
  weight: number;
  /** The kind of text that it is scored with. A text that has one is also learnt from a few paragraphs at a time. */
  set?: string;
  /** A model wrote it, so no threshold is chosen on it. */
  isWritten?: boolean;
}

/** One meaning in a judged text. A label is undefined where the answers do not settle it. */
export interface JudgedMeaning {
  text: Judged;
  features: Feature[];
  values: Float32Array;
  /** Its `endingClues`. A text that is read in parts, or through a second index, has none, so that each counts once. */
  clues: Record<Question, Int32Array> | undefined;
  weight: number;
  right: boolean | undefined;
  wanted: boolean | undefined;
}

export function columnOf(features: Feature[], id: string): number {
  const column = features.findIndex((feature) => feature.id === id);
  if (column < 0) throw new Error(`The reader's style has no feature "${id}".`);
  return column;
}

/** Undefined for a concept with no English title, since the answers are in English. */
function verdictOf({ concept }: SettledMeaning, answers: ProseAnswers): Verdict | undefined {
  const title = namesOf(concept, "en")[0]?.title;
  if (title === undefined) return undefined;
  if (answers.useful.some((titles) => titles.includes(title))) return "useful";
  return (["optional", "trivial", "wrong"] as const).find((list) => answers[list]?.includes(title)) ?? "unjudged";
}

const isRight = (verdict: Verdict | undefined): boolean => ["useful", "optional", "trivial"].includes(verdict ?? "");
const isUnlisted = ({ candidate }: SettledMeaning): boolean => (candidate.origins & ORIGIN.unlisted) !== 0;

/** `rightOnes` are those of the meanings of its anchor that the answers accept. */
function labelsOf(
  meaning: SettledMeaning,
  verdict: Verdict | undefined,
  rightOnes: SettledMeaning[],
  isModifier: boolean,
  mayBeOverlooked: boolean,
): Pick<JudgedMeaning, "right" | "wanted"> {
  if (verdict === undefined) return { right: undefined, wanted: undefined };
  // A page that is known only as a link's target is most often a redirect, which other languages have no article for.
  const isRedirect = isUnlisted(meaning) && !rightOnes.every(isUnlisted);
  // The answers list nearly every name that a text has, and only some of its everyday words.
  const isLeftOut = verdict === "unjudged" && (rightOnes.length > 0 || (isName(meaning.concept) && !mayBeOverlooked));
  if (verdict === "wrong" || isRedirect || isLeftOut) return { right: false, wanted: undefined };
  if (verdict !== "optional") return { right: isRight(verdict) || undefined, wanted: verdict === "useful" };
  return { right: true, wanted: isName(meaning.concept) ? !isModifier : undefined };
}

/** A text's paragraphs, a few at a time. They have little context, and surnames without their full names. */
function excerptsOf(input: Judged["input"]): Judged["input"][] {
  const paragraphs = input.text.split("\n\n");
  const excerpts: Judged["input"][] = [];
  for (let start = 0; start < paragraphs.length; start += EXCERPT_PARAGRAPHS) {
    excerpts.push({ ...input, text: paragraphs.slice(start, start + EXCERPT_PARAGRAPHS).join("\n\n") });
  }
  return excerpts.length > 1 ? excerpts : [];
}

async function judgeMeanings(text: Judged, input: Judged["input"], weight: number): Promise<JudgedMeaning[]> {
  const { index, answers } = text;
  const request = { document: readDocument(input), language: input.language, options: parseLinkOptions({ to: "en" }) };
  const job = await weighByWiki(await readerMethod.filter(await readerMethod.anchor(request, index), index), index);
  const { features, values: table } = describeForReaders(job, index.manifest, UNTRAINED);
  const verdicts = job.meanings.map((meaning) => verdictOf(meaning, answers));
  const rightOnes = groupBy(
    job.meanings.filter((_, row) => isRight(verdicts[row])),
    ({ anchor }) => anchor,
  );
  return job.meanings.map((meaning, row) => {
    const values = table.slice(row * features.length, (row + 1) * features.length);
    const isModifier = MODIFIERS.some((id) => values[columnOf(features, id)] > 0);
    // Answers that list what is trivial were given for another linker's proposals, and may lack a likely name.
    const mayBeOverlooked = answers.trivial !== undefined && meaning.probability > LIKELY;
    const labels = labelsOf(meaning, verdicts[row], rightOnes.get(meaning.anchor) ?? [], isModifier, mayBeOverlooked);
    // The answers judge a title and not its place, so they accept "Fault tolerance" in "Byzantine fault tolerance".
    if (labels.right && features.some(({ group }, at) => group === MISTAKES && values[at] === SURE))
      labels.right = undefined;
    return {
      text,
      features,
      values,
      clues:
        text.set && input === text.input
          ? { right: endingClues("right", meaning).slice(), wanted: endingClues("wanted", meaning).slice() }
          : undefined,
      weight: weight * (text.isWritten && labels.right === false ? WRITTEN_WRONG_WEIGHT : 1),
      ...labels,
    };
  });
}

/** The features and the labels of every meaning in the texts. */
export async function judgeTexts(texts: Judged[]): Promise<JudgedMeaning[]> {
  const rows: JudgedMeaning[][] = [];
  for (const text of texts) {
    rows.push(await judgeMeanings(text, text.input, text.weight));
    for (const excerpt of text.set ? excerptsOf(text.input) : [])
      rows.push(await judgeMeanings(text, excerpt, EXCERPT_WEIGHT * text.weight));
  }
  return rows.flat();
}
