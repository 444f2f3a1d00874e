// Keeps the plan of the panes in step with the room, the program and the reader's choices.

import { computed, signal } from '@preact/signals-core';
import { onChange } from '../dom.ts';
import type { Model } from '../model/model.ts';
import { tabText } from '../program/program.ts';
import type { Settings } from '../settings.ts';
import { isOnlyQuestion } from '../share/question-lesson.ts';
import { followWork } from '../storage/current-work.ts';
import type { Workspace } from '../workspace.ts';
import { type Cut, PANE_NAMES, type PaneChoices, type PaneName } from './choices.ts';
import { afterEdit, extentOf, extentOfCode } from './extent.ts';
import { type Demand, planPanes } from './plan.ts';

export class Panes {
  /** What the view has measured. */
  readonly room = signal<Pick<Demand, 'width' | 'height' | 'advance'>>({
    width: 0,
    height: 0,
    advance: () => 0,
  });
  readonly bannerHeight = signal(0);

  /** Those that have something to show, and that the page has not switched off. */
  readonly offered = computed(() =>
    PANE_NAMES.filter((pane) => {
      if (pane === 'lesson') return this.workspace.lesson.value !== undefined;
      if (pane === 'stage') return this.settings.showsPicture.value;
      return this.settings.shows(pane === 'drawer' ? 'console' : pane);
    }),
  );

  /** It gives way for as long as an exercise or a tool would be hidden behind it. */
  readonly filling = computed(() => {
    const { filling } = this.settings.paneChoices.value;
    const { isPredicting, pane } = this.model.state;
    const hidesSomething = isPredicting.value || (pane.value !== 'console' && filling !== 'drawer');
    return hidesSomething ? undefined : this.offered.value.find((offered) => offered === filling);
  });

  readonly plan = computed(() =>
    planPanes({
      ...this.room.value,
      scale: this.settings.scale.value,
      code: this.#codeDemand(),
      drawer: this.#drawerDemand(),
      hasMuchToSay: this.#hasMuchToSay(),
      stage: this.#stageDemand(),
      lesson: this.#lessonDemand(),
      filling: this.filling.value,
      shares: this.settings.paneChoices.value.shares,
    }),
  );
  readonly showsLesson = computed(() => this.plan.value.boxes.lesson !== undefined);

  readonly #extent = signal({ columns: 0, lines: 0, prints: 0 });
  /** A lesson's text that covers the stage steps aside once there is something to watch. */
  readonly #hasBegun = signal(false);
  /** Only then may it cover an exercise. */
  readonly #asksForLesson = signal(false);
  /** A line that is opened needs as much room as a tool. */
  readonly #readsValues = signal(false);

  constructor(
    private readonly model: Model,
    private readonly workspace: Workspace,
    private readonly settings: Settings,
  ) {
    const extent = this.#extent;
    const measure = () => extentOfCode(workspace.program.peek());
    extent.value = measure();
    followWork(
      workspace,
      () => {
        extent.value = measure();
        this.#hasBegun.value = false;
        this.#asksForLesson.value = false;
      },
      () => {
        extent.value = afterEdit(extent.peek(), measure());
      },
    );
    const begin = (isUnderWay: boolean): void => {
      if (isUnderWay) this.#hasBegun.value = true;
    };
    // Not the step itself, which may be the same as in the program before.
    onChange(model.status.moves, () => begin(model.status.step.peek() > 0));
    onChange(model.status.isPlaying, begin);
    // A tool in the code's place would hide the running line.
    onChange(model.status.isPlaying, (isPlaying) => {
      if (isPlaying) this.uncoverCode();
    });
    let openBefore = 0;
    onChange(model.state.openLines, ({ length }) => {
      if (length > openBefore || length === 0) this.#readsValues.value = length > 0;
      openBefore = length;
    });
    onChange(model.state.isPredicting, begin);
    onChange(model.state.pane, (pane) => begin(pane !== 'console'));
  }

  /** Undefined shows all the panes. */
  fill(pane: PaneName | undefined): void {
    if (pane && pane !== 'drawer') this.model.send('showPane', { pane: 'console' });
    if (pane !== 'lesson') this.#hasBegun.value = true;
    this.#choose({ filling: pane });
  }

  uncoverCode(): void {
    if (this.plan.peek().folded !== 'code') return;
    this.#readsValues.value = false;
    this.model.send('showPane', { pane: 'console' });
  }

  showLesson(): void {
    this.#hasBegun.value = false;
    this.#asksForLesson.value = true;
    this.#choose({ wantsLesson: true, filling: undefined });
  }

  /** One that was only in the way is back with the next lesson. */
  hideLesson(): void {
    if (this.plan.peek().covered) this.#hasBegun.value = true;
    else if (this.filling.peek() === 'lesson') this.fill(undefined);
    else this.#choose({ wantsLesson: false });
  }

  /** Undefined leaves it to the program's need again. */
  moveDivider(cut: Cut, share: number | undefined): void {
    this.#choose({ shares: { ...this.settings.paneChoices.peek().shares, [cut]: share } });
  }

  #choose(change: Partial<PaneChoices>): void {
    this.settings.paneChoices.value = { ...this.settings.paneChoices.peek(), ...change };
  }

  #codeDemand(): Demand['code'] {
    if (!this.settings.shows('code')) return null;
    const { program, tab } = this.workspace;
    const extent = this.#extent.value;
    const open = extentOf(tabText(program.value, tab.value) ?? '');
    return {
      ...extent,
      openColumns: Math.max(open.columns, extent.columns),
      hasNotes: Boolean(this.workspace.lesson.value?.notes.length),
      // That of a slow run comes and goes with each input, and must move nothing.
      banner: this.model.state.banner.value?.tone === 'progress' ? 0 : this.bannerHeight.value,
    };
  }

  #drawerDemand(): Demand['drawer'] {
    const { isPredicting, pane } = this.model.state;
    if (isPredicting.value) return null;
    if (pane.value !== 'console' || this.#readsValues.value) return 'tool';
    return this.settings.shows('console') ? 'console' : null;
  }

  #hasMuchToSay(): boolean {
    const { pane, result } = this.model.state;
    return pane.value === 'grade' && Boolean(result.value?.beliefs.length);
  }

  #stageDemand(): Demand['stage'] {
    if (this.model.state.isPredicting.value) return 'exercise';
    if (!this.settings.showsPicture.value) return null;
    return this.model.state.showsMemory.value ? 'memory' : 'picture';
  }

  #lessonDemand(): Demand['lesson'] {
    const { wantsLesson } = this.settings.paneChoices.value;
    // An audience reads the code, and listens to the teacher.
    const isWanted = wantsLesson ?? !this.settings.isProjector.value;
    if (!this.workspace.lesson.value || !isWanted) return null;
    // The question has a view of its own, and the text would only say it again.
    if (isOnlyQuestion(this.workspace.lesson.value) && !this.#asksForLesson.value) return null;
    const isInTheWay =
      this.#hasBegun.value || (this.model.state.isPredicting.value && !this.#asksForLesson.value);
    return isInTheWay ? 'ifRoom' : 'mayCover';
  }
}
