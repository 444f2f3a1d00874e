// The script of scorm.html, the page that an LMS opens.

import { signal } from '@preact/signals-core';
import type { App } from '../app.ts';
import { defineElement } from '../element.ts';
import { createHostedApp } from '../hosted.ts';
import { Session } from '../scorm/session.ts';
import { statusLine } from '../scorm/status-line.ts';
import { ownPage } from '../site/whole-page.ts';
import { digest } from '../storage/embed-position.ts';

/** The LMS knows the place and the ticks. The browser adds only this learner's edits and practice. */
function resume({ host, course, services: { lessons } }: App, session: Session): void {
  lessons.learner.value = digest(session.learner);
  const kept = course.progress.peek()?.read();
  course.restore(null);
  course.restore({ ...kept, lessons: session.marks.ticks });
  course.forgetPlace();
  host.setAttribute('lesson', session.place);
}

function report(host: HTMLElement, session: Session): void {
  host.addEventListener('loopscope-lesson', ({ detail }) => session.noteLesson(detail.lesson));
  host.addEventListener('loopscope-score', ({ detail }) => session.noteAnswer(detail));
  host.addEventListener('loopscope-done', ({ detail }) => session.noteDone(detail.lesson));
  // A phone ends a hidden page without telling it.
  document.addEventListener('visibilitychange', () => document.hidden && session.save());
  addEventListener('pagehide', () => session.finish());
  // A page that comes back from the browser's cache has finished its session.
  window.addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}

defineElement(async (host, root) => {
  const app = await createHostedApp(host, root);
  const session = Session.start(JSON.parse(await app.services.assets.text('scorm.json')));
  ownPage(app);
  const isStarted = session instanceof Session;
  if (isStarted) {
    resume(app, session);
    report(host, session);
  }
  host.before(statusLine(isStarted ? session.report : signal({ trouble: session }), app.catalogue));
  return app;
});
