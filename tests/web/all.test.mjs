// Every test in a browser, in one process, so that they share one Chromium.

import { after } from 'node:test';
import { closeAll } from './support.mjs';

import './link-decoder.mjs';
import './playing.mjs';
import './surviving.mjs';
import './live-page.mjs';
import './teaching.mjs';
import './sharing.mjs';
import './embedding.mjs';
import './accessibility.mjs';
import './npm-package.mjs';
import './firefox.mjs';

after(closeAll);
