// The work that is on screen, for those who keep it or pass it on.

import { computed } from '@preact/signals-core';
import { onChange } from '../dom.ts';
import { lessonSource, type Opening, withProgram } from '../program/opening.ts';
import type { Work } from '../program/work.ts';
import type { Workspace } from '../workspace.ts';
import { Problem, type Word } from '../words.ts';

/** Opening it brings back what is on screen now. */
export function snapshot({
  opening,
  program,
  schedule,
  breakpoints,
}: Workspace): Opening & { choices: number[] } {
  const { lesson, lessonProgram } = withProgram(opening.peek(), program.peek());
  return {
    program: program.peek(),
    ...schedule.peek(),
    breakpoints: breakpoints.peek(),
    lesson,
    lessonProgram,
  };
}

export function currentWork(workspace: Workspace): Work {
  const now = snapshot(workspace);
  const { program, choices, taskLimit, workLimit, breakpoints } = now;
  return { program, choices, taskLimit, workLimit, breakpoints, lesson: lessonSource(now) };
}

export function followWork(
  workspace: Workspace,
  onOpen: (opening: Opening) => void,
  onEdit: () => void,
): void {
  const { opening, program, schedule, breakpoints } = workspace;
  let last = opening.peek();
  onChange(
    computed(() => [opening.value, program.value, schedule.value, breakpoints.value]),
    () => {
      const isAnother = last !== opening.value;
      last = opening.value;
      if (isAnother) onOpen(last);
      else onEdit();
    },
  );
}

/** Warns when work could not be saved, and takes the warning back as soon as it could. */
export function reportSaving({ problem }: Workspace, warning: Word, isSaved: boolean): void {
  const shown = problem.peek();
  const isWarning = shown instanceof Problem && shown.word === warning;
  if (isSaved && isWarning) problem.value = null;
  else if (!isSaved && !isWarning) problem.value = new Problem(warning);
}
