import { CopyObjectCommand, DeleteObjectCommand, HeadObjectCommand, NotFound } from "@aws-sdk/client-s3";
import { HttpError, problemOf } from "../../api/reply.ts";
import type { Problem } from "../../api/responses.ts";
import { OUTPUT_FILE_TYPES } from "../../output/render.ts";
import { putJson } from "../../storage/blob-store.ts";
import { setting } from "../layout.ts";
import { aws, documentsBucket } from "../resources.ts";
import { count, logger } from "../telemetry.ts";
import { runFiles } from "./batch.ts";
import { ERROR_SUFFIX, resultStem, TARGETS_SUFFIX } from "./keys.ts";
import { type Outcome, openRuns, type Run, recordDelivery, recordOutcome, type Upload } from "./state.ts";

/** Every file that an upload can give, by suffix. */
const MEDIA_TYPES = new Map([
  ...Object.values(OUTPUT_FILE_TYPES).map(({ extension, mediaType }) => [`.${extension}`, mediaType] as const),
  [ERROR_SUFFIX, OUTPUT_FILE_TYPES.json.mediaType],
  [TARGETS_SUFFIX, OUTPUT_FILE_TYPES.json.mediaType],
]);

export const stagedKey = (suffix: string): string => `staged${suffix}`;

export async function stageError(run: Run, error: Problem): Promise<Outcome> {
  await putJson(runFiles(run.id), stagedKey(ERROR_SUFFIX), { upload: run.key, error });
  return { suffixes: [ERROR_SUFFIX], error: error.detail };
}

/** The problem of a run that failed through no fault of its document. */
export function runProblem(cause: string): Problem {
  return problemOf(new HttpError(500, `${cause.replace(/\.$/, "")}. Upload the document again.`));
}

/** Ends a run with the outcome given, unless it has one already or a newer upload has taken its place. */
export async function endRun(run: Run, outcome: Outcome | undefined, newest?: Upload): Promise<void> {
  const upload = outcome ? await recordOutcome(run, outcome) : newest;
  await deliver(run.key, upload);
  await openRuns.remove(run.id);
  const status = upload?.run !== run.id ? "replaced" : upload.outcome?.error ? "failed" : "succeeded";
  if (status === "failed") count("UploadsFailed", 1);
  logger.info("A run ended", { run: run.id, key: run.key, status });
}

/**
 * Makes `results/` match the key's newest upload. S3 and the table share no transaction, so a slow run may write after
 * a newer one. Every writer therefore looks at the table again afterwards, and repairs what it has made stale.
 */
export async function deliver(key: string, upload: Upload | undefined): Promise<void> {
  for (let seen = upload; seen; ) {
    await writeResults(resultStem(key), seen);
    const now = await recordDelivery(key, seen);
    seen = now?.run === seen.run && !now.outcome === !seen.outcome ? undefined : now;
  }
}

async function writeResults(stem: string, { run, outcome }: Upload): Promise<void> {
  const Bucket = setting("DOCUMENTS_BUCKET");
  const wanted = outcome?.suffixes ?? [];
  const present = (await documentsBucket(`${stem}.`).list("")).map(({ key }) => `.${key}`);
  for (const suffix of present) {
    if (!MEDIA_TYPES.has(suffix) || wanted.includes(suffix)) continue;
    await aws.s3.send(new DeleteObjectCommand({ Bucket, Key: stem + suffix }));
  }
  const staged = runFiles(run);
  for (const suffix of wanted) {
    const Key = stem + suffix;
    if (present.includes(suffix) && (await writerOf(Bucket, Key)) === run) continue;
    await aws.s3.send(
      new CopyObjectCommand({
        Bucket,
        Key,
        CopySource: `${staged.bucket}/${staged.prefix}${stagedKey(suffix)}`,
        MetadataDirective: "REPLACE",
        ContentType: MEDIA_TYPES.get(suffix),
        Metadata: { run },
      }),
    );
  }
}

async function writerOf(Bucket: string, Key: string): Promise<string | undefined> {
  try {
    return (await aws.s3.send(new HeadObjectCommand({ Bucket, Key }))).Metadata?.run;
  } catch (error) {
    if (error instanceof NotFound) return undefined;
    throw error;
  }
}
