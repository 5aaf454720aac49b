/** Wikimedia's databases that are named like a Wikipedia's and are not one. Longer names fail the pattern. */
const OTHER_PROJECTS = new Set(["www", "api", "ten"]);

/** Wikipedias whose database is not named after the code that interlanguage links and addresses use. */
const RENAMED: Record<string, string> = { be_x_oldwiki: "be-tarask" };

/** Whether a database name, such as `enwiki` or `zh_yuewiki`, is that of a Wikipedia. */
export function isWikipedia(wiki: string): boolean {
  const code = /^([a-z]{2,3}(?:_[a-z]+)*|simple)wiki$/.exec(wiki)?.[1];
  return code !== undefined && !OTHER_PROJECTS.has(code);
}

/** The language of a Wikipedia's database, as interlanguage links name it: `zh_yuewiki` is `zh-yue`. */
export function languageOfWiki(wiki: string): string {
  if (wiki === "simplewiki") return "en";
  return Object.hasOwn(RENAMED, wiki) ? RENAMED[wiki] : wiki.replace(/wiki$/, "").replaceAll("_", "-");
}

/** The database of a language's Wikipedia. `simple` gives `simplewiki`. */
export function wikiOfLanguage(language: string): string {
  return Object.keys(RENAMED).find((wiki) => RENAMED[wiki] === language) ?? `${language.replaceAll("-", "_")}wiki`;
}

/** The database that a user means by `en`, `simple` or `enwiki`. Undefined when that cannot be a Wikipedia. */
export function wikiNamed(name: string): string | undefined {
  const code = name.trim().toLowerCase();
  return [code, wikiOfLanguage(code)].find(isWikipedia);
}

/** Whether a code can name a language of an index: `en` can, and `simple` and `enwiki` cannot. */
export function isLanguageCode(code: string): boolean {
  const wiki = wikiOfLanguage(code);
  return isWikipedia(wiki) && languageOfWiki(wiki) === code;
}
