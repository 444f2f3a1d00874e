// Every test in a browser, in one process, so that they share one Chromium.

import { after } from 'node:test';
import { closeAll } from './support.mjs';

import './link-decoder.mjs';
import './playing.mjs';
import './surviving.mjs';
import './live-page.mjs';
import './teaching.mjs';
import './questions.mjs';
import './checks.mjs';
import './practice.mjs';
import './progress.mjs';
import './own-course.mjs';
import './search.mjs';
import './translations.mjs';
import './refusals.mjs';
import './plain-pages.mjs';
import './scorm.mjs';
import './threads.mjs';
import './back-end.mjs';
import './honest-controls.mjs';
import './sharing.mjs';
import './same-everywhere.mjs';
import './conformance.mjs';
import './fast-path.mjs';
import './keeping.mjs';
import './editing.mjs';
import './typescript.mjs';
import './libraries.mjs';
import './double-clicks.mjs';
import './embedding.mjs';
import './embed-edits.mjs';
import './every-size.mjs';
import './panes.mjs';
import './diagram.mjs';
import './first-visit.mjs';
import './slides.mjs';
import './accessibility.mjs';
import './text-view.mjs';
import './glossary.mjs';
import './values.mjs';
import './memory.mjs';
import './timeline.mjs';
import './npm-package.mjs';
import './firefox.mjs';

after(closeAll);
