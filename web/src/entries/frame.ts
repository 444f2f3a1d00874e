// The script of embed.html, the iframe form. Its query holds the attributes and its fragment the program.

import { ATTRIBUTES } from '../attributes.ts';
import { defineElement } from '../element.ts';
import { createHostedApp } from '../hosted.ts';
import { framePosition } from '../storage/embed-position.ts';
import { holdsProgram } from '../program/links.ts';
import { followLook } from '../site/whole-page.ts';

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

for (const type of ['loopscope-run', 'loopscope-step', 'loopscope-score'] as const) {
  element.addEventListener(type, (event) => report(type, event.detail));
}

new ResizeObserver(() => {
  // The element fills a frame that is taller than it needs. Only the need is reported.
  element.style.minHeight = '0';
  report('loopscope-height', { height: element.offsetHeight });
  element.style.minHeight = '';
}).observe(element);

defineElement(async (host, root) => {
  const app = await createHostedApp(host, root);
  app.findPosition = framePosition;
  followLook(app);
  return app;
});
document.querySelector('main')?.append(element);
