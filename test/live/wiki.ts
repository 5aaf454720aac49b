import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import { completed, type Wikis, waysTo } from "./pages.ts";

const NAMESPACES = { Talk: 1, User: 2, Wikipedia: 4, File: 6, Template: 10, Category: 14, カテゴリ: 14, Portal: 100 };
const SIMPLIFIED = { 國: "国", 東: "东", 臺: "台", 灣: "湾", 綠: "绿", 華: "华" };
const simplify = (title) => title.replace(/./gu, (character) => SIMPLIFIED[character] ?? character);
const idOf = (title) => [...title].reduce((hash, letter) => (hash * 31 + letter.codePointAt(0)) % 99_999_989, 7) + 1;

function describePage(title, page, asked) {
  const ns = NAMESPACES[/^(.+?):/.exec(title)?.[1] ?? ""] ?? 0;
  if (!page) return { ns, title, missing: true };
  const pageprops = {
    ...(page.disambiguation && { disambiguation: "" }),
    ...(page.wikidata && { wikibase_item: page.wikidata }),
    ...(page.description && { "wikibase-shortdesc": page.description }),
  };
  const link = page.links?.[asked.lllang];
  return {
    pageid: idOf(title),
    ns,
    title,
    pageprops,
    ...(asked.prop.includes("categories") && { categories: page.categories?.map((title) => ({ ns: 14, title })) }),
    ...(link && { langlinks: [{ lang: asked.lllang, title: link }] }),
  };
}

/** What MediaWiki answers. `mediawiki.real.ts` runs the same tests against both. */
function answer(language, pages, asked) {
  if (asked.list === "prefixsearch") {
    const found = [...pages.keys()].filter((title) => title.toLowerCase().startsWith(asked.pssearch.toLowerCase()));
    return {
      query: {
        prefixsearch: found
          .sort()
          .slice(0, asked.pslimit)
          .map((title) => ({ ns: 0, title })),
      },
    };
  }
  const titles = asked.titles.split("|");
  if (titles.length > 50) return { error: { code: "toomanyvalues", info: "The limit is 50." } };
  const query: Record<string, object[]> = { normalized: [], converted: [], redirects: [], interwiki: [], pages: [] };
  const seen = new Set();
  for (const from of titles) {
    let title = from.replace(/#.*/, "").replace(/^./, (first) => first.toUpperCase());
    if (/^(?:fr|ja|wikt):/i.test(from)) title = title.replace(/^./, (first) => first.toLowerCase());
    if (title !== from) query.normalized.push({ from, to: title });
    if (language === "ar") {
      title = from.normalize("NFKC");
      query.normalized.push({ fromencoded: true, from: encodeURIComponent(from), to: title });
    }
    const variant =
      language === "zh" && !pages.has(title) && [...pages.keys()].find((to) => simplify(to) === simplify(title));
    if (variant) query.converted.push({ from: title, to: variant });
    for (title = variant || title; !seen.has(title); ) {
      seen.add(title);
      const [to, tofragment] = pages.get(title)?.redirect?.split("#") ?? [];
      if (to) query.redirects.unshift({ from: title, to, tofragment });
      else if (/^(?:fr|ja|wikt):/.test(title)) query.interwiki.push({ title });
      else query.pages.push(describePage(title, pages.get(title), asked));
      title = to ?? title;
    }
  }
  return { batchcomplete: true, query };
}

/**
 * A stand-in for Wikipedia's API on 127.0.0.1, which stops with the test. Its address is new each time, so nothing of it
 * is in the cache. A test may change `pages`, and put in `faults` what the next requests get in place of their answer.
 */
export async function startWiki(wikis: Wikis, atEnd: (stop: () => void) => void = onTestFinished) {
  const wiki = {
    pages: completed(wikis),
    faults: [] as { status?: number; headers?: object; body?: unknown }[],
    requests: [] as { language: string; titles: string[]; asked: Record<string, string>; userAgent: string }[],
    mostAtOnce: 0,
  };
  let atOnce = 0;
  const server = createServer(({ url: path = "", headers: sent }, response) => {
    const url = new URL(path, "http://wiki");
    const language = url.pathname.split("/")[2];
    const asked = Object.fromEntries(url.searchParams);
    wiki.requests.push({
      language,
      titles: asked.titles?.split("|") ?? [],
      asked,
      userAgent: sent["user-agent"] ?? "",
    });
    wiki.mostAtOnce = Math.max(wiki.mostAtOnce, ++atOnce);
    const fault = path.length > 8192 ? { status: 414 } : wiki.faults.shift();
    const {
      status = 200,
      headers,
      body = "",
    } = fault ?? { body: answer(language, wiki.pages[language] ?? new Map(), asked) };
    setTimeout(() => {
      atOnce--;
      response.writeHead(status, { ...headers }).end(typeof body === "string" ? body : JSON.stringify(body));
    }, 1);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  atEnd(stop);
  const wikiApi = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${randomUUID()}/{language}/api.php`;
  return Object.assign(wiki, { stop, ...waysTo(wikiApi) });
}
