// The causes of a card or a console line. Each leads to the step that shows it.

import { button, h } from '../dom.ts';
import { icon } from './icons.ts';
import type { Needs } from './parts.ts';
import { sentence } from './widgets.ts';

export function whyPane({ model, t }: Needs<'model' | 't'>): HTMLElement {
  return h('div', { class: 'why' }, () => {
    const why = model.state.why.value;
    if (!why) return null;
    const { explanation, canGoBack } = why;
    const causes = explanation.causes.map(({ text, step, job }) =>
      h('li', {}, [
        button(
          {
            class: 'cause',
            title: t('why.goTo'),
            'aria-current': () => model.status.step.value === step && 'step',
          },
          sentence(text),
          () => model.seek(step),
        ),
        job > 0 && button({ class: 'link' }, t('why.further'), () => model.send('askFurther', { job })),
      ]),
    );
    return [
      h('div', { class: 'why-head' }, [
        canGoBack && button({ class: 'button' }, [icon('back'), t('why.back')], () => model.send('goBack')),
        h('p', { class: 'subject logged', dir: 'auto' }, explanation.title),
      ]),
      h('ol', {}, causes),
    ];
  });
}
