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
    const { workspace, services, course } = app;
    const site = new Site(workspace, services.lessons, (id) => course.findPuzzle(id));
    // Only after the run, since opening a program clears the notice.
    const report = (problem: unknown): void => {
      const show = (): void => {
        workspace.problem.value = problem;
      };
      host.addEventListener('loopscope-run', show, { once: true });
    };
    app.site = site;
    app.findProgram = () => site.findFirst(report);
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
