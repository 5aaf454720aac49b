import * as z from "zod";
import { type ModelChoice, modelChoiceSchema } from "../../api/model.ts";
import { EVERYWHERE } from "../../decisions/change.ts";
import { DEFAULT_DECISIONS_FILE, parseDecisions } from "../../decisions/lines.ts";
import { decodeText } from "../../documents/decode.ts";
import { UsageError } from "../../errors.ts";
import { type LinkOptions, layerOptions, parseLinkOptions, parsePartialLinkOptions } from "../../link/options.ts";
import { validate } from "../../validate.ts";
import type { S3Store } from "../s3-store.ts";
import { holdsLines, keysAbove, OPTIONS_FILE } from "./keys.ts";

const MAX_OPTIONS_BYTES = 4 * 1024 * 1024;
const MAX_DECISIONS_BYTES = 32 * 1024 * 1024;

const modelFieldSchema = z.looseObject({ model: modelChoiceSchema });

/** The options of one file, and the folder that holds it. */
interface Layer {
  folder: string;
  options: Partial<LinkOptions>;
  model?: ModelChoice;
}

/**
 * A topic's options: those of each folder above it, laid one over another from `topics/` down. Where decisions apply
 * to a single document, `id` is its path from the nearest folder that holds any.
 */
export async function optionsOf(
  documents: S3Store,
  topicKey: string,
  to: string[],
): Promise<{ options: LinkOptions; id?: string; model: ModelChoice }> {
  const layersOf = (name: string, maxBytes: number, parse: typeof parseOptions): Promise<Layer | undefined>[] =>
    keysAbove(topicKey, name).map(async (key) => {
      const bytes = await documents.find(key, maxBytes);
      return (
        bytes && {
          folder: key.slice(0, -name.length),
          ...parse(textOf(bytes, key), key),
        }
      );
    });
  const found = await Promise.all([
    ...layersOf(DEFAULT_DECISIONS_FILE, MAX_DECISIONS_BYTES, (text, key) => ({
      options: { decisions: parseDecisions(text, key) },
    })),
    ...layersOf(OPTIONS_FILE, MAX_OPTIONS_BYTES, parseOptions),
  ]);
  const layers = found.filter((layer) => layer !== undefined).sort((a, b) => a.folder.length - b.folder.length);
  const nearest = holdsLines(topicKey) ? undefined : layers.findLast(({ options }) => options.decisions);
  const id = nearest && pathFrom(nearest.folder, topicKey);
  const applying = layers.map((layer) => (id ? forDocument(layer, topicKey, id) : layer.options));
  const model = layers.findLast((layer) => layer.model !== undefined)?.model;
  return { options: parseLinkOptions({ ...layerOptions(...applying), to }), id, model };
}

function textOf(bytes: Uint8Array, key: string): string {
  try {
    return decodeText(bytes).replace(/^\ufeff/, "");
  } catch (cause) {
    throw new UsageError(`${key} is not text in UTF-8. Save it as UTF-8.`, { cause });
  }
}

function parseOptions(text: string, key: string): Omit<Layer, "folder"> {
  try {
    const { model, ...options } = validate(modelFieldSchema, JSON.parse(text));
    return { model, options: parsePartialLinkOptions(options) };
  } catch (error) {
    throw new UsageError(`${key} must hold options as JSON: ${(error as Error).message}`);
  }
}

/** As a decisions file names a document. A key from a Mac may have its accents apart. */
function pathFrom(folder: string, topicKey: string): string {
  return topicKey.slice(folder.length).normalize();
}

/** Each layer's decisions name a document by its path from their own folder. This keeps the topic's, under one id. */
function forDocument({ folder, options }: Layer, topicKey: string, id: string): Partial<LinkOptions> {
  const path = pathFrom(folder, topicKey);
  const decisions = options.decisions?.flatMap((decision) => {
    if (decision.document === EVERYWHERE) return decision;
    return decision.document.normalize() === path ? { ...decision, document: id } : [];
  });
  return { ...options, decisions };
}
