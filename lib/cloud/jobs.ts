import { randomUUID } from "node:crypto";
import { GetObjectCommand, PutObjectCommand, S3Client } from "@aws-sdk/client-s3";
import { getSignedUrl } from "@aws-sdk/s3-request-presigner";
import { asksForModel } from "../api/model.ts";
import { HttpError } from "../api/reply.ts";
import { jobIdSchema, jobRequestSchema } from "../api/requests.ts";
import type { JobCreated, JobStatus } from "../api/responses.ts";
import { UsageError } from "../errors.ts";
import { checkOptions } from "../link/pipeline.ts";
import { putJson } from "../storage/blob-store.ts";
import { validate } from "../validate.ts";
import { JOBS_FOLDER, modelSetting, setting, TOPICS } from "./layout.ts";
import { openVersion } from "./open-version.ts";
import { controlItems, documentsBucket, pointer } from "./resources.ts";
import { isTopic, OPTIONS_FILE, RESULT_SUFFIX, resultStem, TARGETS_SUFFIX } from "./uploads/keys.ts";
import { newestUpload } from "./uploads/state.ts";

const URL_LIFE = { expiresIn: 3600 };

/** By default the SDK would sign the checksum of an empty body into an upload URL, and S3 would refuse the document. */
const presigner = new S3Client({
  requestChecksumCalculation: "WHEN_REQUIRED",
  responseChecksumValidation: "WHEN_REQUIRED",
});

/** A job is an ordinary upload, into a folder of its own that holds its options. */
const jobs = controlItems<{ key: string }>("job");

export async function createJob(body: unknown): Promise<JobCreated> {
  const { name, model, ...options } = validate(jobRequestSchema, body);
  checkOptions(await openVersion(await pointer.live()), options);
  asksForModel(model, modelSetting()?.name, options);
  const id = randomUUID();
  const Bucket = setting("DOCUMENTS_BUCKET");
  const folder = `${TOPICS}${[...new Set(options.to)].join(",")}/${JOBS_FOLDER}${id}/`;
  const Key = folder + name;
  if (!isTopic(Key)) throw new UsageError(`"name" cannot be ${JSON.stringify(name)}, which S3 takes for a folder.`);
  // Defaults are left out, or they would override the options of the folders above.
  const { name: _, ...given } = body as Record<string, unknown>;
  await putJson(documentsBucket(folder), OPTIONS_FILE, given);
  await jobs.update(id, () => ({ key: Key }));
  return { id, uploadUrl: await getSignedUrl(presigner, new PutObjectCommand({ Bucket, Key }), URL_LIFE) };
}

export async function jobStatus(id = ""): Promise<JobStatus> {
  const job = jobIdSchema.safeParse(id).success && (await jobs.get(id));
  if (!job) throw new HttpError(404, "There is no such job. Jobs are kept for 30 days.");
  const upload = await newestUpload(job.key);
  if (!upload) return { status: "waiting" };
  if (!upload.outcome || !upload.delivered) return { status: "running" };
  const { suffixes, error } = upload.outcome;
  if (error) return { status: "failed", error };
  const urlOf = (suffix: string): Promise<string> => {
    const object = { Bucket: setting("DOCUMENTS_BUCKET"), Key: resultStem(job.key) + suffix };
    return getSignedUrl(presigner, new GetObjectCommand(object), URL_LIFE);
  };
  const output = suffixes.find((suffix) => suffix !== RESULT_SUFFIX && suffix !== TARGETS_SUFFIX);
  return {
    status: "succeeded",
    resultUrl: await urlOf(RESULT_SUFFIX),
    outputUrl: output && (await urlOf(output)),
    targetsUrl: suffixes.includes(TARGETS_SUFFIX) ? await urlOf(TARGETS_SUFFIX) : undefined,
  };
}
