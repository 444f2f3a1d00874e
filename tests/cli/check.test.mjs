import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { after, describe, it } from 'node:test';
import { loopscope } from '../support/cli.mjs';

const scratch = mkdtempSync(path.join(tmpdir(), 'loopscope-check-'));
after(() => rmSync(scratch, { recursive: true }));
const concurrently = { concurrency: availableParallelism() };

/** A new folder that holds `files`, and a function that runs `loopscope check` in it with lesson.md. */
function project(files) {
  const cwd = mkdtempSync(path.join(scratch, 'project-'));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    writeFileSync(path.join(cwd, name), contents);
  }
  const check = (...args) => loopscope(['check', '--lesson', 'lesson.md', ...args], { cwd });
  return Object.assign(check, { at: (name) => path.join(cwd, name) });
}

const block = (name, ...lines) => `\`\`\`${name}\n${lines.join('\n')}\n\`\`\`\n`;

/** Its first check's text is on line 5. */
const lessonOf = (checks, shared = '') =>
  `<!-- loopscope lesson 3 -->\n# A\n${checks.map((text, index) => `## Check: C${index}\n\n${text}\n`).join('')}` +
  (shared && `## Checks\n\n${shared}`);

/** `cases` are [a check's text, why it fails]. One that has no reason must pass. */
async function assertReasons(code, cases, { shared, files, name = 'a.js' } = {}) {
  const lesson = lessonOf(
    cases.map(([text]) => text),
    shared,
  );
  const { stdout, stderr } = await project({ [name]: code, 'lesson.md': lesson, ...files })(name, '--json');
  assert.equal(stderr, '');
  for (const [index, { passed, reason }] of JSON.parse(stdout).checks.entries()) {
    const [text, wanted = ''] = cases[index];
    if (wanted instanceof RegExp) assert.match(reason, wanted);
    else assert.deepEqual([text, reason], [text, wanted]);
    assert.equal(passed, wanted === '');
  }
}

describe('a check can ask about', concurrently, () => {
  it('the output', () =>
    assertReasons(
      `console.log('a\\nb'); setTimeout(() => console.log('a'), 100); setTimeout(console.log, 200, 'c *');`,
      [
        [block('output', 'a', 'b', 'a', 'c *')],
        [block('output', 'a', 'c'), 'Line 2 of the output is “b”, but it should be “c”.'],
        [block('output', 'a', 'b'), 'Line 3 of the output, “a”, should not be there.'],
        [block('output', 'a', 'b', 'a', 'c *', 'd'), 'The output ends too soon: its line 5 should be “d”.'],
        ['- prints nothing', 'Line 1 of the output, “a”, should not be there.'],
        ['- Prints `c *` once.\n- prints "a" twice\n- never prints `c`\n- prints `a` before `b`'],
        ['- prints `c`', 'The line “c” was never printed.'],
        [
          '- does not print `c *`',
          'The line “c *” was printed at 200 ms, but it should not be printed at all.',
        ],
        ['- prints `a` 3 times', 'The line “a” was printed 2 times, and the check wants exactly 3.'],
        [
          '- prints `b` at least twice',
          'The line “b” was printed once, and the check wants it at least 2 times.',
        ],
        ['- prints `c *` before `b`', 'The line “b” was printed before “c *”, but it should come after it.'],
        ['- prints `c *` at 200ms\n- prints `c *` by 200\u00a0ms\n- prints `c *` after 150 ms'],
        ['- prints `c *` at 250 ms', 'The line “c *” was printed at 200 ms, but it should come at 250 ms.'],
        ['- prints `c *` by 150 ms', 'The line “c *” was printed at 200 ms, but it should come by 150 ms.'],
        ['- prints `c *` after 250 ms', /should not come before 250 ms/],
      ],
    ));

  it('requests of every kind', () =>
    assertReasons(
      `const get = (url, isAsync) => { const xhr = new XMLHttpRequest(); xhr.open('GET', url, isAsync); xhr.send(); };
       get('https://a.test/sync', false);
       const controller = new AbortController();
       fetch('https://a.test/users/0', { signal: controller.signal }).catch(() => {});
       controller.abort();
       get('https://a.test/users/1', true);
       fetch('https://a.test/users/2').then((response) => response.json()).then(() => fetch('https://a.test/users/3'));`,
      [
        ['- 5 requests\n- at most 2 requests at once\n- one request to `sync`\n- no requests to `posts`'],
        [
          '- `at most 1 request at once`',
          /^2 requests were under way at once, and the limit is 1\..*users\/2/,
        ],
        [
          '- at most 3 requests to `users`',
          'The program made 4 requests to users, and the check wants at most 3.',
        ],
        ['- at least 6 requests', 'The program made 5 requests, and the check wants at least 6.'],
      ],
    ));

  it("a server's replies, and its own requests", () =>
    assertReasons(
      `function slow() {}
       require('http').createServer(({ url }, response) => {
         if (url === '/slow') slow();
         if (url === '/proxy') require('https').get('https://a.test/', (reply) => reply.pipe(response));
         else if (url !== '/never') response.end();
       }).listen(80);`,
      [
        [`${block('setup', '// request: GET /fast @ 10')}- a reply within 100 ms\n- no task over 50 ms`],
        [
          `${block('setup', 'request: GET /slow @ 10', 'request: GET /fast @ 20')}- a reply to \`/fast\` within 100 ms`,
          /^The reply to GET \/fast, sent at 20 ms, took 29\d ms\. The limit is 100 ms\.$/,
        ],
        [
          `${block('setup', 'request: GET /never @ 10')}- a reply within 100 ms`,
          /GET \/never never got a whole reply/,
        ],
        [`${block('setup', 'request: GET /proxy @ 10')}- exactly 1 request`],
      ],
      { shared: block('setup', '// cost: slow 300') },
    ));

  it('the page', () =>
    assertReasons(
      `function slow() {}
       go.onclick = () => {
         list.innerHTML = '<li>a</li><li>b</li>';
         slow();
       };`,
      [
        [
          '- `#list` shows `a b`\n- `input` shows `x`\n- `p` shows nothing\n- a reply within 50 ms\n- no dropped frames',
        ],
        ['- `li` shows `b`', 'At the end, li shows “a”, but it should show “b”.'],
        ['- `#lost` shows `b`', 'At the end, the page has no element #lost.'],
        [
          `${block('setup', 'cost: slow 212')}- no task over 50 ms`,
          /^The click's task ran for 212 ms, from line 2\./,
        ],
        [
          `${block('setup', 'cost: slow 212')}- a reply within 100 ms`,
          /^The page took 21\d ms to respond to “click #go”/,
        ],
        [`${block('setup', 'cost: slow 212')}- no dropped frame`, /^1\d frames were dropped/],
      ],
      {
        shared: block('setup', '// click: #go @ 100'),
        files: { 'lesson.html': '<button id=go>Go</button><ul id=list></ul><input value=x><p hidden>no</p>' },
      },
    ));

  it('every legal order, and says when it could not try them all', async () => {
    const code = `for (let id = 0; id < 7; id++) { setTimeout(console.log, 0, 't'); postMessage('m'); }
      onmessage = ({ data }) => console.log(data);`;
    const lesson = lessonOf([
      '- prints `t` before `m`\n- in every legal order',
      '- prints `m` 7 times\n- in every legal order',
    ]);
    const { stdout } = await project({ 'a.js': code, 'lesson.md': lesson })('a.js');
    assert.match(stdout, /^FAIL {2}C0\n.*The usual order passes, but this one is legal too\. .* goes before/);
    assert.match(stdout, /pass {2}C1\n +It passed in the \d+ orders that were tried, but there are too many/);
  });
});

describe("a check's code", concurrently, () => {
  const driver = block('after', "check.that((await add(1, 2)) === 3, 'Wrong sum.');");

  for (const [what, code, reason, name] of [
    ['passes TypeScript', 'export const add = (a: number, b: number): number => a + b; // end', '', 'a.ts'],
    ['waits for a module', 'await new Promise((go) => setTimeout(go, 50)); const add = (a, b) => a + b;', ''],
    ['gives its own message', 'const add = () => 4;', 'Wrong sum.'],
    [
      'names what is missing',
      '',
      'The check needs add, but your program has nothing of that name at its top level.',
    ],
    [
      'notices that it was left waiting',
      'const add = () => new Promise(() => {});',
      /still waiting for your code/,
    ],
    [
      'fails on an error',
      '\nconst add = () => null.x;',
      /^An error from line 2 went uncaught: TypeError: Cannot read/,
    ],
    ['fails on an error that the program hides', 'onerror = () => true; const add = () => null.x;', /./],
    [
      'fails on a syntax error',
      'const add = (',
      /^The code cannot be read at line 1.*Unexpected end of input/,
    ],
    ['fails on a refusal', 'indexedDB.open("a");', /indexedDB.* is not supported/],
    [
      'fails on an endless loop',
      'function add() { while (true); }',
      /^Stopped: the loop on line 1 never ends/,
    ],
    [
      'says which host it has',
      '// host: node\nrequire("fs");',
      /^This check runs in a browser, not in Node\./,
    ],
  ]) {
    it(what, () => assertReasons(code, [[driver, reason]], { name }));
  }

  it('brings fakes, and keeps its own variables', () =>
    assertReasons('const calls = "mine"; const console = { log() {} }; save(1);', [
      [
        `${block('before', 'const calls = [];', 'globalThis.save = (value) => calls.push(value);')}` +
          `${block('after', 'console.log(calls.join());')}${block('output', '1')}`,
      ],
    ]));

  it("runs around a page's own scripts", () =>
    assertReasons('<!doctype html><script>const got = give();</script>', [
      [block('before', 'globalThis.give = () => 3;') + block('after', "check.that(got === 3, 'No.');")],
    ]));

  it('is not cut short by process.exit', () =>
    assertReasons('process.exit(0);', [
      [block('setup', 'host: node') + driver, /^process.exit\(\) ended the run/],
    ]));
});

describe('a mistake in the checks is told with its line', concurrently, () => {
  for (const [text, message] of [
    ['- prints `a`\n- runs fast', /line 6: "runs fast" is nothing that a check can ask/],
    ['- at most 1.5 requests', /line 5: /],
    ['Only a remark.', /line 3: This check asks nothing/],
    [block('js', 'f();'), /line 5: A block in a check is named setup/],
    [block('setup', '', '// clock: #go @ 1'), /line 7: "clock: #go @ 1" is no header comment/],
    [block('setup', '// click: #go'), /line 6: This "click" header comment cannot be read/],
    ['- a reply within 5 ms', /line 5: There is nothing to reply to/],
    [`${block('setup', 'host: node')}- no dropped frame`, /line 8: This asks about a page/],
    [block('after', 'f();', 'let let;') + block('before', 'g();', 'h();'), /line 7: /],
    [block('before', 'null.x;') + block('after', 'f();'), /line 3: TypeError/],
    ['- `p[` shows `a`', /line 3: .*not a valid selector/],
  ]) {
    it(message.source, async () => {
      const { status, stdout, stderr } = await project({ 'a.js': '', 'lesson.md': lessonOf([text]) })('a.js');
      assert.match(stderr, message);
      assert.deepEqual([status, stdout], [2, '']);
    });
  }
});

describe('loopscope check', concurrently, () => {
  const lesson = lessonOf(['- prints `a`', '- never prints `b`']);

  it('tells by its status, in any language, and reads a lesson from Windows', async () => {
    const windows = `\ufeff${lessonOf([block('setup', '// host: node') + block('output', 'a')])}`.replaceAll(
      '\n',
      '\r\n',
    );
    const check = project({ 'a.js': "console.log('a')", 'b.js': '', 'lesson.md': windows });
    assert.deepEqual(await check('a.js'), { status: 0, stdout: 'pass  C0\nThe check passes.\n', stderr: '' });
    const failed = await check('b.js', '--language', 'zh-Hant', '-o', 'marks.txt');
    assert.deepEqual(failed, { status: 1, stdout: '', stderr: '' });
    assert.match(readFileSync(check.at('marks.txt'), 'utf8'), /^未通過 {2}C0\n +輸出太早結束/);
  });

  it('refuses wrong usage', async () => {
    const check = project({ 'a.js': '', 'lesson.md': lesson, 'plain.md': '# A', 'empty/.keep': '' });
    for (const [args, message] of [
      [[], /takes one file or folder/],
      [['lost.js'], /cannot read lost.js/],
      [['empty'], /holds no script/],
      [['a.js', '--lesson', 'plain.md'], /has no checks/],
      [['a.js', '--language', 'xx'], /no language/],
      [['.', '-o', 'a.js'], /would replace/],
    ]) {
      const { status, stderr } = await check(...args);
      assert.match(stderr, message);
      assert.equal(status, 2);
    }
  });

  it('gives each hand-in a row, whatever is wrong with it', async () => {
    const check = project({
      'lesson.md': lessonOf([
        block('after', "check.that(!globalThis.said, globalThis.said ?? '');"),
        '- prints `a`',
      ]),
      'in/=1+1.js': 'said = \'@SUM(1), "x"\\nnext\'',
      'in/ada.js': "console.log('a')",
      'in/bo/main.js': "import './part.js';",
      'in/bo/part.js': "console.log('a')",
      'in/cy/notes.txt': '',
      'in/di.js': Buffer.from([0xff, 0xfe]),
      'in/ed.js': 'for (;;);',
      'in/notes.txt': '',
    });
    symlinkSync('ada.js', check.at('in/flo.js'));
    const { status, stdout } = await check('in');
    assert.equal(status, 1);
    const rows = stdout.split('\r\n');
    assert.deepEqual(rows.slice(0, 5), [
      'name,passed,total,C0,C1,reason',
      `'=1+1.js,0,2,fail,fail,"'@SUM(1), ""x"" next"`,
      'ada.js,2,2,pass,pass,',
      'bo,2,2,pass,pass,',
      'cy,0,2,fail,fail,this folder holds no script',
    ]);
    assert.match(
      rows.slice(5).join('\n'),
      /^di.js,0,.*not UTF-8.*\ned.js,0,.*never ends.*\nflo.js,0,.*is a link.*\n$/,
    );
  });

  for (const folder of ['in', '.']) {
    it(`gives the hand-ins in "${folder}" the lesson's files, but not the lesson or each other`, async () => {
      const others = ['bo.js', 'cy/main.js'].flatMap((name) => [name, `${folder}/${name}`, `../${name}`]);
      const check = project({
        'lesson.md': lessonOf([block('setup', 'host: node') + block('output', 'data.txt')]),
        'lesson.fa.md': '',
        'data.txt': '',
        [`${folder}/ada.js`]: `const fs = require('fs');
          for (const name of ${JSON.stringify(['data.txt', 'lesson.md', 'lesson.fa.md', ...others])}) {
            try { fs.readFileSync(name); console.log(name); } catch {}
          }`,
        [`${folder}/bo.js`]: '',
        [`${folder}/cy/main.js`]: '',
      });
      const [ada] = JSON.parse((await check(folder, '--json')).stdout);
      assert.deepEqual(ada.checks, [{ title: 'C0', passed: true, reason: '' }]);
    });
  }
});
