export type SettingName = "language" | "summaries" | "targets" | "titles";

/**
 * A site's `<meta name="crosslinker:NAME" content="…">`, which serves a module import and a script tag alike. It is read
 * at each use, so that a site may change it at any time.
 */
export function setting(name: SettingName): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="crosslinker:${name}"]`)?.content.trim();
}
