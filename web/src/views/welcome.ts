// What a first visit says: one sentence, and three ways on.

import { button, h } from '../dom.ts';
import type { Site } from '../site/site.ts';
import { startProgram } from './new-program.ts';
import { icon } from './icons.ts';
import type { Needs } from './parts.ts';

export function welcome(
  parts: Needs<'model' | 'workspace' | 'services' | 'panes' | 'root' | 't'>,
  site: Site,
): HTMLElement {
  const { model, workspace, services, panes, t } = parts;
  const { step, isPlaying } = model.status;
  const isUnderWay = (): boolean =>
    isPlaying.value ||
    model.state.isPredicting.value ||
    model.state.pane.value !== 'console' ||
    (step.value > 0 && step.value < (model.run.value?.stepCount ?? 0) - 1);

  // A reader who has changed the code is on their way.
  const isShown = (): boolean => {
    const { isWelcome, program } = workspace.opening.value;
    return isWelcome === true && program.code === workspace.program.value.code;
  };

  const play = (): void => {
    if (panes.filling.peek() !== 'stage') panes.fill(undefined);
    model.seek(0);
    model.send('command', { command: 'play' });
    // Space now pauses, and the arrows step.
    parts.root.querySelector<HTMLElement>('.play')?.focus({ preventScroll: true });
  };
  const startCourse = async (): Promise<void> => {
    const [first] = await services.lessons.entries();
    if (!first) return;
    panes.showLesson();
    site.openLesson(first.id);
  };
  return h('div', { class: 'welcome', hidden: () => !isShown(), 'data-under-way': isUnderWay }, [
    h('p', {}, () => t('welcome')),
    h('div', { class: 'actions' }, [
      button({ class: 'button primary' }, () => [icon('play'), t('welcome.play')], play),
      button(
        { class: 'button' },
        () => [icon('paste'), t('welcome.paste')],
        () => startProgram(parts, site),
      ),
      button(
        { class: 'button' },
        () => [icon('lessons'), t('welcome.course')],
        () => void workspace.attempt(startCourse()),
      ),
    ]),
  ]);
}
