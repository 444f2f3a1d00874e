// Carries one application's requests to the workers, and their answers back.

import type { RequestKind } from '../../../engine/enums.d.ts';
import type { Catalogue, Language } from '../words.ts';
import type { EngineClient } from './client.ts';
import { isForTutor, type Progress, type Request } from './protocol.ts';

/** Null only drops the earlier request of that kind. */
export type Requests = Partial<
  Record<RequestKind, (Omit<Request, 'kind' | 'catalogue'> & { language: Language }) | null>
>;

export interface Workers {
  runner: EngineClient;
  /** A worker of its own looks for other orders, so that a long search never delays a run. */
  searcher: EngineClient;
  /** Nor does a question wait for a search. This one starts with the first question. */
  tutor: EngineClient;
  catalogue(language: Language): Promise<Catalogue>;
}

export class EngineRelay {
  readonly #underWay = new Map<RequestKind, AbortController>();

  constructor(private readonly workers: Workers) {}

  pass(
    requests: Requests,
    take: (kind: RequestKind, answer: Uint8Array | Error) => void,
    showProgress: (progress: Progress) => void,
  ): void {
    for (const kind of Object.keys(requests) as RequestKind[]) {
      this.#underWay.get(kind)?.abort();
      const request = requests[kind];
      if (!request) continue;
      const latest = new AbortController();
      this.#underWay.set(kind, latest);
      const { language, ...fields } = request;
      const worker = this.#workerFor(kind);
      void this.workers
        .catalogue(language)
        .then((catalogue) =>
          worker.ask(
            { kind, ...fields, catalogue },
            latest.signal,
            kind === 'run' ? showProgress : undefined,
          ),
        )
        .catch((error: unknown) => (error instanceof Error ? error : new Error(String(error))))
        .then((answer) => latest.signal.aborted || take(kind, answer));
    }
  }

  #workerFor(kind: RequestKind): EngineClient {
    if (isForTutor(kind)) return this.workers.tutor;
    return kind === 'orders' ? this.workers.searcher : this.workers.runner;
  }
}
