// The script of index.html.

import { defineElement } from '../element.ts';
import { createHostedApp } from '../hosted.ts';
import { Site } from '../site/site.ts';
import { ownPage } from '../site/whole-page.ts';

const main = document.querySelector('loop-scope');

defineElement(async (host, root) => {
  const app = await createHostedApp(host, root);
  if (host === main) {
    ownPage(app);
    app.site = new Site(app);
  }
  return app;
});

// Only after the first run, so that keeping a copy for offline use never competes with it.
main?.addEventListener(
  'loopscope-run',
  () => navigator.serviceWorker?.register('offline.js').catch(console.warn),
  {
    once: true,
  },
);
