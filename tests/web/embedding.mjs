import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import { ROOT } from '../support/cli.mjs';
import {
  button,
  editor,
  editorText,
  eventually,
  firstRun,
  ORDER_OUTPUT,
  ORDER_PROGRAM,
  openCoursePage,
  picture,
  predict,
  read,
  SCRIPT_TAG,
  seek,
  siteUrl,
  write,
} from './support.mjs';

const embed = (attributes = '', code = ORDER_PROGRAM) =>
  `<loop-scope ${attributes}><pre>${code}</pre></loop-scope>`;

async function openEmbed(t, markup = embed(), options = {}) {
  const page = await openCoursePage(t, SCRIPT_TAG + markup, options);
  await firstRun(page);
  return page;
}

/** Keeps the WebGL contexts that the page makes, in `window.contexts`. */
const watchContexts = (page) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.contexts = new Set();
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      const context = getContext.call(this, kind, ...rest);
      if (kind === 'webgl2') window.contexts.add(context);
      return context;
    };
  });

describe('an embed from another origin', () => {
  it('works twenty times on a page, loads when seen, and shares one download and one context', async (t) => {
    const embeds = Array.from(
      { length: 20 },
      (_, index) => `<p>Part ${index}</p>${embed('', `console.log(${index})`)}`,
    );
    const downloads = [];
    const prepare = (page) => {
      page.on('request', (request) => downloads.push(path.basename(request.url())));
      return watchContexts(page);
    };
    const page = await openEmbed(t, embeds.join(''), { prepare });
    const elements = await page.locator('loop-scope').all();
    assert.equal(await elements[19].evaluate((element) => element.stepCount), 0);
    for (const [index, element] of elements.entries()) {
      await element.evaluate((shown) => shown.scrollIntoView());
      await eventually(() => element.evaluate((shown) => shown.output), [String(index)]);
      await picture(element);
    }
    const before = await picture(elements[0]);
    await button(elements[0], 'Step forward').click();
    await elements[0].evaluate((shown) => shown.scrollIntoView());
    assert.notEqual(await picture(elements[0]), before);
    assert.deepEqual(downloads.filter((name) => name.endsWith('.wasm')).sort(), [
      'engine.wasm',
      'viewer.wasm',
    ]);
    assert.equal(await page.evaluate(() => window.contexts.size), 1);
  });

  it("leaves the page's keys, scrolling, title and styles alone", async (t) => {
    const head =
      '<style>* { color: rgb(200, 0, 0); text-transform: uppercase } main { height: 4000px }</style>';
    const page = await openEmbed(t, `${embed()}<input id="notes" aria-label="Notes">`, { head });
    await picture(page);
    await page.keyboard.press('ArrowRight');
    assert.equal(await read(page, 'step'), 0);
    await page.locator('#notes').pressSequentially('o c');
    assert.equal(await page.locator('#notes').inputValue(), 'o c');

    await page.locator('canvas').hover();
    await page.mouse.wheel(0, 200);
    await eventually(() => page.evaluate(() => scrollY > 0), true);
    await button(page, 'Enlarge the diagram').press('Tab');
    assert.equal(await page.evaluate(() => document.activeElement.id), 'notes');
    assert.deepEqual(
      await page.evaluate(() => [
        document.title,
        document.styleSheets.length,
        document.adoptedStyleSheets.length,
        location.hash,
      ]),
      ['A course', 1, 0, ''],
    );
    assert.equal(await editor(page).evaluate((element) => getComputedStyle(element).textTransform), 'none');
  });

  it('takes the indentation off a hand-written <pre>', async (t) => {
    const page = await openEmbed(t, embed('', '\n    if (true)\n      console.log(1);\n  '));
    assert.equal(await editorText(page), 'if (true)\n  console.log(1);');
  });

  it('follows its attributes, from a classic script too', async (t) => {
    const files = {
      'a.js': 'require("fs").readFile("b.txt", "utf8", (_, text) => console.log(text));',
      'b.txt': 'read',
    };
    const markup =
      '<loop-scope src="a.js?code=1" files="b.txt?v=2/3" host="node" step="end" theme="dark" panels="-console" readonly></loop-scope>';
    const page = await openCoursePage(t, `<script src="SITE/loopscope.js"></script>${markup}`, { files });
    await eventually(() => read(page, 'output'), ['read']);
    assert.equal(await read(page, 'step'), (await read(page, 'stepCount')) - 1);
    assert.equal(await page.locator('.app').getAttribute('data-theme'), 'dark');
    assert.equal(await page.locator('.console:visible').count(), 0);
    await write(page, 'changed');
    assert.equal(await editor(page).textContent(), files['a.js']);

    await page.locator('loop-scope').evaluate((element) => element.setAttribute('src', 'missing.js'));
    await page
      .getByRole('alert')
      .getByText(/missing\.js could not be loaded: the server answered 404/)
      .waitFor();
  });

  it("plays by itself, reports its steps, and shows a teacher's lesson", async (t) => {
    const files = {
      'mine.md': '# My lesson\n\nGoal: See the order.\n\n## Line 4\n\nThe script <b>ends</b> here.\n',
    };
    const listen =
      '<script>steps = []; addEventListener("loopscope-step", (event) => steps.push(event.detail))</script>';
    const page = await openEmbed(t, listen + embed('autoplay speed="8" lesson="mine.md"'), {
      files,
      reducedMotion: 'no-preference',
    });
    const stepCount = await read(page, 'stepCount');
    await eventually(() => page.evaluate(() => window.steps.at(-1)), { step: stepCount - 1, stepCount });
    await page.getByRole('heading', { name: 'My lesson' }).waitFor();
    while ((await read(page, 'state')).log !== 'end') await seek(page, (await read(page, 'step')) - 1);
    assert.match(await page.locator('.line-note').textContent(), /The script <b>ends<\/b> here/);
  });

  it('survives a lost context, and removal from the page', async (t) => {
    const page = await openEmbed(t, embed('step="5"'), { prepare: watchContexts });
    const before = await picture(page);
    await page.evaluate(() => {
      window.loser = [...window.contexts][0].getExtension('WEBGL_lose_context');
      window.loser.loseContext();
    });
    await page.locator('.text-view').waitFor();
    await page.evaluate(() => window.loser.restoreContext());
    await page.locator('canvas').waitFor();
    await seek(page, 6);
    assert.notEqual(await picture(page), before);

    await page.evaluate(async () => {
      const element = document.querySelector('loop-scope');
      element.step = 5;
      element.play();
      element.remove();
      await new Promise(requestAnimationFrame);
      document.querySelector('main').append(element);
    });
    assert.equal(await picture(page), before);
    await write(page, 'console.log("back")');
    await eventually(() => read(page, 'output'), ['back']);
  });

  it('shows the text view without WebGL2', async (t) => {
    const prepare = (page) =>
      page.addInitScript(() => {
        HTMLCanvasElement.prototype.getContext = () => null;
      });
    const page = await openEmbed(t, embed(), { prepare });
    while (!(await read(page, 'state')).queues.microtask.length) await button(page, 'Step forward').click();
    assert.match(await page.locator('.text-view').innerText(), /Call stack.*\(script\).*Microtasks.*soon/s);
  });

  it('works under the Content-Security-Policy that the docs give', async (t) => {
    const docs = readFileSync(path.join(ROOT, 'docs/embedding.md'), 'utf8');
    const policy = /^script-src[^`]+/m
      .exec(docs)[0]
      .replaceAll('https://example.org', new URL(await siteUrl()).origin)
      .replace('img-src', 'img-src data:'); // For the test page's own icon.
    const head = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; ${policy}">`;
    const complaints = [];
    const prepare = (page) =>
      page.on(
        'console',
        (message) => /Content.Security/.test(message.text()) && complaints.push(message.text()),
      );
    const markup =
      '<loop-scope lang="fa"><pre>console.log(p.textContent)</pre><pre data-html>&lt;p id="p">text</pre></loop-scope>';
    const page = await openEmbed(t, markup, { head, prepare });
    assert.deepEqual(await read(page, 'output'), ['text']);
    await picture(page);
    await button(page, 'HTML').click();
    await page.locator('.editor:visible .token-keyword').first().waitFor();
    assert.deepEqual(complaints, []);
  });

  it('as an iframe takes the same options, and posts its height and scores', async (t) => {
    const listen =
      '<script>posted = {}; addEventListener("message", ({ data }) => { posted[data.type] = data; })</script>';
    const frame = `<iframe title="loopscope" width="720" height="300"
      src="SITE/embed.html?exercise&theme=dark&code=${encodeURIComponent(btoa(ORDER_PROGRAM))}"></iframe>`;
    const page = await openCoursePage(t, listen + frame);
    const inside = page.frameLocator('iframe');
    await predict(inside, ORDER_OUTPUT);
    await eventually(() => page.evaluate(() => window.posted['loopscope-score']?.right), true);
    assert.equal(await inside.locator('.app').getAttribute('data-theme'), 'dark');
    const height = () => page.evaluate(() => window.posted['loopscope-height'].height);
    assert.ok([518, 520].includes(await height())); // An element's usual height, with or without its border.
    await page.locator('iframe').evaluate((element) => element.setAttribute('width', '390'));
    await eventually(async () => (await height()) > 600, true);
  });
});
