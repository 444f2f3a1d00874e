import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  button,
  eventually,
  findMagenta,
  firstRun,
  fixture,
  LAPTOP,
  load,
  newPage,
  openSite,
  PHONE,
  paste,
  picture,
  read,
  seek,
  shareTexts,
  siteUrl,
  write,
} from './support.mjs';

const BUSY_PAGE = {
  html: '<button id="go" style="background: #ff00ff">Go</button>',
  code: `go.addEventListener('click', () => console.log('clicked'));
setTimeout(() => {
  console.log('busy');
  const end = Date.now() + 200;
  while (Date.now() < end);
  console.log('free');
}, 100);`,
};

const loupeQuery = (code, html) => `?code=${encodeURIComponent(`${btoa(code)}!!!${btoa(html)}`)}`;

async function seekLog(page, text) {
  await page.evaluate((wanted) => {
    const element = document.querySelector('loop-scope');
    for (element.step = 0; element.state.log !== wanted && element.step + 1 < element.stepCount; )
      element.step++;
  }, text);
}

describe('the simulated page', () => {
  for (const gesture of ['click', 'tap']) {
    it(`queues a ${gesture} on the canvas while the stack is busy, and forgets it when it is removed`, async (t) => {
      const page = await openSite(t, { program: BUSY_PAGE, hasTouch: true });
      await seekLog(page, 'busy');
      await page.locator('canvas')[gesture]({ position: await findMagenta(page) });
      await eventually(() => read(page, 'output'), ['busy', 'free', 'clicked']);
      const { queues, running } = await read(page, 'state');
      assert.deepEqual([queues.input.length, running.queue], [1, 'timer']);

      await button(page, 'Restart').click();
      await button(page, 'Inputs').click();
      await button(page, /^Remove: Click on #go/).click();
      await eventually(() => read(page, 'output'), ['busy', 'free']);
    });
  }

  it('stays under the pointer when a click brings new panels', async (t) => {
    const code = `go.onclick = async () => {
  await new Promise((resolve) => setTimeout(resolve, 50));
  requestAnimationFrame(() => console.log('clicked'));
};`;
    const page = await openSite(t, { program: { ...BUSY_PAGE, code }, ...LAPTOP });
    const placeInWindow = async () => {
      await seek(page, 1e9);
      await picture(page);
      const [{ x, y }, box] = [await findMagenta(page), await page.locator('canvas').boundingBox()];
      return [box.x + x, box.y + y];
    };
    const before = await placeInWindow();
    await page.mouse.click(...before);
    await eventually(() => read(page, 'output'), ['clicked']);
    // The focus ring now covers the button's rim.
    const after = await placeInWindow();
    assert.ok(Math.hypot(after[0] - before[0], after[1] - before[1]) < 1, `${before} became ${after}`);
  });

  it('takes a swipe for no click', async (t) => {
    const page = await openSite(t, { program: BUSY_PAGE, ...PHONE });
    await seek(page, 1e9);
    const [step, { x, y }, box] = [
      await read(page, 'step'),
      await findMagenta(page),
      await page.locator('canvas').boundingBox(),
    ];
    const screen = await page.context().newCDPSession(page);
    for (const [type, up] of [['touchStart', 0], ['touchMove', 20], ['touchMove', 60], ['touchEnd']]) {
      const touchPoints = up === undefined ? [] : [{ x: box.x + x, y: box.y + y - up }];
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await picture(page);
    assert.deepEqual([await read(page, 'step'), await read(page, 'output')], [step, ['busy', 'free']]);
  });

  it('takes typing and clicks from the keyboard alone, and shares them', async (t) => {
    const html = '<input id="who"><button id="go">Go</button>';
    const page = await openSite(t, {
      program: { html, code: 'go.onclick = () => console.log("Hi " + who.value);' },
    });
    await seek(page, 1e9);
    await button(page, 'Inputs').press('Enter');
    await page.getByRole('textbox', { name: 'Text to type into #who' }).fill('Ada');
    await page.keyboard.press('Enter');
    await button(page, /^Remove: “Ada”/).waitFor();
    await button(page, 'Click Go').press('Enter');
    await eventually(() => read(page, 'output'), ['Hi Ada']);

    const { link } = await shareTexts(page);
    const other = await newPage(t);
    await other.goto(link);
    await eventually(() => read(other, 'output'), ['Hi Ada']);
  });

  it('lists scripted inputs, and sends any key, any written input and a hidden tab', async (t) => {
    const code = `// key: a @ 100
onkeydown = (event) => console.log(event.key);
onresize = () => console.log(innerWidth);
document.onvisibilitychange = () => console.log(document.visibilityState);`;
    const page = await openSite(t, { program: { html: '<p>Hi</p>', code } });
    const send = async (name, text) => {
      await seek(page, 1e9);
      await page.getByRole('textbox', { name }).fill(text);
      await page.keyboard.press('Enter');
    };
    await button(page, 'Inputs').click();
    await page.locator('.inputs li', { hasText: 'a key at 100 ms' }).getByText('in the code').waitFor();
    await send(/^A key/, 'Escape');
    await eventually(() => read(page, 'output'), ['a', 'Escape']);
    await send(/^Any input/, 'resize: wide');
    await page.getByRole('alert').getByText('That is no input').waitFor();
    await send(/^Any input/, 'resize: 320x240');
    await eventually(() => read(page, 'output'), ['a', 'Escape', '320']);
    await seek(page, 1e9);
    await button(page, 'Hide the tab').click();
    await eventually(async () => (await read(page, 'output')).at(-1), 'hidden');
    await button(page, 'Show the tab').click();
    await eventually(async () => (await read(page, 'output')).slice(3), ['hidden', 'visible']);
    assert.equal(await button(page, /^Remove: /).count(), 4);
  });

  it('works a list and a slider from the Inputs tab', async (t) => {
    const html = '<select><option>One<option>Two</select><input id="level" type="range">';
    const code = 'onchange = (event) => console.log(event.target.value);';
    const page = await openSite(t, { program: { html, code } });
    await seek(page, 1e9);
    await button(page, 'Inputs').click();
    await button(page, 'Click Two').click();
    await eventually(() => read(page, 'output'), ['Two']);
    await button(page, 'Raise #level').click();
    await eventually(() => read(page, 'output'), ['Two', '51']);
  });

  it('keeps Tab and Shift+Tab until Escape', async (t) => {
    const html = '<input id="a" style="background: #ff00ff"><input id="b">';
    const code = 'a.onfocus = b.onfocus = (event) => console.log(event.target.id);';
    const page = await openSite(t, { program: { html, code }, ...LAPTOP });
    await seek(page, 1e9);
    await page.locator('canvas').click({ position: await findMagenta(page) });
    await eventually(() => read(page, 'output'), ['a']);
    await page.keyboard.press('Tab');
    await eventually(() => read(page, 'output'), ['a', 'b']);
    await page.keyboard.press('Shift+Tab');
    await eventually(() => read(page, 'output'), ['a', 'b', 'a']);
    await page.keyboard.press('Escape');
    await picture(page);
    await page.keyboard.press('Tab');
    assert.equal(await page.locator('canvas:focus').count(), 0);
  });

  it('scrolls under the wheel, without a click first', async (t) => {
    const html = '<div style="height: 2000px; background: #ff00ff"></div>';
    const page = await openSite(t, { program: { html, code: 'onscroll = () => console.log(scrollY > 0);' } });
    await seek(page, 1e9);
    await page.locator('canvas').hover({ position: await findMagenta(page) });
    await picture(page);
    await page.mouse.wheel(0, 400);
    await eventually(() => read(page, 'output'), ['true']);
  });

  it('still opens a link with a key, a scroll, a resize and a hidden tab', async (t) => {
    const page = await openSite(t, { place: fixture('link-v2-page-inputs.txt') });
    assert.deepEqual(await read(page, 'output'), ['Escape', 'scrolled 300', 'resized 320', 'hidden']);
  });

  it("opens Loupe's links by address and by pasting, and a pasted document in the HTML tab", async (t) => {
    const code =
      "$.on('button', 'click', function () {}); console.log('café', document.querySelector('button').id);";
    const page = await openSite(t, { place: loupeQuery(code, '<button id="b">B</button>') });
    assert.deepEqual(await read(page, 'output'), ['café b']);
    await paste(page, `http://example.org/loupe/${loupeQuery('console.log("pasted")', '')}`);
    await eventually(() => read(page, 'output'), ['pasted']);
    await page.keyboard.press('ControlOrMeta+a');
    await paste(
      page,
      '<!doctype html><p>Hello</p><script>console.log(document.querySelector("p").textContent)</script>',
    );
    await eventually(() => read(page, 'output'), ['Hello']);
    assert.equal(await button(page, 'HTML').getAttribute('aria-pressed'), 'true');
  });

  it('keeps hostile markup as text, wherever it comes from and is shown', async (t) => {
    const site = await siteUrl();
    const hostile = `"'></script></pre></textarea><img class=hostile src=${site}leak onerror=top.hacked=1><iframe class=hostile src=${site}leak></iframe>`;
    const literal = JSON.stringify(hostile);
    const html = `<button id="b">${hostile.replaceAll('<', '&lt;')}</button><link rel=stylesheet href=${site}leak><script>window.hacked = 1</script>${hostile}`;
    const code = `console.log(${literal}); console.log('second'); fetch('${site}leak');
      document.body.innerHTML += ${literal}; setTimeout({ [${literal}]() { throw new Error(${literal}); } }[${literal}], 50);`;

    const page = await newPage(t);
    const requests = [];
    page.context().on('request', (request) => requests.push(new URL(request.url()).pathname));
    const assertHarmless = async () => {
      assert.equal(await page.locator('.hostile, img, iframe').count(), 0);
      assert.equal(await page.evaluate(() => window.hacked), undefined);
      assert.ok(!requests.some((path) => path.includes('leak')));
    };

    await page.goto(site + loupeQuery(code, html));
    await firstRun(page);
    await seek(page, 1e9);
    assert.equal(await page.locator('.console .logged').first().textContent(), hostile);
    await assertHarmless();
    for (const name of [/^Why\? ..><.script/, 'Inputs', 'HTML', 'Predict']) {
      await button(page, name).first().click();
      await assertHarmless();
    }
    await write(page, `${hostile}<p>typed</p>`);
    await button(page, 'Lessons').click();
    await page.locator('.draft').waitFor();
    await assertHarmless();
    await page.keyboard.press('Escape');

    await load(page, { code, html, files: { [hostile]: hostile } });
    await page.goto((await shareTexts(page)).link);
    await page.reload();
    await eventually(async () => (await read(page, 'output'))?.[0], hostile);
    await assertHarmless();
  });
});
