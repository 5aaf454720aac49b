import type { Root } from "hast";
import { DEFAULT_DECISIONS_FILE, documentIdOf } from "../decisions/file.ts";
import { carryingTargets } from "../documents/all-targets.ts";
import { InputError } from "../errors.ts";
import type { Index } from "../index/index.ts";
import { checkIsOptions } from "../library-arguments.ts";
import { type LibraryOptions, optionsLoader } from "../library-options.ts";
import { documentOf, linkDocument } from "../link/pipeline.ts";
import { openIndexAt } from "../pack/open.ts";
import { SAMPLE_INDEX } from "../package.ts";
import { checkStrings } from "../validate.ts";
import { closedByDroppedMarkup } from "./dropped-markup.ts";
import { failBuild, renderPostsAnew, type SiteFile, settingsOfFile } from "./generators.ts";
import { followingMoves } from "./moved-posts.ts";
import { TreePage } from "./page.ts";

/** The library's options, less those about files and output. */
export type Options = Omit<LibraryOptions, "inputFormat" | "format" | "encoding" | "offsets"> & {
  /** An index folder, a pack or a pack's URL. @default the sample index */
  index?: string;
};

export type { SiteFile };

// A site generator may set the plugin up once for each kind of file, or for each file. They all share these.
const indexes = new Map<string, Promise<Index>>();
const readOptions = optionsLoader();
const printed = new Set<string>();

function indexAt(location: string): Promise<Index> {
  const index = indexes.get(location) ?? openIndexAt(location);
  indexes.set(location, index);
  index.catch(() => indexes.delete(location));
  return index;
}

/** Site generators do not show a file's messages, so each is printed too. One about a list comes with every file. */
function warn(file: SiteFile, reason: string, once = false): void {
  file.message(reason, "crosslinker:link");
  if (!printed.has(reason)) console.warn(`crosslinker: ${reason}`);
  if (once) printed.add(reason);
}

/** Links each document of a site as it is built. Wrong options, or an index or decisions that cannot be read, stop it. */
export default function rehypeCrosslinker(given: Options): (tree: Root, file: SiteFile) => Promise<undefined> {
  const { index: location = SAMPLE_INDEX, ...linkOptions } = given ?? {};
  checkIsOptions(given, '{ to: "ja" }');
  checkStrings({ index: location });
  if (linkOptions.approvedOnly) linkOptions.decisions ??= DEFAULT_DECISIONS_FILE;
  const decisionsFile = typeof linkOptions.decisions === "string" ? linkOptions.decisions : DEFAULT_DECISIONS_FILE;
  async function link(tree: Root, file: SiteFile): Promise<undefined> {
    const { isOff, language } = settingsOfFile(file);
    if (isOff) return;
    const options = await readOptions(linkOptions);
    const index = await indexAt(location);
    const id = file.path ? documentIdOf(decisionsFile, file.path) : "document";
    try {
      const page = new TreePage(tree, language, closedByDroppedMarkup(tree, String(file.value ?? ""), file.path));
      const input = { id, text: page.html, format: "html" } as const;
      if (file.path && options.decisions && typeof linkOptions.decisions === "string") {
        const readProse = (): string => documentOf(input, options).text;
        const { decisions, notices } = followingMoves(decisionsFile, options.decisions, id, readProse);
        for (const notice of notices) warn(file, notice, true);
        options.decisions = decisions;
      }
      const { result } = await linkDocument(index, input, options);
      page.addLinks(
        options.targets === "all" ? result.links.map(carryingTargets) : result.links,
        options.linkAttribute,
      );
      for (const notice of result.notices ?? []) warn(file, notice, true);
      const waiting = options.approvedOnly && result.awaitingReview;
      if (waiting) warn(file, `${id}: ${waiting} ${waiting === 1 ? "link awaits" : "links await"} review.`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(file, `${id}: Not linked. ${error.message}`);
    }
  }
  return (tree, file) => link(tree, file).catch((error) => failBuild(file, error));
}

renderPostsAnew(rehypeCrosslinker);
