import type { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { CrosslinkerError, IndexError } from "../errors.ts";
import { Items } from "./control-table.ts";
import { type Gate, VERSIONS } from "./layout.ts";

/** Where one version's files and records are. It is named before the build starts, when no content hash exists. */
export interface Slot {
  id: string;
  bucket: string;
  prefix: string;
  table: string;
}

export interface Version extends Slot {
  version: string;
  origin: "sample" | "publish" | "rebuild";
  /** When its last record had been written, in milliseconds since 1970. */
  loadedAt: number;
}

export interface Rebuild {
  status: "running" | "succeeded" | "skipped" | "failed";
  /** ISO 8601. */
  time: string;
  detail?: string;
}

/**
 * The lock lives in the same item as the live version, so one conditional write both proves that the writer still
 * holds the lock and moves the pointer. Every slot that may hold data is named here until it has been deleted.
 */
export interface PointerState {
  live?: Version;
  previous?: Version;
  /** Times are in milliseconds since 1970. */
  lock?: { slot: Slot; origin: Version["origin"]; expiresAt: number };
  retiring: { slot: Slot; since: number }[];
  lastRebuild?: Rebuild;
  /** Identifies the dumps of the last rebuild that went live. It outlasts a rollback, so they are not built again. */
  lastDumps?: string;
  /** The stack's gate, kept here for `index publish`, which cannot see the stack's settings. */
  gate?: Gate;
}

/** Several times as long as a task can run. Each task renews the lock as it starts. */
export const LOCK_MILLISECONDS = 60 * 60 * 1000;
const RENEW_AFTER_MILLISECONDS = 5 * 60 * 1000;
const ID = "index";

export class LockError extends CrosslinkerError {
  override readonly name: string = "LockError";
}

/** Which index version is live, and who may build the next. Each change is safe to repeat. */
export class Pointer {
  /** The control table. */
  readonly table: string;
  readonly #items: Items<PointerState>;

  constructor(dynamodb: DynamoDBClient, table: string) {
    this.table = table;
    this.#items = new Items(dynamodb, table, "pointer");
  }

  async read(): Promise<PointerState> {
    return (await this.#items.get(ID)) ?? { retiring: [] };
  }

  async live(): Promise<Version> {
    const { live } = await this.read();
    if (!live) throw new IndexError(`The table ${this.table} names no live index. Has the stack been deployed?`);
    return live;
  }

  async setGate(gate: Gate): Promise<void> {
    await this.#update((state) => ({ ...state, gate }));
  }

  /** Takes the lock, and gives the slot to fill. */
  async lock(id: string, bucket: string, origin: Version["origin"]): Promise<Slot> {
    const slot = { id, bucket, prefix: `${VERSIONS}${id}/`, table: `${this.table}-${id}` };
    await this.#update((seen) => {
      const state = withoutExpiredLock(seen);
      if (state.lock?.slot.id === id) return state;
      if (state.lock) {
        const until = new Date(state.lock.expiresAt).toISOString();
        throw new LockError(
          `A ${state.lock.origin} is under way. Wait for it; if it has died, its lock ends at ${until}.`,
        );
      }
      if (slotsOf(state).some((used) => used.id === id)) throw lockLost();
      const lock = { slot, origin, expiresAt: Date.now() + LOCK_MILLISECONDS };
      return { ...state, lock, ...(origin === "rebuild" && { lastRebuild: rebuildNow("running") }) };
    });
    return slot;
  }

  /** Proves that `id` still holds the lock, and extends it. */
  async renew(id: string): Promise<Slot> {
    const renewed = await this.#update((state) => {
      const lock = heldLock(state, id);
      const expiresAt = Date.now() + LOCK_MILLISECONDS;
      return expiresAt - lock.expiresAt < RENEW_AFTER_MILLISECONDS ? state : { ...state, lock: { ...lock, expiresAt } };
    });
    return heldLock(renewed, id).slot;
  }

  /** Makes the locked slot live and frees the lock. */
  async promote(id: string, version: string, dumps?: string): Promise<void> {
    await this.#update((state) => {
      if (wentLive(state, id)) return state;
      const { slot, origin } = heldLock(state, id);
      // A forced rebuild may give the live version again, and going back to that would undo nothing.
      const [previous, dropped] =
        state.live?.version === version ? [state.previous, state.live] : [state.live, state.previous];
      return {
        ...state,
        live: { ...slot, version, origin, loadedAt: Date.now() },
        previous,
        lock: undefined,
        retiring: retire(state, dropped),
        ...(origin === "rebuild" && { lastRebuild: rebuildNow("succeeded", `Version ${version}`), lastDumps: dumps }),
      };
    });
  }

  /** Frees the lock, if `id` holds it, and gives up its slot. */
  async release(id: string, status: "failed" | "skipped", detail: string): Promise<void> {
    await this.#update((state) => (state.lock?.slot.id === id ? unlocked(state, rebuildNow(status, detail)) : state));
  }

  releaseIfExpired(): Promise<PointerState> {
    return this.#update(withoutExpiredLock);
  }

  /** Swaps the live version and the previous one, and gives the one now live. */
  async rollBack(): Promise<Version> {
    const { previous: wanted } = await this.read();
    if (!wanted) throw new IndexError(`The table ${this.table} names no previous index version to go back to.`);
    await this.#update((state) => {
      if (state.live?.id === wanted.id) return state;
      if (state.previous?.id !== wanted.id) throw new LockError("A new version has just gone live. Try again.");
      return { ...state, live: wanted, previous: state.live };
    });
    return wanted;
  }

  /** Records that a retiring slot's data is gone. */
  async forget(id: string): Promise<void> {
    await this.#update((state) => ({ ...state, retiring: state.retiring.filter(({ slot }) => slot.id !== id) }));
  }

  #update(change: (state: PointerState) => PointerState): Promise<PointerState> {
    return this.#items.update(ID, (state) => change(state ?? { retiring: [] }));
  }
}

export function slotsOf({ live, previous, lock, retiring }: PointerState): Slot[] {
  return [live, previous, lock?.slot, ...retiring.map(({ slot }) => slot)].filter((slot) => slot !== undefined);
}

export function wentLive({ live, previous }: PointerState, id: string): boolean {
  return live?.id === id || previous?.id === id;
}

function rebuildNow(status: Rebuild["status"], detail?: string): Rebuild {
  return { status, time: new Date().toISOString(), detail };
}

function lockLost(): LockError {
  return new LockError(
    "This build no longer holds the lock: it was stopped, or was silent for an hour. Start a new one.",
  );
}

function heldLock({ lock }: PointerState, id: string): NonNullable<PointerState["lock"]> {
  if (lock?.slot.id !== id) throw lockLost();
  return lock;
}

function retire({ retiring }: PointerState, slot: Slot | undefined): PointerState["retiring"] {
  return slot ? [...retiring, { slot, since: Date.now() }] : retiring;
}

function unlocked(state: PointerState, ending: Rebuild): PointerState {
  const lastRebuild = state.lock?.origin === "rebuild" ? ending : state.lastRebuild;
  // A skipped rebuild has written nothing.
  const retiring = retire(state, ending.status === "skipped" ? undefined : state.lock?.slot);
  return { ...state, lock: undefined, retiring, lastRebuild };
}

function withoutExpiredLock(state: PointerState): PointerState {
  if (!state.lock || state.lock.expiresAt > Date.now()) return state;
  return unlocked(state, rebuildNow("failed", "It stopped without ending, and its lock expired."));
}
