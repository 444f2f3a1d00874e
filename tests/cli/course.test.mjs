import assert from 'node:assert/strict';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import { linesOf, loopscope, ROOT } from '../support/cli.mjs';

const scratch = mkdtempSync(path.join(tmpdir(), 'loopscope-course-'));
after(() => rmSync(scratch, { recursive: true }));

const BYTES = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff, 0x0d, 0x0a]);
const SEARCH_INDEXES = ['en', 'fa', 'zh-Hant'].map((language) => `search-index/${language}.json`);
const page = (name) => readFileSync(path.join(ROOT, 'web/pages', name));
const courseOf = (...programs) =>
  `# Mine\n\n## All\n\n${programs.map((program) => `1. [A lesson](${program})\n`).join('')}`;

/** In place of the real site, which is built after these tests have run. */
const RELEASE = { hash: '1', files: ['index.html', 'a.wasm', 'lessons/old.json'], onceUsed: ['scorm.html'] };
const BUILT = {
  'built/index.html': page('index.html'),
  'built/scorm.html': page('scorm.html'),
  'built/a.wasm': BYTES,
  'built/lessons/old.json': '{}',
  'built/offline.js': `const RELEASE = ${JSON.stringify(RELEASE)};\nrest();\n`,
};

/** A new folder with the fixture in my/, and with `files`. */
function project(files = {}) {
  const cwd = mkdtempSync(path.join(scratch, 'project-'));
  const at = (name) => path.join(cwd, name);
  const put = (more) => {
    for (const [name, contents] of Object.entries(more)) {
      mkdirSync(path.dirname(at(name)), { recursive: true });
      writeFileSync(at(name), contents);
    }
  };
  cpSync(path.join(ROOT, 'tests/cli/fixtures/course'), at('my'), { recursive: true });
  put({ ...BUILT, ...files });
  return {
    at,
    put,
    text: (name) => readFileSync(at(name), 'utf8'),
    list: (folder) =>
      readdirSync(at(folder), { recursive: true })
        .filter((name) => statSync(at(`${folder}/${name}`)).isFile())
        .sort(),
    run: (...args) => loopscope(args, { cwd }),
    course: (...args) =>
      loopscope(['course', ...args], { cwd, env: { ...process.env, LOOPSCOPE_SITE: 'built' } }),
  };
}

async function succeeds(running) {
  const { status, stdout, stderr } = await running;
  assert.equal(status, 0, stderr);
  return { stdout, stderr };
}

async function isRefused(running, message) {
  const { status, stdout, stderr } = await running;
  assert.match(stderr, message);
  assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
  return stderr;
}

const releaseOf = (script) => JSON.parse(/^const RELEASE = (.*);\nrest\(\);\n$/.exec(script)[1]);

describe('course', () => {
  it('writes the site with the lessons and what they refer to, and nothing else', async () => {
    const { course, list, text, at } = project();
    assert.deepEqual(await succeeds(course('my', '-o', 'out/site')), {
      stdout: 'Wrote 3 lessons to out/site\n',
      stderr: '',
    });
    assert.deepEqual(list('out/site/lessons'), [
      'course.md',
      'handout.txt',
      'just-watch.json',
      'later.json',
      'pictures/two queues.svg',
      ...SEARCH_INDEXES,
      'two-queues.json',
    ]);
    assert.deepEqual(readFileSync(at('out/site/a.wasm')), BYTES);
    assert.match(
      text('out/site/index.html'),
      /<title>Queues &amp; &lt;timers&gt;<.*<loop-scope course="lessons\/">/s,
    );
    assert.deepEqual(JSON.parse(text('out/site/lessons/later.json')), {
      markdown: text('my/write/later.md'),
      program: { name: 'later.js', code: text('my/write/later.js'), module: false, html: '', files: {} },
    });
  });

  it("packs a program's markup and files, whatever the line ends and the names", async () => {
    const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const { course, text, at } = project({
      'my/course.md': windows(courseOf('./a/x.mjs', 'b/x.html', 'c/%E8%AA%B2%201.js')),
      'my/a/x.mjs': windows("import './near.js';\n"),
      'my/a/x.md': windows('# A\n\n![A picture](<../圖 (1).png?v=2>)\n'),
      'my/a/x.html': '<p>',
      'my/a/near.js': '1;',
      'my/a/answer.js': '2;',
      'my/圖 (1).png': BYTES,
      'my/b/x.html': '<script src="deep/w.js"></script>',
      'my/b/x.md':
        '# B\n\n[Elsewhere](https://example.org/a.png), [up](#top), [all](../course.md)\n## Predict\nWhy?',
      'my/b/x.files/deep/w.js': '3;',
      'my/b/x.files/.DS_Store': BYTES,
      'my/c/課 1.js': 'let = = 1',
      'my/c/課 1.md': '# C',
    });
    const { stderr } = await succeeds(course('my/course.md', '-o', 'site'));
    assert.match(
      stderr,
      /^my\/a\/x\.mjs: Including near\.js.*\n.*x\.md:4: .*prints nothing.*\nmy\/c\/課 1\.js:1: Learners will see/,
    );
    const packed = (id) => JSON.parse(text(`site/lessons/${id}.json`)).program;
    assert.deepEqual(packed('a/x'), {
      name: 'x.mjs',
      code: "import './near.js';\r\n",
      module: true,
      html: '<p>',
      files: { 'near.js': '1;' },
    });
    assert.deepEqual(packed('b/x'), { html: text('my/b/x.html'), files: { 'deep/w.js': '3;' } });
    assert.equal(packed('課 1').name, '課 1.js');
    assert.deepEqual(readFileSync(at('site/lessons/圖 (1).png')), BYTES);
  });

  it('gives the file and line of every mistake, and writes nothing', async () => {
    const { course, at } = project({
      'my/course.md': courseOf('gone.js', 'a.js', 'b.js', 'linked.js', 'c.js', 'c.ts', 'd.js', 'e.js'),
      'my/gone.md': '# Gone',
      'my/a.js': '',
      'my/a.md':
        '# A\n\nSee\n![it](no.png),\n[that](../secret.txt),\n[this](/secret.txt),\n![so](leak.png), [here](basics).',
      'my/b.js': '',
      'my/b.md': '# B\n\n## Line 2 and 3\n',
      'my/linked.md': '# Linked',
      'my/c.js': 'console.log(1);',
      'my/c.md': '<!-- loopscope lesson 3 -->\n# C\n\n## Question: stack at line 9\n',
      'my/d.js': '',
      'my/d.md': Buffer.from('# D\n\xe9', 'latin1'),
      'my/d.files/fine.txt': '',
      'my/e.js': '',
      'my/e.md': '<!-- loopscope lesson 3 -->\n# E\n\n## Check: One\n\n```after\n1;\nlet = = 1;\n```\n',
      'secret.txt': 'secret',
    });
    for (const link of ['my/leak.png', 'my/linked.js', 'my/d.files/leak.txt'])
      symlinkSync(at('secret.txt'), at(link));
    const stderr = await isRefused(course('my', '-o', 'site'), /13 mistakes, so nothing was written/);
    const expected = [
      /^my\/course\.md:5: gone\.js does not exist/,
      /^my\/b\.md:3: A note names one line/,
      /^my\/course\.md:8: linked\.js is reached by a symbolic link that leaves/,
      /^my\/course\.md:10: Another lesson has the address "c"/,
      /^my\/course\.md:11: d\.files\/leak\.txt is reached by a symbolic link/,
      /^my\/d\.md:2: this file is not UTF-8/,
      /^my\/a\.md:4: no\.png does not exist/,
      /^my\/a\.md:5: \.\.\/secret\.txt is outside the course's folder/,
      /^my\/a\.md:6: \/secret\.txt is outside/,
      /^my\/a\.md:7: leak\.png is reached by a symbolic link/,
      /^my\/a\.md:7: basics is not a file/,
      /^my\/c\.md:4: The question is about line 9/,
      /^my\/e\.md:8: /,
    ];
    for (const [index, pattern] of expected.entries()) assert.match(linesOf(stderr)[index], pattern);
    assert.equal(existsSync(at('site')), false);
  });

  it('refuses what is no course, and arguments that name no output', async () => {
    const { course, put } = project({ 'empty/course.md': '# Nothing yet' });
    await isRefused(course('nowhere', '-o', 'site'), /nowhere\/course\.md does not exist/);
    await isRefused(course('empty', '-o', 'site'), /empty\/course\.md:1: The course has no lesson/);
    await isRefused(course('my'), /needs -o/);
    await isRefused(course('-o', 'site'), /one folder/);
    await isRefused(course('my', '-o', 'a.zip'), /needs --scorm/);
    put({ 'built/offline.js': 'older();' });
    await isRefused(course('my', '-o', 'site'), /not of this version/);
  });

  it('can be repeated, and then drops what the course has lost, also from the service worker', async () => {
    const { course, put, list, text } = project({ 'my/site/.git/HEAD': 'mine' });
    const publish = async () => {
      await succeeds(course('my', '-o', 'my/site'));
      return releaseOf(text('my/site/offline.js'));
    };
    const first = await publish();
    put({ 'my/site/CNAME': 'mine', 'my/site/lessons/notes.txt': 'mine' });
    assert.deepEqual(await publish(), first);
    put({ 'my/basics/just-watch.js': '// Changed.' });
    assert.notEqual((await publish()).hash, first.hash);

    put({ 'my/course.md': courseOf('write/later.js') });
    const { files, onceUsed } = await publish();
    assert.deepEqual(files, ['index.html', 'a.wasm', 'lessons/course.md', 'lessons/later.json']);
    const others = [
      '.git/HEAD',
      'CNAME',
      'lessons/notes.txt',
      '.loopscope-site.json',
      'imsmanifest.xml',
      'offline.js',
      'lessons.html',
      'read/later.html',
    ];
    assert.deepEqual(list('my/site'), [...files, ...onceUsed, ...others].sort());
  });

  it("never replaces or deletes a teacher's own file", async () => {
    const { course, put, at, list, text } = project({
      'theirs/index.html': 'mine',
      'a.zip': 'mine',
      'far/x': 'mine',
    });
    const before = list('.');
    await isRefused(course('my', '-o', 'my'), /holds the course itself/);
    await isRefused(course('my', '-o', '.'), /holds the course itself/);
    await isRefused(course('my', '-o', 'theirs'), /did not write/);
    await isRefused(course('my', '-o', 'my/handout.txt'), /not a folder/);
    await isRefused(course('my', '--scorm', '-o', 'a.zip'), /did not write it/);
    await isRefused(course('my', '--scorm', '-o', 'theirs'), /is a folder/);
    assert.deepEqual(list('.'), before);

    await succeeds(course('my', '-o', 'site'));
    put({
      'site/lessons/new.txt': 'mine',
      'my/new.txt': 'new',
      'my/basics/just-watch.md': '# A\n[B](../new.txt)',
    });
    await isRefused(course('my', '-o', 'site'), /site\/lessons\/new\.txt is in the site's way/);
    rmSync(at('site/lessons'), { recursive: true });
    symlinkSync(at('far'), at('site/lessons'));
    await isRefused(course('my', '-o', 'site'), /site\/lessons is in the site's way/);
    put({ 'site/.loopscope-site.json': '{"version":1,"files":["../far/x"]}' });
    await isRefused(course('my', '-o', 'site'), /names what is not in the site/);
    for (const name of ['theirs/index.html', 'a.zip', 'far/x']) assert.equal(text(name), 'mine');
  });

  it('writes over a site of version 1', async () => {
    const written = readFileSync(path.join(ROOT, 'tests/cli/fixtures/written-site-v1.json'));
    const { course, at } = project({ 'site/.loopscope-site.json': written, 'site/lessons/a/b.json': '{}' });
    await succeeds(course('my', '-o', 'site'));
    assert.equal(existsSync(at('site/lessons/a')), false);
  });
});

describe('a translated course', () => {
  const FILE = 'my/write/later.zh-Hant.md';
  const LATER = `<!-- loopscope lesson 3 -->
# 稍後再呼叫

Goal: 讓 \`later(callback)\` 先返回，再回呼。

## Checks

\`\`\`messages
It called back at once.
它立刻就回呼了。

It should call back once.
它應該回呼一次。
\`\`\`

## Check: 它稍後才回呼
`;

  it('is packed for each language, with a warning once the original has changed', async () => {
    const { course, run, put, text, at } = project({ [FILE]: LATER });
    assert.equal((await succeeds(run('stamp', 'my'))).stdout, 'Compared 1 translation, and stamped 1\n');
    assert.match(text(FILE), /^<!-- loopscope lesson 3 -->\n<!-- translated from [\da-f]{8} -->\n# /);
    assert.equal((await succeeds(course('my', '-o', 'site'))).stderr, '');
    const bundle = 'lessons/translations.zh-Hant.json';
    assert.deepEqual(JSON.parse(text(`site/${bundle}`)), {
      lessons: { later: { markdown: text(FILE), isByModel: false } },
    });
    assert.ok(releaseOf(text('site/offline.js')).onceUsed.includes(bundle));

    put({ 'my/write/later.md': text('my/write/later.md').replace('Make', 'Let') });
    const stale = /^my\/write\/later\.zh-Hant\.md:2: The original has changed/;
    assert.match((await succeeds(course('my', '--scorm', '-o', 'a.zip'))).stderr, stale);
    assert.ok(bundle in unzipSync(readFileSync(at('a.zip'))));
    const checked = await run('stamp', '--check', FILE);
    assert.match(checked.stdout, stale);
    assert.equal(checked.status, 1);
  });

  it('has a mistake where a stamped file differs, and leaves out one without a stamp', async () => {
    const different = LATER.replaceAll('`later(callback)`', 'later');
    const { course, run, put, text, at } = project({ [FILE]: different });
    assert.equal((await run('stamp', FILE)).status, 1);
    assert.equal(text(FILE), different);
    assert.match(
      (await succeeds(course('my', '-o', 'site'))).stderr,
      /md:4: This lacks the code.*\n.*Leaving this out/,
    );
    assert.equal(existsSync(at('site/lessons/translations.zh-Hant.json')), false);
    put({ [FILE]: different.replace('\n', '\n<!-- translated from 00000000 -->\n') });
    await isRefused(course('my', '-o', 'site'), /md:5: This lacks the code `later\(callback\)`/);
    await isRefused(run('stamp', 'my/course.md'), /is not a translation/);
  });

  it('gives `check` its titles and messages', async () => {
    const { run } = project({ [FILE]: LATER });
    const check = async (language) => {
      const flags = ['--lesson', 'my/write/later.md', '--json', '--language', language];
      const [{ title, reason }] = JSON.parse(
        (await run('check', 'my/write/later.js', ...flags)).stdout,
      ).checks;
      return [title, reason];
    };
    assert.deepEqual(await check('zh-Hant'), ['它稍後才回呼', '它立刻就回呼了。']);
    assert.deepEqual(await check('fa'), ['It calls back later', 'It called back at once.']);
  });
});

describe('course --scorm', () => {
  it('writes a zip whose manifest lists every file, the same each time', async () => {
    const { course, at, put } = project({ 'my/圖 #1.png': BYTES });
    put({ 'my/basics/just-watch.md': '# Watch\n\n![A picture](../圖%20%231.png)' });
    const zip = async () => {
      await succeeds(course('my', '--scorm', '-o', 'course.zip'));
      return readFileSync(at('course.zip'));
    };
    const bytes = await zip();
    assert.deepEqual(await zip(), bytes);

    const { 'imsmanifest.xml': manifest, ...files } = unzipSync(bytes);
    const xml = parseDocument(Buffer.from(manifest).toString(), { xmlMode: true });
    const all = (tag) => DomUtils.getElementsByTagName(tag, xml);
    assert.deepEqual(all('schemaversion').map(DomUtils.textContent), ['1.2']);
    assert.deepEqual(all('title').map(DomUtils.textContent), ['Queues & <timers>', 'Queues & <timers>']);
    assert.deepEqual(
      all('file').map(({ attribs }) => decodeURIComponent(attribs.href)),
      Object.keys(files),
    );
    const [{ attribs: resource }] = all('resource');
    assert.equal(resource['adlcp:scormtype'], 'sco');
    assert.equal(all('item')[0].attribs.identifierref, resource.identifier);
    assert.match(Buffer.from(files[resource.href]).toString(), /<title>Queues &amp;/);
    assert.deepEqual(Buffer.from(files['lessons/圖 #1.png']), BYTES);
    assert.deepEqual(JSON.parse(Buffer.from(files['scorm.json'])).lessons, [
      { id: 'two-queues', questions: ['1', '2'] },
      { id: 'just-watch', questions: [] },
      { id: 'later', questions: ['checks'] },
    ]);
  });
});
