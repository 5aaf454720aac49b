import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { escapeUTF8 } from "entities";
import { completed, type WikiPage, type Wikis, waysTo } from "../pages.ts";

const MAINTENANCE = "/usr/share/mediawiki/maintenance";
const SETTINGS = join(import.meta.dirname, "settings.php");

function wikitextOf({
  redirect,
  disambiguation,
  wikidata,
  description,
  links = {},
  categories = [],
}: WikiPage): string {
  if (redirect) return `#REDIRECT [[${redirect}]]`;
  const properties = {
    disambiguation: disambiguation ? "" : undefined,
    wikibase_item: wikidata,
    "wikibase-shortdesc": description,
  };
  return [
    "A page.",
    ...categories.map((title) => `[[${title}]]`),
    ...Object.entries(properties).flatMap(([name, value]) =>
      value === undefined ? [] : `<property name="${name}">${value}</property>`,
    ),
    ...Object.entries(links).map(([language, title]) => `[[${language}:${title}]]`),
  ].join("\n");
}

function dumpOf(pages: Map<string, WikiPage>): string {
  const entries = [...pages].map(
    ([title, page]) =>
      `<page><title>${escapeUTF8(title)}</title><revision><timestamp>2026-01-01T00:00:00Z</timestamp><text>${escapeUTF8(wikitextOf(page))}</text></revision></page>`,
  );
  return `<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/">${entries.join("\n")}</mediawiki>`;
}

/** Debian's MediaWiki on 127.0.0.1, with a wiki for each language that has a page. It parses the pages itself. */
export async function startMediaWiki(wikis: Wikis) {
  const folder = mkdtempSync(join(tmpdir(), "mediawiki-"));
  const env = { ...process.env, WIKI_FOLDER: folder };
  const php = (script, args, language?) =>
    promisify(execFile)("php", [join(MAINTENANCE, script), ...args], { env: { ...env, WIKI_LANGUAGE: language } });

  const database = ["--dbtype=sqlite", `--dbpath=${folder}`, "--dbname=empty"];
  await php("install.php", [...database, `--confpath=${folder}`, "--pass=only-for-these-tests", "Wikipedia", "Admin"]);
  for (const [language, pages] of Object.entries(completed(wikis))) {
    copyFileSync(join(folder, "empty.sqlite"), join(folder, `${language}.sqlite`));
    writeFileSync(join(folder, "dump.xml"), dumpOf(pages));
    await php("importDump.php", ["--conf", SETTINGS, "--quiet", join(folder, "dump.xml")], language);
  }

  const router = join(import.meta.dirname, "router.php");
  const server = spawn("php", ["-q", "-d", "opcache.enable_cli=1", "-S", "127.0.0.1:0", router], { env, cwd: folder });
  const [line] = await once(server.stderr, "data");
  server.stderr.resume();
  const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
  return {
    // The address is new each time, so nothing of it is in the cache.
    ...waysTo(`${origin}/${basename(folder)}/{language}/api.php`),
    /** The language of each request since the last call. */
    takeRequests() {
      const languages = readFileSync(join(folder, "requests"), "utf8").match(/.+/g) ?? [];
      writeFileSync(join(folder, "requests"), "");
      return languages;
    },
    async stop() {
      server.kill();
      await once(server, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}
