import { appendFileSync, cpSync, existsSync, globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { packagePath, SAMPLE_INDEX } from "../../lib/package.ts";
import { folderWith } from "../cli/folder.ts";
import { ASTRO_SITE, anchorsIn, DOCUSAURUS_SITE, decision, fromManual, POST, runIn } from "./sites.ts";

// Builds real sites as docs/sites.md says to. It needs a registry for Astro and Docusaurus, and `hugo` on the path.

const TIMEOUT_MS = 15 * 60_000;
const ASTROS = [
  ["astro@5.18.2", "@astrojs/mdx@4"],
  ["astro@7.5.3", "@astrojs/mdx@8", "@astrojs/markdown-remark@7"],
];
const DOCUSAURUS = ["@docusaurus/core@3.10.2", "@docusaurus/preset-classic@3.10.2", "react@19", "react-dom@19"];

beforeAll(() => void runIn(packagePath())("npm", "run", "build"), TIMEOUT_MS);

function installed(files, packages) {
  const folder = folderWith(files);
  cpSync(SAMPLE_INDEX, join(folder, "wikipedia.index"), { recursive: true });
  runIn(packagePath())("npm", "pack", "--pack-destination", folder);
  runIn(folder)("npm", "install", "--no-audit", "--no-fund", ...globSync(join(folder, "*.tgz")), ...packages);
  return folder;
}

it.each(ASTROS)("links a site of %s as its decisions say, at every build", { timeout: TIMEOUT_MS }, (...packages) => {
  const folder = installed(ASTRO_SITE, packages);
  const decisions = join(folder, "crosslinker-decisions.jsonl");
  const page = (id) => readFileSync(join(folder, "dist", id, "index.html"), "utf8");
  const build = () => {
    runIn(folder)("npx", "--no", "astro", "build");
    return ["trip", "map", "terms"].map(page);
  };

  const pages = build();
  expect(pages.map(anchorsIn)).toEqual([["Japan", "France"], ["Brazil"], []]);
  expect(pages[0]).toMatch(/We flew from <a href="[^"]*" hreflang="ja" title="日本" class="wiki">Japan<\/a>/);
  expect(pages[1]).toMatch(/<p>To Brazil\.<\/p>\s*<div class="note"><p>We flew .* <a /);
  const script = /<script type="module" src="(.*?)"/.exec(pages[0])[1];
  expect(readFileSync(join(folder, "dist", script), "utf8")).toContain("crosslinker-card");

  // No post has changed, so Astro would use what it kept from the last build.
  appendFileSync(decisions, decision("src/posts/trip.md", "Brazil", "approved"));
  expect(build().map(anchorsIn)).toEqual([["Japan", "France", "Brazil"], ["Brazil"], []]);

  // An error in MDX always stops Astro, and one in Markdown does not.
  rmSync(join(folder, "src/posts/map.mdx"));
  writeFileSync(decisions, "{");
  expect(build).toThrow(/Command failed.*line 1/s);
  expect(anchorsIn(page("trip"))).toHaveLength(3);
});

it("drops a rejected link from a Docusaurus blog that was built before", { timeout: TIMEOUT_MS }, () => {
  const folder = installed(DOCUSAURUS_SITE, DOCUSAURUS);
  const decisions = join(folder, "crosslinker-decisions.jsonl");
  const build = () => {
    runIn(folder)("npx", "--no", "docusaurus", "build", "--no-minify");
    return ["trip", "docs/trip"].map((id) => anchorsIn(readFileSync(join(folder, "build", id, "index.html"), "utf8")));
  };
  expect(build()).toEqual([
    ["Japan", "France", "Brazil"],
    ["Japan", "Brazil"],
  ]);
  writeFileSync(decisions, readFileSync(decisions, "utf8").replaceAll(/(?<="Japan","verdict":")approved/g, "rejected"));
  expect(build()).toEqual([["France", "Brazil"], ["Brazil"]]);
});

it("links a Hugo site before its build or after it", () => {
  const code = '{{< highlight python >}}\nvisit("Japan")\n{{< /highlight >}}';
  const folder = folderWith({
    "hugo.toml": fromManual("hugo.toml"),
    "layouts/_default/single.html":
      '<html lang="en"><header>Japan</header><main>{{ .Content }}</main><footer>France</footer></html>',
    "layouts/shortcodes/note.html": '<div class="note">{{ .Inner }}</div>',
    "content/trip/index.md": `+++\ntitle = "Japan"\n+++\n${code}\n\n{{< note >}}France{{< /note >}}\n\n${POST}\n`,
    "content/trip/map.svg": "<svg/>",
    "content/terms.md": `+++\ncrosslinker = false\n+++\n${POST}\n`,
    "crosslinker-decisions.jsonl": decision("content/trip/index.md", "Brazil", "rejected"),
  });
  const run = runIn(folder);
  const link = (...args) =>
    run("node", packagePath("dist", "crosslinker.js"), "link", "--to", "ja", "--min-score", "0", ...args);
  const page = (...path) => readFileSync(join(folder, ...path, "index.html"), "utf8");
  const withoutLinks = (html) => html.replace(/<a href="https:\/\/ja\.wikipedia[^>]*>(.*?)<\/a>/gs, "$1");

  run("hugo", "--destination", "plain");
  link("--decisions", "crosslinker-decisions.jsonl", "--out-dir", "linked", "content");
  run("hugo");
  expect([anchorsIn(page("public", "trip")), anchorsIn(page("public", "terms"))]).toEqual([["Japan", "France"], []]);
  expect(withoutLinks(page("public", "trip"))).toBe(page("plain", "trip"));
  expect(existsSync(join(folder, "public", "trip", "map.svg"))).toBe(true);

  link("--select", "main > p", "--link-attribute", "class=wiki", "--out-dir", "after", "plain");
  expect(page("after", "trip")).toMatch(/We flew from <a [^>]* class="wiki">Japan<\/a> to <a /);
  expect(withoutLinks(page("after", "trip"))).toBe(page("plain", "trip"));
});
