import { handleLink } from "../api/handle-link.ts";
import { MAX_BATCH_DOCUMENTS } from "../api/limits.ts";
import type { Reply } from "../api/reply.ts";
import { decodeText } from "../documents/decode.ts";
import { LimitError, UsageError } from "../errors.ts";
import type { Index } from "../index/index.ts";
import type { Link, LinkResult } from "../link/result.ts";
import { knownAddress } from "./address.ts";
import type { Annotation } from "./graph.ts";

/** The options that the query may set. The others have no meaning for NIF, or are fixed by it. */
const TEXT_OPTIONS = ["to", "from", "method", "style", "mentions"];
const OTHER_OPTIONS = ["minScore", "minConfidence", "dates"];

function optionsIn(query: URLSearchParams): object {
  const options = [...query].map(([name, text]) => {
    if (TEXT_OPTIONS.includes(name)) return [name, text];
    if (OTHER_OPTIONS.includes(name))
      return [name, /^(?:true|false|\d+(?:\.\d+)?)$/.test(text) ? JSON.parse(text) : text];
    throw new UsageError(`NIF has no option "${name}". It takes: ${[...TEXT_OPTIONS, ...OTHER_OPTIONS].join(", ")}.`);
  });
  return Object.fromEntries(options);
}

/** `POST /nif`: annotates a text (A2KB), or disambiguates the phrases that come with it (D2KB). */
export async function handleNif(index: Index, body: Uint8Array, query: URLSearchParams): Promise<Reply> {
  // Loaded here, so that a server that is never asked does not pay for it.
  const { NifGraph } = await import("./graph.ts");
  const graph = new NifGraph(decodeText(body));
  const contexts = graph.contexts();
  if (contexts.length > MAX_BATCH_DOCUMENTS) {
    throw new LimitError(`A request holds at most ${MAX_BATCH_DOCUMENTS} contexts, not ${contexts.length}. Split it.`);
  }
  // Benchmarks give their answers as English articles.
  const to = index.manifest.pack?.to[0] ?? "en";
  const options = { to, mentions: "all", ...optionsIn(query), offsets: "code-points", inputFormat: "text" };
  for (const context of contexts) {
    const { text, language, mentions } = context;
    const given = mentions.length > 0 && { mentions: mentions.map(({ start, end }) => ({ start, end })) };
    const { links } = (await handleLink(index, { from: language, ...options, text, ...given })) as LinkResult;
    const annotationOf = async (link: Link): Promise<Annotation> => {
      const { start, end, text, score, probability = score } = link;
      return { start, end, text, url: await knownAddress(index, link), confidence: given ? probability : score };
    };
    graph.annotate(context, await Promise.all(links.filter(({ targets }) => targets.length > 0).map(annotationOf)));
  }
  return {
    statusCode: 200,
    headers: { "content-type": "application/x-turtle; charset=utf-8" },
    body: await graph.toTurtle(),
  };
}
