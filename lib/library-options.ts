import { isDeepStrictEqual } from "node:util";
import type { Decision } from "./decisions/decision.ts";
import { decisionsLoader } from "./decisions/file.ts";
import { Whereabouts, withMoves } from "./decisions/moves.ts";
import { contentTest } from "./link/once-per-list.ts";
import { type LinkOptions, type LinkOptionsInput, parseLinkOptions, parsePartialLinkOptions } from "./link/options.ts";

/** Options as a program gives them to the library. */
export type LibraryOptions = Omit<LinkOptionsInput, "decisions"> & {
  /** The decisions, or the path of their file, which is read again whenever it changes. */
  decisions?: string | readonly Decision[];
};

type ListName = "neverLink" | "glossary" | "decisions";

/**
 * Validates the options of one call after another. Calls mostly repeat their lists, which may be long, so a list is
 * validated only when it differs from the last one.
 */
export function optionsLoader(): (given: LibraryOptions) => Promise<LinkOptions> {
  const lastLists = new Map<ListName, { matches: (list: unknown) => boolean; parsed: Partial<LinkOptions> }>();
  let lastRest: { copy: object; parsed: LinkOptions } | undefined;
  const readFile = decisionsLoader();
  let lastFile: { stored: Decision[]; decisions: Decision[] } | undefined;

  /** A path in the file may be spelt in any way, and still finds the document that has its `documentIdOf`. */
  async function decisionsIn(path: string): Promise<Decision[]> {
    const stored = await readFile(path);
    if (lastFile?.stored !== stored) {
      lastFile = { stored, decisions: withMoves(stored, new Whereabouts(path, stored).respelt) };
    }
    return lastFile.decisions;
  }

  function parseList(name: ListName, list: unknown): Partial<LinkOptions> {
    if (list === undefined) return {};
    const last = lastLists.get(name);
    if (last?.matches(list)) return last.parsed;
    const parsed = parsePartialLinkOptions({ [name]: list });
    lastLists.set(name, { matches: contentTest(list as object), parsed });
    return parsed;
  }

  return async (given) => {
    const { neverLink, glossary, decisions, ...rest } = given ?? {};
    if (!lastRest || !isDeepStrictEqual(rest, lastRest.copy)) {
      lastRest = { parsed: parseLinkOptions(rest), copy: structuredClone(rest) };
    }
    return {
      ...lastRest.parsed,
      ...parseList("neverLink", neverLink),
      ...parseList("glossary", glossary),
      ...(typeof decisions === "string"
        ? { decisions: await decisionsIn(decisions) }
        : parseList("decisions", decisions)),
    };
  };
}
