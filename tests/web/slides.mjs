// An embed in a documentation page or a slide deck.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  button,
  editor,
  eventually,
  firstRun,
  inEachSharedForm,
  ORDER_PROGRAM,
  openCoursePage,
  openSite,
  read,
  SCRIPT_TAG,
  seek,
  writePrinting,
} from './support.mjs';

const embed = (attributes = '') => `<loop-scope ${attributes}><pre>${ORDER_PROGRAM}</pre></loop-scope>`;
const frame = (query) =>
  `<iframe title="loopscope" width="720" height="520"
    src="SITE/embed.html?${query}&code=${encodeURIComponent(btoa(ORDER_PROGRAM))}"></iframe>`;

/** Like a real deck, it turns its slides on the keys that reach the document. */
const DECK = `<script>
  turns = [];
  document.addEventListener('keydown', (event) => turns.push(event.key));
  addEventListener('message', ({ data }) => data.type === 'loopscope-turn' && turns.push(data.direction));
</script>`;
const turns = (page) => page.evaluate(() => window.turns);
const showsTheme = (page, theme) => page.locator(`.app[data-theme=${theme}]`).waitFor();

describe('in slides and docs, an embed', () => {
  it('goes without its toolbar but not without Reset, and fills the room of hidden panes', async (t) => {
    const page = await openCoursePage(t, SCRIPT_TAG + embed('no-toolbar'));
    await firstRun(page);
    assert.equal(await page.locator('.toolbar').isVisible(), false);
    await writePrinting(page, 'edited');
    await button(page, 'Reset').click();
    assert.equal(await button(page, 'Share').count(), 0);

    const shareOf = (pane) =>
      page.locator(pane).evaluate((element) => {
        const area = ({ offsetWidth, offsetHeight }) => offsetWidth * offsetHeight;
        return area(element) / area(element.closest('.main'));
      });
    for (const [panels, pane] of [
      ['-code -console', '.stage'],
      ['code', '.code'],
      ['console', '.drawer'],
    ]) {
      await page
        .locator('loop-scope')
        .evaluate((element, names) => element.setAttribute('panels', names), panels);
      await eventually(async () => (await shareOf(pane)) > 0.93, true);
    }
  });

  it("follows its page's scheme as that changes, whatever the system prefers", async (t) => {
    const head = '<style>.night { color: oklch(0.9 0 0); background: #111 }</style>';
    const page = await openCoursePage(t, SCRIPT_TAG + embed(), { head, colorScheme: 'dark' });
    await showsTheme(page, 'light');
    await page.evaluate(() => document.body.classList.add('night'));
    await showsTheme(page, 'dark');
    await page.evaluate(() => document.body.classList.remove('night'));
    await showsTheme(page, 'light');
    await page.evaluate(() => document.documentElement.style.setProperty('color-scheme', 'light dark'));
    await showsTheme(page, 'dark');
    await page.emulateMedia({ colorScheme: 'light' });
    await showsTheme(page, 'light');
  });

  it("takes a presenter's keys while it is on show, until its run ends", async (t) => {
    const page = await openCoursePage(t, DECK + SCRIPT_TAG + embed('presenter'));
    await firstRun(page);
    for (const key of ['PageDown', 'PageDown', 'PageUp']) await page.keyboard.press(key);
    assert.deepEqual([await read(page, 'step'), await turns(page)], [1, []]);
    await seek(page, 1e9);
    await page.keyboard.press('PageDown');
    assert.deepEqual(await turns(page), ['PageDown']);
    await page.evaluate(() => document.querySelector('main').style.setProperty('opacity', '0'));
    await page.keyboard.press('PageUp');
    assert.deepEqual(await turns(page), ['PageDown', 'PageUp']);
  });

  it("as an iframe takes a presenter's keys and a theme, and says when to turn the slide", async (t) => {
    const page = await openCoursePage(t, DECK + frame('presenter'));
    const inside = page.frames()[1];
    await firstRun(inside);
    await page.keyboard.press('PageDown');
    await eventually(() => read(inside, 'step'), 1);
    await seek(inside, 1e9);
    await page.keyboard.press('PageDown');
    await eventually(() => turns(page), ['next']);
    await page.keyboard.press('PageDown');
    await eventually(() => turns(page), ['next', 'PageDown']);

    await page.evaluate(() => frames[0].postMessage({ type: 'loopscope-theme', theme: 'dark' }, '*'));
    await showsTheme(inside, 'dark');
  });

  it('is shared as a read-only exercise, in each form', async (t) => {
    const page = await openSite(t, { program: { code: ORDER_PROGRAM } });
    const choose = async () => {
      for (const name of ['Ask for a prediction first', 'Read-only'])
        await page.getByRole('checkbox', { name }).check();
    };
    const check = async (opened) => {
      await button(opened, 'Check').waitFor();
      assert.equal(await editor(opened).getAttribute('aria-readonly'), 'true');
    };
    await inEachSharedForm(t, page, check, choose);
  });
});
