import * as z from "zod";
import { linkRequestSchema } from "../api/requests.ts";
import { resultSchema } from "../api/responses.ts";
import { isEncoding } from "../documents/decode.ts";
import type { InputFormat } from "../documents/document.ts";
import { formatNamed, INPUT_FORMATS } from "../documents/formats.ts";
import { guessFormat } from "../documents/guess-format.ts";
import { proseSpan } from "../documents/offsets.ts";
import { formatOfName, isDocumentName, readDocument, readInputs } from "../documents/read.ts";
import { writeDocument } from "../documents/write.ts";
import { InputError, UsageError } from "../errors.ts";
import { UnclearLanguageError } from "../index/detect-language.ts";
import type { Index } from "../index/index.ts";
import { score, understand } from "../link/pipeline.ts";
import { ownFormat } from "../output/render.ts";
import type { SecondReader } from "../second-reader/link.ts";
import type { Verdicts } from "../second-reader/reading.ts";
import { validate } from "../validate.ts";
import { conceptsTitled } from "./meanings.ts";
import { type ReadingAnswer, readingAnswer, type Submitted } from "./reading.ts";
import { anyLanguage } from "./words.ts";

// What the page of `crosslinker serve` asks for a document that was pasted or dropped into it.

export interface DecodedFile {
  text: string;
  /** Absent where the file's name does not say. */
  format?: InputFormat;
}

const askRequestSchema = z.strictObject({ source: z.unknown(), read: z.string().optional() });
const writeRequestSchema = z.strictObject({
  text: z.string(),
  format: z.enum(INPUT_FORMATS),
  language: z.string(),
  links: resultSchema.shape.links,
});

/** Gives null for text in another encoding, which the page then asks for. */
export function decodeFile(name: string, bytes: Uint8Array, encoding?: string): DecodedFile | null {
  const format = formatOfName(name);
  if (format === "jsonl")
    throw new InputError(`This page shows one document, and ${name} holds many. Link it with \`crosslinker link\`.`);
  const [item] = readInputs(name, bytes, format, 1, encoding);
  if ("input" in item) return { text: item.input.text, format: isDocumentName(name) ? format : undefined };
  // A page's own declaration outranks any choice, unless it names no known encoding.
  const declared = formatNamed(format).declaredEncoding?.(bytes);
  if (declared !== undefined && isEncoding(declared)) {
    throw new InputError(
      `${name} declares that it is in ${declared}, and it is not. Correct or remove its declaration.`,
    );
  }
  if (!bytes.includes(0)) return null;
  throw new InputError(`${name} is not a text file. Open plain text, HTML, Markdown or wikitext, or paste its text.`);
}

/** The page is given the full ranking, so that its slider needs no request. */
export function submittedText(body: unknown): Submitted {
  const { text, id: _id, model: _model, ...options } = validate(linkRequestSchema, body);
  return { input: { text, format: options.inputFormat ?? guessFormat(text) }, options: { ...options, minScore: 0 } };
}

function askForLanguage(error: unknown): never {
  if (!(error instanceof UnclearLanguageError)) throw error;
  const { candidates, lacking } = error;
  if (lacking) {
    throw new InputError(
      `The text seems to be in ${lacking}, which the index lacks. If it is not, choose its language under “Written in”.`,
    );
  }
  const problem = candidates.length > 0 ? `could be in ${anyLanguage(candidates)}` : "is in no language of the index";
  throw new InputError(`The text ${problem}. Choose its language under “Written in”.`);
}

/** The pipeline's messages name flags and commands, so those that the page can meet are put in its own terms. */
export async function linkText(index: Index, body: unknown): Promise<ReadingAnswer> {
  const submitted = submittedText(body);
  const answer = await readingAnswer(index, submitted).catch(askForLanguage);
  const { title } = submitted.options;
  const isUnknown = title && !(await conceptsTitled(index, [title], answer.language))[0];
  const notices = [`The index has no article titled “${title}”, so the subject was not used.`];
  return isUnknown ? { ...answer, notices } : answer;
}

/** What a model's reading changes in the tab's decisions. With `read`, it is next asked only about what was edited. */
export type ModelAnswer = Pick<Verdicts, "put" | "remove" | "read">;

/** The model is asked about the links that pass the default threshold, as it is on the command line. */
export async function askModel(index: Index, body: unknown, secondReader?: SecondReader): Promise<ModelAnswer> {
  if (!secondReader) throw new UsageError("This server has no language model. Start it with --model.");
  const { source, read: earlier } = validate(askRequestSchema, body);
  const { input, options } = submittedText(source);
  const { SecondReading } = await import("../second-reader/reading.ts");
  const job = await understand(index, input, { ...options, minScore: undefined }).catch(askForLanguage);
  const reading = await SecondReading.of(index, await score(index, job), { read: earlier });
  const { put, remove, read } = await reading.ask(secondReader.model, { signal: secondReader.signal });
  return { put, remove, read };
}

export function writeChoices(body: unknown): string {
  const { text, format, language, links } = validate(writeRequestSchema, body);
  const document = readDocument({ text, format });
  const written = ownFormat(format);
  if (format === written || format === "text") return writeDocument(document, links, written, language);
  // A format that cannot hold a link, such as an NTCIR topic, gives its prose as plain text would.
  const inProse = links.map((link) => ({ ...link, ...proseSpan(document, link.start, link.end) }));
  return writeDocument(readDocument({ text: document.text }), inProse, written, language);
}
