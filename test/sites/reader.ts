import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { onTestFinished } from "vitest";

const MEDIA_TYPES = { ".js": "text/javascript", ".css": "text/css", ".json": "application/json" };
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src http://127.0.0.1:*";

async function listen(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** Serves a site under a strict content policy, until the test ends. `read` gives the file at a path, if there is one. */
export function serveSite(read) {
  return listen(({ url }, response) => {
    const file = read(url.endsWith("/") ? `${url}index.html` : url);
    response.writeHead(file === undefined ? 404 : 200, {
      "Content-Type": `${MEDIA_TYPES[extname(url)] ?? "text/html"}; charset=utf-8`,
      "Content-Security-Policy": `${POLICY}; require-trusted-types-for 'script'`,
    });
    response.end(file);
  });
}

/** Stands in for Wikipedia's summaries. `meta` points a page at it, and `extractOf` may be replaced. */
export async function serveSummaries() {
  const standIn = { asked: [], extractOf: (title) => `About ${title}.` };
  const origin = await listen(async ({ url, headers }, response) => {
    const [, host, title] = url.split("/").map(decodeURIComponent);
    standIn.asked.push({ host, title, language: headers["accept-language"], referrer: headers.referer });
    const extract = await standIn.extractOf(title);
    response.writeHead(extract === undefined ? 404 : 200, { "Access-Control-Allow-Origin": "*" });
    response.end(JSON.stringify({ extract }));
  });
  return Object.assign(standIn, { meta: `<meta name="crosslinker:summaries" content="${origin}/{host}/{title}">` });
}

export const linkOn = (page, text) => page.locator("main a:not(crosslinker-card a)", { hasText: text }).first();
export const addressOf = async (link) => decodeURI(await link.getAttribute("href"));
export const cardOn = (page) => page.locator("crosslinker-card");
export const titlesOn = (page) => cardOn(page).locator("b").allTextContents();

/** Where the sample's "France" leads readers of each locale, with `--to ja,zh,ko,en`. */
export const FRANCE = {
  "ko-KR": "https://ko.wikipedia.org/wiki/프랑스",
  ja: "https://ja.wikipedia.org/wiki/フランス",
  "zh-TW": "https://zh.wikipedia.org/zh-tw/法国",
  "zh-CN": "https://zh.wikipedia.org/zh-cn/法国",
};

export function serveFolder(folder) {
  return serveSite((path) => (existsSync(join(folder, path)) ? readFileSync(join(folder, path)) : undefined));
}
