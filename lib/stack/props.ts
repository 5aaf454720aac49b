import { Token } from "aws-cdk-lib";
import * as z from "zod";
import { DEFAULT_GATE, type Gate } from "../cloud/layout.ts";
import { UsageError } from "../errors.ts";
import { BEDROCK_PREFIX } from "../second-reader/options.ts";
import { validate } from "../validate.ts";
import { lacksContact } from "../wiki/contact.ts";
import { isLanguageCode, wikiNamed } from "../wiki/wiki-names.ts";

/** Plain JSON, so that cdk.json can hold it. */
export interface CrosslinkerProps {
  /** Keeps the index fresh from Wikimedia's dumps. @default the sample index is served, and nothing is downloaded */
  rebuild?: RebuildProps;
  /**
   * The second reader of the requests and uploads that ask for one: the id of a model or a cross-region inference profile
   * on Amazon Bedrock, with or without `bedrock:` before it. @default none, and no text goes to any model
   */
  model?: string;
  /** The most requests that the model is sent in a day, by UTC. A news article takes one. @default 1000 */
  modelRequestsPerDay?: number;
  /** Authorizes the API with bearer tokens. @default IAM */
  jwt?: JwtProps;
  /** The requests a second that each route takes. It takes twice as many in a burst. @default 20 */
  requestsPerSecond?: number;
  /** The most batches of one JSONL upload that are linked at once, up to 40. @default 10 */
  batchConcurrency?: number;
  /** The memory of the functions that link or build. New accounts may be allowed no more. @default 3008 */
  memoryMegabytes?: number;
  /** Subscribed to the alarms. @default nobody */
  alarmEmail?: string;
}

export interface RebuildProps {
  /** The Wikipedias whose articles are read, such as `en` or `simple`. */
  wikis: string[];
  /** More languages to link into. @default none */
  to?: string[];
  /** An e-mail address or URL at which the dump site's operators can reach you. Required unless there is a `mirror`. */
  contact?: string;
  /** A site in the layout of dumps.wikimedia.org. @default "https://dumps.wikimedia.org" */
  mirror?: string;
  /** Also read the latest month of page views. @default false */
  pageViews?: boolean;
  /** An EventBridge Scheduler expression, in UTC. @default "cron(0 3 10 * ? *)", the 10th of each month */
  schedule?: string;
  /** The shards of a build step that run at once. @default 30% of the account's Lambda concurrency, up to 50 */
  concurrency?: number;
  /** The memory of the function that runs those shards. @default `memoryMegabytes` */
  memoryMegabytes?: number;
  /** What a new version must reach to go live. */
  gate?: Partial<Gate>;
}

export interface JwtProps {
  /** An https URL, such as a Cognito user pool's. */
  issuer: string;
  audience: string[];
  /** A token must have one of these. @default any token of the issuer and audience */
  scopes?: string[];
}

/** A value from another resource is not known until deployment. */
function text(isValid: (value: string) => boolean, what: string): z.ZodString {
  return z.string().refine((value) => Token.isUnresolved(value) || isValid(value), `must be ${what}.`);
}

const share = z.number().min(0).max(1);
const megabytes = z.int().min(1536).max(10_240);
const wiki = z.string().refine(wikiNamed, "must be a Wikipedia's code, such as en or simple.");
const language = z.string().refine(isLanguageCode, "must be a language's code, such as ja or zh-yue.");

const rebuildSchema = z.strictObject({
  wikis: z.array(wiki).min(1),
  to: z.array(language).default([]),
  contact: z.string().min(1).max(200).optional(),
  mirror: text((url) => URL.canParse(url) && /^https?:\/\/[^@?#]+$/.test(url), "a plain http or https URL").optional(),
  pageViews: z.boolean().default(false),
  schedule: text(
    (value) => /^(cron\(\S+( \S+){5}\)|rate\([1-9]\d* (hour|day)s?\))$/.test(value),
    'such as "cron(0 3 10 * ? *)", with six fields, or "rate(14 days)"',
  ).default("cron(0 3 10 * ? *)"),
  concurrency: z.int().min(1).max(1000).optional(),
  memoryMegabytes: megabytes.optional(),
  gate: z
    .strictObject({
      minF1: share.default(DEFAULT_GATE.minF1),
      minArticles: z.int().min(1).default(DEFAULT_GATE.minArticles),
      maxF1Drop: share.default(DEFAULT_GATE.maxF1Drop),
      maxCountDrop: share.default(DEFAULT_GATE.maxCountDrop),
    })
    .prefault({}),
});

/** The id goes into a policy, so it can hold no wildcard. */
const modelSchema = z
  .string()
  .transform((name) => (name.startsWith(BEDROCK_PREFIX) ? name : BEDROCK_PREFIX + name))
  .refine(
    (name) => /^bedrock:[a-z\d-]+\.[\w.:-]+$/.test(name),
    'must be the id of a model or an inference profile on Amazon Bedrock, such as "us.amazon.nova-pro-v1:0", and not an ARN.',
  );

const propsSchema = z.strictObject({
  rebuild: rebuildSchema.optional(),
  model: modelSchema.optional(),
  modelRequestsPerDay: z.int().min(1).default(1000),
  jwt: z
    .strictObject({
      issuer: text((url) => URL.canParse(url) && url.startsWith("https://"), "an https URL"),
      audience: z.array(z.string().min(1)).min(1),
      scopes: z.array(z.string().min(1)).min(1).optional(),
    })
    .optional(),
  requestsPerSecond: z.int().min(1).max(2500).default(20),
  batchConcurrency: z.int().min(1).max(40).default(10),
  memoryMegabytes: megabytes.default(3008),
  alarmEmail: text((address) => z.email().safeParse(address).success, "an email address").optional(),
});

export type Settings = z.output<typeof propsSchema>;

export function settingsOf(props: CrosslinkerProps): Settings {
  const settings = validate(propsSchema, props);
  if (props.modelRequestsPerDay !== undefined && !settings.model) {
    throw new UsageError('"modelRequestsPerDay" limits a model, so give "model" too.');
  }
  const { mirror, contact } = settings.rebuild ?? {};
  // A value from another resource is checked when a rebuild starts.
  if (settings.rebuild && ![mirror, contact].some(Token.isUnresolved) && lacksContact({ mirror, contact })) {
    throw new UsageError(
      '"rebuild.contact" is required, as an e-mail address or a URL. Wikimedia refuses downloads without one.',
    );
  }
  return settings;
}
