import * as z from "zod";
import { VERDICTS } from "../decisions/change.ts";
import { decisionSchema } from "../decisions/decision.ts";
import type { LanguageSummary } from "../index/manifest.ts";
import { type Link, type LinkOutput, STAGE_NAMES } from "../link/result.ts";

const count = z.number().describe("A whole number");
const stage = z.enum(STAGE_NAMES);
const span = {
  text: z.string().describe("The input from `start` to `end`"),
  start: z.number().describe("In the input as given, markup included, counted as `offsets` says"),
  end: z.number().describe("Exclusive"),
};

const scripts = z.strictObject({ Hans: z.string(), Hant: z.string() });
const publishedTarget = scripts.partial().extend({ language: z.string(), title: z.string(), url: z.string() });

export const readingSchema = z.strictObject({
  score: z.number().describe("The probability that this link deserves to be made, in the chosen style"),
  probability: z.number().optional().describe("The probability that the phrase has this meaning"),
  concept: z.strictObject({
    title: z.string(),
    wikidata: z.string().optional(),
    description: z.string().optional().describe("With `descriptions`: a line that says what it is"),
  }),
  targets: z
    .array(
      z.strictObject({
        language: z.string(),
        title: z.string(),
        url: z.string(),
        confidence: z.number().describe("1 for an interlanguage link, less for an inferred mapping"),
        pageId: z.number().optional(),
        external: z
          .literal(true)
          .optional()
          .describe("Where a glossary or a decision gave an address outside Wikipedia"),
        variant: z
          .strictObject({ tag: z.string(), title: z.string() })
          .optional()
          .describe("For readers of a Chinese variant: its BCP 47 tag, and the title in its script"),
        scripts: scripts.optional().describe("With `targets: all`: a Chinese title, simplified and traditional"),
      }),
    )
    .describe("In the order of `to`"),
});

const explanationSchema = z.strictObject({
  features: z.array(
    z.strictObject({ name: z.string(), value: z.number(), effect: z.number().describe("In log-odds") }),
  ),
  support: z.array(z.strictObject({ title: z.string(), relatedness: z.number() })),
  rivals: z.array(z.strictObject({ title: z.string(), prior: z.number(), stage })),
});

export const resultSchema = z.strictObject({
  id: z.string(),
  language: z.string(),
  indexVersion: z.string(),
  links: z
    .array(
      readingSchema.extend({
        ...span,
        concept: readingSchema.shape.concept.optional().describe("Absent for a given mention that is unknown"),
        alternatives: z.array(readingSchema).describe("Up to four other readings, best first"),
        verdict: z.enum(VERDICTS).optional().describe("Where a decision made this link"),
        model: z.string().optional().describe("Where that decision was a language model's"),
        explanation: explanationSchema.optional().describe("With `explain`"),
      }),
    )
    .describe("Best first, and never overlapping; or one for each given mention, in their order"),
  dropped: z
    .array(z.strictObject({ ...span, stage, reason: z.string() }))
    .optional()
    .describe("With `explain`: the known phrases that were not linked"),
  decisions: z
    .array(
      z.strictObject({
        decision: decisionSchema,
        start: span.start.optional(),
        end: span.end.optional(),
        stale: z.string().optional().describe("Why it can no longer be obeyed"),
      }),
    )
    .optional()
    .describe("With `decisions`: what came of each that bears on this document"),
  awaitingReview: count.optional().describe("With `decisions` or `approvedOnly`: the links that no decision covers"),
  model: z
    .strictObject({
      name: z.string(),
      kept: count,
      switched: count,
      dropped: count,
      added: count,
      unconfirmed: count.describe("Its titles that name no article which may be linked"),
      requests: count,
      tokens: z.strictObject({ input: count, output: count }),
    })
    .optional()
    .describe("With a model: what it made of the linker's links, and what it used"),
  notices: z.array(z.string()).optional().describe("What the caller should know though the document was linked"),
  output: z.string().optional().describe("With any `format` but `json`: the linked document, table or run"),
  outputTargets: z
    .record(z.string(), z.array(publishedTarget))
    .optional()
    .describe("With `targets: all`, where `output` is Markdown: its file of targets, by each link's address"),
}) satisfies z.ZodType<LinkOutput<Omit<Link, "concept">>>;

export const problemSchema = z.strictObject({
  type: z.literal("about:blank"),
  title: z.string().describe("The name of the status"),
  status: z.number(),
  detail: z.string().describe("What is wrong, and what to do"),
});

export const batchResponseSchema = z.strictObject({
  results: z
    .array(z.union([resultSchema, z.strictObject({ id: z.string(), error: problemSchema })]))
    .describe("One result or error a document, in the order of the request"),
});

export const jobCreatedSchema = z.strictObject({
  id: z.string(),
  uploadUrl: z.string().describe("Presigned. PUT the document here to start the job"),
});

export const jobStatusSchema = z.strictObject({
  status: z.enum(["waiting", "running", "succeeded", "failed"]).describe("`waiting` until the document is uploaded"),
  resultUrl: z.string().optional().describe("Presigned. The JSON result, once the job has succeeded"),
  outputUrl: z.string().optional().describe("Presigned. The linked document, where `format` asked for one"),
  targetsUrl: z.string().optional().describe("Presigned. The file of targets for Markdown, with `targets: all`"),
  error: z.string().optional().describe("Why the job failed"),
});

const languageSchema = z.strictObject({
  baseUrl: z.string(),
  titles: count,
  articles: count,
  links: count,
  model: z.enum(["own", "shipped"]).describe("Trained on this language, or for the package"),
  score: z
    .strictObject({ articles: count, precision: z.number(), recall: z.number(), f1: z.number(), threshold: z.number() })
    .optional()
    .describe("On articles kept out of training. `threshold` is the default `minScore`"),
}) satisfies z.ZodType<LanguageSummary>;

export const indexDescriptionSchema = z.strictObject({
  version: z.string(),
  languages: z.record(z.string(), languageSchema),
  counts: z.strictObject({ concepts: count, articles: count, anchors: count, links: count, records: count }),
  coverage: z
    .array(z.strictObject({ from: z.string(), to: z.string(), direct: count, total: count }))
    .describe("How many titles of `from` have a title in `to`: by an interlanguage link, and by any mapping"),
  sources: z.array(z.strictObject({ name: z.string(), size: count })),
  pack: z
    .strictObject({
      from: z.array(z.string()),
      to: z.array(z.string()),
      places: z.array(z.string()),
      date: z.string(),
      licence: z.string(),
    })
    .optional()
    .describe("Where the index is a pack: the directions that it serves, its date and its licence"),
  lastRebuild: z
    .looseObject({ status: z.string(), time: z.string().describe("ISO 8601"), detail: z.string().optional() })
    .optional()
    .describe("In the cloud, once a rebuild has run"),
});

export type Problem = z.output<typeof problemSchema>;
export type BatchResponse = z.output<typeof batchResponseSchema>;
export type JobCreated = z.output<typeof jobCreatedSchema>;
export type JobStatus = z.output<typeof jobStatusSchema>;
export type IndexDescription = z.output<typeof indexDescriptionSchema>;
