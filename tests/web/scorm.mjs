import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import { build } from 'esbuild';
import { unzipSync } from 'fflate';
import { serve } from '../../web/serve.mjs';
import { loopscope, ROOT } from '../support/cli.mjs';
import {
  button,
  download,
  editor,
  editorText,
  eventually,
  firstRun,
  fixture,
  folderOf,
  newPage,
  openSite,
  read,
  SITE,
  seek,
  serveFolder,
} from './support.mjs';

const COURSE = path.join(ROOT, 'tests/cli/fixtures/course');
const SOLUTION = readFileSync(path.join(COURSE, 'solutions/later.js'), 'utf8');
const RIGHT = 'script\npromise\ntimer';

/** It keeps what each commit would have sent to its server, and each call that it found fault with. */
const LMS_PAGE = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin: 0">
<script src="scorm12.js"></script>
<script>
  const runtime = new Scorm12API({ strict_errors: true, mastery_override: false, logLevel: 5 });
  runtime.loadFromJSON({ cmi: JSON.parse(decodeURIComponent(location.search.slice(1))) });
  window.lms = { calls: [], errors: [], stored: null };
  window.API = {};
  for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
    API[name] = (...args) => {
      lms.calls.push(name);
      if (name === 'LMSCommit' && lms.isDown) return 'false';
      const reply = runtime[name](...args);
      if (runtime.LMSGetLastError() !== '0') lms.errors.push([name, ...args, runtime.LMSGetLastError()]);
      if (name === 'LMSCommit') lms.stored = runtime.renderCMIToJSONObject().cmi;
      return reply;
    };
  }
</script>`;

async function publish(folder, ...flags) {
  const { status, stderr } = await loopscope(['course', folder, ...flags], {
    env: { ...process.env, LOOPSCOPE_SITE: SITE },
  });
  assert.equal(status, 0, stderr);
}

/** The address of an LMS that has unpacked the zip in package/. */
function serveLms(zip) {
  const files = Object.entries(unzipSync(readFileSync(zip))).map(([name, bytes]) => [
    `package/${name}`,
    bytes,
  ]);
  const runtime = readFileSync(path.join(ROOT, 'node_modules/scorm-again/dist/scorm12.min.js'));
  return serveFolder(
    folderOf({ ...Object.fromEntries(files), 'scorm12.js': runtime, 'index.html': LMS_PAGE }),
  );
}

let served;
function fixtureLms() {
  const zip = path.join(folderOf(), 'course.zip');
  served ??= publish(COURSE, '--scorm', '-o', zip).then(() => serveLms(zip));
  return served;
}

/** Opens the package two frames below the LMS, which holds `cmi` of the learner. */
async function launch(page, cmi, url = fixtureLms()) {
  const given = { ...cmi, core: { student_id: 'ada', ...cmi.core } };
  await page.goto(`${await url}?${encodeURIComponent(JSON.stringify(given))}`);
  await page.evaluate(() => {
    const frame = (source) =>
      `<iframe style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0" ${source}></iframe>`;
    document.body.innerHTML = frame(`srcdoc='${frame('src="package/scorm.html"')}'`);
  });
  await eventually(() => page.frames().length, 3);
  const sco = page.frames()[2];
  await firstRun(sco);
  return sco;
}

const stored = (page) => page.evaluate(() => window.lms.stored);
const standing = async (page) => {
  const { core } = await stored(page);
  return [core.lesson_status, core.score.raw, core.lesson_location];
};

/** Closes the package. The result is what the LMS gives at the next launch. */
async function leave(page) {
  await page.evaluate(() => document.body.replaceChildren());
  const { calls, errors, stored: cmi } = await page.evaluate(() => window.lms);
  assert.deepEqual(errors, []);
  assert.equal(calls.indexOf('LMSFinish'), calls.length - 1);
  if (!cmi) return { calls };
  const { lesson_location, lesson_status, score, exit, session_time } = cmi.core;
  assert.equal(exit, 'suspend');
  assert.doesNotMatch(session_time, /^[0:.]*$/);
  const { suspend_data, interactions } = cmi;
  return { suspend_data, interactions, core: { lesson_location, lesson_status, score, entry: 'resume' } };
}

async function goTo(sco, title) {
  await button(sco, 'Lessons').click();
  await sco.locator('.chapter .entry', { hasText: title }).click();
  await sco.locator('.lesson-head', { hasText: title }).waitFor();
}

async function write(sco, text) {
  await editor(sco).press('ControlOrMeta+a');
  await sco.page().keyboard.insertText(text);
}

async function typeAnswer(sco, text) {
  await button(sco, 'Predict').first().click();
  await sco.getByRole('textbox', { name: 'Your answer' }).fill(text);
  await button(sco, 'Check').click();
  await sco.locator('.verdict').waitFor();
}

describe('a SCORM package', () => {
  it('reports each answer, the score and completion, and resumes in another browser', async (t) => {
    const home = await newPage(t);
    let sco = await launch(home, {});
    assert.deepEqual(await standing(home), ['incomplete', '', 'two-queues']);
    await typeAnswer(sco, `script\n${'é'.repeat(300)}`);
    await eventually(() => standing(home), ['incomplete', '0', 'two-queues']);
    await goTo(sco, 'Just watch');
    await seek(sco, 1e9);
    await sco.getByText('Lessons done: 1 of 3').waitFor();
    const first = await leave(home);

    const school = await newPage(t);
    sco = await launch(school, { ...first, student_data: { mastery_score: '80' } });
    await sco.locator('.lesson-head', { hasText: 'Just watch' }).waitFor();
    assert.equal((await read(sco, 'progress')).lessons['just-watch'].done, true);
    await goTo(sco, 'Two queues');
    await typeAnswer(sco, RIGHT);
    // It is the second try, though this browser has seen no other.
    await eventually(() => standing(school), ['incomplete', '16.66', 'two-queues']);
    await button(sco, 'Next question').click();
    await sco.getByRole('radio', { name: 'That of the promise' }).click();
    await button(sco, 'Check').click();
    await sco.getByText('Score: 50%').waitFor();

    await goTo(sco, 'Call it later');
    await button(sco, 'Checks').click();
    await button(sco, 'Check').click();
    await button(sco, 'Back to my run').click();
    await write(sco, SOLUTION);
    await button(sco, 'Check').click();
    await eventually(() => standing(school), ['passed', '83.33', 'later']);
    const second = await leave(school);
    assert.deepEqual(second.core.score, { raw: '83.33', min: '0', max: '100' });
    assert.equal(second.suspend_data, fixture('suspend-data-v1.txt'));
    assert.deepEqual(
      Object.values(second.interactions).map(({ id, type, student_response, result }) => [
        id,
        type,
        student_response,
        result,
      ]),
      [
        ['two-queues-1', 'fill-in', `script | ${'é'.repeat(243)}...`, 'wrong'],
        ['two-queues-1', 'fill-in', 'script | promise | timer', 'correct'],
        ['two-queues-2', 'fill-in', 'That of the promise', 'correct'],
        ['later-checks', 'performance', '0 of 1', 'wrong'],
        ['later-checks', 'performance', '1 of 1', 'correct'],
      ],
    );

    // The next learner at that browser has neither the ticks nor the solution.
    sco = await launch(school, { core: { student_id: 'bob', lesson_location: 'later' } });
    assert.deepEqual(await standing(school), ['incomplete', '', 'later']);
    assert.deepEqual((await read(sco, 'progress')).lessons, {});
    assert.doesNotMatch(await editorText(sco), /setTimeout/);
  });

  it('gives nothing for an edited program, and says when the LMS has not saved', async (t) => {
    const page = await newPage(t);
    const sco = await launch(page, {});
    await write(sco, 'console.log("mine")');
    await eventually(() => read(sco, 'output'), ['mine']);
    await page.evaluate(() => Object.assign(window.lms, { isDown: true }));
    await button(sco, 'Predict').first().click();
    await button(sco, 'Type').click();
    await sco.getByRole('textbox', { name: 'Your answer' }).fill('mine');
    await button(sco, 'Check').click();
    await sco.getByText('The LMS did not save').waitFor();
    await page.evaluate(() => Object.assign(window.lms, { isDown: false }));
    const { core, interactions } = await leave(page);
    assert.deepEqual([core.score.raw, interactions[0].result], ['', 'neutral']);
  });

  it('changes nothing in review, and works without an LMS', async (t) => {
    const page = await newPage(t);
    const core = { lesson_mode: 'review', lesson_location: 'two-queues' };
    const sco = await launch(page, { core, suspend_data: fixture('suspend-data-v1.txt') });
    await sco.getByText('Score: 83.33%').waitFor();
    await typeAnswer(sco, 'timer');
    await sco.getByText('review or browsing, so nothing is reported').waitFor();
    assert.deepEqual(
      new Set((await leave(page)).calls),
      new Set(['LMSInitialize', 'LMSGetValue', 'LMSFinish']),
    );

    await page.goto(`${await fixtureLms()}package/scorm.html`);
    await page.getByText('No LMS was found').waitFor();
    await eventually(() => read(page, 'output'), RIGHT.split('\n'));
  });

  it('of the built-in course is made by the site, and finds an LMS that opened its window', async (t) => {
    const page = await openSite(t);
    await button(page, 'Lessons').click();
    await page.goto(`${await serveLms(await download(page, /SCORM/))}?{}`);
    const [sco] = await Promise.all([
      page.waitForEvent('popup'),
      page.evaluate(() => void open('package/scorm.html')),
    ]);
    await firstRun(sco);
    await sco.getByText(/Lessons done: 0 of \d\d/).waitFor();
    assert.deepEqual(await standing(page), ['incomplete', '', 'nested-calls']);
    assert.deepEqual(await page.evaluate(() => window.lms.errors), []);
  });

  it('keeps the marks of 200 lessons, also when the course has been edited since', async () => {
    const entryPoints = [path.join(ROOT, 'web/src/scorm/suspend-data.ts')];
    const { outputFiles } = await build({ entryPoints, bundle: true, write: false, format: 'esm' });
    const { readMarks, writeMarks } = await import(
      `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
    );
    const questions = ['checks', 'challenge', ...Array.from({ length: 25 }, (_, index) => String(index + 1))];
    const lessonsOf = (length) => Array.from({ length }, (_, index) => ({ id: `第 ${index} 課`, questions }));
    const finish = (lessons) => {
      const marks = readMarks({ lessons }, '{"of": "another package"}');
      for (const [index, { id }] of lessons.entries()) {
        for (const question of questions) {
          for (let miss = index % 5; miss >= 0; miss--)
            marks.noteAnswer({ lesson: id, question, right: miss === 0 });
        }
      }
      return { marks, ...writeMarks(marks, '') };
    };
    const lessons = lessonsOf(200);
    const { marks, data, isWhole } = finish(lessons);
    assert.ok(isWhole && data.length <= 4096);
    assert.deepEqual(readMarks({ lessons }, data).lessons, marks.lessons);

    const longer = { ...lessons[0], questions: [...questions, '26'] };
    const edited = readMarks({ lessons: [{ id: 'new', questions }, lessons[5], longer] }, data);
    assert.deepEqual([edited.lessonsLeft, edited.score], [['new', longer.id], 65.85]);
    assert.equal(readMarks({ lessons }, writeMarks(edited, data).data).score, marks.score);

    const tooLong = finish(lessonsOf(300));
    assert.ok(!tooLong.isWhole && tooLong.data.length <= 4096);
    assert.equal(readMarks({ lessons }, tooLong.data).score, marks.score);
  });
});

it("a teacher's site works offline, with its pictures and questions, and follows a redeploy", async (t) => {
  const [course, site] = [folderOf(), folderOf()];
  cpSync(COURSE, course, { recursive: true });
  await publish(course, '-o', site);
  const server = await serve(site);
  t.after(server.close);
  const page = await newPage(t, { serviceWorkers: 'allow' });
  const kept = () =>
    page.evaluate(async () => {
      const names = await caches.keys();
      const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
      return requests.flat().map(({ url }) => url.replace(/.*\//, ''));
    });
  await page.goto(`${server.url}#lesson=just-watch`);
  await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state), 'activated');
  assert.deepEqual(
    (await kept()).filter((name) => /scorm|manifest|download|export|handout/.test(name)),
    [],
  );

  writeFileSync(path.join(course, 'course.md'), '# New\n\n## All\n\n1. [Two queues](basics/two-queues.js)\n');
  await publish(course, '-o', site);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await eventually(async () => (await kept()).includes('later.json'), false);
  server.close();

  await page.goto(`${server.url}index.html#lesson=two-queues`);
  await eventually(
    () => page.getByRole('img', { name: 'The two queues' }).evaluate((image) => image.naturalWidth),
    120,
  );
  await typeAnswer(page, RIGHT);
  await page.locator('.verdict.right').waitFor();
});
