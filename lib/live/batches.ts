import { setImmediate as nextTurn } from "node:timers/promises";
import type { Requester } from "../http/request.ts";
import { cacheFolder } from "../storage/cache-folder.ts";
import { reasonOf } from "../storage/system-error.ts";
import { addToCache, type Entry, readCache } from "./cache.ts";
import { askAbout, type PageFacts, type Question } from "./page-facts.ts";

/** The most that the API takes from a program that is not logged in. */
const BATCH_TITLES = 50;
/** Servers refuse an address of over 8,000 bytes, which 50 long titles in Japanese would pass. */
const BATCH_BYTES = 7000;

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
  private isWorking = false;
  private hasWarned = false;

  constructor(settings: BatchSettings) {
    this.settings = settings;
  }

  async factsOf(question: Question, title: string): Promise<PageFacts> {
    const key = `${question.api} ${question.reader}`;
    const queue = this.queues.get(key) ?? { question, known: readCache(question), waiting: new Map() };
    this.queues.set(key, queue);
    const entry = (await queue.known).get(title);
    if (entry && Math.abs(Date.now() - entry.at) < this.settings.maxAgeMs) return entry.facts;
    const waiter = queue.waiting.get(title) ?? newWaiter();
    queue.waiting.set(title, waiter);
    if (!this.isWorking) void this.work();
    return waiter.answer;
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    for (;;) {
      // Callers that were just answered get the time to ask their next question.
      await nextTurn();
      // Taking the longest queue lets the others fill up.
      const queue = [...this.queues.values()].reduce((a, b) => (b.waiting.size > a.waiting.size ? b : a));
      if (queue.waiting.size === 0) break;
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
