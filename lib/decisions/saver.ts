import { setTimeout as sleep } from "node:timers/promises";
import { type DecisionChange, type Entry, keyOfDecision } from "./change.ts";
import { updateDecisions } from "./file.ts";

/** A save rewrites the whole file, so the next waits this many times as long as it took. */
const REST = 4;

/** Saves a stream of changes to a decisions file soon after each comes, many at a time where they come fast. */
export class Saver {
  private readonly path: string;
  private readonly put = new Map<string, Entry>();
  private readonly remove = new Map<string, Entry>();
  private readonly hurry = new AbortController();
  private saving?: Promise<void>;
  private failure?: unknown;

  constructor(path: string) {
    this.path = path;
  }

  /** Throws if an earlier change could not be saved, so that no more work is paid for. */
  add({ put = [], remove = [] }: DecisionChange<Entry>): void {
    if (this.failure) throw this.failure;
    for (const entry of remove) {
      this.put.delete(keyOfDecision(entry));
      this.remove.set(keyOfDecision(entry), entry);
    }
    for (const entry of put) this.put.set(keyOfDecision(entry), entry);
    this.saving ??= this.saveAll().catch((error) => {
      this.failure = error;
    });
  }

  /** Resolves once all is saved. */
  async finish(): Promise<void> {
    this.hurry.abort();
    await this.saving;
    if (this.failure) throw this.failure;
  }

  private async saveAll(): Promise<void> {
    do {
      const change = { put: [...this.put.values()], remove: [...this.remove.values()] };
      this.put.clear();
      this.remove.clear();
      const start = performance.now();
      await updateDecisions(this.path, change);
      await sleep(REST * (performance.now() - start), undefined, { signal: this.hurry.signal }).catch(() => {});
    } while (this.put.size + this.remove.size > 0);
    this.saving = undefined;
  }
}
