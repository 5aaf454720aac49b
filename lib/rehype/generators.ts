import { randomUUID } from "node:crypto";
import { frontMatter, type Settings, settingsIn, settingsOf } from "../documents/front-matter.ts";

// What the plugin must know of particular site generators.

/** As much of unified's file as the plugin uses. */
export interface SiteFile {
  path?: string;
  value?: unknown;
  data: object;
  message(reason: string, origin?: string): unknown;
}

/** Astro, Docusaurus and vfile-matter each keep the fields in a place of their own. Elsewhere they are still in the text. */
export function settingsOfFile({ data, value }: SiteFile): Settings {
  const { astro, frontMatter: docusaurus, matter } = data as Record<string, Record<string, unknown> | undefined>;
  const fields = astro?.frontmatter ?? docusaurus ?? matter;
  return fields ? settingsOf(fields) : settingsIn(frontMatter(String(value ?? "")));
}

/**
 * Generators keep a rendered post until the post changes. Its links also depend on the decisions and the index, so a
 * kept post would go on showing a rejected link. This must run as the configuration loads, since a build that keeps
 * every post never calls the plugin.
 */
export function renderPostsAnew(plugin: object): void {
  // Astro drops what it kept when its configuration changes, as JSON.
  const build = randomUUID();
  Object.assign(plugin, { toJSON: () => build });
  // Docusaurus gives a plugin no way to name a file that a post depends on, and has only this switch.
  process.env.DOCUSAURUS_NO_PERSISTENT_CACHE ||= "true";
}

/**
 * Astro 5 logs a plugin's error, publishes the post empty and succeeds. A rejection that nothing handles ends its build
 * before any page is written, while its development server shows the error and goes on.
 */
export function failBuild({ data }: SiteFile, error: unknown): never {
  if ("astro" in data) void Promise.reject(error);
  throw error;
}
