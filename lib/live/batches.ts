import { setTimeout as sleep } from "node:timers/promises";
import type { Requester } from "../http/request.ts";
import { cacheFolder } from "../storage/cache-folder.ts";
import { reasonOf } from "../storage/system-error.ts";
import { addToCache, type Entry, readCache } from "./cache.ts";
import { askAbout, keyOfQuestion, type PageFacts, type Question } from "./page-facts.ts";

/** The most that the API takes from a program that is not logged in. */
const BATCH_TITLES = 50;
/** Servers refuse an address of over 8,000 bytes, which 50 long titles in Japanese would pass. */
const BATCH_BYTES = 7000;
/** A batch that is not full waits for more titles, for at most a second. */
const PAUSE_MS = 20;
const MOST_PAUSES = 50;

export interface BatchSettings extends Requester {
  /** How old a cached answer may be. */
  maxAgeMs: number;
  /** Called once if the cache cannot be written. */
  onWarning?(message: string): void;
}

interface Waiter {
  answer: Promise<PageFacts>;
  resolve(facts: PageFacts): void;
  reject(error: unknown): void;
}

/** The titles of one question. A title waits until its batch is answered, so it is never asked twice at once. */
interface Queue {
  question: Question;
  known: Promise<Map<string, Entry>>;
  waiting: Map<string, Waiter>;
}

function newWaiter(): Waiter {
  const waiter = {} as Waiter;
  waiter.answer = new Promise((resolve, reject) => Object.assign(waiter, { resolve, reject }));
  return waiter;
}

function firstBatch({ waiting }: Queue): string[] {
  const batch: string[] = [];
  let bytes = 0;
  for (const title of waiting.keys()) {
    bytes += new URLSearchParams({ t: title }).toString().length + 1;
    if (batch.length === BATCH_TITLES || bytes > BATCH_BYTES) break;
    batch.push(title);
  }
  return batch;
}

/** Gathers the titles of all callers into batches, and asks only about those that the cache lacks. */
export class Batches {
  private readonly settings: BatchSettings;
  private readonly queues = new Map<string, Queue>();
  private calls = 0;
  private isWorking = false;
  private hasWarned = false;

  constructor(settings: BatchSettings) {
    this.settings = settings;
  }

  async factsOf(question: Question, title: string): Promise<PageFacts> {
    this.calls++;
    const key = keyOfQuestion(question);
    const queue = this.queues.get(key) ?? { question, known: readCache(question), waiting: new Map() };
    this.queues.set(key, queue);
    const entry = (await queue.known).get(title);
    if (entry && Math.abs(Date.now() - entry.at) < this.settings.maxAgeMs) return entry.facts;
    const waiter = queue.waiting.get(title) ?? newWaiter();
    queue.waiting.set(title, waiter);
    if (!this.isWorking) void this.work();
    return waiter.answer;
  }

  /** Taking the fullest lets the others fill up. While none has a whole batch and callers still come, it waits a little. */
  private async fullestQueue(): Promise<Queue> {
    for (let pauses = 0, calls = -1; ; pauses++) {
      const queue = [...this.queues.values()].reduce((a, b) => (b.waiting.size > a.waiting.size ? b : a));
      if (queue.waiting.size >= BATCH_TITLES || calls === this.calls || pauses === MOST_PAUSES) return queue;
      calls = this.calls;
      await sleep(PAUSE_MS);
    }
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    while ([...this.queues.values()].some(({ waiting }) => waiting.size > 0)) {
      const queue = await this.fullestQueue();
      await this.answerBatch(queue).catch((error) => {
        // The rest would each wait through the same failure.
        for (const { waiting } of this.queues.values()) {
          for (const waiter of waiting.values()) waiter.reject(error);
          waiting.clear();
        }
      });
    }
    this.isWorking = false;
  }

  private async answerBatch(queue: Queue): Promise<void> {
    const titles = firstBatch(queue);
    const found = await askAbout(queue.question, titles, this.settings);
    const answers = titles.map((title, place): [string, PageFacts] => [title, found[place]]);
    const at = Date.now();
    await addToCache(queue.question, answers, at).catch((error) => this.warnOfCache(error));
    const known = await queue.known;
    for (const [title, facts] of answers) {
      known.set(title, { title, at, facts });
      queue.waiting.get(title)?.resolve(facts);
      queue.waiting.delete(title);
    }
  }

  private warnOfCache(error: unknown): void {
    if (this.hasWarned) return;
    this.hasWarned = true;
    this.settings.onWarning?.(
      `Wikipedia's answers cannot be kept in ${cacheFolder("wikipedia")}: ${reasonOf(error)}. Set CROSSLINKER_CACHE to another folder.`,
    );
  }
}
