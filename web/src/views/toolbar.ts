// The bar at the top: the course, the host, and the tools.

import type { App } from '../app.ts';
import { button, h, select } from '../dom.ts';
import { headerComment } from '../program/program.ts';
import { openShareDialog } from '../share/dialog.ts';
import { openCourse } from '../site/course.ts';
import type { Host } from '../types.ts';
import { type IconName, icon } from './icons.ts';
import { openSettings } from './settings-dialog.ts';
import { iconButton } from './widgets.ts';

const USUAL_POOL_SIZE = 4;
const POOL_SIZES = [1, 2, 3, 4, 6, 8];

export function switchHost({ session }: App, host: Host): void {
  session.edit({ ...session.program.peek(), host });
}

function hostSwitch(app: App): HTMLElement {
  const { player, session, settings, t } = app;
  const current = (): Host => session.program.value.host ?? player.run.value?.host ?? 'browser';
  const choice = (host: Host): HTMLElement =>
    button(
      { 'aria-pressed': () => current() === host, disabled: () => settings.isReadOnly.value },
      () => t(`host.${host}`),
      () => switchHost(app, host),
    );
  return h('div', { class: 'switch', role: 'group', 'aria-label': () => t('host') }, [
    choice('browser'),
    choice('node'),
  ]);
}

function poolMenu({ player, session, settings, t }: App): HTMLElement {
  const size = (): number => {
    const { poolSize, code } = session.program.value;
    return poolSize ?? (Number(headerComment(code, 'pool')) || USUAL_POOL_SIZE);
  };
  return select(
    {
      'aria-label': () => t('pool'),
      hidden: () => !player.run.value?.panels.includes('pool'),
      disabled: () => settings.isReadOnly.value,
    },
    () => [...new Set([...POOL_SIZES, size()])].map((count) => [String(count), t('pool.size', { count })]),
    () => String(size()),
    (chosen) => session.edit({ ...session.program.peek(), poolSize: Number(chosen) }),
  );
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

function themeButton({ settings, t }: App): HTMLElement {
  const label = (): string => t(settings.isDark.value ? 'theme.toLight' : 'theme.toDark');
  return button(
    { class: 'icon-button theme', 'aria-label': label, title: label },
    () => icon(settings.isDark.value ? 'sun' : 'moon'),
    () => settings.set('theme', settings.isDark.value ? 'light' : 'dark'),
  );
}

export function toolbar(app: App): HTMLElement {
  const { edits, session, site, tutor, t } = app;
  return h('div', { class: 'toolbar' }, [
    h('div', { class: 'brand', dir: 'ltr' }, [icon('logo'), h('span', {}, 'loopscope')]),
    site &&
      tool(
        'lessons',
        () => t('lessons'),
        () => void session.attempt(openCourse(app, site)),
      ),
    hostSwitch(app),
    poolMenu(app),
    h('div', { class: 'spacer' }),
    !site &&
      tool(
        'undo',
        () => t('reset'),
        () => edits.reset(),
        () => !edits.canReset.value,
      ),
    tool(
      'predict',
      () => t('exercise.start'),
      () => tutor.startPrediction(),
      () => !tutor.canPredict.value || tutor.isPredicting.value,
    ),
    tool(
      'share',
      () => t('share'),
      () => void session.attempt(openShareDialog(app)),
    ),
    themeButton(app),
    iconButton(
      'settings',
      () => t('settings'),
      () => openSettings(app),
    ),
  ]);
}
