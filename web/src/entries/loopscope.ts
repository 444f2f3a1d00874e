// The script that a course page includes. It works with type="module" and without.

import { defineElement } from '../element.ts';

// Only a classic script has a currentScript, and only a module resolves a relative import against itself.
const script = document.currentScript;
const appUrl = script instanceof HTMLScriptElement ? new URL('app.js', script.src).href : './app.js';

defineElement(async (host, root) => {
  const { createHostedApp }: typeof import('../hosted.ts') = await import(appUrl);
  // A classic script in the head can get here before the element's children are parsed.
  if (document.readyState === 'loading') {
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  }
  return createHostedApp(host, root);
});
