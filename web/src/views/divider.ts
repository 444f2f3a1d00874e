// The line between two panes, which a pointer or the arrow keys move.

import { computed } from '@preact/signals-core';
import { h, watch } from '../dom.ts';
import type { Cut } from '../panes/choices.ts';
import { type Box, clamp, split } from '../panes/cutter.ts';
import { GAP } from '../panes/plan.ts';
import type { Word } from '../words.ts';
import type { Needs } from './parts.ts';

const KEY_STEP_PX = 24;
const ARROWS = { width: ['ArrowLeft', 'ArrowRight'], height: ['ArrowUp', 'ArrowDown'] } as const;

export function place(element: HTMLElement, { x, y, width, height }: Box): void {
  Object.assign(element.style, {
    insetInlineStart: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

/** It serves whichever of `cuts` the plan has, so that it keeps the focus as the plan changes. */
export function divider({ panes, t }: Needs<'panes' | 't'>, label: Word, cuts: Cut[]): HTMLElement {
  const current = computed(() => panes.plan.value.dividers.find(({ cut }) => cuts.includes(cut)));
  const percent = (length: 'at' | 'least' | 'most') => (): number => {
    const now = current.value;
    return now ? Math.round((100 * now[length]) / (now.whole[now.side] || 1)) : 0;
  };
  const element = h('div', {
    class: 'divider',
    role: 'separator',
    tabindex: 0,
    hidden: () => !current.value,
    title: () => t('divider.hint'),
    'aria-label': () => t(label),
    'aria-orientation': () => (current.value?.side === 'width' ? 'vertical' : 'horizontal'),
    'aria-valuenow': percent('at'),
    'aria-valuemin': percent('least'),
    'aria-valuemax': percent('most'),
  });
  watch(() => {
    if (!current.value) return;
    const { whole, side, at } = current.value;
    const [, after] = split(whole, side, at - GAP / 2);
    place(element, { ...after, [side]: GAP });
  });

  const moveTo = (at: number | undefined): void => {
    const now = current.peek();
    if (!now) return;
    const share = at === undefined ? at : clamp(at, now.least, now.most) / now.whole[now.side];
    panes.moveDivider(now.cut, share);
  };
  /** 1 if a move to the right enlarges the first pane, and -1 where lines begin on the right. */
  const rightward = (): number => (getComputedStyle(element).direction === 'rtl' ? -1 : 1);

  let grip: { x: number; y: number; at: number } | undefined;
  element.addEventListener('pointerdown', ({ button, pointerId, clientX, clientY }) => {
    if (button !== 0) return;
    element.setPointerCapture(pointerId);
    grip = { x: clientX, y: clientY, at: current.peek()?.at ?? 0 };
  });
  element.addEventListener('pointermove', ({ clientX, clientY }) => {
    if (!grip) return;
    const moved = current.peek()?.side === 'width' ? rightward() * (clientX - grip.x) : clientY - grip.y;
    // A slide deck scales the whole element.
    moveTo(grip.at + (moved * element.offsetWidth) / element.getBoundingClientRect().width);
  });
  element.addEventListener('lostpointercapture', () => {
    grip = undefined;
  });
  element.addEventListener('dblclick', () => moveTo(undefined));
  element.addEventListener('keydown', (event) => {
    const now = current.peek();
    if (!now || event.ctrlKey || event.metaKey || event.altKey) return;
    const [less, more] = ARROWS[now.side];
    const step = KEY_STEP_PX * (now.side === 'width' ? rightward() : 1);
    const targets: Record<string, number | undefined> = {
      [less]: now.at - step,
      [more]: now.at + step,
      Home: now.least,
      End: now.most,
      Enter: undefined,
    };
    if (!Object.hasOwn(targets, event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    moveTo(targets[event.key]);
  });
  // A drag leaves the keys to the player.
  element.addEventListener('mousedown', (event) => event.preventDefault());
  return element;
}
