// The part of the Share dialog in which a teacher chooses or writes a question.

import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Queue } from '../../../engine/enums.d.ts';
import { button, h, onCleanup, select, watch } from '../dom.ts';
import type { Posed } from '../model/state.ts';
import type { Needs } from '../views/parts.ts';
import { sentence } from '../views/widgets.ts';
import type { Word } from '../words.ts';
import { addStyles, tutorWords } from './look.ts';
import { aboutOutput, aboutStep, type OwnOption, ownChoice } from './question-markdown.ts';

type ShareParts = Needs<'model' | 'workspace' | 'services' | 'root' | 'catalogue' | 't'>;

const KINDS = ['none', 'order', 'type', 'choose', 'stack', 'queue', 'next', 'own'] as const;
const MOST_OPTIONS = 10;

const blankOption = (): OwnOption => ({ text: '', isRight: false });

class Draft {
  readonly kind = signal<string>('none');
  readonly queue = signal('microtasks');
  readonly text = signal('');
  readonly options = signal([blankOption(), blankOption(), blankOption()]);
}

/** What was typed outlasts the dialog, which a stray click closes. */
const drafts = new WeakMap<ShadowRoot, Draft>();

/** The usual ones, and any other that holds something at this step. */
function queuesOf({ model, t }: ShareParts): [string, string][] {
  const usual: Queue[] = model.state.host.peek() === 'node' ? ['timer', 'nextTick', 'immediate'] : ['timer'];
  const names = new Set([...usual, ...Object.keys(model.readStep()?.queues ?? {})]);
  for (const name of ['microtask', 'script', 'frame']) names.delete(name);
  return [
    ['microtasks', t('ui.queue.microtask')],
    ['tasks', t('ui.tasks.title')],
    ...[...names].map((name): [string, string] => [name, t(`ui.queue.${name}` as Word)]),
  ];
}

function ownForm(parts: ShareParts, { text, options }: Draft): HTMLElement {
  const say = tutorWords(parts);
  const question = h('textarea', { rows: 2, dir: 'auto' });
  question.value = text.peek();
  question.addEventListener('input', () => (text.value = question.value));

  const row = (option: OwnOption, index: number): HTMLElement => {
    const holes = { number: index + 1 };
    const label = say('quiz.ask.option', holes);
    const isRight = h('input', {
      type: 'checkbox',
      checked: option.isRight,
      'aria-label': say('quiz.ask.isRight', holes),
    });
    const field = h('input', { value: option.text, dir: 'auto', placeholder: label, 'aria-label': label });
    const item = h('li', {}, [field, h('label', {}, [isRight, say('quiz.right')])]);
    item.addEventListener('input', () => {
      options.value = options.peek().with(index, { text: field.value, isRight: isRight.checked });
    });
    return item;
  };
  const list = h('ol', {}, options.peek().map(row));
  const add = (): void => {
    const item = list.appendChild(row(blankOption(), options.peek().length));
    options.value = [...options.peek(), blankOption()];
    item.querySelector('input')?.focus();
  };
  return h('div', { class: 'own-question' }, [
    h('label', { class: 'field' }, [say('quiz.ask.text'), question]),
    list,
    button({ class: 'link', hidden: () => options.value.length >= MOST_OPTIONS }, say('quiz.ask.add'), add),
  ]);
}

/** Options that are left blank are left out. */
function ownLesson(parts: ShareParts, draft: Draft): { markdown?: string; fault?: string } {
  const say = tutorWords(parts);
  const options = draft.options.value.filter(({ text }) => text.trim());
  if (!draft.text.value.trim()) return { fault: say('quiz.ask.needsText') };
  if (options.length < 2) return { fault: say('quiz.ask.needsOptions') };
  if (new Set(options.map(({ text }) => text.trim())).size < options.length)
    return { fault: say('quiz.ask.needsDistinct') };
  if (!options.some(({ isRight }) => isRight)) return { fault: say('quiz.ask.needsRight') };
  return { markdown: ownChoice(say('quiz.question'), draft.text.value, options) };
}

/** The teacher hears now what the tutor would tell the readers. */
async function refusalOf(parts: ShareParts, lesson: string, cancel: AbortSignal): Promise<string> {
  const { services, workspace, catalogue } = parts;
  const program = { ...workspace.program.peek(), ...workspace.schedule.peek() };
  const reply = await services.tutor.ask(
    { kind: 'pose', program, usualRun: null, question: { lesson }, catalogue: catalogue.peek() },
    cancel,
  );
  return (JSON.parse(new TextDecoder().decode(reply)) as Posed).refusal;
}

export interface SharedQuestion {
  view: HTMLElement;
  /** The lesson that asks it. Undefined while there is none. */
  markdown: ReadonlySignal<string | undefined>;
  /** Why nothing can be shared as things stand. */
  fault: ReadonlySignal<string>;
}

/** `moment` is the present step's, unless the run on screen is not the program's own. */
export function shareQuestion(parts: ShareParts, moment: string | undefined): SharedQuestion {
  const { root, workspace } = parts;
  const say = tutorWords(parts);
  addStyles(root);
  const draft = drafts.get(root) ?? new Draft();
  drafts.set(root, draft);
  const { kind, queue } = draft;
  const isAboutStep = (name: string): boolean => ['stack', 'queue', 'next'].includes(name);
  const kinds = KINDS.filter((name) => moment !== undefined || !isAboutStep(name));
  const queues = queuesOf(parts);
  // A link is usually wanted as it is, so a question is never added unasked.
  kind.value = 'none';
  if (!queues.some(([name]) => name === queue.peek())) queue.value = 'microtasks';

  const lesson = computed((): { markdown?: string; fault?: string } => {
    const title = say('quiz.question');
    if (kind.value === 'none') return {};
    if (kind.value === 'own') return ownLesson(parts, draft);
    if (!isAboutStep(kind.value)) return { markdown: aboutOutput(title, kind.value) };
    return { markdown: aboutStep(title, kind.value === 'queue' ? queue.value : kind.value, moment ?? '') };
  });
  const markdown = computed(() => lesson.value.markdown);
  const refusal = signal('');
  watch(() => {
    refusal.value = '';
    if (!markdown.value || kind.value === 'own') return;
    const asking = new AbortController();
    onCleanup(() => asking.abort());
    // If the tutor cannot be had just now, the readers' pages will ask it themselves.
    refusalOf(parts, markdown.value, asking.signal).then(
      (found) => (refusal.value = found),
      () => undefined,
    );
  });
  const fault = computed(() => lesson.value.fault ?? refusal.value);

  const kindMenu = select(
    {},
    () => kinds.map((name) => [name, say(`quiz.ask.${name}`)]),
    () => kind.value,
    (name) => (kind.value = name),
  );
  const queueMenu = select(
    { 'aria-label': say('quiz.ask.which'), hidden: () => kind.value !== 'queue' },
    () => queues,
    () => queue.value,
    (name) => (queue.value = name),
  );
  const replaces = (): boolean => kind.value !== 'none' && workspace.lesson.value !== undefined;
  const view = h('div', { class: 'share-question' }, [
    h('div', { class: 'menus' }, [h('label', {}, [h('span', {}, say('quiz.ask')), kindMenu]), queueMenu]),
    h('div', {}, () => kind.value === 'own' && ownForm(parts, draft)),
    h('p', { class: 'hint' }, () => replaces() && say('quiz.ask.replaces')),
    h('p', { class: 'complaint', role: 'status' }, () => fault.value && sentence(fault.value)),
  ]);
  return { view, markdown, fault };
}
