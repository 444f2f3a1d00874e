// The bar at the top: the course, the host, and the tools.

import type { Needs, Parts } from './parts.ts';
import { button, h, watch } from '../dom.ts';
import { startPrediction } from './asking.ts';
import { openShareDialog } from './share-dialog.ts';
import { openCourse } from './course.ts';
import { startProgram } from './new-program.ts';
import { openPractice, puzzleHead } from '../practice/next.ts';
import { lessonHead } from './lesson-head.ts';
import type { Host } from '../types.ts';
import { type IconName, icon } from './icons.ts';
import { openSettings } from './settings-dialog.ts';
import { iconButton } from './widgets.ts';

function hostSwitch({ model, settings, t }: Needs<'model' | 'settings' | 't'>): HTMLElement {
  const choice = (host: Host): HTMLElement =>
    button(
      { 'aria-pressed': () => model.state.host.value === host, disabled: () => settings.isReadOnly.value },
      () => t(`host.${host}`),
      () => model.send('chooseHost', { host }),
    );
  return h('div', { class: 'switch', role: 'group', 'aria-label': () => t('host') }, [
    choice('browser'),
    choice('node'),
  ]);
}

/** Its label gives way to its icon where there is little room. */
function tool(name: IconName, label: () => string, onClick: () => void, isHidden = () => false): HTMLElement {
  const attributes = {
    class: `button tool tool-${name}`,
    'aria-label': label,
    title: label,
    hidden: isHidden,
  };
  return button(attributes, [icon(name), h('span', {}, label)], onClick);
}

function memorySwitch({ model, settings, t }: Needs<'model' | 'settings' | 't'>): HTMLElement {
  const element = tool(
    'memory',
    () => t('memory'),
    () => model.send('perform', { action: 'memory' }),
    () => !settings.hasMemorySwitch.value || model.state.isPredicting.value,
  );
  watch(() => element.setAttribute('aria-pressed', String(model.state.showsMemory.value)));
  return element;
}

function themeButton({ settings, t }: Needs<'settings' | 't'>): HTMLElement {
  const label = (): string => t(settings.isDark.value ? 'theme.toLight' : 'theme.toDark');
  return button(
    { class: 'icon-button theme', 'aria-label': label, title: label },
    () => icon(settings.isDark.value ? 'sun' : 'moon'),
    () => settings.set('theme', settings.isDark.value ? 'light' : 'dark'),
  );
}

function brand({ site }: Needs<'site'>): HTMLElement {
  const attributes = { class: 'brand', dir: 'ltr' };
  const content = [icon('logo'), h('span', {}, 'loopscope')];
  if (!site) return h('div', attributes, content);
  return button({ ...attributes, 'aria-label': 'loopscope' }, content, () => site.openWelcome());
}

/** Without its tools it still holds a lesson's title and Reset, which have no other place. */
export function toolbar(parts: Parts): HTMLElement {
  const { edits, workspace, settings, site, course, model, t } = parts;
  const isBare = (): boolean => !settings.showsToolbar.value;
  const hasHead = (): boolean => Boolean(workspace.lesson.value ?? workspace.opening.value.puzzle);
  const isEmpty = (): boolean => isBare() && !hasHead() && !edits.canReset.value;
  return h('div', { class: 'toolbar', 'data-bare': isBare, hidden: isEmpty }, [
    brand(parts),
    site &&
      tool(
        'add',
        () => t('drafts.new'),
        () => startProgram(parts, site),
      ),
    tool(
      'lessons',
      () => t('lessons'),
      () => void workspace.attempt(openCourse(parts)),
      () => !course.isOffered,
    ),
    // A title needs its room, and the menu leads there too.
    site &&
      tool(
        'practice',
        () => t('course.practice'),
        () => void workspace.attempt(openPractice(parts)),
        hasHead,
      ),
    lessonHead(parts),
    puzzleHead(parts),
    h('div', { class: 'spacer' }),
    hostSwitch(parts),
    !site &&
      tool(
        'undo',
        () => t('reset'),
        () => edits.reset(),
        () => !edits.canReset.value,
      ),
    memorySwitch(parts),
    tool(
      'predict',
      () => t('exercise.start'),
      () => startPrediction(parts),
      () => !model.state.canPredict.value || model.state.isPredicting.value,
    ),
    tool(
      'share',
      () => t('share'),
      () => void workspace.attempt(openShareDialog(parts)),
    ),
    themeButton(parts),
    iconButton(
      'settings',
      () => t('settings'),
      () => openSettings(parts),
    ),
  ]);
}
