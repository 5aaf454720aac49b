import { compile } from "css-select";
import { isTraversal, parse, type Selector, SelectorType } from "css-what";
import type { Element } from "domhandler";
import { UsageError } from "../../../errors.ts";

// css-select tests one element at a time, and walks from each to all its ancestors or descendants, which takes
// quadratic time on a deep page. So it is asked only about single elements, and each combinator is one pass over all.

/** A 1 for each of the page's elements that matches. */
type Matches = Uint8Array;

/** Throws a `UsageError` for what is not a CSS selector. */
export function checkSelector(selector: string): void {
  try {
    compile(selector);
  } catch (cause) {
    throw new UsageError(`"${selector}" is not a CSS selector (${(cause as Error).message}). Try one such as ".post".`);
  }
}

const ANY_OF = new Set(["is", "where", "matches"]);

class Page {
  private readonly elements: readonly Element[];
  /** For each element, the place of its parent and of its previous sibling, or -1. Both come before it. */
  private readonly parents: number[];
  private readonly previous: number[];

  constructor(elements: readonly Element[]) {
    const places = new Map<unknown, number>(elements.map((element, place) => [element, place]));
    this.elements = elements;
    this.parents = elements.map(({ parent }) => places.get(parent) ?? -1);
    this.previous = elements.map(({ prev }) => places.get(prev) ?? -1);
  }

  anyOf(selectors: Selector[][], match = (tokens: Selector[]): Matches => this.matching(tokens)): Matches {
    return selectors.map(match).reduce((some, more) => some.map((matches, place) => matches | more[place]));
  }

  private matching(tokens: Selector[]): Matches {
    return tokens.reduce((matches, token) => this.narrow(matches, token, false), this.all());
  }

  /** The elements from which a relative selector, as in `:has(> p a)`, leads to a match. */
  private having(tokens: Selector[]): Matches {
    const path: Selector[] = isTraversal(tokens[0]) ? tokens : [{ type: SelectorType.Descendant }, ...tokens];
    return path.reduceRight((matches, token) => this.narrow(matches, token, true), this.all());
  }

  private all(): Matches {
    return new Uint8Array(this.elements.length).fill(1);
  }

  private narrow(matches: Matches, token: Selector, isBackwards: boolean): Matches {
    if (isTraversal(token))
      return this.follow(matches, token.type, isBackwards !== (token.type === SelectorType.Parent));
    if (token.type === SelectorType.Pseudo && Array.isArray(token.data)) {
      const { name, data } = token;
      const inner = name === "has" ? this.anyOf(data, (tokens) => this.having(tokens)) : this.anyOf(data);
      return matches.map(
        (match, place) => match & (name === "has" || ANY_OF.has(name) ? inner[place] : 1 - inner[place]),
      );
    }
    const test = compile<Element, Element>([[token]]);
    return matches.map((match, place) => Number(match && test(this.elements[place])));
  }

  /** The elements that a combinator leads to from the matches, or else leads from to the matches. */
  private follow(matches: Matches, combinator: SelectorType, isBackwards: boolean): Matches {
    const isSideways = combinator === SelectorType.Sibling || combinator === SelectorType.Adjacent;
    const goesOn = Number(combinator === SelectorType.Sibling || combinator === SelectorType.Descendant);
    const earlier = isSideways ? this.previous : this.parents;
    const reached = new Uint8Array(matches.length);
    for (let step = 0; step < matches.length; step++) {
      const place = isBackwards ? matches.length - 1 - step : step;
      const [from, to] = isBackwards ? [place, earlier[place]] : [earlier[place], place];
      if (earlier[place] >= 0) reached[to] |= matches[from] | (goesOn & reached[from]);
    }
    return reached;
  }
}

/** Which of a page's elements, given in the order of the source, a selector matches. */
export function select(selector: string, elements: readonly Element[]): Matches {
  checkSelector(selector);
  return new Page(elements).anyOf(parse(selector));
}
