// Tells the record what the learner does in one element.

import { computed, type ReadonlySignal } from '@preact/signals-core';
import { onChange } from '../dom.ts';
import type { Model } from '../model/model.ts';
import { readPuzzleId } from '../practice/puzzle-id.ts';
import type { Lesson } from '../program/lessons.ts';
import { identityOf } from '../program/program.ts';
import { reportSaving } from '../storage/current-work.ts';
import { digest } from '../storage/embed-position.ts';
import type { Workspace } from '../workspace.ts';
import { type ProgressStore, SAVING_FAULTS } from './store.ts';

interface Tracked {
  progress: ReadonlySignal<ProgressStore | null>;
  /** The open one, if it is the course's. */
  lesson: ReadonlySignal<Lesson | undefined>;
}

/** As the score event names them. */
function needsOf({ questions, checks, challenge }: Lesson): string[] {
  return [
    ...questions.map((_question, index) => String(index + 1)),
    ...(checks.length > 0 ? ['checks'] : []),
    ...(challenge ? ['challenge'] : []),
  ];
}

export function trackProgress(
  { model, workspace }: { model: Model; workspace: Workspace },
  { progress, lesson }: Tracked,
  onDone: (lesson: string) => void,
): void {
  const { state, status, run } = model;
  let announced: Lesson | undefined;
  const report = (store: ProgressStore, isSuccess: boolean): void => {
    for (const fault of SAVING_FAULTS)
      reportSaving(workspace, `course.notSaved.${fault}`, store.fault.peek() !== fault);
    const open = lesson.peek();
    if (!isSuccess || open === announced || !open?.id || !store.summary.peek().doneLessons.includes(open.id))
      return;
    announced = open;
    onDone(open.id);
  };

  onChange(state.score, (score) => {
    const [store, open, { puzzle }] = [progress.peek(), lesson.peek(), workspace.opening.peek()];
    if (!score || !store) return;
    const counts = store.noteAnswer({
      ...score.detail,
      ...(puzzle && readPuzzleId(puzzle)),
      lesson: open?.id ?? null,
      needs: open ? needsOf(open) : [],
      // A puzzle's question is its id.
      subject: open?.id ?? (puzzle ? 'puzzle' : digest(identityOf(workspace.program.peek()))),
    });
    if (counts) report(store, score.detail.right);
  });

  const playedThrough = computed(() => {
    const open = lesson.value;
    const isAtEnd = status.step.value === (run.value?.stepCount ?? 0) - 1;
    const isOwnRun =
      state.runStatus.value === 'current' && !state.isOutdated.value && state.lessonFit.value !== 'edited';
    if (!open || !isAtEnd || !isOwnRun) return undefined;
    // A program that prints nothing leaves nothing to answer.
    const isPosed = (need: string): boolean => state.canPredict.value || !Number(need);
    return needsOf(open).some(isPosed) ? undefined : open;
  });
  onChange(playedThrough, (open) => {
    const store = progress.peek();
    if (!open?.id || !store) return;
    store.notePlayed(open.id);
    report(store, true);
  });
}
