import type { BlobStore } from "../../storage/blob-store.ts";
import { RELATIONS } from "../read/rows.ts";
import { STANDING } from "../rows.ts";
import { forEachRow, readRows } from "../shuffle/read-rows.ts";
import type { Rows } from "../shuffle/rows.ts";
import { SortedKeys } from "../sorted-keys.ts";
import { TALLIED } from "../tally.ts";

/** MediaWiki follows one redirect. Bots mend longer chains, so one past this length is a loop. */
const LONGEST_CHAIN = 16;

type Relation = (typeof RELATIONS)[keyof typeof RELATIONS];

/** Every title of every language, as a node with a value in each column. Nodes are numbered in the order of their keys. */
export class TitleGraph {
  readonly size: number;
  readonly titles: SortedKeys;
  readonly language: Uint8Array;
  readonly standing: Uint8Array;
  readonly kind: Uint8Array;
  /** Where a redirect leads, or -1. */
  readonly redirect: Int32Array;
  readonly aliases: SortedKeys;
  /** The node that each alias stands for. */
  readonly aliased: Int32Array;
  readonly work: BlobStore;

  private constructor(work: BlobStore, titles: Rows<typeof TALLIED.titles>, aliases: Rows<typeof TALLIED.aliases>) {
    this.work = work;
    this.size = titles.length;
    this.titles = new SortedKeys(titles.key);
    this.language = titles.language;
    this.standing = titles.standing;
    this.kind = titles.kind;
    this.redirect = new Int32Array(this.size).fill(-1);
    this.aliases = new SortedKeys(aliases.alias);
    this.aliased = new Int32Array(aliases.length).map((_, alias) => this.titles.find(aliases.key[alias]));
  }

  static async read(work: BlobStore): Promise<TitleGraph> {
    const graph = new TitleGraph(work, await readRows(work, TALLIED.titles), await readRows(work, TALLIED.aliases));
    await graph.forEachPage(RELATIONS.properties, (node, { standing, kind }, row) => {
      graph.standing[node] |= standing[row];
      graph.kind[node] = Math.max(graph.kind[node], kind[row]);
    });
    return graph;
  }

  /** A redirect may name its target in either script, so this comes after `joinVariants`. */
  readRedirects(): Promise<void> {
    return this.forEachPage(RELATIONS.redirects, (node, { target }, row) => {
      this.redirect[node] = this.nodeOf(target[row]);
    });
  }

  /** Visits the rows whose page is a known title. */
  forEachPage<Of extends Relation>(
    relation: Of,
    visit: (node: number, rows: Rows<Of>, row: number) => void,
  ): Promise<void> {
    return forEachRow(this.work, relation, 0, (rows, row) => {
      const node = this.nodeOf((rows as Rows<Relation>).page[row]);
      if (node >= 0) visit(node, rows, row);
    });
  }

  /** The node of a title's key or of an alias, or -1. */
  nodeOf(page: number): number {
    const node = this.titles.find(page);
    if (node >= 0) return this.spellingOf(node);
    const alias = this.aliases.find(page);
    return alias < 0 ? -1 : this.aliased[alias];
  }

  /** The node itself, or for a variant the node of the page's own spelling. */
  spellingOf(node: number): number {
    return this.standing[node] === STANDING.variant ? this.redirect[node] : node;
  }

  /** Makes a node's key one more name of `page`. */
  makeVariant(node: number, page: number): void {
    this.standing[page] |= this.standing[node];
    this.standing[node] = STANDING.variant;
    this.redirect[node] = page;
  }

  /** Where one file has a title as a redirect and another as a page, it is a page. */
  isRedirect(node: number): boolean {
    return (this.standing[node] & (STANDING.redirect | STANDING.page)) === STANDING.redirect;
  }

  /** The node at the end of any redirects, or -1 where they loop or lead nowhere. */
  follow(start: number): number {
    let node = start;
    for (let hops = 0; node >= 0 && this.isRedirect(node); hops++)
      node = hops < LONGEST_CHAIN ? this.redirect[node] : -1;
    return node;
  }
}
