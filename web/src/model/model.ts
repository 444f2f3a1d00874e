// One element's application, which is engine/model in the viewer's module: messages go in, signals come out.

import { batch, computed, signal, untracked } from '@preact/signals-core';
import type { Action, MessageName, RequestKind } from '../../../engine/enums.d.ts';
import type { EngineRelay } from '../engine/relay.ts';
import type { StepState } from '../types.ts';
import { readJson, withBytes, withJson, withText } from '../wasm.ts';
import { Problem } from '../words.ts';
import type { Messages } from './messages.ts';
import { Mirror, type Signals } from './mirror.ts';
import type { ViewerModule } from './module.ts';
import type { PageControl, Run, State, Status, TextSection } from './state.ts';

/** Stands for the last step of any run. */
export const LAST_STEP = 2 ** 31 - 1;

// An element that was removed may be put back, so its trace is freed only once nothing can reach it.
const collected = new FinalizationRegistry<{ module: ViewerModule; handle: number }>(({ module, handle }) =>
  module._viewer_destroy(handle),
);

export class Model {
  /** The C++ object. Its Picture passes it back to the module. */
  readonly handle: number;
  readonly controls: { keys: Record<Action, string>; speeds: number[] };
  readonly status: Signals<Status>;
  readonly state: Signals<State>;
  readonly run = signal<Run | null>(null);
  readonly stepState = computed(() => this.#atStep(() => this.readStep()));
  readonly pageControls = computed(
    () => this.#atStep(() => this.#json<PageControl[]>(this.module._viewer_page_controls(this.handle))) ?? [],
  );
  /** Why the engine failed last. */
  readonly failure = signal<unknown>(null);

  /** Draws a frame, and says whether it needs another. */
  onFrame: () => boolean = () => false;

  readonly #status: Mirror<Status>;
  readonly #state: Mirror<State>;
  #updateTimer: ReturnType<typeof setTimeout> | undefined;
  #frameRequest = 0;
  #lastFrameTime: number | undefined;

  constructor(
    readonly module: ViewerModule,
    private readonly engine: EngineRelay,
  ) {
    this.handle = module._viewer_create();
    collected.register(this, { module, handle: this.handle });
    this.controls = this.#json(module._viewer_controls());
    this.#status = new Mirror(() => this.#json(module._viewer_status(this.handle)));
    this.#state = new Mirror(() => this.#json(module._viewer_state(this.handle)));
    this.status = this.#status.fields;
    this.state = this.#state.fields;
  }

  send<Name extends MessageName>(name: Name, ...[fields]: Messages[Name]): void {
    withJson(this.module, { name, ...fields }, (message) => this.module._viewer_send(this.handle, message));
    this.#changed(name === 'speak');
  }

  seek(step: number): void {
    if (!this.run.peek()) return;
    this.module._viewer_seek(this.handle, Math.min(Math.max(step, 0), LAST_STEP));
    this.#update(false);
    this.requestFrame();
  }

  /** Waits until no run is on its way, and rejects if the engine has failed. */
  async arrival(): Promise<void> {
    const { runStatus } = this.state;
    let stopWaiting = (): void => undefined;
    await new Promise<void>((resolve) => {
      stopWaiting = runStatus.subscribe((now) => {
        if (now !== 'awaited' && now !== 'slow') resolve();
      });
    });
    stopWaiting();
    if (runStatus.peek() === 'failed') throw this.failure.peek();
  }

  readStep(): StepState | null {
    return this.run.peek() && this.#json(this.module._viewer_step(this.handle));
  }

  /** The panels in words. It subscribes to the run and the step. */
  textSections(folds: Record<string, number>): TextSection[] {
    const read = (): number =>
      withJson(this.module, folds, (opened) => this.module._viewer_text_view(this.handle, opened));
    return this.#atStep(() => this.#json<TextSection[]>(read())) ?? [];
  }

  /** A name for the present step that later releases find again. */
  moment(): string {
    return this.module.UTF8ToString(this.module._viewer_moment(this.handle));
  }

  fileText(name: string): string {
    const text = withText(this.module, name, (file) => this.module._viewer_file_text(this.handle, file));
    return this.module.UTF8ToString(text);
  }

  /** The engine's own English, such as a lesson's mistake, in the reader's language. */
  translate(english: string): string {
    const text = withText(this.module, english, (given) => this.module._viewer_translate(this.handle, given));
    return this.module.UTF8ToString(text);
  }

  actionOfKey(key: string, isShifted: boolean): Action | undefined {
    const name = withText(this.module, key, (text) => this.module._viewer_action_of_key(text, isShifted));
    return (this.module.UTF8ToString(name) || undefined) as Action | undefined;
  }

  /** Frames are asked for only while something moves. */
  requestFrame(): void {
    this.#frameRequest ||= requestAnimationFrame((now) => this.#frame(now));
  }

  #frame(now: number): void {
    this.#frameRequest = 0;
    if (!this.run.peek()) return;
    const elapsed = now - (this.#lastFrameTime ?? now);
    const isMoving = this.module._viewer_tick(this.handle, elapsed);
    const wantsFrame = this.onFrame();
    this.#update(false);
    // A click on the canvas takes effect while it is drawn, and may start playback.
    if (isMoving || wantsFrame || this.status.isPlaying.peek()) this.requestFrame();
    this.#lastFrameTime = this.#frameRequest ? now : undefined;
  }

  #changed(isReworded = false): void {
    this.#update(true, isReworded);
    this.requestFrame();
  }

  /** Untracked, since a message may be sent from a watcher. */
  #update(hasChanged: boolean, isReworded = false): void {
    const { module, handle, state, status } = this;
    const isStateNew = module._viewer_update(handle) || hasChanged;
    this.engine.pass(
      this.#json(module._viewer_take_requests(handle)),
      (kind, answer) => this.#answer(kind, answer),
      (progress) => this.send('noteProgress', progress),
    );
    untracked(() =>
      batch(() => {
        const knownRun = state.runNumber.value;
        if (isStateNew) this.#state.refresh();
        if (state.runNumber.value !== knownRun || (isReworded && knownRun > 0))
          this.run.value = this.#json(module._viewer_run(handle));
        this.#status.refresh();
      }),
    );
    clearTimeout(this.#updateTimer);
    const wait = status.updateIn.peek();
    if (wait >= 0) this.#updateTimer = setTimeout(() => this.#update(true), Math.ceil(wait));
  }

  #answer(kind: RequestKind, answer: Uint8Array | Error): void {
    const bytes = answer instanceof Error ? new Uint8Array() : answer;
    const hasFailed = withText(this.module, kind, (name) =>
      withBytes(this.module, bytes, (pointer, size) =>
        this.module._viewer_answer(this.handle, name, pointer, size),
      ),
    );
    batch(() => {
      if (hasFailed) this.failure.value = answer instanceof Error ? answer : new Problem('problem.trace');
      else if (kind === 'run') this.failure.value = null;
      this.#changed();
    });
  }

  /** Reads something that changes with the run and the step, and subscribes to both. */
  #atStep<Value>(read: () => Value): Value | null {
    return this.run.value && this.status.step.value >= 0 ? read() : null;
  }

  #json<Value>(pointer: number): Value {
    return readJson(this.module, pointer);
  }
}
