// <loop-scope> itself. It is small, and loads the application only once it is seen or asked to run.

import type { App } from './app.ts';
import { ATTRIBUTES } from './attributes.ts';
import type { LoopScopeElement, ProgramInit, ProgressRecord, StepState } from './types.ts';

export type AppFactory = (host: HTMLElement, root: ShadowRoot) => Promise<App>;

// Holds the element's place, so that the page does not jump when it loads.
const PLACEHOLDER_STYLE = `
  :host { display: block }
  :host([hidden]) { display: none }
  slot { display: block; height: 520px; max-height: 100%; overflow: hidden }
  @media (width < 640px) { slot { height: 640px } }`;

export function defineElement(createApp: AppFactory): void {
  if (customElements.get('loop-scope')) return;

  const placeholderSheet = new CSSStyleSheet();
  placeholderSheet.replaceSync(PLACEHOLDER_STYLE);

  class LoopScope extends HTMLElement implements LoopScopeElement {
    static observedAttributes = ATTRIBUTES;

    readonly #root = this.attachShadow({ mode: 'open' });
    readonly #sighting = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.isIntersecting)) this.#show().catch(console.error);
      },
      { rootMargin: '200px' },
    );
    #starting: Promise<App> | undefined;
    #app: App | undefined;

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [placeholderSheet];
      this.#root.append(document.createElement('slot'));
    }

    connectedCallback(): void {
      this.#app?.attach();
      this.#sighting.observe(this);
    }

    disconnectedCallback(): void {
      this.#sighting.disconnect();
      this.#app?.detach();
    }

    attributeChangedCallback(name: string): void {
      this.#app?.attributeChanged(name);
    }

    async load(program: ProgramInit): Promise<void> {
      await (await this.#start()).load(program);
    }

    get program(): ProgramInit | null {
      return this.#app?.readProgram() ?? null;
    }

    set program(program: ProgramInit | null) {
      this.load(program ?? {}).catch(console.error);
    }

    get progress(): ProgressRecord | null {
      return this.#app?.course.progress.value?.read() ?? null;
    }

    set progress(record: ProgressRecord | null) {
      if (this.#app) this.#app.course.restore(record);
      else
        this.#start()
          .then((app) => app.course.restore(record))
          .catch(console.error);
    }

    get output(): string[] {
      return [...(this.#app?.model.run.peek()?.output ?? [])];
    }

    get stepCount(): number {
      return this.#app?.model.run.peek()?.stepCount ?? 0;
    }

    get step(): number {
      return this.#app?.model.status.step.peek() ?? 0;
    }

    set step(step: number) {
      this.#app?.model.seek(step);
    }

    get state(): StepState | null {
      return this.#app?.model.readStep() ?? null;
    }

    play(): void {
      this.#app?.model.send('command', { command: 'play' });
    }

    pause(): void {
      this.#app?.model.send('command', { command: 'pause' });
    }

    #start(): Promise<App> {
      this.#starting ??= createApp(this, this.#root).then(
        (app) => {
          this.#app = app;
          if (this.isConnected) app.attach();
          return app;
        },
        (error: unknown) => {
          this.#starting = undefined;
          this.#reportFailure(error);
          throw error;
        },
      );
      return this.#starting;
    }

    async #show(): Promise<void> {
      this.#sighting.disconnect();
      await (await this.#start()).openFirstProgram();
    }

    // In English: the translations are among what could not be loaded.
    #reportFailure(error: unknown): void {
      const message = document.createElement('p');
      message.setAttribute('role', 'alert');
      message.textContent = `loopscope could not load its files. ${error}`;
      this.#root.replaceChildren(message, document.createElement('slot'));
    }
  }

  customElements.define('loop-scope', LoopScope);
}
