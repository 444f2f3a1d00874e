// The causes of a card or a console line. Each leads to the step that shows it.

import type { App } from '../app.ts';
import { button, h } from '../dom.ts';
import { sentence } from './widgets.ts';

export function whyPane({ player, tutor, t }: App): HTMLElement {
  const goTo = (step: number): void => {
    player.command('pause');
    player.seek(step);
  };
  return h('div', { class: 'why' }, () => {
    const explanation = tutor.explanation.value;
    if (!explanation) return null;
    const causes = explanation.causes.map(({ text, step, job }) =>
      h('li', {}, [
        button(
          {
            class: 'cause',
            title: t('why.goTo'),
            'aria-current': () => player.step.value === step && 'step',
          },
          sentence(text),
          () => goTo(step),
        ),
        job > 0 &&
          job !== explanation.job &&
          button({ class: 'link' }, t('why.further'), () => player.select(job)),
      ]),
    );
    return [h('p', { class: 'subject logged', dir: 'auto' }, explanation.title), h('ol', {}, causes)];
  });
}
