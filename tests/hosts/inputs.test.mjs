// Inputs whose effect cannot be recorded: the recorder cannot hide a tab, and real frames are not regular.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { linesOf, loopscope } from '../support/cli.mjs';

async function printedBy(...lines) {
  const { stdout, stderr, status } = await loopscope(['run', '-'], { input: lines.join('\n') });
  assert.equal(status, 0, stderr);
  return linesOf(stdout);
}

describe('inputs', () => {
  it('a hidden tab has no frames, and its timers run once a second', async () => {
    const printed = await printedBy(
      '// tab: hidden @ 100',
      '// tab: visible @ 2500',
      'const log = (what) => console.log(what, document.visibilityState, Math.round(performance.now() / 100));',
      'onblur = onfocus = document.onvisibilitychange = (event) => log(event.type);',
      'setTimeout(() => { log("timer"); requestAnimationFrame(() => log("frame")); }, 200);',
    );
    assert.deepEqual(printed, [
      'blur visible 1',
      'visibilitychange hidden 1',
      'timer hidden 10',
      'visibilitychange visible 25',
      'focus visible 25',
      'frame visible 25',
    ]);
  });

  it('moves that come during a long task are merged into one event', async () => {
    const printed = await printedBy(
      '// hover: 10,10 @ 50',
      '// move: to 110,10 over 80 @ 200',
      'onpointermove = (event) => console.log(event.x, event.movementX, event.getCoalescedEvents().length);',
      'setTimeout(() => { while (performance.now() < 400); }, 150);',
    );
    assert.deepEqual(printed, ['10 0 1', '110 100 10']);
  });

  it('a scroll fires once in each frame, and ends once', async () => {
    const printed = await printedBy(
      '// scroll: to 500 over 1000 @ 100',
      'document.body.style.height = "2000px";',
      'let count = 0;',
      'onscroll = () => count++;',
      'onscrollend = () => console.log(scrollY, count >= 60 && count <= 61);',
    );
    assert.deepEqual(printed, ['500 true']);
  });
});
