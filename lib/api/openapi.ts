import * as z from "zod";
import { decisionSchema } from "../decisions/decision.ts";
import { PACKAGE_VERSION } from "../package.ts";
import { lookupRequestSchema, lookupSchema } from "./handle-lookup.ts";
import { translateRequestSchema, translationSchema } from "./handle-translate.ts";
import { MAX_BATCH_DOCUMENTS, MAX_BODY_BYTES, MAX_REPLY_BYTES } from "./limits.ts";
import {
  batchRequestSchema,
  givenMentionsRequestSchema,
  jobIdSchema,
  jobRequestSchema,
  linkRequestSchema,
} from "./requests.ts";
import * as responses from "./responses.ts";

const SCHEMAS = {
  LinkRequest: linkRequestSchema,
  GivenMentionsRequest: givenMentionsRequestSchema,
  BatchRequest: batchRequestSchema,
  TranslateRequest: translateRequestSchema,
  Translation: translationSchema,
  Lookup: lookupSchema,
  JobRequest: jobRequestSchema,
  Decision: decisionSchema,
  JobId: jobIdSchema,
  Result: responses.resultSchema,
  Reading: responses.readingSchema,
  BatchResponse: responses.batchResponseSchema,
  JobCreated: responses.jobCreatedSchema,
  JobStatus: responses.jobStatusSchema,
  Index: responses.indexDescriptionSchema,
  Problem: responses.problemSchema,
};
type SchemaName = keyof typeof SCHEMAS;

const PROBLEMS = {
  400: "The body is not JSON, or an option or a parameter is wrong",
  404: "There is no such job",
  413: `The body is over ${MAX_BODY_BYTES} bytes, the batch over ${MAX_BATCH_DOCUMENTS} documents, the text too long for the model to read in time, or the result over ${MAX_REPLY_BYTES} bytes. Use POST /jobs`,
  422: "The document cannot be read, or the model gave no usable answer about it",
  429: "The day's requests to the model are used up. With a `{message}` body, the route's rate limit is reached",
  500: "The server failed",
  502: "The model cannot be asked",
  504: "The model did not answer in time. Use POST /jobs",
  503: "The index is unavailable, or the server is busy",
};

/** API Gateway answers these itself, with a `{message}` body. */
const GATEWAY_RESPONSES = {
  401: { description: "The token is missing or invalid" },
  403: { description: "The signature is missing or invalid, or the caller may not invoke the route" },
  429: { description: "The route's rate limit is reached" },
};

const uri = (name: string): string => `#/components/schemas/${name}`;

function content(mediaType: string, ...names: SchemaName[]): object {
  const references = names.map((name) => ({ $ref: uri(name) }));
  return { content: { [mediaType]: { schema: names.length === 1 ? references[0] : { oneOf: references } } } };
}

const json = (...names: SchemaName[]): object => content("application/json", ...names);

function failures(...statuses: (keyof typeof PROBLEMS)[]): object {
  const problem = content("application/problem+json", "Problem");
  const entries = ([...statuses, 500, 503] as const).map((status) => [
    status,
    { description: PROBLEMS[status], ...problem },
  ]);
  return { ...GATEWAY_RESPONSES, ...Object.fromEntries(entries) };
}

function queryParameters(query: z.ZodObject): object[] {
  const { properties = {}, required = [] } = z.toJSONSchema(query, { io: "input" });
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: "query",
    required: required.includes(name),
    schema,
  }));
}

function componentSchemas(): object {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(SCHEMAS)) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, { io: "input", uri });
  return Object.fromEntries(Object.entries(schemas).map(([name, { $schema, $id, ...schema }]) => [name, schema]));
}

/** The API's description, from the schemas that validate its requests. Its test keeps docs/openapi.json current. */
export function openApiDocument(): object {
  return {
    openapi: "3.1.0",
    info: { title: "crosslinker", version: PACKAGE_VERSION, license: { name: "MIT", identifier: "MIT" } },
    security: [{ iam: [] }, { jwt: [] }],
    paths: {
      "/link": {
        post: {
          operationId: "link",
          summary: "Link one document or a batch",
          requestBody: { required: true, ...json("LinkRequest", "GivenMentionsRequest", "BatchRequest") },
          responses: {
            200: { description: "The result, or one result or error a document", ...json("Result", "BatchResponse") },
            ...failures(400, 413, 422, 429, 502, 504),
          },
        },
      },
      "/translate": {
        post: {
          operationId: "translate",
          summary: "Carry a document's Wikipedia links into another language",
          requestBody: { required: true, ...json("TranslateRequest") },
          responses: {
            200: { description: "The document, and what came of each link", ...json("Translation") },
            ...failures(400, 413, 422),
          },
        },
      },
      "/lookup": {
        get: {
          operationId: "lookup",
          summary: "List the articles that a phrase may mean",
          parameters: queryParameters(lookupRequestSchema),
          responses: {
            200: { description: "What the index knows of the phrase", ...json("Lookup") },
            ...failures(400),
          },
        },
      },
      "/jobs": {
        post: {
          operationId: "createJob",
          summary: "Get an address to upload a large document or a JSONL batch to",
          requestBody: { required: true, ...json("JobRequest") },
          responses: {
            201: { description: "The job waits for its upload", ...json("JobCreated") },
            ...failures(400, 413),
          },
        },
      },
      "/jobs/{id}": {
        get: {
          operationId: "getJob",
          summary: "Get a job's status and the address of its result",
          parameters: [{ name: "id", in: "path", required: true, schema: { $ref: uri("JobId") } }],
          responses: { 200: { description: "The job", ...json("JobStatus") }, ...failures(404) },
        },
      },
      "/index": {
        get: {
          operationId: "getIndex",
          summary: "Describe the live index",
          responses: { 200: { description: "The index", ...json("Index") }, ...failures() },
        },
      },
    },
    components: {
      schemas: componentSchemas(),
      securitySchemes: {
        iam: {
          type: "apiKey",
          in: "header",
          name: "Authorization",
          description: "AWS Signature Version 4, the default",
        },
        jwt: {
          type: "http",
          scheme: "bearer",
          bearerFormat: "JWT",
          description: "Where the stack has a JWT authorizer",
        },
      },
    },
  };
}
