// One element's C++ player, as signals. It asks for animation frames only while something moves.

import { batch, computed, signal } from '@preact/signals-core';
import type { PageInput, StepState } from '../types.ts';
import { readJson, withText } from '../wasm.ts';
import { Problem } from '../words.ts';
import type { ViewerModule } from './module.ts';
import type { Exercise, Explanation, PageControl, Run, SourceRange, Status } from './run.ts';

export type Command =
  | 'play'
  | 'pause'
  | 'toggle'
  | 'restart'
  | 'end'
  | 'forward'
  | 'back'
  | 'nextJob'
  | 'previousJob'
  | 'over'
  | 'overBack'
  | 'out'
  | 'continue'
  | 'continueBack';

// After a stall, such as a hidden tab, playback goes on from where it was.
const LONGEST_FRAME_MS = 100;

// An element that was removed may be put back, so its trace is freed only once nothing can reach it.
const collected = new FinalizationRegistry<{ module: ViewerModule; handle: number }>(({ module, handle }) =>
  module._viewer_destroy(handle),
);

export class Player {
  readonly run = signal<Run | null>(null);
  readonly step = signal(0);
  readonly isPlaying = signal(false);
  readonly selectedJob = signal(0);
  readonly cursor = signal('default');
  readonly range = computed<SourceRange | null>(() => this.#atStep(() => this.#status().range));
  readonly state = computed<StepState | null>(() => this.#atStep(() => this.readState()));

  /** Draws a frame, and says whether it needs another. */
  onFrame: () => boolean = () => false;

  /** The C++ object. The canvas passes it back to the module. */
  readonly handle: number;
  #frameRequest = 0;
  #lastFrameTime: number | undefined;

  constructor(readonly module: ViewerModule) {
    this.handle = module._viewer_create();
    collected.register(this, { module, handle: this.handle });
  }

  load(trace: Uint8Array, keepPlace: boolean): void {
    const pointer = this.module._malloc(trace.length);
    if (!pointer) throw new Problem('problem.trace');
    this.module.HEAPU8.set(trace, pointer);
    const isSound = this.module._viewer_load(this.handle, pointer, trace.length, keepPlace);
    this.module._free(pointer);
    if (!isSound) throw new Problem('problem.trace');
    this.reread();
  }

  /** Reads the run anew, as after a change of language. */
  reread(): void {
    batch(() => {
      this.run.value = this.#json(this.module._viewer_run(this.handle));
      this.#changed();
    });
  }

  configure(options: object): void {
    withText(this.module, JSON.stringify(options), (json) =>
      this.module._viewer_configure(this.handle, json),
    );
    this.requestFrame();
  }

  command(name: Command): void {
    if (!this.run.peek()) return;
    withText(this.module, name, (text) => this.module._viewer_command(this.handle, text));
    this.#changed();
  }

  seek(step: number): void {
    const run = this.run.peek();
    if (!run) return;
    this.module._viewer_seek(this.handle, Math.min(Math.max(step, 0), run.stepCount - 1));
    this.#changed();
  }

  /** A name for the present step that later releases find again. */
  moment(): string | undefined {
    if (!this.run.peek()) return undefined;
    return this.module.UTF8ToString(this.module._viewer_moment_of(this.handle, this.step.peek()));
  }

  /** Undefined if that is no moment. */
  stepOf(moment: string | undefined): number | undefined {
    if (!moment || !this.run.peek()) return undefined;
    const step = withText(this.module, moment, (text) => this.module._viewer_step_of(this.handle, text));
    return step < 0 ? undefined : step;
  }

  select(job: number): void {
    this.module._viewer_select(this.handle, job);
    this.#changed();
  }

  readState(): StepState | null {
    return this.run.peek() && this.#json(this.module._viewer_step(this.handle));
  }

  /** The virtual time of the step, in milliseconds. */
  time(): number {
    return this.#status().time;
  }

  fileText(name: string): string {
    const text = withText(this.module, name, (file) => this.module._viewer_file_text(this.handle, file));
    return this.module.UTF8ToString(text);
  }

  pageControls(): PageControl[] {
    return (
      this.#atStep(() => this.#json<PageControl[]>(this.module._viewer_page_controls(this.handle))) ?? []
    );
  }

  giveInput(kind: PageInput['kind'], selector: string, text: string): void {
    const { module, handle } = this;
    withText(module, kind, (kindText) =>
      withText(module, selector, (target) =>
        withText(module, text, (typed) => module._viewer_give_input(handle, kindText, target, typed)),
      ),
    );
    this.requestFrame();
  }

  takeInputs(): PageInput[] {
    return this.#json(this.module._viewer_take_inputs(this.handle));
  }

  explainJob(job: number): Explanation {
    return this.#json(this.module._viewer_explain_job(this.handle, job));
  }

  explainStep(step: number): Explanation {
    return this.#json(this.module._viewer_explain_step(this.handle, step));
  }

  exercise(): Exercise {
    return this.#json(this.module._viewer_exercise(this.handle));
  }

  requestFrame(): void {
    this.#frameRequest ||= requestAnimationFrame((now) => this.#frame(now));
  }

  #frame(now: number): void {
    this.#frameRequest = 0;
    if (!this.run.peek()) return;
    const elapsed = Math.min(now - (this.#lastFrameTime ?? now), LONGEST_FRAME_MS);
    const isMoving = this.module._viewer_tick(this.handle, elapsed);
    const wantsFrame = this.onFrame();
    this.#publishStatus();
    // A click on the canvas takes effect while it is drawn, and may start playback.
    if (isMoving || wantsFrame || this.isPlaying.peek()) this.requestFrame();
    this.#lastFrameTime = this.#frameRequest ? now : undefined;
  }

  #changed(): void {
    this.#publishStatus();
    this.requestFrame();
  }

  #publishStatus(): void {
    const status = this.#status();
    batch(() => {
      this.step.value = status.step;
      this.isPlaying.value = status.playing;
      this.selectedJob.value = status.selectedJob;
      this.cursor.value = status.cursor;
    });
  }

  /** Reads something that changes with the run and the step, and subscribes to both. */
  #atStep<Value>(read: () => Value): Value | null {
    return this.run.value && this.step.value >= 0 ? read() : null;
  }

  #status(): Status {
    return this.#json(this.module._viewer_status(this.handle));
  }

  #json<Value>(pointer: number): Value {
    return readJson(this.module, pointer);
  }
}
