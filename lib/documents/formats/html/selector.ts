import { compile } from "css-select";
import { isTraversal, parse, type Selector, SelectorType } from "css-what";
import type { Element } from "domhandler";
import nthCheck from "nth-check";
import { UsageError } from "../../../errors.ts";

// css-select tests one element at a time, and walks from each to all its ancestors, descendants or siblings, which takes
// quadratic time on a large page. So it is asked only about single elements, and all the rest is done in passes over all.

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
/** The pseudo-classes that count an element's siblings. */
const COUNTING = /^(?:nth-(?:last-)?(?:child|of-type)|(?:first|last|only)-of-type)$/;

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
    if (token.type === SelectorType.Pseudo && COUNTING.test(token.name)) {
      const counted = this.counting(token.name, `${token.data ?? 1}`);
      return matches.map((match, place) => match & counted[place]);
    }
    const test = compile<Element, Element>([[token]]);
    return matches.map((match, place) => Number(match && test(this.elements[place])));
  }

  /** The elements whose turn among their siblings fits a rule such as `2n + 1` or `odd of .post`. */
  private counting(name: string, rule: string): Matches {
    const [, formula = rule, selector] = /^(.+?)\s+of\s+(.+)$/is.exec(rule) ?? [];
    const fits = nthCheck(formula);
    const counted = selector ? this.anyOf(parse(selector)) : this.all();
    const groupOf = (place: number): string =>
      `${this.parents[place]} ${name.endsWith("type") ? this.elements[place].name : ""}`;
    const sizes = new Map<string, number>();
    const turns = Array.from(counted, (isCounted, place) => {
      const turn = sizes.get(groupOf(place)) ?? 0;
      sizes.set(groupOf(place), turn + isCounted);
      return turn;
    });
    return counted.map((isCounted, place) => {
      const size = sizes.get(groupOf(place)) ?? 0;
      if (name === "only-of-type") return Number(size === 1);
      return Number(isCounted && fits(name.includes("last") ? size - 1 - turns[place] : turns[place]));
    });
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
