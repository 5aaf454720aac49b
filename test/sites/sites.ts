import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { packagePath } from "../../lib/package.ts";

// Small sites for real generators, set up as docs/sites.md says.

const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(?:npm_(?!config_(registry|cache))|VITEST|NODE_ENV)/.test(name)),
  ),
  // Astro needs a newer Node than crosslinker does, so it gets the one that runs the tests.
  PATH: dirname(process.execPath) + delimiter + process.env.PATH,
  ASTRO_TELEMETRY_DISABLED: "1",
  // Docusaurus would ask the registry for its newest version.
  NO_UPDATE_NOTIFIER: "1",
};

export const runIn =
  (cwd) =>
  (command, ...args) =>
    execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

export const anchorsIn = (html) =>
  Array.from(html.matchAll(/<a href="https:\/\/ja\.wikipedia[^>]*>(.*?)<\/a>/gs), ([, text]) => text);

export const decision = (document, phrase, verdict) =>
  `${JSON.stringify({ document, phrase, verdict, title: phrase })}\n`;

/** The code block of docs/sites.md that begins with a comment naming a file. */
export function fromManual(name) {
  const blocks = readFileSync(packagePath("docs", "sites.md"), "utf8").split(/^```\w*\n/m);
  return blocks.find((block) => block.split("\n")[0].split(" ")[1] === name);
}

export const POST = "We flew from Japan to France, and on to Brazil.";

export const ASTRO_SITE = {
  "package.json": '{ "private": true, "type": "module" }',
  "astro.config.mjs": fromManual("astro.config.mjs"),
  "crosslinker-decisions.jsonl":
    decision("src/posts/trip.md", "Japan", "approved") +
    decision("src/posts/trip.md", "France", "approved") +
    decision("src/posts/map.mdx", "Brazil", "approved") +
    decision("src/posts/terms.md", "Japan", "approved"),
  "src/content.config.mjs": `
    import { defineCollection } from "astro:content";
    import { glob } from "astro/loaders";
    export const collections = { posts: defineCollection({ loader: glob({ pattern: "*", base: "src/posts" }) }) };`,
  "src/pages/[id].astro": `---
import { getCollection, render } from "astro:content";
export const getStaticPaths = async () => (await getCollection("posts")).map((post) => ({ params: { id: post.id }, props: { post } }));
const { Content } = await render(Astro.props.post);
---
<html lang="en"><body><header>Japan</header><main><Content /></main></body></html>
${fromManual("Layout.astro")}`,
  "src/Note.astro": '<div class="note"><slot /></div>',
  "src/posts/trip.md": `---\ntitle: Japan\n---\n## Japan\n\n\`\`\`js\nvisit("Japan")\n\`\`\`\n\n${POST}\n`,
  "src/posts/map.mdx": `import Note from "../Note.astro";\nexport const to = "Brazil";\n\nTo {to}.\n\n<Note>\n  ${POST}\n</Note>\n`,
  "src/posts/terms.md": `---\ncrosslinker: false\n---\n${POST}\n`,
};

export const DOCUSAURUS_SITE = {
  "package.json": '{ "private": true }',
  "docusaurus.config.js": fromManual("docusaurus.config.js"),
  "crosslinker-decisions.jsonl": ["blog/2027-01-01-trip.md", "docs/trip.md"]
    .map((post) => ["Japan", "France", "Brazil"].map((phrase) => decision(post, phrase, "approved")).join(""))
    .join(""),
  "blog/2027-01-01-trip.md": `---\nslug: trip\n---\n${POST}\n\n{/* truncate */}\n`,
  "docs/trip.md": `# Trip\n\n${POST.replace("France", "<!-- crosslinker off -->France<!-- crosslinker on -->")}\n`,
};
