// Gives requests to one worker, one at a time, and replaces the worker when it dies, hangs or bloats.

import { Problem } from '../words.ts';
import type { Progress, Reply, Request, Start } from './protocol.ts';

// A worker that is busy reports its progress. This allows for parsing and packing on a slow machine.
const HANG_MS = 40_000;
// Most runs end sooner than a new worker starts, so an unwanted one may last this long in all.
const ABANDON_MS = 150;
// A WebAssembly heap never shrinks.
const BLOATED_BYTES = 160 << 20;

type Listener = (progress: Progress) => void;

export class EngineClient {
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly startWorker: () => Worker,
    private readonly start: Start,
  ) {}

  /** Rejects with the signal's reason once that aborts, and with a Problem if the worker fails. */
  ask(request: Request, signal: AbortSignal, onProgress?: Listener): Promise<Uint8Array> {
    const answer = this.#queue.then(() => this.#send(request, signal, onProgress));
    this.#queue = answer.catch(() => undefined);
    return answer;
  }

  async #send(request: Request, signal: AbortSignal, onProgress?: Listener): Promise<Uint8Array> {
    signal.throwIfAborted();
    const reply = await this.#exchange(request, signal, onProgress);
    if (!reply || 'failure' in reply || reply.heapBytes > BLOATED_BYTES) {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    signal.throwIfAborted();
    if (!reply) throw new Problem('problem.engineHung');
    if ('failure' in reply) throw new Problem('problem.engineDied', { reason: reply.failure });
    return reply.result;
  }

  /** Null if the worker did not answer in time. */
  #exchange(request: Request, signal: AbortSignal, onProgress?: Listener): Promise<Reply | null> {
    if (!this.#worker) {
      this.#worker = this.startWorker();
      this.#worker.postMessage(this.start);
    }
    const worker = this.#worker;
    const startedAt = performance.now();
    let deadline: ReturnType<typeof setTimeout> | undefined;
    return new Promise((resolve) => {
      const settle = (reply: Reply | null): void => {
        clearTimeout(deadline);
        signal.removeEventListener('abort', abandon);
        resolve(reply);
      };
      const allow = (milliseconds: number): void => {
        clearTimeout(deadline);
        deadline = setTimeout(settle, milliseconds, null);
      };
      const abandon = (): void => allow(startedAt + ABANDON_MS - performance.now());
      allow(HANG_MS);
      signal.addEventListener('abort', abandon);
      worker.onmessage = ({ data }: MessageEvent<Reply | Progress>) => {
        if (!('workUsed' in data)) return settle(data);
        if (signal.aborted) return;
        allow(HANG_MS);
        onProgress?.(data);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        settle({ failure: event.message ?? 'worker.js did not load' });
      };
      worker.postMessage(request);
    });
  }
}
