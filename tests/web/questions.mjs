import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  button,
  eventually,
  firstRun,
  hearScores,
  inEachSharedForm,
  LAPTOP,
  newPage,
  ORDER_OUTPUT,
  ORDER_PROGRAM,
  openCoursePage,
  openSite,
  PHONE,
  read,
  SCRIPT_TAG,
  seek,
  seenWhole,
  shareTexts,
  siteUrl,
  write,
} from './support.mjs';

const AS_TASKS = ['start', 'end', 'timer', 'promise'];

const LESSON = `<!-- loopscope lesson 3 -->
# Queues

## Question: microtasks at line 4

### Answer

It waits for the script.

## Question: choose
`;

const answerField = (page) => page.getByRole('textbox', { name: 'Your answer' });
const kindMenu = (page) => page.getByRole('combobox', { name: 'Question for your readers' });

async function typeAnswer(page, lines) {
  await answerField(page).fill(lines.join('\n'));
  await button(page, 'Check').click();
  await page.locator('.verdict').waitFor();
}

describe('a question', () => {
  it('costs a first visit nothing, keeps what is typed, and names the wrong belief', async (t) => {
    const page = await newPage(t, LAPTOP);
    const fetched = [];
    page.context().on('request', (request) => fetched.push(request.url()));
    const ofTutor = () => fetched.filter((url) => /tutor|question/.test(new URL(url).pathname));
    await page.goto(await siteUrl());
    await button(page, /no other order is possible/i).waitFor();
    assert.deepEqual(ofTutor(), []);

    await write(page, ORDER_PROGRAM);
    await eventually(() => read(page, 'output'), ORDER_OUTPUT);
    await button(page, 'Predict').click();
    await page.locator('.pool').waitFor();
    assert.ok(ofTutor().length >= 2);
    assert.equal(await page.locator('.answer li').count(), 1);
    await button(page, 'Type').click();
    await answerField(page).pressSequentially('p w+m');
    await button(page, 'Choose').click();
    await page.getByRole('radio').first().waitFor();
    await button(page, 'Type').click();
    assert.equal(await answerField(page).inputValue(), 'p w+m');
    assert.equal(await page.locator('.speed').inputValue(), '1');

    await typeAnswer(page, AS_TASKS);
    const belief = page.locator('[data-belief=promises-are-tasks]');
    await seenWhole(belief);
    await seek(page, 0);
    await button(belief, 'Show the step where they part').click();
    assert.ok((await read(page, 'step')) > 0);
    await button(belief, 'Open its lesson').click();
    await page.locator('.goal').waitFor();
  });

  it('about a step shows its line and the console so far, and leads to the next, on a phone', async (t) => {
    const lesson = `<pre data-lesson hidden>${LESSON.replace('<', '&lt;')}</pre>`;
    const element = `<loop-scope exercise><pre>${ORDER_PROGRAM}</pre>${lesson}</loop-scope>`;
    const head = '<meta name="viewport" content="width=device-width"><style>h1 { display: none }</style>';
    const page = await openCoursePage(t, SCRIPT_TAG + element, { ...PHONE, head });
    const scores = await hearScores(page);
    await seenWhole(page.locator('.running-line', { hasText: "'end'" }));
    await seek(page, 1e9);
    assert.deepEqual(await page.locator('.so-far li').allTextContents(), ['start']);
    assert.equal(
      await page.locator(':is(canvas, .unseen, .console, .orders-mark, .counter):visible').count(),
      0,
    );

    await page.locator('.pool button', { hasText: 'soon' }).tap();
    await button(page, 'Check').tap();
    await page.locator('.result').getByText('It waits for the script.').waitFor();
    await button(page, 'Next question').tap();
    await page.getByRole('radio', { name: AS_TASKS.join(' ') }).tap();
    await button(page, 'Check').tap();
    await seenWhole(page.locator('.verdict.wrong'));
    await seenWhole(page.locator('.belief .subject').first());
    assert.match(
      await page.getByRole('link', { name: 'Open its lesson' }).first().getAttribute('href'),
      /#lesson=/,
    );
    assert.deepEqual(
      (await scores()).map(({ question, kind, right }) => [question, kind, right]),
      [
        ['1', 'queue', true],
        ['2', 'choose', false],
      ],
    );
  });

  it('that cannot be made ready has a way out, even where a prediction is demanded', async (t) => {
    const element = `<loop-scope exercise><pre>${ORDER_PROGRAM}</pre></loop-scope>`;
    const prepare = (page) => page.context().route('**/tutor.wasm', (route) => route.abort());
    const page = await openCoursePage(t, SCRIPT_TAG + element, { prepare });
    await button(page, 'Show the run').waitFor();
    await page.context().unrouteAll();
    await button(page, 'Ask again').click();
    await page.locator('.pool').waitFor();
    assert.equal(await button(page, /Skip|Show the run/).count(), 0);
  });
});

describe('a score', () => {
  it("says whether the program is the teacher's, after a reload and a Reset too", async (t) => {
    const element = `<loop-scope exercise="type"><pre>${ORDER_PROGRAM}</pre></loop-scope>`;
    const page = await openCoursePage(t, SCRIPT_TAG + element);
    await write(page, "console.log('mine');");
    await eventually(() => read(page, 'output'), ['mine']);
    await page.reload();
    const scores = await hearScores(page);
    await typeAnswer(page, ['mine']);
    assert.equal((await read(page, 'program')).code, "console.log('mine');");
    await button(page, 'Reset').click();
    await eventually(() => read(page, 'output'), ORDER_OUTPUT);
    await typeAnswer(page, ORDER_OUTPUT);
    await page.evaluate(() => {
      document.querySelector('loop-scope').program = { code: 'console.log(1)' };
    });
    await eventually(() => read(page, 'output'), ['1']);
    await typeAnswer(page, ['1']);
    assert.deepEqual(
      (await scores()).map(({ right, edited }) => [right, edited]),
      [
        [true, true],
        [true, false],
        [true, false],
      ],
    );
  });

  it('is posted by an iframe, with the attempt and the beliefs', async (t) => {
    const code = encodeURIComponent(btoa(ORDER_PROGRAM));
    const frame = `<iframe title="loopscope" width="900" height="520" src="SITE/embed.html?exercise=type&code=${code}">`;
    const page = await openCoursePage(t, `${frame}</iframe>`);
    const scores = await hearScores(page);
    const inside = page.frameLocator('iframe');
    await typeAnswer(inside, AS_TASKS);
    await button(inside, 'Try again').click();
    await typeAnswer(inside, ORDER_OUTPUT);
    await eventually(async () => (await scores()).length, 2);
    const [{ beliefs, ...first }, second] = await scores();
    assert.deepEqual(first, {
      type: 'loopscope-score',
      lesson: null,
      question: 'output',
      kind: 'type',
      attempt: 1,
      right: false,
      matched: 2,
      total: 4,
      prediction: AS_TASKS,
      avoided: [],
      edited: false,
    });
    assert.ok(beliefs.includes('promises-are-tasks') && second.avoided.includes('promises-are-tasks'));
    assert.deepEqual([second.attempt, second.right], [2, true]);
  });
});

describe('a question from Share', () => {
  it("is the teacher's own in each form, and their text stays text", async (t) => {
    const page = await openSite(t, { program: { code: ORDER_PROGRAM } });
    const text = 'Goal: is *a* `[x](y)` <b>&amp;</b>?';
    const options = ['## Answer', '- [x] \\_no_'];
    await button(page, 'Share').click();
    await kindMenu(page).selectOption('own');
    await page.getByRole('textbox', { name: 'Your question' }).fill(text);
    for (const [index, option] of options.entries())
      await page.getByRole('textbox', { name: `Option ${index + 1}` }).fill(option);
    await page.getByText('Tick each option that is right.').waitFor();
    assert.ok(await button(page, 'Copy').first().isDisabled());
    await page.keyboard.press('Escape');

    const choose = async () => {
      await kindMenu(page).selectOption('own');
      await page.getByRole('checkbox', { name: 'Option 1 is right' }).check();
    };
    const check = async (opened) => {
      await opened.getByRole('radio', { name: options[0] }).check();
      assert.equal(await opened.locator('#question-text').textContent(), text);
      assert.deepEqual(await opened.locator('.choice').allTextContents(), options);
      assert.equal(await opened.locator('canvas:visible').count(), 0);
      await button(opened, 'Check').click();
      await opened.locator('.verdict.right').waitFor();
    };
    await inEachSharedForm(t, page, check, choose);
  });

  it('is about the present step, and is asked again after a reload', async (t) => {
    const page = await openSite(t, { program: { code: ORDER_PROGRAM } });
    await page.evaluate(() => {
      const element = document.querySelector('loop-scope');
      while (element.state.line !== 4) element.step++;
    });
    const { link } = await shareTexts(page, () => kindMenu(page).selectOption('next'));
    await page.goto(link);
    await page.reload();
    await firstRun(page);
    await page.locator('.running-line', { hasText: "'end'" }).waitFor();
    await page.getByRole('radio', { name: /soon/ }).press('Space');
    await page.keyboard.press('ControlOrMeta+Enter');
    await page.locator('.verdict.right').waitFor();
  });
});
