// Turns an ES module and its imports into one ES5 expression that Duktape can evaluate.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build } from 'esbuild';
import { adaptedSource, standInFor } from './packages.mjs';
import { REAL_MODULE, realModule } from './surface/modules.mjs';

const require = createRequire(import.meta.url);
const RESULT = '__entry';
const ARGUMENT = '__argument';
const ALREADY_ES5 = /node_modules[\\/]tslib[\\/]/;
const LOWERING = {
  target: 'ES5',
  module: 'ESNext',
  importHelpers: true,
  allowJs: true,
  removeComments: true,
};
// TypeScript copies its helpers into a CommonJS file unless told that it is a module.
const LOWERING_OF_COMMON_JS = { ...LOWERING, module: 'CommonJS', moduleDetection: 'force' };
const TYPESCRIPT_VERSION = require('typescript/package.json').version;

/**
 * esbuild cannot lower classes, `let` or destructuring to ES5, so TypeScript does. Loading TypeScript is
 * the slow part of a build, hence one cached result for each module.
 * @param {string} file
 * @param {string} cacheFolder
 * @param {string} [adapted] The source, if it is not the file's own.
 * @returns {string}
 */
function lowerToEs5(file, cacheFolder, adapted) {
  const source = adapted ?? readFileSync(file, 'utf8');
  const compilerOptions = adapted === undefined ? LOWERING : LOWERING_OF_COMMON_JS;
  const key = createHash('sha256').update(JSON.stringify([compilerOptions, TYPESCRIPT_VERSION, source]));
  const cached = path.join(cacheFolder, key.digest('hex'));
  if (existsSync(cached)) return readFileSync(cached, 'utf8');

  const ts = require('typescript');
  const options = { compilerOptions, fileName: 'module.js', reportDiagnostics: true };
  const { outputText, diagnostics } = ts.transpileModule(source, options);
  if (diagnostics.length > 0) {
    const [{ file: parsed, start, messageText }] = diagnostics;
    const { line, character } = parsed.getLineAndCharacterOfPosition(start);
    throw new Error(
      `${file}:${line + 1}:${character + 1}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
  }
  mkdirSync(cacheFolder, { recursive: true });
  writeFileSync(`${cached}.${process.pid}`, outputText);
  renameSync(`${cached}.${process.pid}`, cached);
  return outputText;
}

/** @param {string} folder */
function listingOf(folder) {
  const names = readdirSync(folder)
    .filter((name) => name.endsWith('.js'))
    .sort();
  const imports = names.map((name, index) => `import file${index} from './${name}';`);
  return `${imports.join('')} export default [${names.map((_, index) => `file${index}`)}];`;
}

/**
 * @param {string} entry
 * @param {string} cacheFolder
 * @param {(specifier: string) => Promise<{ data: object, inputs: string[] }>} supply Gives a "real:" module.
 */
async function bundleWith(entry, cacheFolder, supply) {
  /** @type {string[]} */
  const inputs = [];
  let readsArgument = false;
  const { outputFiles } = await build({
    stdin: {
      contents: `import entry from ${JSON.stringify(entry)}; ${RESULT} = entry;`,
      resolveDir: path.dirname(entry),
    },
    bundle: true,
    write: false,
    format: 'esm',
    target: 'es5',
    legalComments: 'none',
    logLevel: 'silent',
    // Not minifySyntax: it inlines temporaries, and Duktape reads a local operand after the other side's calls.
    minifyWhitespace: true,
    minifyIdentifiers: true,
    // Each break costs the download a few bytes.
    lineLimit: 4000,
    plugins: [
      {
        name: 'es5',
        setup(bundler) {
          // "./folder/*.js" stands for the list of the default exports of the folder's files.
          bundler.onResolve({ filter: /\/\*\.js$/ }, ({ path: pattern, resolveDir }) => ({
            path: path.resolve(resolveDir, path.dirname(pattern)),
            namespace: 'folder',
          }));
          bundler.onLoad({ filter: /./, namespace: 'folder' }, ({ path: folder }) => {
            inputs.push(folder);
            return { contents: listingOf(folder), resolveDir: folder };
          });
          bundler.onResolve({ filter: REAL_MODULE }, ({ path: specifier }) => ({
            path: specifier,
            namespace: 'real',
          }));
          bundler.onLoad({ filter: /./, namespace: 'real' }, async ({ path: specifier }) => {
            const supplied = await supply(specifier);
            inputs.push(...supplied.inputs);
            return { contents: JSON.stringify(supplied.data), loader: 'json' };
          });
          // What loadBundle passes to the entry, for modules that need it while they are defined.
          bundler.onResolve({ filter: /^given:/ }, () => ({ path: 'argument', namespace: 'given' }));
          bundler.onLoad({ filter: /./, namespace: 'given' }, () => {
            readsArgument = true;
            return { contents: `export default ${ARGUMENT};` };
          });
          bundler.onResolve({ filter: /./ }, ({ path: specifier, importer }) => {
            const standIn = standInFor(specifier, importer);
            return standIn ? { path: standIn } : undefined;
          });
          bundler.onLoad({ filter: /\.(m?js|json)$/ }, ({ path: file }) => {
            inputs.push(file);
            if (ALREADY_ES5.test(file) || file.endsWith('.json')) return undefined;
            const adapted = adaptedSource(file);
            inputs.push(...(adapted?.inputs ?? []));
            return { contents: lowerToEs5(file, cacheFolder, adapted?.source) };
          });
        },
      },
    ],
  });
  const body = `"use strict";var ${RESULT};${outputFiles[0].text}return ${RESULT}`;
  const parameters = `(__runtime,${ARGUMENT})`;
  return {
    code: readsArgument ? `(function${parameters}{${body}${parameters}})` : `(function(){${body}})()`,
    inputs,
  };
}

/**
 * What the "real:" modules hold depends on the names in the code, so a bundle that has one is built twice.
 * @param {string} entry
 * @param {string} cacheFolder
 * @returns {Promise<{ code: string, inputs: string[] }>} `code` evaluates to the entry's default export.
 */
export async function bundleForDuktape(entry, cacheFolder) {
  let isComplete = true;
  const draft = await bundleWith(entry, cacheFolder, async () => {
    isComplete = false;
    return { data: {}, inputs: [] };
  });
  if (isComplete) return draft;
  // A long line may be broken inside a string.
  const words = new Set(draft.code.replaceAll('\\\n', '').match(/\w+/g));
  return bundleWith(entry, cacheFolder, (specifier) => realModule(specifier, words, cacheFolder));
}
