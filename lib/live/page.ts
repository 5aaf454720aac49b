/** A page of one Wikipedia that a link may lead to. It is never a disambiguation page. */
export interface LiveTarget {
  /** The code of its Wikipedia. */
  language: string;
  title: string;
  url: string;
  pageId?: number;
  /** Its short description. */
  description?: string;
}

export interface LiveArticle extends LiveTarget {
  status: "article";
  /** Whether the title that was asked is a redirect. `title` is then where it leads. */
  isRedirected: boolean;
  /** The section that the redirect leads to, in which case the article is about more than was asked. */
  section?: string;
  /** Its Wikidata id, such as Q17. */
  wikidata?: string;
  /** The same article in each of the readers' languages that has it, in their order. */
  targets: LiveTarget[];
}

/** What Wikipedia says of a title. One that no page can have, or whose page is no article, is `missing` too. */
export type LivePage = LiveArticle | { status: "disambiguation"; title: string } | { status: "missing" };

/** Wikipedia's API. Calls may overlap, and then share their requests. A failure rejects, and is never `missing`. */
export interface Wikipedia {
  /**
   * One answer for each title of the wiki in `language`. Languages are any tags that `liveLanguage` knows. With
   * `anyNamespace`, a category, a portal or any other page counts as an article.
   */
  pages(
    language: string,
    titles: readonly string[],
    readers: readonly string[],
    options?: { anyNamespace?: boolean },
  ): Promise<LivePage[]>;
  /** The full titles of the visible categories that a page is in. A missing page has none. */
  categories(language: string, title: string): Promise<string[]>;
  /** The articles whose titles or redirects begin with the text, best first. There are at most `limit`, or 10. */
  search(language: string, text: string, readers: readonly string[], limit?: number): Promise<LiveArticle[]>;
}
