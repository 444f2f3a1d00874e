// Hands each input to the code for its kind, and gives the release of a click or a key its own task.

import { runtime } from '../../../../common/js/web-idl.js';
import { parseSelectors, select } from '../tree/selectors.js';
import { documentNode } from '../tree/tree.js';
import { fireInputAndChange } from './activation.js';
import { isChecked, isDisabled, selectOf, selectOnly } from './controls.js';
import { isFocusable, moveFocus } from './focus.js';
import { move, resize, scroll, wheel } from './gestures.js';
import { keyTarget, pressKeys } from './keyboard.js';
import { endClickSeries, pressButton, releaseButton } from './mouse.js';
import { isHeard } from './mouse-events.js';
import { elementAt, elementNamed, spotAt } from './places.js';
import { setTabHidden } from './visibility.js';

/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Report } from './gestures.js' */

// A button goes down in one task and comes up in a later one.
const PRESS_MS = 10;
const INPUT_RANK = -1e12; // See task_queues.h.
const PRESS_EVENTS = [
  'pointerdown',
  'mousedown',
  'focus',
  'focusin',
  'blur',
  'focusout',
  'pointerover',
  'mouseover',
];

/** @type {{job: number, run: () => void} | undefined} */
let pendingRelease;

/** The release gets a task of its own only if some code could tell. @param {() => void} run @param {string} api @param {Report} press @param {boolean} isNoticed */
function release(run, api, { place, time }, isNoticed) {
  const due = time + PRESS_MS;
  if (!isNoticed || due <= runtime.now()) return run();
  const job = runtime.schedule(
    { kind: 'input', queue: 'input', api, detail: place, rank: INPUT_RANK },
    due,
    () => {
      pendingRelease = undefined;
      run();
    },
  );
  pendingRelease = { job, run };
}

function finishLastInput() {
  const last = pendingRelease;
  pendingRelease = undefined;
  if (!last) return;
  runtime.cancel(last.job);
  last.run();
}

/** The list that drops down is the browser's own, so the page hears only of the choice. @param {TreeNode} list @param {TreeNode} option */
function choose(list, option) {
  if (isDisabled(list) || isDisabled(option)) return;
  moveFocus(list);
  if (isChecked(option)) return;
  selectOnly(list, option);
  fireInputAndChange(list);
}

/** @param {Report} report */
function click(report) {
  const [option] = select(documentNode, parseSelectors(report.place) ?? [], 1);
  const list = option?.tag === 'option' && selectOf(option);
  if (list) return elementNamed(report.place) && choose(list, option);

  const spot = spotAt(report.place, true);
  const target = spot && (spot.named ?? elementAt(spot.point));
  if (!target) return;
  pressButton(spot, report.time);
  release(releaseButton, 'mouseup', report, isHeard(target, PRESS_EVENTS));
}

/** @param {Report} report */
function press({ place, time }) {
  const spot = spotAt(place);
  if (spot) pressButton(spot, time);
}

/** @param {Report} report */
function key(report) {
  const element = report.place ? elementNamed(report.place) : keyTarget();
  if (!element) return;
  endClickSeries();
  if (isFocusable(element)) moveFocus(element);
  release(pressKeys(report.text), 'keyup', report, isHeard(element, ['keyup']));
}

/** @type {Record<string, (report: Report) => void>} By the names of InputKind. */
const HANDLERS = {
  click,
  press,
  release: releaseButton,
  move,
  scroll,
  wheel,
  resize,
  key,
  hide: () => setTabHidden(true),
  show: () => setTabHidden(false),
};

/** @param {string} kind @param {string} place @param {string} text @param {number} time @param {number} share @param {boolean} isLast */
export function handleInput(kind, place, text, time, share, isLast) {
  finishLastInput();
  HANDLERS[kind]({ place, text, time, share, isLast });
}
