import { readFile } from "node:fs/promises";
import * as z from "zod";
import { describeIndex } from "../api/describe-index.ts";
import { handleLink } from "../api/handle-link.ts";
import { handleLookup } from "../api/handle-lookup.ts";
import { handleTranslate } from "../api/handle-translate.ts";
import { jsonReply, type Reply } from "../api/reply.ts";
import { parseBody } from "../api/requests.ts";
import { MAX_DOCUMENT_BYTES } from "../documents/document.ts";
import type { Manifest } from "../index/manifest.ts";
import { type LinkOptions, languageListSchema, parseLinkOptions } from "../link/options.ts";
import { documentOf } from "../link/pipeline.ts";
import type { Wikipedia } from "../live/page.ts";
import { handleNif } from "../nif/handle-nif.ts";
import { packagePath } from "../package.ts";
import type { SecondReader } from "../second-reader/link.ts";
import type { Model } from "../second-reader/model.ts";
import { validate } from "../validate.ts";
import { withDisputes } from "./disputes.ts";
import { listingOf } from "./listing.ts";
import type { LiveIndex } from "./live-index.ts";
import { liveMeanings } from "./live-search.ts";
import { findPlace, type Place } from "./marks.ts";
import { type DescribedMeaning, meaningsOf } from "./meanings.ts";
import { askModel, decodeFile, linkText, submittedText, writeChoices } from "./pasted.ts";
import { type ReadingAnswer, readingAnswer, type Submitted } from "./reading.ts";
import type { Site } from "./site.ts";
import { saveChange } from "./site-changes.ts";
import { type Findings, Survey } from "./survey.ts";

/** What a POST needs if it waits for another host. */
export interface Turn {
  /** Lets the next request start. */
  endTurn(): void;
  /** Aborts when the client has gone. */
  signal: AbortSignal;
}

export interface Route {
  method: "GET" | "POST";
  handle(body: Uint8Array, parameters: URLSearchParams, turn?: Turn): Promise<Reply>;
}

export type Routes = Map<string, Route>;

/** What the page needs before it shows anything. */
export interface Setup {
  /** The languages that a document can be in, and those that it can be linked to. */
  from: string[];
  to: string[];
  concepts: number;
  maxDocumentBytes: number;
  /** Present when a site is under review. */
  decisionsFile?: string;
  /** Whether the search may also ask Wikipedia. */
  isLive?: boolean;
  /** The name of the language model that a pasted text can be given to. */
  model?: string;
}

const phraseSchema = z.object({ language: z.string(), phrase: z.string().trim().min(1).max(500) });
const placeSchema = phraseSchema.extend({ source: z.unknown(), at: z.int().min(0).optional() });
const meaningsSchema = phraseSchema.extend({
  to: languageListSchema,
  titles: z.array(z.string()).max(20),
  spoken: z.array(z.string()).max(100),
});

/** The routes of `crosslinker serve`: the API, and the page with a pasted document. */
export function serveRoutes(index: LiveIndex, model?: Model): Routes {
  const secondReaderFor = (turn?: Turn): SecondReader | undefined =>
    model && {
      model: {
        name: model.name,
        ask: (question, signal) => {
          turn?.endTurn();
          return model.ask(question, signal);
        },
      },
      signal: turn?.signal,
    };
  return new Map([
    ["/link", post(async (body, turn) => handleLink(await index(), body, secondReaderFor(turn)))],
    ["/translate", post(async (body) => handleTranslate(await index(), body))],
    ["/lookup", { method: "GET", handle: async (_, query) => jsonReply(await handleLookup(await index(), query)) }],
    ["/nif", { method: "POST", handle: async (bytes, query) => handleNif(await index(), bytes, query) }],
    ["/index", get(async () => describeIndex((await index()).manifest))],
    ...pageRoutes(index, { model: model?.name }),
    ["/reader/ask", post(async (body, turn) => askModel(await index(), body, secondReaderFor(turn)))],
    ["/reader/link", post(async (body) => linkText(await index(), body))],
    ["/reader/place", post((body) => placeIn(submittedText, body))],
    ["/reader/write", post(writeChoices)],
    [
      "/reader/decode",
      {
        method: "POST",
        handle: async (bytes, query) =>
          jsonReply(decodeFile(query.get("name") ?? "", bytes, query.get("encoding") || undefined)),
      },
    ],
  ]);
}

/** The routes of `crosslinker review`: the same page, with a site's documents. */
export function reviewRoutes(index: LiveIndex, site: Site, wikipedia?: Wikipedia): Routes {
  const { decisionsFile, options } = site.settings;
  const survey = new Survey(site);
  const findings = async (body: unknown): Promise<Findings[]> => survey.findings(await index(), body);
  const link = async (body: unknown): Promise<ReadingAnswer> => {
    const [live, submitted] = [await index(), await site.submitted(body)];
    const answer = await readingAnswer(live, submitted);
    return { ...answer, marks: await withDisputes(live, submitted, answer.marks) };
  };
  const search = async (body: unknown, turn?: Turn): Promise<DescribedMeaning[]> => {
    turn?.endTurn();
    const { language, phrase } = validate(phraseSchema, body);
    return wikipedia ? liveMeanings(await index(), wikipedia, { language, options }, phrase) : [];
  };
  return new Map([
    ...pageRoutes(index, { decisionsFile, isLive: wikipedia !== undefined }, options),
    ["/review/search", post(search)],
    ["/reader/link", post(link)],
    ["/reader/place", post((body) => placeIn((source) => site.submitted(source), body))],
    ["/review/documents", get(async () => listingOf(await index(), site))],
    ["/review/progress", post(async (body) => (await findings(body)).map(({ progress }) => progress))],
    ["/review/proposals", post(async (body) => (await findings(body)).flatMap(({ proposals }) => proposals))],
    ["/review/decide", post(async (body) => saveChange(await index(), site, body))],
    ["/review/move", post(() => site.move().then(() => null))],
  ]);
}

/** A site has its own `options`. A pasted text's come with each request. */
function pageRoutes(index: LiveIndex, offered: Partial<Setup>, options?: LinkOptions): [string, Route][] {
  const meanings = async (body: unknown): Promise<unknown> => {
    const { language, to, ...query } = validate(meaningsSchema, body);
    return meaningsOf(await index(), { language, options: options ?? parseLinkOptions({ to }) }, query);
  };
  return [
    ["/", asset("index.html", "text/html")],
    ["/page.js", asset("page.js", "text/javascript")],
    ["/page.css", asset("page.css", "text/css")],
    ["/icon.svg", asset("icon.svg", "image/svg+xml")],
    ["/reader/setup", get(async () => ({ ...setupOf((await index()).manifest), ...offered }))],
    ["/reader/meanings", post(meanings)],
  ];
}

function setupOf({ languages, pack, counts }: Manifest): Setup {
  const { from, to } = pack ?? { from: Object.keys(languages), to: Object.keys(languages) };
  return { from, to, concepts: counts.concepts, maxDocumentBytes: MAX_DOCUMENT_BYTES };
}

async function placeIn(open: (source: unknown) => Submitted | Promise<Submitted>, body: unknown): Promise<Place> {
  const { source, language, phrase, at } = validate(placeSchema, body);
  const { input, options } = await open(source);
  return findPlace(documentOf(input, options), language, phrase, at);
}

function get(handle: () => Promise<unknown>): Route {
  return { method: "GET", handle: async () => jsonReply(await handle()) };
}

function post(handle: (body: unknown, turn?: Turn) => unknown): Route {
  // The server has already refused a body past its own limit.
  return {
    method: "POST",
    handle: async (bytes, _query, turn) => jsonReply(await handle(parseBody(bytes, bytes.length), turn)),
  };
}

function asset(name: string, mediaType: string): Route {
  const headers = { "content-type": `${mediaType}; charset=utf-8` };
  return {
    method: "GET",
    handle: async () => ({ statusCode: 200, headers, body: await readFile(packagePath("dist", "web", name), "utf8") }),
  };
}
