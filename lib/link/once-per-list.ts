/** How many lists are remembered by content. A server's callers, or a bucket's folders, may each have their own. */
const RECENT_LISTS = 8;

/**
 * Remembers what a list or a glossary holds now, and gives a test for one that holds the same, in the same order.
 * Entries that are objects must be identical.
 */
export function contentTest(list: object): (other: unknown) => boolean {
  if (Array.isArray(list)) {
    const items = [...list];
    return (other) =>
      Array.isArray(other) && other.length === items.length && items.every((item, i) => item === other[i]);
  }
  const entries = Object.entries(list);
  const prototype = Object.getPrototypeOf(list);
  return (other) => {
    // A Map has no keys of its own, and would pass for an empty glossary.
    if (typeof other !== "object" || other === null || Object.getPrototypeOf(other) !== prototype) return false;
    const keys = Object.keys(other);
    return (
      keys.length === entries.length &&
      entries.every(([key, value], i) => key === keys[i] && value === Reflect.get(other, key))
    );
  };
}

/**
 * Compiles a list once for each key, such as a language, and not once a document. A batch shares one list. Each request
 * to the API and each stage of an upload brings a new copy, which is recognised by its content. The key must tell
 * apart any `means` that would give different results.
 */
export function oncePerList<List extends object, Means extends unknown[], Compiled>(
  compile: (list: List, key: string, ...means: Means) => Compiled,
): (list: List, key: string, ...means: Means) => Compiled {
  const known = new WeakMap<List, Map<string, Compiled>>();
  let recent: { matches: (list: List) => boolean; compiled: Map<string, Compiled> }[] = [];
  function compiledOf(list: List): Map<string, Compiled> {
    const twin = recent.find(({ matches }) => matches(list)) ?? { matches: contentTest(list), compiled: new Map() };
    recent = [twin, ...recent.filter((other) => other !== twin)].slice(0, RECENT_LISTS);
    known.set(list, twin.compiled);
    return twin.compiled;
  }
  return (list, key, ...means) => {
    const compiled = known.get(list) ?? compiledOf(list);
    if (!compiled.has(key)) {
      const fresh = compile(list, key, ...means);
      compiled.set(key, fresh);
      // A read of the index that failed may succeed for the next document.
      if (fresh instanceof Promise) fresh.catch(() => compiled.delete(key));
    }
    return compiled.get(key) as Compiled;
  };
}
