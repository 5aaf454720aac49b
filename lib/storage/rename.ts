import fs from "stubborn-fs";

const PATIENCE = { timeout: 10_000 };

/**
 * Renames a file or a folder, and tries again while the system refuses. On Windows, a virus scanner, an indexer or any
 * other reader of either name makes a rename fail for a moment with EPERM, EACCES or EBUSY.
 */
export function rename(from: string, to: string): Promise<void> {
  return fs.retry.rename(PATIENCE)(from, to);
}
