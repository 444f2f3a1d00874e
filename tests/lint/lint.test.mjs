import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, describe, it } from 'node:test';
import { codeMapFaults } from '../../engine/cmake/lint/code-map.mjs';
import { declareEnums } from '../../engine/cmake/lint/enums.mjs';
import { ROOT } from '../support/cli.mjs';

const scratch = mkdtempSync(path.join(tmpdir(), 'loopscope-lint-'));
after(() => rmSync(scratch, { recursive: true }));

function tree(files) {
  const root = mkdtempSync(path.join(scratch, 'tree-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), text);
  }
  return root;
}

const MAP = `## Code map

| Folder | Job | May use |
|---|---|---|
| \`engine/enums.d.ts\` | Names | |
| \`engine/base/\` | Text | |
| \`engine/runtime/\` | Heaps | \`base\`, \`enums.d.ts\`, Duktape |
| \`engine/hosts/browser/\` | One loop | \`runtime\` |
| \`engine/hosts/node/\` | Another | \`runtime\` |
| \`engine/hosts/\` | Either | \`hosts/browser\`, \`hosts/node\` |
| \`tests/\` | Tests | Anything |

## Another table

| \`elsewhere/\` | Is no row | |
`;

const SOUND = {
  'docs/architecture.md': MAP,
  'engine/enums.d.ts': '',
  'engine/base/text.h': '#include <string>',
  'engine/runtime/heap.h': '#include <duktape.h>\n#include "base/text.h"',
  'engine/runtime/js/types.d.ts': "import type { Queue } from '../../enums';",
  'engine/hosts/browser/loop.h': '#include "base/text.h"\n#include "runtime/heap.h"',
  'engine/hosts/node/loop.h': '',
  'engine/hosts/node/js/fs.js': "import { Buffer } from 'buffer'; // import('../../browser/js/dom.js')",
  'engine/hosts/simulate.cpp': '#include "hosts/browser/loop.h"\n#include "hosts/node/loop.h"',
  'tests/heap_test.cpp': '#include <duktape.h>\n#include "hosts/node/loop.h"',
};

function faultsWith(changes) {
  const files = { ...SOUND, ...changes };
  return codeMapFaults(tree(files), Object.keys(files));
}

describe('the code map', () => {
  it('lets a folder use what it names, and the folders that those may use', () => {
    assert.deepEqual(faultsWith({}), []);
  });

  it('refuses an include that runs upward or sideways, however it is spelled', () => {
    for (const name of ['"hosts/node/loop.h"', '<hosts/node/loop.h>', '"../node/loop.h"']) {
      assert.deepEqual(faultsWith({ 'engine/hosts/browser/bad.cpp': `\n  #  include ${name}` }), [
        `engine/hosts/browser/bad.cpp:2: engine/hosts/browser/ may not use engine/hosts/node/ (${name.slice(1, -1)})`,
      ]);
    }
    assert.deepEqual(faultsWith({ 'engine/base/bad.h': '#include "runtime/heap.h"' }), [
      'engine/base/bad.h:1: engine/base/ may not use engine/runtime/ (runtime/heap.h)',
    ]);
  });

  it('keeps a library to the folders that name it', () => {
    assert.deepEqual(faultsWith({ 'engine/hosts/bad.cpp': '#include <duktape.h>' }), [
      'engine/hosts/bad.cpp:1: engine/hosts/ may not use Duktape (duktape.h)',
    ]);
  });

  it('refuses every form of import', () => {
    const fs = '../../hosts/node/js/fs.js';
    const forms = [
      ['js', `import '${fs}';`],
      ['js', `export * from '${fs}';`],
      ['js', `const load = () => import('${fs}');`],
      ['js', `const fs = require('${fs}');`],
      ['js', `/** @typedef {import('${fs}').File} File */`],
      ['js', `/** @import { File } from '${fs}' */`],
      ['js', `const read = (/** @type {import('${fs}').File} */ file) => file;`],
      ['js', `const file = /** @type {import('${fs}').File} */ ({});`],
      ['d.ts', `import type { File } from '${fs}';`],
      ['d.ts', `export type File = import('${fs}').File;`],
      ['d.ts', `/// <reference path="${fs}" />`],
    ];
    for (const [extension, code] of forms) {
      const faults = faultsWith({ [`engine/runtime/js/bad.${extension}`]: `\n${code}\n` });
      assert.match(
        faults.join('\n'),
        /^\S+:2: engine\/runtime\/ may not use engine\/hosts\/node\/ \S+$/,
        code,
      );
    }
  });

  it('refuses a folder of sources that has no row', () => {
    for (const folder of ['engine/model', 'engine/hosts/deno', 'tools']) {
      assert.deepEqual(faultsWith({ [`${folder}/a.cpp`]: '', [`${folder}/b.mjs`]: '' }), [
        `${folder}/ has no row in the code map of docs/architecture.md`,
      ]);
    }
  });

  it('refuses a row with no folder, and a circle of rows', () => {
    const withRow = (row) => faultsWith({ 'docs/architecture.md': MAP.replace('Text | |', row) });
    assert.deepEqual(withRow('Text | |\n| `engine/gone/` | Nothing | |'), [
      'docs/architecture.md:7: the code map lists engine/gone/, which does not exist',
    ]);
    assert.deepEqual(withRow('Text | `runtime` |'), [
      'docs/architecture.md:6: no row above engine/base/ is runtime',
    ]);
  });
});

describe('imports in web/src', () => {
  function lint(view) {
    const cwd = tree({
      '.biome.jsonc': readFileSync(path.join(ROOT, '.biome.jsonc')),
      'web/src/app.ts':
        "import { draw } from './view.ts';\nexport const app = draw;\nexport type App = object;",
      'web/src/view.ts': view,
    });
    const biome = path.join(ROOT, 'node_modules/.bin/biome');
    return spawnSync(biome, ['lint', '--config-path=.biome.jsonc', 'web/src'], { cwd, encoding: 'utf8' });
  }

  it('may not form a circle, even of types', () => {
    assert.equal(lint('export const draw = (app: object) => app;').status, 0);
    const { status, stderr } = lint(
      "import type { App } from './app.ts';\nexport const draw = (app: App) => app;",
    );
    assert.equal(status, 1);
    assert.match(stderr, /noImportCycles/);
  });
});

describe("the scripts' enumerations", () => {
  it('are the marked ones, without their comments', () => {
    const header = `enum class Unmarked { One };
      // One for each source. @scripts
      enum class Queue : std::uint8_t {
        Io,  // Node's {poll}; phase, First
        // More.
        NextTick,
      };
      // @scripts
      enum class Host { Browser, Node };`;
    const declared = declareEnums({ 'a.h': header })
      .replace(/\/[/*].*|\s+/g, ' ')
      .replace(/ +/g, ' ');
    assert.equal(
      declared.trim(),
      "export type Host = | 'browser' | 'node'; export type Queue = | 'io' | 'nextTick';",
    );
  });

  it('refuse a mark on anything else, and two of one name', () => {
    for (const text of ['struct Queue {};', 'enum class Flag { On = 4 };']) {
      assert.throws(
        () => declareEnums({ 'a.h': `\n// @scripts\n${text}` }),
        /a\.h:2: @scripts must stand before/,
      );
    }
    const kind = '// @scripts\nenum class Kind { One };';
    assert.throws(() => declareEnums({ 'a.h': kind, 'b.h': kind }), /a\.h and b\.h both give scripts a Kind/);
  });
});
