// A presenter's remote sends PageDown and PageUp. They step through the run, and past its ends turn the slide.

import { onCleanup } from '../dom.ts';
import { isLocked } from './controls.ts';
import type { Needs } from './parts.ts';

/** How much of an element must show for it to be the one that is being presented. */
const PRESENTED_SHARE = 0.6;

export function isPageKey({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return (key === 'PageDown' || key === 'PageUp') && !(shiftKey || ctrlKey || metaKey || altKey);
}

/** An editor, a field and a text that scrolls page by themselves. */
export function pagesByItself(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (!(target instanceof HTMLElement)) return false;
  if (target.isContentEditable || target.closest('dialog, select, textarea')) return true;
  return target.matches('[role=group]') && target.scrollHeight > target.clientHeight;
}

/** Leaves the key to the page if the run has no step in that direction. */
export function stepByPageKey(parts: Needs<'model'>, event: KeyboardEvent): void {
  const { model } = parts;
  if (event.defaultPrevented || !isPageKey(event) || pagesByItself(event) || isLocked(parts)) return;
  const isForward = event.key === 'PageDown';
  const end = isForward ? (model.run.peek()?.stepCount ?? 0) - 1 : 0;
  if (model.status.step.peek() === end) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  model.send('perform', { action: isForward ? 'forward' : 'back' });
}

/** Calls back as the element becomes, or stops being, the one on show. */
export function watchPresence(host: HTMLElement, report: (isInView: boolean) => void): void {
  const sightings = new IntersectionObserver(
    (entries) => report((entries.at(-1)?.intersectionRatio ?? 0) >= PRESENTED_SHARE),
    { threshold: PRESENTED_SHARE },
  );
  sightings.observe(host);
  onCleanup(() => sightings.disconnect());
}

/** With `presenter`, the keys need no focus. They are heard before the deck hears them. */
export function hearPresenter(parts: Needs<'model' | 'host'>): void {
  const { host } = parts;
  let isInView = false;
  watchPresence(host, (now) => {
    isInView = now;
  });
  const hear = (event: KeyboardEvent): void => {
    // Some decks keep their other slides in place, unseen.
    if (isInView && host.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
      stepByPageKey(parts, event);
  };
  addEventListener('keydown', hear, { capture: true });
  onCleanup(() => removeEventListener('keydown', hear, { capture: true }));
}
