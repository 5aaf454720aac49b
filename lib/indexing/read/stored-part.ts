import type { Region } from "../../documents/document.ts";
import type { BlobStore } from "../../storage/blob-store.ts";
import { load, save } from "../scratch.ts";

/** What an article says that could identify it in another language. */
export interface Clues {
  addresses: number[];
  images: number[];
  /** The language, the key of the title that a name would be there, and how likely it is to be the article's own. */
  names: [language: string, key: number, weight: number][];
}

/** A page with text, as it waits for its links to be resolved. */
export interface ReadArticle {
  key: number;
  title: string;
  text: string;
  /** Start, end and kind of each region. */
  regions: (number | Region["kind"])[];
  /** For each link: its phrase's number or -1, and its target's key. The first `spans.length / 2` are in the prose. */
  phrases: number[];
  targets: number[];
  spans: number[];
  clues?: Clues;
}

/** A bounded piece of one file, parsed. Its articles are all in one language. */
export interface Part {
  language: string;
  articles: ReadArticle[];
  /** The distinct link texts. */
  phrases: { keys: number[]; forms: string[]; isLower: boolean[] };
  names: { keys: number[]; languages: number[]; pageIds: number[]; standings: number[]; titles: string[] };
  /** `page` is a title's key or an alias of one, and `source` one of `DESCRIBED_BY`. */
  descriptions: { page: number; language: string; source: number; text: string }[];
}

export const PARTS = "parts";

/*
 * Parts are most of a build's scratch space, and text is most of a part. V8 stores a string in two bytes a character if
 * the dump around it had one character that needs them, so text is stored as UTF-8 wherever that is shorter.
 */
interface StoredPart extends Omit<Part, "articles"> {
  articles: (Omit<ReadArticle, "text"> & { text: string | Buffer })[];
}

function compact(text: string): string | Buffer {
  const bytes = Buffer.from(text);
  return bytes.length < 2 * text.length ? bytes : text;
}

export function savePart(work: BlobStore, name: string, part: Part): Promise<void> {
  const articles = part.articles.map((article) => ({ ...article, text: compact(article.text) }));
  return save(work, `${PARTS}/${name}`, { ...part, articles } satisfies StoredPart);
}

export async function loadPart(work: BlobStore, name: string): Promise<Part> {
  const part = await load<StoredPart>(work, `${PARTS}/${name}`);
  for (const article of part.articles) article.text = article.text.toString();
  return part as Part;
}
