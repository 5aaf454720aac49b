import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { parseDecisions } from "../../lib/decisions/lines.ts";
import { folderWith } from "../cli/folder.ts";
import { start } from "../e2e/cli.ts";
import { eventually } from "./browsers.ts";

export const POSTS = {
  "posts/a-trade.md": "# Meeting\n\nJapan and France met with Brazil and Kenya.\n",
  "posts/b-travel.md": "We flew from Kenya to Georgia, then to our old home.\n",
  "posts/c-about.md": "We sat down and then we stood up again.\n",
};
export const OPTIONS = "--to ja --from en --min-score 0.01 --decisions links.jsonl";

export async function reviewing(files = POSTS, flags = []) {
  const cwd = folderWith(files);
  const child = start([...`review --port 0 ${OPTIONS} posts`.split(" "), ...flags], { cwd });
  onTestFinished(() => void child.kill());
  const url = String(await once(child.stdout, "data")).match(/http:\S+/)[0];
  const file = join(cwd, "links.jsonl");
  const saved = () =>
    parseDecisions(readFileSync(file, { encoding: "utf8", flag: "a+" }), file).map(
      ({ document, phrase, verdict, title }) => `${document} ${phrase} ${verdict} ${title}`,
    );
  return { cwd, url, file, saved };
}

export const rows = (page) => async () =>
  (await page.locator("tbody tr:visible").allInnerTexts()).map((row) => row.replace(/\s+/g, " "));
export const openCard = (page) => eventually(() => page.locator("#card[open] h2").allTextContents());

export const textOf = (page, selector) => eventually(() => page.locator(selector).innerText());
export const refocus = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));
export const decided = (document, phrase, verdict, more = {}) =>
  `${JSON.stringify({ document, phrase, verdict, title: phrase, ...more })}\n`;
