// The room between the toolbar and the player. It measures itself, and puts each pane where the plan says.

import { type Child, h, onCleanup, watch } from '../dom.ts';
import { withTerms } from '../glossary/entrances.ts';
import type { PaneName } from '../panes/choices.ts';
import { inset } from '../panes/cutter.ts';
import { GAP } from '../panes/plan.ts';
import { pixelRatio } from '../settings.ts';
import { codePane } from './code-pane.ts';
import { divider, place } from './divider.ts';
import { drawer } from './drawer.ts';
import { exercisePlace } from './exercise.ts';
import { lessonPane } from './lesson-pane.ts';
import type { Needs, Parts } from './parts.ts';
import { stage } from './stage.ts';

const RULER_COLUMNS = 100;

function cell({ panes }: Needs<'panes'>, name: PaneName, content: Child): HTMLElement {
  const element = h(
    'div',
    {
      class: 'cell',
      'data-pane': name,
      hidden: () => !panes.plan.value.boxes[name],
      'data-folded': () => panes.plan.value.folded === name,
    },
    content,
  );
  watch(() => {
    const box = panes.plan.value.boxes[name];
    // The picture draws its own margin.
    if (box) place(element, inset(box, name === 'stage' ? 0 : GAP / 2));
  });
  return element;
}

/** Each size is measured, since some systems round a character's width to whole pixels. */
function advanceIn(area: HTMLElement): (typeSize: number) => number {
  const known = new Map<string, number>();
  return (typeSize) => {
    const key = `${typeSize} ${pixelRatio.value}`;
    if (!known.get(key)) {
      const ruler = area.appendChild(h('span', { class: 'ruler' }, '0'.repeat(RULER_COLUMNS)));
      ruler.style.fontSize = `${typeSize}px`;
      known.set(key, ruler.offsetWidth / RULER_COLUMNS);
      ruler.remove();
    }
    return known.get(key) ?? 0;
  };
}

export function paneArea(parts: Parts): HTMLElement {
  const { panes } = parts;
  const area = h('div', { class: 'main' }, [
    cell(parts, 'lesson', withTerms(parts, lessonPane(parts))),
    divider(parts, 'divider.lesson', ['lessonWidth', 'lessonHeight']),
    cell(parts, 'code', codePane(parts)),
    divider(parts, 'divider.code', ['codeWidth', 'codeHeight']),
    cell(parts, 'drawer', drawer(parts)),
    divider(parts, 'divider.console', [
      'consoleWidth',
      'consoleHeight',
      'toolHeight',
      'stageWidth',
      'stageHeight',
    ]),
    cell(parts, 'stage', [stage(parts), exercisePlace(parts)]),
  ]);
  watch(() => area.style.setProperty('--code-size', `${panes.plan.value.typeSize}px`));

  const advance = advanceIn(area);
  const resizes = new ResizeObserver(() => {
    panes.room.value = { width: area.clientWidth, height: area.clientHeight, advance };
  });
  resizes.observe(area);
  onCleanup(() => resizes.disconnect());
  return area;
}
