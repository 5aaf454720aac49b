import type { PublishedTarget } from "../documents/all-targets.ts";
import { setting } from "./settings.ts";

/** The regions for which the Chinese Wikipedia has a variant, by their script. */
const REGIONS = { Hans: ["CN", "SG", "MY"], Hant: ["TW", "HK", "MO"] };
/** Where a Wikipedia's code is not the language that browsers name, and `Intl` does not know that. */
const WIKI_LANGUAGES: Record<string, string> = { nb: "no", simple: "en", "zh-yue": "yue" };

function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(WIKI_LANGUAGES[tag] ?? tag.replaceAll("_", "-"));
  } catch {
    return undefined;
  }
}

function languageOf(locale: Intl.Locale | undefined): string | undefined {
  return locale && (WIKI_LANGUAGES[locale.language] ?? locale.language);
}

/** The reader's languages, best first: the site's own choice, and then the browser's. */
export function readersLocales(): Intl.Locale[] {
  const tags = [...(setting("language")?.split(/[\s,]+/) ?? []), ...navigator.languages];
  return tags.flatMap((tag) => localeOf(tag) ?? []);
}

/** A Chinese article as Wikipedia shows it to a locale. A region counts unless its script is not the locale's. */
function inVariant(target: PublishedTarget, locale: Intl.Locale): PublishedTarget {
  const { region = "" } = locale;
  const script = locale.maximize().script === "Hant" ? "Hant" : "Hans";
  const language = `zh-${REGIONS[script].includes(region) ? region : script}`;
  if (language === target.language) return target;
  const url = target.url.replace(/\/(wiki|zh-\w+)\//, `/${language.toLowerCase()}/`);
  return { language, title: target[script] ?? target.title, url };
}

/** The targets in the reader's order of preference. Those in languages that the reader did not name keep theirs. */
export function inReadersOrder(targets: PublishedTarget[], locales: Intl.Locale[]): PublishedTarget[] {
  const wanted = locales.map(languageOf);
  const chinese = locales.find(({ language, script, region }) => language === "zh" && (script || region));
  return targets
    .map((target) => {
      const language = languageOf(localeOf(target.language));
      const place = wanted.indexOf(language);
      return {
        target: chinese && language === "zh" ? inVariant(target, chinese) : target,
        place: place < 0 ? wanted.length : place,
      };
    })
    .sort((a, b) => a.place - b.place)
    .map(({ target }) => target);
}

/** A language's name for itself, which its readers recognise on a page in any language. */
export function nameOf(tag: string): string {
  const language = languageOf(localeOf(tag));
  return (language && new Intl.DisplayNames([language], { type: "language" }).of(language)) || tag;
}
