// The views of `review` have addresses, so that Back, a reload and a second tab all work.

export const CONCEPTS_HASH = "#concepts";

/** The address of a document, and with `start` of the link at that offset. */
export function addressOf(id: string, start?: number): string {
  return `#${new URLSearchParams(start === undefined ? { document: id } : { document: id, at: String(start) })}`;
}

/** The document that the page's address names, if it names one. */
export function addressedDocument(): { id: string; start?: number } | undefined {
  const parameters = new URLSearchParams(location.hash.slice(1));
  const [id, at] = [parameters.get("document"), parameters.get("at")];
  return id === null ? undefined : { id, start: at === null ? undefined : Number(at) };
}
