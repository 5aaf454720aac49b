import { HttpError } from "../api/reply.ts";

/** The server's memory is bounded in three places, so that a slow client in one cannot use up another. */
export interface Capacity {
  /** The bytes received so far of all bodies that are still arriving. */
  arriving: number;
  /** The requests that have arrived whole and wait for their turn, and the bytes of their bodies. */
  waiting: { requests: number; bytes: number };
  /** The bytes of all answers that their clients have not yet read. */
  leaving: number;
}

export function busy(): HttpError {
  return new HttpError(503, "The server is busy with other documents. Try again in a moment.");
}

/** Requests take turns, so that one document's working state exists at a time. */
export class Queue {
  readonly #free: Capacity["waiting"];
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(capacity: Capacity["waiting"]) {
    this.#free = { ...capacity };
  }

  /**
   * Runs `work` after that of all earlier requests. Refuses it when the queue is full. Work that must wait for another
   * host may end its turn early, and still counts against the queue's capacity until it is done.
   */
  inTurn<T>(bytes: number, work: (endTurn: () => void) => Promise<T>): Promise<T> {
    if (this.#free.requests === 0 || this.#free.bytes < bytes) throw busy();
    this.#free.requests--;
    this.#free.bytes -= bytes;
    const leave = (): void => {
      this.#free.requests++;
      this.#free.bytes += bytes;
    };
    const earlier = this.#lastTurn;
    let endTurn = (): void => {};
    this.#lastTurn = new Promise<void>((resolve) => {
      endTurn = resolve;
    });
    return earlier
      .then(() => work(endTurn))
      .finally(() => {
        leave();
        endTurn();
      });
  }
}

interface Transfer {
  bytes: number;
  startedAt: number;
  /** Frees the transfer's memory, at its client's cost. */
  drop(): void;
}

/**
 * The memory held for bodies on their way in or out. The client sets their pace, so a full budget never refuses a
 * newcomer. It makes room by dropping the transfer whose size times its age is greatest: a large, slow one.
 */
export class Transfers {
  readonly #open = new Set<Transfer>();
  #free: number;

  constructor(bytes: number) {
    this.#free = bytes;
  }

  start(drop: () => void): Transfer {
    const transfer = { bytes: 0, startedAt: performance.now(), drop };
    this.#open.add(transfer);
    return transfer;
  }

  grow(transfer: Transfer, bytes: number): void {
    transfer.bytes += bytes;
    this.#free -= bytes;
    const now = performance.now();
    const cost = ({ bytes, startedAt }: Transfer): number => bytes * (now - startedAt);
    // A transfer on its own may pass the budget, or a large answer could never be sent.
    while (this.#free < 0 && this.#open.size > 1) {
      const costliest = [...this.#open].reduce((worst, next) => (cost(next) > cost(worst) ? next : worst));
      this.end(costliest);
      costliest.drop();
    }
  }

  end(transfer: Transfer): void {
    if (this.#open.delete(transfer)) this.#free += transfer.bytes;
  }
}
