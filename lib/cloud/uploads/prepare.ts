import pMap from "p-map";
import { asksForModel } from "../../api/model.ts";
import { problemOf } from "../../api/reply.ts";
import type { DocumentInput } from "../../documents/document.ts";
import { readInputs } from "../../documents/read.ts";
import { InputError, LimitError, UsageError } from "../../errors.ts";
import type { LinkOptions } from "../../link/options.ts";
import { checkOptions } from "../../link/pipeline.ts";
import { modelSetting } from "../layout.ts";
import { openVersion } from "../open-version.ts";
import type { Version } from "../pointer.ts";
import { documentsBucket, pointer } from "../resources.ts";
import { type Entry, writeBatch, writeOptions } from "./batch.ts";
import { deliver, stageError } from "./deliver.ts";
import { holdsLines, parseTopicKey } from "./keys.ts";
import { optionsOf } from "./options.ts";
import { splitIntoBatches } from "./split.ts";
import { markOpen, newestUpload, type Run, recordOutcome } from "./state.ts";

const MAX_UPLOAD_BYTES = 64 * 1024 * 1024;
const MAX_UPLOAD_DOCUMENTS = 100_000;
const WRITES_AT_ONCE = { concurrency: 8 };

/** The state of a run once it is prepared. With no batches, nothing is left but to end it. */
export interface Prepared {
  run: Run;
  version: Version;
  batches: number[];
  /** How many of them run at once. */
  width: number;
  /** The upload is JSONL. */
  lines: boolean;
  asksModel: boolean;
}

/** Fixes a run's index version, and splits its upload into batches. */
export async function prepare({ run }: { run: Run }): Promise<Prepared> {
  const version = await pointer.live();
  const prepared = { run, version, batches: [], width: 1, lines: holdsLines(run.key), asksModel: false };
  const upload = await newestUpload(run.key);
  if (upload?.run !== run.id || upload.outcome) return prepared;
  const { width = 1 } = await markOpen(run, { slot: version.id });
  // Takes away an earlier upload's result, so that nobody who waits for this one reads it.
  await deliver(run.key, upload);
  try {
    const { options, entries, asksModel } = await readTopic(run.key, version);
    const batches = splitIntoBatches(entries);
    await writeOptions(run, options);
    await pMap(batches, (batch, number) => writeBatch(run, number, "read", batch), WRITES_AT_ONCE);
    return { ...prepared, batches: [...batches.keys()], width, asksModel };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof UsageError)) throw error;
    await recordOutcome(run, await stageError(run, problemOf(error)));
    return prepared;
  }
}

async function readTopic(
  key: string,
  version: Version,
): Promise<{ options: LinkOptions; entries: Entry<DocumentInput>[]; asksModel: boolean }> {
  const topic = parseTopicKey(key);
  if (!topic)
    throw new UsageError(`${key} names no language. Upload to topics/<languages>/<name>, as in topics/zh,ja/a.html.`);
  const documents = documentsBucket();
  const { options, id, model } = await optionsOf(documents, key, topic.to);
  checkOptions(await openVersion(version), options);
  const asksModel = asksForModel(model, modelSetting()?.name, options);
  const bytes = await documents.find(key, MAX_UPLOAD_BYTES);
  if (!bytes) throw new InputError(`${key} was deleted before it could be read.`);

  const entries: Entry<DocumentInput>[] = [];
  for (const item of readInputs(topic.name, bytes, options.inputFormat, 1, options.encoding)) {
    if (entries.length === MAX_UPLOAD_DOCUMENTS) {
      throw new LimitError(`${key} holds more than ${MAX_UPLOAD_DOCUMENTS.toLocaleString("en")} documents. Split it.`);
    }
    if ("error" in item) entries.push({ id: item.id, error: problemOf(item.error) });
    else entries.push({ id: id ?? item.input.id ?? topic.name, state: id ? { ...item.input, id } : item.input });
  }
  if (entries.length === 0) throw new InputError(`${key} holds no documents.`);
  return { options, entries, asksModel };
}
