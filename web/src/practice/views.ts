// The choice of a topic and a level, an open puzzle's head, and the way on from it. It loads on demand.

import { type Signal, signal } from '@preact/signals-core';
import beliefWords from '../../../engine/teach/strings/belief.en.json';
import english from '../../../engine/teach/strings/practice.en.json';
import { button, type Child, h } from '../dom.ts';
import { icon } from '../views/icons.ts';
import type { Needs } from '../views/parts.ts';
import { describeProblem, iconButton, openDialog } from '../views/widgets.ts';
import { wordsOf } from '../words.ts';
import { HIGHEST_LEVEL, type PuzzleKind, puzzleId, readPuzzleId, TOPICS } from './puzzle-id.ts';
import { drawPuzzle } from './puzzles.ts';

type PracticeParts = Needs<'course' | 'model' | 'workspace' | 'catalogue' | 'root' | 't'>;

/** The beliefs that a puzzle was made to trap, by its id. */
const trapped = new Map<string, string[]>();

export function nameOfBelief({ catalogue }: Needs<'catalogue'>, id: string): string {
  return wordsOf<Record<string, string>>(beliefWords, catalogue)(`belief.${id}.name`);
}

export function nameOfKind({ catalogue }: Needs<'catalogue'>, { topic, level }: PuzzleKind): string {
  const say = wordsOf(english, catalogue);
  return say('practice.name', { topic: say(`practice.topic.${topic}`), level });
}

/** Where the learner left off, or else the beginning. */
export function suggestedKind({ course }: Needs<'course'>, topic?: PuzzleKind['topic']): PuzzleKind {
  const last = course.progress.value?.summary.value.topics.find((each) => !topic || each.topic === topic);
  return { topic: topic ?? last?.topic ?? 'timers', level: last?.nextLevel ?? 1 };
}

/** Opens a new puzzle, aimed at the beliefs that the learner has shown and not overcome. */
export async function practise(parts: PracticeParts, kind: PuzzleKind): Promise<void> {
  const { course, model, root } = parts;
  if (model.state.awaitsPuzzle.peek()) return;
  const standings = course.progress.peek()?.summary.peek().beliefs ?? [];
  const aims = standings.filter(({ questionsLeft }) => questionsLeft > 0).map(({ id }) => id);
  const made = await drawPuzzle(parts, kind, aims);
  if (!made) return;
  trapped.set(
    puzzleId(made),
    aims.filter((id) => made.beliefs.includes(id)),
  );
  root.querySelector<HTMLDialogElement>('dialog:has(.practice)')?.close();
  course.openPuzzle(puzzleId(made));
}

function choices<Value>(
  title: string,
  values: Value[],
  label: (value: Value) => string,
  chosen: Signal<Value>,
): Child {
  const choice = (value: Value): HTMLElement =>
    button({ class: 'button', 'aria-pressed': () => chosen.value === value }, label(value), () => {
      chosen.value = value;
    });
  return [
    h('h3', {}, title),
    h('div', { class: 'kinds', role: 'group', 'aria-label': title }, values.map(choice)),
  ];
}

export function openChoice(parts: PracticeParts): void {
  const { model, workspace, catalogue } = parts;
  const say = wordsOf(english, catalogue);
  const first = readPuzzleId(workspace.opening.peek().puzzle ?? '') ?? suggestedKind(parts);
  const [topic, level, complaint] = [signal(first.topic), signal(first.level), signal('')];
  const levels = Array.from({ length: HIGHEST_LEVEL }, (_, index) => index + 1);
  const start = (): void => {
    complaint.value = '';
    practise(parts, { topic: topic.peek(), level: level.peek() }).catch((problem: unknown) => {
      complaint.value = describeProblem(parts, problem);
    });
  };
  openDialog(
    parts,
    () => say('practice.title'),
    () =>
      h('div', { class: 'practice' }, [
        h('p', {}, say('practice.about')),
        choices(say('practice.topic'), [...TOPICS], (name) => say(`practice.topic.${name}`), topic),
        choices(say('practice.level'), levels, String, level),
        h('div', { class: 'actions' }, [
          h('span', { class: 'complaint', role: 'alert' }, () => complaint.value),
          h(
            'span',
            { class: 'hint', role: 'status' },
            () => model.state.awaitsPuzzle.value && say('practice.making'),
          ),
          button({ class: 'button primary' }, say('practice.start'), start),
        ]),
      ]),
  );
}

/** Each press asks what is open by then, so the buttons keep the focus from puzzle to puzzle. */
export function head(parts: PracticeParts): Child {
  const { model, workspace, catalogue } = parts;
  const say = wordsOf(english, catalogue);
  const kind = (): PuzzleKind | undefined => readPuzzleId(workspace.opening.value.puzzle ?? '');
  const title = (): Child => {
    const open = kind();
    return open && nameOfKind(parts, open);
  };
  const skip = (): void => {
    const open = kind();
    if (open) void workspace.attempt(practise(parts, open));
  };
  return h('div', { class: 'lesson-head puzzle-head' }, [
    h(
      'h2',
      {},
      button({ title: () => say('practice.change') }, [h('span', {}, title), icon('down')], () =>
        openChoice(parts),
      ),
    ),
    h(
      'div',
      { class: 'pager' },
      iconButton('forward', () => say('practice.skip'), skip, {
        'aria-disabled': () => model.state.awaitsPuzzle.value,
      }),
    ),
  ]);
}

export function wayOn(parts: PracticeParts): Child {
  const { course, model, workspace, catalogue } = parts;
  const say = wordsOf(english, catalogue);
  const id = workspace.opening.value.puzzle ?? '';
  const kind = readPuzzleId(id);
  if (!kind) return null;
  const [belief] = trapped.get(id) ?? [];
  // Before the answer, the belief's name would be a hint.
  const aim = (): Child =>
    belief &&
    (model.state.result.value
      ? say('practice.aimed', { belief: nameOfBelief(parts, belief) })
      : say('practice.aimedUnnamed'));
  const go = (className: string, label: () => string, level: number): HTMLElement =>
    button(
      { class: className, 'data-once': true, 'aria-disabled': () => model.state.awaitsPuzzle.value },
      label,
      () => void workspace.attempt(practise(parts, { ...kind, level })),
    );
  const levelUp = (): Child => {
    const { topics = [] } = course.progress.value?.summary.value ?? {};
    const standing = topics.find(({ topic, level }) => topic === kind.topic && level === kind.level);
    if (!standing || standing.nextLevel === kind.level) return null;
    return [
      go('button', () => say('practice.levelUp', { level: standing.nextLevel }), standing.nextLevel),
      h('span', { class: 'hint' }, say('practice.run', { count: standing.run })),
    ];
  };
  return h('div', { class: 'next-puzzle' }, [
    go('button primary', () => say('practice.next'), kind.level),
    h('div', { class: 'contents' }, levelUp),
    belief && h('p', { class: 'hint' }, aim),
  ]);
}
