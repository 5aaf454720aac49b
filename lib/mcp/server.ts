import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { lookupRequestSchema } from "../api/handle-lookup.ts";
import { translateRequestSchema } from "../api/handle-translate.ts";
import { linkRequestSchema } from "../api/requests.ts";
import type { Linker } from "../crosslinker.ts";
import type { Manifest } from "../index/manifest.ts";
import { PACKAGE_VERSION } from "../package.ts";

/**
 * An agent reads the schema in every conversation, so it is offered only the options that it has a use for. None of
 * them names a file, a host or a model.
 */
const linkSchema = linkRequestSchema.pick({
  text: true,
  to: true,
  from: true,
  inputFormat: true,
  format: true,
  style: true,
  minScore: true,
  maxLinks: true,
  title: true,
  neverLink: true,
  glossary: true,
  descriptions: true,
  explain: true,
  offsets: true,
});

/** Some clients show a model only the text of a result. */
function resultOf(value: object): CallToolResult {
  return { content: [{ type: "text", text: JSON.stringify(value) }], structuredContent: { ...value } };
}

function instructionsFor({ languages, pack, counts }: Manifest): string {
  const { from, to } = pack ?? { from: Object.keys(languages), to: Object.keys(languages) };
  return (
    `Links text to Wikipedia in the reader's language. It reads ${from.join(", ")}, links to ${to.join(", ")}, ` +
    `and its index holds ${counts.concepts.toLocaleString("en")} concepts. Wikipedia may have an article that the index lacks.`
  );
}

/** The library's three calls as tools of the Model Context Protocol. The SDK makes an error the tool's result. */
export function mcpServer(linker: Linker, { isOffline }: { isOffline: boolean }): McpServer {
  const instructions = instructionsFor(linker.manifest);
  const server = new McpServer({ name: "crosslinker", version: PACKAGE_VERSION }, { instructions });
  const annotations = { readOnlyHint: true, openWorldHint: !isOffline };
  server.registerTool(
    "link",
    {
      title: "Link a text to Wikipedia",
      description:
        "Finds the names and terms in a text that deserve a link, and gives each one's Wikipedia article in the " +
        "readers' languages. With a `format` such as markdown or html, `output` is the text with those links in it.",
      inputSchema: linkSchema,
      annotations,
    },
    async ({ text, ...options }) => resultOf(await linker.link(text, options)),
  );
  server.registerTool(
    "lookup",
    {
      title: "Look up a phrase",
      description:
        "Lists the Wikipedia articles that a phrase may mean, each with a description, its probability and its " +
        "title in every language.",
      inputSchema: lookupRequestSchema,
      annotations,
    },
    async ({ language, phrase }) => resultOf(await linker.lookup(language, phrase)),
  );
  server.registerTool(
    "translate",
    {
      title: "Translate a document's Wikipedia links",
      description:
        "Points the Wikipedia links of a wikitext, Markdown or HTML document at the same articles in another " +
        "language, and changes no prose. `output` is the document, and `links` says what came of each link.",
      inputSchema: translateRequestSchema.omit({ id: true }),
      annotations,
    },
    async ({ text, ...options }) => resultOf(await linker.translate(text, options)),
  );
  return server;
}
