export interface WikiPage {
  /** A title, with `#Section` if it leads to one. */
  redirect?: string;
  disambiguation?: boolean;
  wikidata?: string;
  description?: string;
  /** Full titles. */
  categories?: string[];
  /** Its interlanguage links. A title that the other wiki is not given is made there, and links back. */
  links?: Record<string, string>;
}

/** For each language, its pages by title. A page that is null does not exist, even though a link names it. */
export type Wikis = Record<string, Record<string, WikiPage | null>>;

/** Every page of each wiki, with those that only interlanguage links name. */
export function completed(wikis: Wikis): Record<string, Map<string, WikiPage>> {
  const all = {};
  const pagesOf = (language) => (all[language] ??= new Map());
  for (const [language, pages] of Object.entries(wikis)) {
    for (const [title, page] of Object.entries(pages)) {
      if (!page) continue;
      pagesOf(language).set(title, page);
      for (const [other, name] of Object.entries(page.links ?? {})) {
        if (Object.hasOwn(wikis[other] ?? {}, name)) continue;
        const { [other]: _, ...links } = { ...page.links, [language]: title };
        pagesOf(other).set(name, { wikidata: page.wikidata, links });
      }
    }
  }
  return all;
}

/** The ways to point the product at a wiki. */
export function waysTo(wikiApi: string) {
  const contact = "tests@example.org";
  return {
    /** For `openWikipedia`. */
    settings: { contact, wikiApi },
    /** For the library or a config file. */
    options: { live: true, contact, wikiApi },
    /** For the command line. */
    flags: ["--live", "--contact", contact, "--wiki-api", wikiApi],
  };
}
