// The script of embed.html, the iframe form. Its query holds the attributes and its fragment the program.

import { ATTRIBUTES } from '../attributes.ts';
import { defineElement } from '../element.ts';
import { createHostedApp } from '../hosted.ts';
import { framePosition } from '../storage/embed-position.ts';
import { holdsProgram } from '../program/links.ts';
import { followLook } from '../site/whole-page.ts';
import { isPageKey, watchPresence } from '../views/presenter.ts';

const element = document.createElement('loop-scope');
for (const [name, value] of new URLSearchParams(location.search)) {
  if (ATTRIBUTES.includes(name)) element.setAttribute(name, value);
}
if (holdsProgram(location)) element.setAttribute('src', location.href);
addEventListener('hashchange', () => element.setAttribute('src', location.href));

// Any page may frame this one, and nothing that it reports is secret.
function report(type: string, detail: object): void {
  parent.postMessage({ type, ...detail }, '*');
}

for (const name of ['run', 'step', 'score', 'lesson', 'done'] as const) {
  const type = `loopscope-${name}` as const;
  element.addEventListener(type, (event) => report(type, event.detail));
}

new ResizeObserver(() => {
  // The element fills its frame, whatever height that has. What it would choose is reported.
  element.style.height = 'auto';
  report('loopscope-height', { height: element.offsetHeight });
  element.style.height = '';
}).observe(element);

addEventListener('message', ({ source, data }) => {
  if (source === parent && data?.type === 'loopscope-theme')
    element.setAttribute('theme', String(data.theme));
});

// Keys do not cross a frame's edge. So the frame takes the focus while it is presented, and gives it back for
// a key that the run has no step for.
if (element.hasAttribute('presenter')) watchPresence(element, (isInView) => isInView && focus());
window.addEventListener('keydown', (event) => {
  if (!isPageKey(event) || event.defaultPrevented) return;
  report('loopscope-turn', { direction: event.key === 'PageDown' ? 'next' : 'previous' });
  parent.focus();
});

defineElement(async (host, root) => {
  const app = await createHostedApp(host, root);
  app.findPosition = framePosition;
  followLook(app);
  return app;
});
document.querySelector('main')?.append(element);
