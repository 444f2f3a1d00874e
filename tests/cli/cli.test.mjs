import assert from 'node:assert/strict';
import {
  chmodSync,
  lstatSync,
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
import { execute, LOOPSCOPE, linesOf, loopscope, ROOT } from '../support/cli.mjs';

const scratch = mkdtempSync(path.join(tmpdir(), 'loopscope-cli-'));
after(() => rmSync(scratch, { recursive: true }));

/** A new folder that holds `files`, and a function that runs the command line in it. */
function project(files) {
  const cwd = mkdtempSync(path.join(scratch, 'project-'));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    writeFileSync(path.join(cwd, name), contents);
  }
  const env = { ...process.env, LOOPSCOPE_SITE: 'site' };
  return Object.assign((...args) => loopscope(args, { cwd, env }), { at: (name) => path.join(cwd, name) });
}

const run = (code, ...flags) => project({ 'a.js': code })('run', 'a.js', ...flags);
const printed = (stdout) => ({ status: 0, stdout, stderr: '' });

function assertRefused({ status, stdout, stderr }, message) {
  assert.match(stderr, message);
  assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
}

const ORDERED = `setTimeout(() => console.log('timer'));
Promise.resolve().then(() => console.log('microtask'));
console.log('script', { a: [1] });
`;
const RACE = `// host: node
setTimeout(() => console.log('timeout'));
setImmediate(() => console.log('immediate'));
`;

describe('usage', () => {
  it('--help lists every command and flag that the manual has', async () => {
    const { status, stdout } = await loopscope(['--help']);
    const flagsIn = (text) => [...new Set(text.match(/--[a-z]+/g))].sort();
    assert.equal(status, 0);
    const manual = readFileSync(path.join(ROOT, 'docs/command-line.md'), 'utf8');
    // These three list their flags themselves.
    const shared = manual.replace(/^\| `(check|puzzle|course) .*/gm, '');
    assert.deepEqual(flagsIn(stdout), flagsIn(shared));
    for (const command of 'run steps memory orders trace export grade check puzzle course'.split(' '))
      assert.ok(stdout.includes(`  ${command} `), command);
  });

  it("--version is the npm package's version", async () => {
    const { version } = JSON.parse(readFileSync(path.join(ROOT, 'web/package.json'), 'utf8'));
    assert.deepEqual(await loopscope(['--version']), printed(`loopscope ${version}\n`));
  });

  for (const [args, message] of [
    [[], /give a command and a file/],
    [['a.js'], /loopscope run a\.js/],
    [['walk', 'a.js'], /no command "walk"/],
    [['run'], /run takes one file/],
    [['run', 'a.js', 'a.js'], /run takes one file/],
    [['run', 'missing.js'], /cannot read missing\.js: No such file/],
    [['run', '.'], /cannot read \.: Is a directory/],
    [['run', 'a.js', '--fast'], /fast/],
    [['run', 'a.js', '--step', '1'], /--step is only for `memory`/],
    [['memory', 'a.js', '--step', '-1'], /cannot read --step '-1'/],
    [['memory', 'a.js', '--step', '1.5'], /cannot read --step '1\.5'/],
    [['memory', 'a.js', '--step', '9999'], /there is no step 9999: this run's are 0 to \d+/],
    [['run', 'a.js', '--seed', 'many'], /many/],
    [['run', 'a.js', '--host', 'deno'], /--host 'deno'.*browser or node/],
    [['run', 'a.js', '--click', '#go'], /--click '#go @ 200'/],
    [['run', 'a.js', '--cost', 'square'], /--cost 'square 100'/],
    [['run', 'a.js', '--files', 'nowhere'], /nowhere is not a folder/],
    [['steps', 'a.js', '--language', 'tlh'], /no language "tlh"/],
    [['trace', 'a.js', '-o', './a.js'], /would replace the program/],
    [['trace', 'a.js', '-o', 'nowhere/a.json'], /cannot write nowhere\/a\.json/],
  ]) {
    it(`refuses: ${args.join(' ')}`, async () =>
      assertRefused(await project({ 'a.js': '' })(...args), message));
  }
});

describe('run', () => {
  it('prints the console', async () => {
    assert.deepEqual(await run(ORDERED), printed('script { a: [ 1 ] }\nmicrotask\ntimer\n'));
  });

  it('reads stdin', async () => {
    assert.deepEqual(
      await loopscope(['run', '-'], { input: 'console.log("中文 😀")' }),
      printed('中文 😀\n'),
    );
  });

  it('runs an empty file', async () => assert.deepEqual(await run(''), printed('')));

  it('exits with 1 after an uncaught error, which goes to stderr', async () => {
    const { status, stdout, stderr } = await run('setTimeout(() => console.log("on")); null.x;');
    assert.deepEqual({ status, stdout }, { status: 1, stdout: 'on\n' });
    assert.match(stderr, /Uncaught TypeError: Cannot read properties of null/);
  });

  it('shows a syntax error with its file, line, column and a caret', async () => {
    const result = await run('console.log(1);\r\n\tlet s = "中😀" +;\r\n');
    assertRefused(result, /^a\.js:2:17: SyntaxError: Unexpected token/);
    assert.deepEqual(linesOf(result.stderr).slice(1), [
      '  2 | \tlet s = "中😀" +;',
      `    | \t${' '.repeat(16)}^`,
    ]);
  });

  it('shows only the part of a long line that is near the error', async () => {
    const { stderr } = await run(`${'a;'.repeat(5000)}?${'b;'.repeat(5000)}`);
    const [, line, caret] = linesOf(stderr);
    assert.ok(line.length < 250);
    assert.equal(line[caret.indexOf('^')], '?');
  });

  it('names the imported file that has the syntax error', async () => {
    const cli = project({ 'app/a.mjs': 'import "./lib/b.js";', 'app/lib/b.js': '\nvar 1;' });
    assertRefused(await cli('run', 'app/a.mjs'), /^app\/lib\/b\.js:2:5: SyntaxError/);
  });

  it('refuses what is not supported, by name and line', async () => {
    assertRefused(await run('\nconst all = Intl;'), /^a\.js:2:13: .*Intl/);
  });

  it('exits with 3 at a limit, and keeps what was printed', async () => {
    const { status, stdout, stderr } = await run(
      'setInterval(() => console.log("tick"), 5);',
      '--tasks',
      '4',
    );
    assert.equal(status, 3);
    assert.match(stdout, /^(tick\n){3,4}$/);
    assert.match(stderr, /--tasks/);
  });

  it('stops a loop that cannot end at once, and names it', async () => {
    const { status, stdout, stderr } = await run('let i = 0;\nwhile (i < 10) console.log(i);');
    assert.deepEqual([status, linesOf(stdout).length], [3, 49]);
    assert.match(stderr, /^a\.js:2:1: This loop never ends/);
    assert.doesNotMatch(stderr, /--work/);
  });

  it('names the call that is too much work, and offers a higher --work', async () => {
    const code =
      "// host: node\nconst key = require('crypto').pbkdf2Sync('a', 'b', 2e9, 64, 'sha512');\nkey.toString('hex');";
    const stopped = await run(code);
    assert.equal(stopped.status, 3);
    assert.match(stopped.stderr, /This call of \S+ is more work than was simulated.*--work 4 runs further/s);
    assert.match((await run(code, '--work', '4')).stderr, /--work 16 runs further/);
    assertRefused(await run(code, '--work', '0'), /from 1 to 1000/);
  });

  it('bounds what steps writes, keeps the ending, and says so', async () => {
    const cli = project({ 'a.js': 'for (let i = 0; i < 150; i++) setTimeout(() => {}, i);' });
    const { status, stdout, stderr } = await cli('steps', 'a.js', '--megabytes', '1');
    assert.equal(status, 3);
    assert.ok(stdout.length > 1e6 && Buffer.byteLength(stdout) <= 2 ** 20);
    const [before, last] = linesOf(stdout)
      .slice(-2)
      .map((line) => JSON.parse(line));
    assert.equal(last.ending, 'finished');
    assert.match(stderr, new RegExp(`1 MB, so the ${last.step - before.step - 1} before the last`));
  });

  it("suggests --host node to a program that uses Node's APIs", async () => {
    const code = 'process.nextTick(() => console.log("tick"));';
    assert.match((await run(code)).stderr, /--host node/);
    assert.deepEqual(await run(code, '--host', 'node'), printed('tick\n'));
  });

  it('repeats Math.random for the same seed only', async () => {
    const draw = async (seed) => (await run('console.log(Math.random())', '--seed', seed)).stdout;
    assert.equal(await draw('7'), await draw('7'));
    assert.notEqual(await draw('7'), await draw('8'));
  });
});

describe('files as people save them', () => {
  const CLEAN = '// host: node\nprocess.nextTick(() => console.log(`a\nb`));\n';
  for (const [name, code] of Object.entries({
    'a byte order mark': `\uFEFF${CLEAN}`,
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    'CR alone': CLEAN.replaceAll('\n', '\r'),
    'no-break spaces': CLEAN.replaceAll(' ', '\u00A0'),
  })) {
    it(`runs a file with ${name}`, async () => assert.deepEqual(await run(code), printed('a\nb\n')));
  }

  it('names the line that is not UTF-8', async () => {
    assertRefused(await run(Buffer.from('1;\n"café";', 'latin1')), /a\.js:2: this file is not UTF-8/);
    assertRefused(await run(Buffer.from('\uFEFF1;', 'utf16le')), /a\.js:1: this file is not UTF-8/);
  });
});

describe('pages', () => {
  const LISTEN = 'document.querySelector("#go").addEventListener("click", (e) => console.log(e.isTrusted));';
  const BUTTON = '<button id="go">Go</button>';

  it('sends requests and lines to Node, and says what a program is left waiting for', async () => {
    const server =
      "require('http').createServer((q, r) => q.on('data', (d) => console.log(q.url, `${d}`)).pipe(r)).listen(80);";
    const cli = project({
      'server.js': server,
      'asks.js': "process.stdin.on('data', (d) => console.log(`${d}`.trim()));",
    });
    const served = await cli('run', 'server.js', '--host', 'node', '--request', 'PUT /a hi @ 5 repeat 2');
    assert.deepEqual([served.status, served.stdout], [0, '/a hi\n/a hi\n']);
    assert.match(served.stderr, /waiting for requests/);
    const asked = await cli('run', 'asks.js', '--host', 'node', '--stdin', '"Ada" @ 5', '--stdin', 'end @ 9');
    assert.deepEqual([asked.status, asked.stdout, asked.stderr], [0, 'Ada\n', '']);
  });

  it('takes the markup beside the script, and clicks from flags and comments', async () => {
    const cli = project({ 'a.js': `// click: #go @ 50\n${LISTEN}`, 'a.html': BUTTON });
    assert.deepEqual(
      await cli('run', 'a.js', '--click', '#go @ 60', '--click', '#go @ 70'),
      printed('true\n'.repeat(3)),
    );
  });

  it('takes the markup from --html', async () => {
    const cli = project({ 'a.js': LISTEN, 'other.html': BUTTON });
    assert.deepEqual(
      await cli('run', 'a.js', '--html', 'other.html', '--click', '#go @ 9'),
      printed('true\n'),
    );
  });

  it('runs a whole document, with the scripts that it names', async () => {
    const cli = project({
      'page.html': `<!doctype html><script>console.log(document.querySelector('#go'))</script>${BUTTON}<script src="b.js"></script>`,
      'b.js': 'console.log(document.querySelector("#go").textContent);',
    });
    assert.deepEqual(await cli('run', 'page.html'), printed('null\nGo\n'));
  });

  it('runs a document once when it names the script beside it', async () => {
    const cli = project({
      'a.html': '<!doctype html><script src="a.js"></script>',
      'a.js': 'console.log(1);',
    });
    assert.deepEqual(await cli('run', 'a.html'), printed('1\n'));
    assert.deepEqual(await cli('run', 'a.js'), printed('1\n'));
  });

  it("points into the document at an inline script's syntax error", async () => {
    const { stderr } = await project({ 'page.html': '<p>\n<script>let 1;</script>' })('run', 'page.html');
    assert.match(stderr, /page\.html:2:13: SyntaxError/);
  });
});

describe("a program's files", () => {
  const reader = (...names) => `// host: node
for (const name of ${JSON.stringify(names)}) {
  try { console.log(require('fs').readFileSync(name, 'utf8')); } catch (error) { console.log('refused'); }
}`;

  it('are those of its own folder', async () => {
    const cli = project({
      'app/a.js': reader('sub/x.txt', './sub/../y.txt'),
      'app/sub/x.txt': 'x',
      'app/y.txt': 'y',
    });
    assert.deepEqual(await cli('run', 'app/a.js'), printed('x\ny\n'));
  });

  it('are only those of NAME.files/ if that exists, or of --files', async () => {
    const cli = project({ 'a.js': reader('x.txt', 'y.txt'), 'a.files/x.txt': 'x', 'y.txt': 'y' });
    assert.deepEqual(await cli('run', 'a.js'), printed('x\nrefused\n'));
    assert.deepEqual(await cli('run', 'a.js', '--files', '.'), printed('refused\ny\n'));
  });

  it('never include one outside the folder', async () => {
    const cli = project({ 'app/inside.txt': 'inside', 'app-private/note.txt': 'private' });
    symlinkSync('../app-private/note.txt', cli.at('app/link.txt'));
    symlinkSync('../app-private', cli.at('app/linked'));
    symlinkSync('inside.txt', cli.at('app/alias.txt'));
    const outside = [
      '../app-private/note.txt',
      cli.at('app-private/note.txt'),
      'link.txt',
      'linked/note.txt',
    ];
    writeFileSync(
      cli.at('app/a.js'),
      `${reader(...outside, 'alias.txt')}\nconsole.log(require('fs').readdirSync('.').join());`,
    );
    assert.deepEqual(
      await cli('run', 'app/a.js'),
      printed(`${'refused\n'.repeat(4)}inside\na.js,alias.txt,inside.txt\n`),
    );
  });

  it('are not changed on disk by the program', async () => {
    const cli = project({
      'a.js': `// host: node\nrequire('fs').writeFileSync('x.txt', 'new');\n${reader('x.txt')}`,
      'x.txt': 'old',
    });
    assert.deepEqual(await cli('run', 'a.js'), printed('new\n'));
    assert.equal(readFileSync(cli.at('x.txt'), 'utf8'), 'old');
  });

  it('are served as --network says', async () => {
    const code = 'fetch("x.json").then((r) => console.log(r.status, performance.now() >= 900));';
    const cli = project({ 'a.js': code, 'x.json': '{}' });
    assert.deepEqual(
      await cli('run', 'a.js', '--network', 'x.json latency 900 status 503'),
      printed('503 true\n'),
    );
  });
});

describe('a page with a script named main.js', () => {
  const page = '<p>Hello</p>\n<script src="main.js"></script>';

  it('runs the real file, and blames it by its own path', async () => {
    assert.deepEqual(
      await project({ 'a.html': page, 'main.js': 'console.log(1)' })('run', 'a.html'),
      printed('1\n'),
    );
    assertRefused(
      await project({ 'a.html': page, 'main.js': '1 +;' })('run', 'a.html'),
      /^main\.js:1:4: Syntax/,
    );
  });

  it('says where a missing one is asked for', async () => {
    const { status, stderr } = await project({ 'a.html': page })('run', 'a.html');
    assert.match(stderr, /^a\.html:2:1: There is no main\.js among the program's files/);
    assert.equal(status, 0);
  });
});

it("a program that needs the browser's globals is told the flag", async () => {
  const { status, stderr } = await run('document.title', '--host', 'node');
  assert.match(stderr, /try --host browser/);
  assert.equal(status, 1);
});

describe('-o', () => {
  const files = { 'a.js': "console.log('new')", 'out.txt': 'old' };
  const shell = (cli, script) => execute('sh', ['-c', script, LOOPSCOPE], { cwd: cli.at('.') });
  const textOf = (cli, name) => readFileSync(cli.at(name), 'utf8');

  it('leaves the old file whole, and nothing else, when there is no room', async () => {
    const cli = project(files);
    for (const name of ['out.txt', 'fresh.txt']) {
      assertRefused(
        await shell(cli, `ulimit -f 1; "$0" steps a.js -o ${name}`),
        /cannot write \w+\.txt: File too large/,
      );
    }
    assert.equal(textOf(cli, 'out.txt'), 'old');
    assert.deepEqual(readdirSync(cli.at('.')).sort(), ['a.js', 'out.txt']);
  });

  it("keeps a file's permissions, and gives a new one the usual ones", async () => {
    const cli = project(files);
    chmodSync(cli.at('out.txt'), 0o751);
    await shell(cli, 'umask 027; "$0" run a.js -o out.txt; "$0" run a.js -o fresh.txt');
    const modes = ['out.txt', 'fresh.txt'].map((name) => statSync(cli.at(name)).mode & 0o777);
    assert.deepEqual([textOf(cli, 'out.txt'), ...modes], ['new\n', 0o751, 0o640]);
  });

  it('does not replace a read-only file', { skip: process.getuid() === 0 }, async () => {
    const cli = project(files);
    chmodSync(cli.at('out.txt'), 0o444);
    assertRefused(await cli('run', 'a.js', '-o', 'out.txt'), /cannot write out\.txt: Permission denied/);
  });

  it('writes through symbolic links, even to a file that is not there yet', async () => {
    const cli = project({ ...files, 'links/keep': '' });
    for (const name of ['out.txt', 'fresh.txt']) {
      symlinkSync(`../${name}`, cli.at(`links/${name}`));
      assert.deepEqual(await cli('run', 'a.js', '-o', `links/${name}`), printed(''));
      assert.ok(lstatSync(cli.at(`links/${name}`)).isSymbolicLink());
      assert.equal(textOf(cli, name), 'new\n');
    }
  });

  it('writes to /dev/stdout, whether that is a pipe or a file', async () => {
    const cli = project(files);
    assert.deepEqual(await shell(cli, '"$0" run a.js -o /dev/stdout | cat'), printed('new\n'));
    await shell(cli, '{ "$0" run a.js -o /dev/stdout; echo more; } >> out.txt');
    assert.equal(textOf(cli, 'out.txt'), 'oldnew\nmore\n');
  });
});

describe('memory', () => {
  const cli = project({
    'a.js': 'function start(list) {\n  setTimeout(() => list.pop(), 10);\n}\nstart([1]);\ndebugger;\n',
    'bad.js': 'const = 1;',
  });

  it('leads from a timer to what it keeps alive, at the step that `steps` numbers', async () => {
    const steps = linesOf((await cli('steps', 'a.js')).stdout).map((line) => JSON.parse(line));
    const { step } = steps.find(({ line }) => line === 5);
    const { status, stdout } = await cli('memory', 'a.js', '--step', String(step));
    const memory = JSON.parse(stdout);
    const nodeOf = (wanted) => memory.nodes.find(({ id }) => id === wanted);
    assert.deepEqual([status, memory.step, memory.frames[0].name], [0, step, '(script)']);
    assert.equal(memory.holders[0].name, steps[step].waiting[0].label);
    const callback = nodeOf(memory.holders[0].slots[0].value.target);
    assert.deepEqual([callback.kind, callback.line], ['function', 2]);
    const [{ name, value }] = nodeOf(callback.scope).slots;
    assert.deepEqual([name, value.text, nodeOf(value.target).kind], ['list', '[1]', 'array']);
  });

  it('is of the last step by default', async () => {
    const { step, frames, holders } = JSON.parse((await cli('memory', 'a.js')).stdout);
    assert.deepEqual(
      [step, frames, holders],
      [linesOf((await cli('steps', 'a.js')).stdout).length - 1, [], []],
    );
  });

  it('prints nothing of a program that is refused', async () => {
    assertRefused(await cli('memory', 'bad.js'), /SyntaxError/);
  });
});

describe('the other commands', () => {
  it('steps prints the documented fields', async () => {
    const { stdout } = await project({ 'a.js': ORDERED })('steps', 'a.js');
    const step = linesOf(stdout)
      .map(JSON.parse)
      .find(({ log }) => log);
    assert.deepEqual(
      step.stack.map(({ name, kind, line }) => [name, kind, line]),
      [
        ['(script)', 'script', 3],
        ['console.log', 'api', 3],
      ],
    );
    assert.deepEqual([step.thread, step.line, step.running.queue], ['main', 3, 'script']);
    assert.deepEqual(
      step.queues.microtask.map(({ line }) => line),
      [2],
    );
    assert.match(step.say, /script/);
  });

  it('orders lists each output, with the flag that replays it', async () => {
    const cli = project({ 'a.js': RACE });
    const { complete, orders } = JSON.parse((await cli('orders', 'a.js', '--json')).stdout);
    assert.ok(complete && orders.every(({ why }) => why));
    assert.deepEqual(orders.map(({ output }) => output.join()).sort(), [
      'immediate,timeout',
      'timeout,immediate',
    ]);
    const [, choices] = (await cli('orders', 'a.js')).stdout.match(/--choices ([\d,]+)/);
    assert.deepEqual(linesOf((await cli('run', 'a.js', '--choices', choices)).stdout), orders[1].output);
  });

  it('orders lists nothing for a program that cannot run', async () => {
    assertRefused(await project({ 'a.js': '?' })('orders', 'a.js'), /SyntaxError/);
  });

  it('trace writes trace events to -o', async () => {
    const cli = project({ 'a.js': ORDERED });
    assert.deepEqual(await cli('trace', 'a.js', '-o', 'a.json'), printed(''));
    const { traceEvents } = JSON.parse(readFileSync(cli.at('a.json'), 'utf8'));
    assert.ok(traceEvents.some(({ name }) => name.includes('setTimeout')));
  });

  it('export keeps the program as text, with only the files that it reads or names', async () => {
    const code = '// </script><!-- $&\nfetch("read" + ".txt"); onclick = () => fetch("later.txt");';
    const cli = project({
      'site/export.html': '<script>"__LOOPSCOPE_PROGRAM__"</script>',
      'a.js': code,
      'read.txt': 'read',
      'later.txt': 'later',
      'grades.txt': 'private',
    });
    assert.equal((await cli('export', 'a.js', '-o', 'out.html', '--click', 'body @ 5')).status, 0);
    const [, json] = readFileSync(cli.at('out.html'), 'utf8').match(/^<script>([^<]*)<\/script>/);
    const program = JSON.parse(json);
    assert.equal(program.code, code);
    assert.deepEqual(program.files, { 'later.txt': 'later', 'read.txt': 'read' });
    assert.deepEqual(program.inputs, [{ kind: 'click', time: 5, selector: 'body', text: '' }]);
  });

  it('an export named after its script is not taken for its markup', async () => {
    const cli = project({
      'site/export.html': '<p>"__LOOPSCOPE_PROGRAM__"',
      'a.js': 'console.log(document.querySelector("p"))',
    });
    for (let time = 0; time < 2; time++)
      assert.equal((await cli('export', 'a.js', '-o', 'a.html')).status, 0);
    assert.deepEqual(await cli('run', 'a.js'), printed('null\n'));
  });

  it("export does not replace the program's own markup", async () => {
    const cli = project({ 'a.js': '', 'a.html': '<p>mine' });
    assertRefused(await cli('export', 'a.js', '-o', 'a.html'), /would replace the program/);
    assert.equal(readFileSync(cli.at('a.html'), 'utf8'), '<p>mine');
  });
});
