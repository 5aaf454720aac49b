import { readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "vitest";
import { packagePath } from "../../lib/package.ts";
import { folderWith } from "../cli/folder.ts";
import { CLI } from "../e2e/cli.ts";
import { eventually, inEachBrowser, inspect } from "../web/browsers.ts";
import { addressOf, cardOn, FRANCE, linkOn, serveFolder, serveSummaries } from "./reader.ts";
import { fromManual, runIn } from "./sites.ts";

// Publishes a Hugo site as docs/sites.md says to, and reads it. It needs `hugo` on the path.

inEachBrowser((open) => {
  it("leads each reader of a Hugo site to their own language", async () => {
    const summaries = await serveSummaries();
    const folder = folderWith({
      "hugo.toml": fromManual("hugo.toml"),
      "layouts/_default/single.html": `<!doctype html><html lang="en"><title>Trip</title>
        ${summaries.meta}${fromManual("head.html")}<main><h1>{{ .Title }}</h1>{{ .Content }}</main>`,
      "content/trip.md": "---\ntitle: Trip\n---\nWe flew from Japan to France, and on to Brazil.\n",
      "publish.sh": `crosslinker() { node "${CLI}" "$@"; }\n${fromManual("publish.sh")}`,
      "node_modules/crosslinker/dist/page.js": readFileSync(packagePath("dist", "page.js")),
    });
    runIn(folder)("sh", "-e", "publish.sh");
    const site = await serveFolder(join(folder, "public"));
    for (const [locale, address] of Object.entries(FRANCE)) {
      const page = await open(`${site}/trip/`, { locale });
      await eventually(() => addressOf(linkOn(page, "France"))).toBe(address);
      await linkOn(page, "France").hover();
      await eventually(() => cardOn(page).locator("p").textContent()).toBe(`About ${address.split("/").at(-1)}.`);
      if (locale === "zh-TW") await inspect(page, "hugo");
    }
  });
});
