// The program being edited, and the run of it that the player shows.

import { batch, computed, signal } from '@preact/signals-core';
import type { EngineClient } from './engine/client.ts';
import type { Opening } from './program/opening.ts';
import { hasSameTexts, type Program, readProgram } from './program/program.ts';
import type { Breakpoints, Schedule } from './program/work.ts';
import type { PageInput } from './types.ts';
import type { Command, Player } from './viewer/player.ts';

/** Where the player stands once a run arrives: at a step or a moment, or where it was and playing if it was. */
type Place = number | Pick<Opening, 'moment' | 'step'> | 'same';

const TYPING_PAUSE_MS = 200;
const USUAL_TASK_LIMIT = 10_000;

export class Session {
  readonly opening = signal<Opening>({ program: readProgram({}) });
  readonly program = signal(this.opening.peek().program);
  /** Lags behind `program` while the engine works. */
  readonly ranProgram = signal<Program | null>(null);
  readonly schedule = signal<Schedule>({ choices: [] });
  readonly breakpoints = signal<Breakpoints>({});
  readonly isRunning = signal(false);
  /** The latest failure, until it is dismissed. */
  readonly problem = signal<unknown>(null);
  readonly hasEngineFailed = signal(false);

  readonly lesson = computed(() => this.opening.value.lesson);
  readonly isEdited = computed(() => {
    const { program, lessonProgram = program } = this.opening.value;
    return !hasSameTexts(lessonProgram, this.program.value);
  });

  #latestRun = new AbortController();
  #latestOpening = 0;
  #typingTimer: ReturnType<typeof setTimeout> | undefined;
  #staysAtEnd = false;
  #isBehindEdit = false;
  #waitingCommands: Command[] = [];

  constructor(
    private readonly engine: EngineClient,
    private readonly player: Player,
  ) {}

  /** Of several openings, the one that was asked for last wins, whichever arrives first. */
  async open(source: Opening | Promise<Opening>): Promise<void> {
    const ticket = ++this.#latestOpening;
    const opening = await source;
    if (ticket !== this.#latestOpening) return;
    batch(() => {
      this.opening.value = opening;
      this.program.value = opening.program;
      this.schedule.value = { choices: opening.choices ?? [], taskLimit: opening.taskLimit };
      this.breakpoints.value = opening.breakpoints ?? {};
      this.problem.value = null;
    });
    this.#staysAtEnd = false;
    await this.#run(opening);
  }

  /** Runs the new text once typing pauses. Whoever was looking at the end sees the new end. */
  edit(program: Program): void {
    const stepCount = this.player.run.peek()?.stepCount ?? 0;
    // A half-typed program has one step, which is no sign of where the learner wants to be.
    if (stepCount > 1) this.#staysAtEnd = this.player.step.peek() === stepCount - 1;
    this.#cancelRun();
    this.player.command('pause');
    batch(() => {
      this.program.value = program;
      this.schedule.value = { choices: [] };
    });
    this.#isBehindEdit = true;
    this.#waitingCommands = [];
    this.#typingTimer = setTimeout(() => this.rerun(this.#staysAtEnd ? Infinity : 0), TYPING_PAUSE_MS);
  }

  /** A command that comes right after an edit is meant for the new run, and waits for it. */
  command(name: Command): void {
    if (this.#isBehindEdit) this.#waitingCommands.push(name);
    else this.player.command(name);
  }

  /** The run's past stays the same, so the player keeps its place. */
  addInputs(inputs: PageInput[]): void {
    this.#setInputs([...this.program.peek().inputs, ...inputs]);
  }

  removeInputs(inputs: PageInput[]): void {
    this.#setInputs(this.program.peek().inputs.filter((input) => !inputs.includes(input)));
  }

  runFurther(): void {
    const schedule = this.schedule.peek();
    this.schedule.value = {
      ...schedule,
      taskLimit: (schedule.taskLimit ?? USUAL_TASK_LIMIT) + USUAL_TASK_LIMIT,
    };
    void this.rerun('same');
  }

  /** Shows another legal order. */
  replay(choices: number[], step: number): Promise<void> {
    this.schedule.value = { ...this.schedule.peek(), choices };
    return this.rerun(step);
  }

  rerun(place: Place): Promise<void> {
    return this.attempt(this.#run(place));
  }

  /** Shows a failure in the notice bar. */
  async attempt(work: Promise<unknown>): Promise<void> {
    try {
      await work;
    } catch (error) {
      this.problem.value = error;
    }
  }

  #setInputs(inputs: PageInput[]): void {
    this.program.value = { ...this.program.peek(), inputs };
    void this.rerun('same');
  }

  #cancelRun(): void {
    clearTimeout(this.#typingTimer);
    this.#latestRun.abort();
  }

  async #run(place: Place): Promise<void> {
    this.#cancelRun();
    this.#latestRun = new AbortController();
    const { signal } = this.#latestRun;
    const program = this.program.peek();
    this.isRunning.value = true;
    try {
      const trace = await this.engine.ask(
        { kind: 'run', program: { ...program, ...this.schedule.peek() } },
        signal,
      );
      batch(() => {
        this.player.load(trace, place === 'same');
        if (typeof place === 'number') this.player.seek(place);
        else if (place !== 'same') this.player.seek(this.player.stepOf(place.moment) ?? place.step ?? 0);
        for (const name of this.#waitingCommands) this.player.command(name);
        this.ranProgram.value = program;
        if (this.hasEngineFailed.peek()) this.problem.value = null;
        this.hasEngineFailed.value = false;
      });
    } catch (error) {
      if (signal.aborted) return;
      this.hasEngineFailed.value = true;
      throw error;
    } finally {
      if (!signal.aborted) {
        this.isRunning.value = false;
        this.#isBehindEdit = false;
        this.#waitingCommands = [];
      }
    }
  }
}
