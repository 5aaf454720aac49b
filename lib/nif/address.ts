import type { Index } from "../index/index.ts";
import { namesOf } from "../index/record-codec.ts";
import type { Link } from "../link/result.ts";
import { readTitled } from "../link/titles.ts";
import { articleUrl } from "../wiki/title.ts";

/** The Wikipedias that GERBIL maps to DBpedia, as its WikiDbPediaBridgingSameAsRetriever lists them. */
const KNOWN_WIKIPEDIA = /^https?:\/\/(?:bg|ca|cs|de|en|es|eu|fr|hu|id|it|ja|ko|nl|pl|pt|ru|tr)\.wikipedia\.org\//;
const ANY_WIKIPEDIA = /^https?:\/\/[\w-]+\.wikipedia\.org\//;
const ENGLISH = "https://en.wikipedia.org/wiki/";
const WIKIDATA = "http://www.wikidata.org/entity/";

/**
 * The address by which GERBIL knows a link's meaning. It takes any address outside its knowledge bases, such as one of
 * the Chinese or the Simple English Wikipedia, for a thing that has no article.
 */
export async function knownAddress(index: Index, { concept, targets }: Link): Promise<string> {
  // A wiki that is no Wikipedia is its own knowledge base.
  const known = targets.find(({ url }) => KNOWN_WIKIPEDIA.test(url) || !ANY_WIKIPEDIA.test(url));
  if (known) return known.url;
  const { languages } = index.manifest;
  const [{ title, language, url }] = targets;
  const [[record]] = await readTitled(index, [title], [language]);
  const names = record ? namesOf(record).filter(({ confidence }) => confidence === 1) : [];
  const english = names.find((name) => name.language === "en");
  if (english && languages.en.baseUrl === ENGLISH) return articleUrl(ENGLISH, english.title);
  if (concept.wikidata) return WIKIDATA + concept.wikidata;
  // Simple English mostly titles an article as English does, and GERBIL follows English's redirects.
  if (english) return articleUrl(ENGLISH, english.title);
  const addresses = names.map((name) => articleUrl(languages[name.language].baseUrl, name.title));
  return addresses.find((address) => KNOWN_WIKIPEDIA.test(address)) ?? url;
}
