// One style sheet for every element. A constructed sheet needs no 'unsafe-inline' from the host page.

import base from './base.css';
import controls from './controls.css';
import dialogs from './dialogs.css';
import editor from './editor.css';
import layout from './layout.css';
import panes from './panes.css';
import runProgress from './run-progress.css';
import textView from './text-view.css';
import values from './values.css';

export const styleSheet = new CSSStyleSheet();
styleSheet.replaceSync(
  [base, controls, runProgress, editor, panes, textView, values, dialogs, layout].join(''),
);
