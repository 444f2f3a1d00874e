// Everything behind one <loop-scope>: its state, and the views that follow it while it is on the page.

import { signal } from '@preact/signals-core';
import { ATTRIBUTES, PROGRAM_ATTRIBUTES } from './attributes.ts';
import { onChange, scope, watch } from './dom.ts';
import { EmbedEdits } from './keeping/embed-edits.ts';
import { keepSettings } from './keeping/saved-settings.ts';
import { elementSeat } from './keeping/seats.ts';
import { Offers } from './offers.ts';
import { readEmbedded, readStep } from './program/embedded.ts';
import { readProgram } from './program/program.ts';
import type { Services } from './services.ts';
import { Session } from './session.ts';
import { prefersStillness, Settings } from './settings.ts';
import type { Site } from './site/site.ts';
import { styleSheet } from './styles/sheet.ts';
import { Tutor } from './tutor.ts';
import type { LoopScopeEvents, ProgramInit } from './types.ts';
import { Player } from './viewer/player.ts';
import { layout } from './views/layout.ts';
import { ENGLISH, type Language, type Translate, translate } from './words.ts';

const PROJECTOR_SCALE = 1.35;

export class App {
  readonly settings = new Settings();
  readonly catalogue = signal(ENGLISH);
  readonly player: Player;
  readonly session: Session;
  readonly offers: Offers;
  readonly edits: EmbedEdits;
  readonly tutor = new Tutor(this);
  /** The course, the drafts and the address bar, which an embed does without. */
  site: Site | undefined;
  /** Finds the program to open first. */
  findProgram = async () =>
    this.edits.resume(await readEmbedded(this.host, this.services.lessons), this.findSeat());
  /** Says where on which page the reader's edits belong. */
  findSeat = () => elementSeat(this.host);

  #stopViews: (() => void) | undefined;
  #hasProgram = false;

  constructor(
    readonly host: HTMLElement,
    readonly root: ShadowRoot,
    readonly services: Services,
  ) {
    this.player = new Player(services.viewer);
    this.session = new Session(services.runner, this.player);
    this.offers = new Offers(this.session.opening);
    this.edits = new EmbedEdits(this.session, this.offers, services.lessons, this.settings.isReadOnly);
    root.adoptedStyleSheets = [styleSheet];
    for (const name of ATTRIBUTES) this.#readSetting(name);
    // The other settings are the page's to choose. This one is how the reader can follow at all.
    keepSettings(this.settings, ['textView']);
  }

  readonly t: Translate = (word, holes) => translate(this.catalogue.value, word, holes);

  attach(): void {
    this.#stopViews ??= scope(() => {
      this.#configurePlayer();
      this.#reportEvents();
      this.tutor.follow();
      this.root.replaceChildren(layout(this));
    });
  }

  detach(): void {
    this.player.command('pause');
    this.#stopViews?.();
    this.#stopViews = undefined;
  }

  async openFirstProgram(): Promise<void> {
    if (!this.#hasProgram) await this.#openOwnProgram();
  }

  async load(program: ProgramInit): Promise<void> {
    const opening = this.session.open(this.edits.asGiven({ program: readProgram(program) }));
    this.#hasProgram = true;
    this.tutor.wantsPrediction.value = this.host.hasAttribute('exercise');
    void this.session.attempt(opening);
    await opening;
  }

  attributeChanged(name: string): void {
    const value = this.host.getAttribute(name);
    if (name === 'step') this.player.seek(readStep(value));
    else if (name === 'moment') this.player.seek(this.player.stepOf(value ?? undefined) ?? 0);
    else if (name === 'exercise') this.tutor.wantsPrediction.value = this.host.hasAttribute(name);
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
    this.tutor.wantsPrediction.value = this.host.hasAttribute('exercise');
    await this.session.attempt(this.session.open(this.findProgram()));
    const mayPlay = !prefersStillness.peek() && !this.tutor.isPredicting.peek() && this.host.isConnected;
    if (this.host.hasAttribute('autoplay') && mayPlay) this.player.command('play');
  }

  #followHostAttribute(): void {
    const host = this.host.getAttribute('host');
    this.edits.changeGiven({ host: host === 'node' || host === 'browser' ? host : undefined });
  }

  #readSetting(name: string): void {
    const holder = name === 'lang' ? this.host.closest('[lang]') : this.host;
    this.settings.set(name, holder?.getAttribute(name) ?? null);
  }

  #configurePlayer(): void {
    const { settings, player } = this;
    watch(() =>
      player.configure({
        theme: settings.isDark.value ? 'dark' : 'light',
        scale: settings.isProjector.value ? PROJECTOR_SCALE : 1,
        speed: settings.speed.value,
        reducedMotion: prefersStillness.value,
        panels: settings.chosenPanels.value,
        hiddenPanels: settings.hiddenPanels.value,
      }),
    );
    watch(() => void this.session.attempt(this.#speak(settings.language.value)));
  }

  async #speak(language: Language): Promise<void> {
    const catalogue = await this.services.catalogue(language);
    if (language !== this.settings.language.peek() || catalogue === this.catalogue.peek()) return;
    this.player.configure({ language });
    this.catalogue.value = catalogue;
    if (this.player.run.peek()) this.player.reread();
  }

  #reportEvents(): void {
    const { run, step } = this.player;
    onChange(run, (now) => {
      if (now) this.emit('loopscope-run', { stepCount: now.stepCount, output: [...now.output] });
    });
    onChange(step, (now) => this.emit('loopscope-step', { step: now, stepCount: run.value?.stepCount ?? 0 }));
  }
}
