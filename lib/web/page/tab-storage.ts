// What the page keeps for as long as its tab lives, through reloads.

export function stored<Value>(key: string): Value | null {
  return JSON.parse(sessionStorage.getItem(`crosslinker-${key}`) ?? "null");
}

/** Gives false when the browser has no room, as for a text of several megabytes. */
export function store(key: string, value: unknown): boolean {
  try {
    sessionStorage.setItem(`crosslinker-${key}`, JSON.stringify(value));
    return true;
  } catch {
    sessionStorage.removeItem(`crosslinker-${key}`);
    return false;
  }
}
