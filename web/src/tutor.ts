// The state of the teaching tools: Why?, the prediction, and the other legal orders.

import { batch, computed, signal } from '@preact/signals-core';
import type { App } from './app.ts';
import { onChange, onCleanup, watch } from './dom.ts';
import type { Grade, Orders } from './engine/protocol.ts';
import { EXIT_REFUSED, type Explanation } from './viewer/run.ts';

/** What the pane under the editor shows. */
export type Pane = 'console' | 'inputs' | 'why' | 'orders' | 'grade';

const SEARCH_PAUSE_MS = 300;

export class Tutor {
  readonly pane = signal<Pane>('console');
  readonly explanation = signal<Explanation | null>(null);
  readonly orders = signal<Orders | null>(null);
  readonly grade = signal<(Grade & { prediction: string[] }) | null>(null);
  readonly wantsPrediction = signal(false);

  readonly canPredict = computed(() => new Set(this.app.player.run.value?.output).size > 1);
  readonly isPredicting = computed(() => this.wantsPrediction.value && this.canPredict.value);

  constructor(private readonly app: App) {}

  /** Follows the session for as long as the enclosing scope lasts. */
  follow(): void {
    const { player, session } = this.app;
    onChange(player.selectedJob, (job) => {
      if (job) this.#explain(player.explainJob(job));
    });
    onChange(player.run, () => this.#close('why'));
    onChange(session.program, () => {
      this.grade.value = null;
      this.#close('grade');
      this.#close('orders');
    });
    watch(() => {
      if (this.isPredicting.value) player.command('pause');
    });
    watch(() => this.#searchOrders());
  }

  explainLine(step: number): void {
    this.#explain(this.app.player.explainStep(step));
  }

  show(pane: Pane): void {
    this.pane.value = pane;
    if (pane !== 'why') this.app.player.select(0);
  }

  startPrediction(): void {
    batch(() => {
      this.show('console');
      this.app.player.seek(0);
      this.grade.value = null;
      this.wantsPrediction.value = true;
    });
  }

  async check(prediction: string[]): Promise<void> {
    const { services, session, catalogue } = this.app;
    const program = session.program.peek();
    const request = { kind: 'grade', program, prediction, catalogue: catalogue.peek() } as const;
    const grade = await services.searcher.ask(request, new AbortController().signal);
    if (program !== session.program.peek()) return;
    await session.replay(grade.choices, grade.step);
    batch(() => {
      this.grade.value = { ...grade, prediction };
      this.wantsPrediction.value = false;
      this.pane.value = 'grade';
    });
    this.app.emit('loopscope-score', {
      right: grade.right,
      matched: grade.matched,
      total: grade.total,
      prediction,
    });
  }

  #explain(explanation: Explanation): void {
    batch(() => {
      this.explanation.value = explanation;
      this.pane.value = 'why';
    });
  }

  #close(pane: Pane): void {
    if (this.pane.peek() === pane) this.show('console');
  }

  #searchOrders(): void {
    const { services, session, player } = this.app;
    const program = session.program.value;
    const catalogue = this.app.catalogue.value;
    this.orders.value = null;
    if (program !== session.ranProgram.value || player.run.peek()?.outcome.status === EXIT_REFUSED) return;

    const search = new AbortController();
    const timer = setTimeout(async () => {
      // The mark is an extra: a search that is dropped or fails leaves it out.
      const request = { kind: 'orders', program, catalogue } as const;
      const orders = await services.searcher.ask(request, search.signal).catch(() => null);
      if (!search.signal.aborted) this.orders.value = orders;
    }, SEARCH_PAUSE_MS);
    onCleanup(() => {
      clearTimeout(timer);
      search.abort();
    });
  }
}
