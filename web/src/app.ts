// Puts together the parts behind one <loop-scope>, and gives them to its views while it is on the page.

import { batch, signal } from '@preact/signals-core';
import { ATTRIBUTES, PROGRAM_ATTRIBUTES } from './attributes.ts';
import { Course } from './course/course.ts';
import { onChange, scope, watch } from './dom.ts';
import { EmbedEdits } from './storage/embed-edits.ts';
import { keepSettings } from './storage/saved-settings.ts';
import { elementPosition } from './storage/embed-position.ts';
import { FileEdits } from './file-edits.ts';
import { Picture } from './model/picture.ts';
import { schemeProbe } from './page-scheme.ts';
import { Panes } from './panes/panes.ts';
import { PasteAndDrop } from './paste-and-drop.ts';
import { Offers } from './offers.ts';
import { readEmbedded, readStep } from './program/embedded.ts';
import { Lessons } from './program/lessons.ts';
import { readProgram } from './program/program.ts';
import type { Services, SharedServices } from './services.ts';
import { Workspace } from './workspace.ts';
import { prefersStillness, Settings } from './settings.ts';
import type { Site } from './site/site.ts';
import { styleSheet } from './styles/sheet.ts';
import type { LoopScopeEvents, ProgramInit } from './types.ts';
import { Model } from './model/model.ts';
import { EngineRelay } from './engine/relay.ts';
import type { Parts } from './views/parts.ts';
import { layout } from './views/layout.ts';
import { ENGLISH, type Language, type Translate, translate } from './words.ts';

export class App implements Parts {
  readonly settings = new Settings();
  readonly catalogue = signal(ENGLISH);
  readonly services: Services;
  readonly model: Model;
  readonly picture: Picture;
  readonly workspace: Workspace;
  readonly panes: Panes;
  readonly files: FileEdits;
  readonly pasteAndDrop: PasteAndDrop;
  readonly offers: Offers;
  readonly edits: EmbedEdits;
  readonly course: Course;
  site: Site | undefined;
  /** Finds the program to open first. */
  findProgram = async () =>
    this.services.lessons.isBuiltIn
      ? this.edits.resume(await readEmbedded(this.host, this.services.lessons), this.findPosition())
      : this.course.findFirst();
  /** Says where on which page the reader's edits belong. */
  findPosition = () => elementPosition(this.host);

  #stopViews: (() => void) | undefined;
  #hasProgram = false;

  constructor(
    readonly host: HTMLElement,
    readonly root: ShadowRoot,
    shared: SharedServices,
  ) {
    const services = { ...shared, lessons: new Lessons(shared, this.settings.language) };
    services.lessons.use(host.getAttribute('course'), host.baseURI);
    this.services = services;
    this.model = new Model(services.viewer, new EngineRelay(services));
    this.workspace = new Workspace(this.model, services.lessons, () => host.hasAttribute('exercise'));
    this.panes = new Panes(this.model, this.workspace, this.settings);
    this.offers = new Offers(this.workspace.opening);
    this.edits = new EmbedEdits(this.workspace, this.offers, services.lessons, this.settings.isReadOnly);
    this.picture = new Picture(this.model, services.graphics);
    this.files = new FileEdits(this.workspace, this.offers);
    const wayBack = () => this.site?.wayBack() ?? this.edits.wayBack();
    this.pasteAndDrop = new PasteAndDrop(this.workspace, this.offers, services.lessons, this.files, wayBack);
    this.course = new Course(this);
    root.adoptedStyleSheets = [styleSheet];
    for (const name of ATTRIBUTES) this.#readSetting(name);
    // The other settings are the page's to choose. This one is how the reader can follow at all.
    keepSettings(this.settings, ['textView']);
  }

  readonly t: Translate = (word, holes) => translate(this.catalogue.value, word, holes);

  attach(): void {
    this.#stopViews ??= scope(() => {
      const probes = this.settings.ownsPage ? [] : [schemeProbe(this.host, this.settings.isPageDark)];
      this.#passSettings();
      this.#reportEvents();
      this.course.follow();
      this.root.replaceChildren(layout(this), ...probes);
    });
  }

  detach(): void {
    this.model.send('command', { command: 'pause' });
    this.#stopViews?.();
    this.#stopViews = undefined;
  }

  async openFirstProgram(): Promise<void> {
    if (!this.#hasProgram) await this.#openOwnProgram();
  }

  async load(program: ProgramInit): Promise<void> {
    const opening = this.workspace.open(this.edits.asGiven({ program: readProgram(program) }));
    this.#hasProgram = true;
    void this.workspace.attempt(opening);
    await opening;
  }

  readProgram(): ProgramInit | null {
    return this.model.state.runStatus.peek() === 'empty'
      ? null
      : structuredClone(this.workspace.program.peek());
  }

  attributeChanged(name: string): void {
    const value = this.host.getAttribute(name);
    if (name === 'course') this.services.lessons.use(value, this.host.baseURI);
    if (name === 'lesson') this.course.forgetPlace();
    if (name === 'step') this.model.seek(readStep(value));
    else if (name === 'moment') this.model.send('seekMoment', { moment: value ?? '' });
    else if (name === 'exercise') this.model.send('wantPrediction', { isWanted: value !== null });
    else if (name === 'host') this.#followHostAttribute();
    else if (PROGRAM_ATTRIBUTES.includes(name)) void this.#openOwnProgram();
    else this.#readSetting(name);
  }

  emit<Name extends keyof LoopScopeEvents>(name: Name, detail: LoopScopeEvents[Name]['detail']): void {
    // Not from inside a watcher, which would subscribe to whatever a listener reads.
    queueMicrotask(() =>
      this.host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })),
    );
  }

  async #openOwnProgram(): Promise<void> {
    this.#hasProgram = true;
    await this.workspace.attempt(this.workspace.open(this.findProgram()));
    const mayPlay =
      !prefersStillness.peek() && !this.model.state.isPredicting.peek() && this.host.isConnected;
    if (this.host.hasAttribute('autoplay') && mayPlay) this.model.send('command', { command: 'play' });
  }

  #followHostAttribute(): void {
    const named = this.host.getAttribute('host');
    const host = named === 'node' || named === 'browser' ? named : undefined;
    batch(() => {
      this.model.send('chooseHost', { host });
      this.edits.changeGiven({ host: this.model.state.setup.peek().host });
    });
  }

  #readSetting(name: string): void {
    const holder = name === 'lang' ? this.host.closest('[lang]') : this.host;
    this.settings.set(name, holder?.getAttribute(name) ?? null);
  }

  #passSettings(): void {
    const { settings, model } = this;
    watch(() =>
      model.send('configure', {
        isDark: settings.isDark.value,
        scale: settings.scale.value,
        reducedMotion: prefersStillness.value,
        isReadOnly: settings.isReadOnly.value,
        wantsMemory: settings.wantsMemory.value,
        panels: settings.chosenPanels.value,
        hiddenPanels: settings.hiddenPanels.value,
      }),
    );
    watch(() => model.send('setSpeed', { speed: settings.speed.value }));
    onChange(model.state.speed, (speed) => settings.set('speed', String(speed)));
    onChange(model.state.wantsMemory, (isWanted) => settings.set('memory', isWanted ? '' : null));
    watch(() => void this.workspace.attempt(this.#speak(settings.language.value)));
    watch(() => void this.workspace.followLanguage());
  }

  async #speak(language: Language): Promise<void> {
    const catalogue = await this.services.catalogue(language);
    if (language !== this.settings.language.peek() || catalogue === this.catalogue.peek()) return;
    this.model.send('speak', { language });
    this.catalogue.value = catalogue;
  }

  #reportEvents(): void {
    const { run, status, state } = this.model;
    onChange(run, (now) => {
      if (now) this.emit('loopscope-run', { stepCount: now.stepCount, output: [...now.output] });
    });
    onChange(state.score, (now) => {
      const lesson = this.workspace.lesson.peek()?.id ?? null;
      if (now) this.emit('loopscope-score', { lesson, ...structuredClone(now.detail) });
    });
    onChange(status.step, (now) =>
      this.emit('loopscope-step', { step: now, stepCount: run.value?.stepCount ?? 0 }),
    );
  }
}
