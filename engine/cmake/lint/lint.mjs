// Checks the given files and folders, or else the whole project: clang-format and clang-tidy for C++, Biome
// and tsc for JavaScript and TypeScript. The code map and enums.d.ts are always checked whole. With --fix it
// formats the files and writes enums.d.ts instead.
//
//   node lint.mjs [--fix] [PATH...]

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { codeMapFaults } from './code-map.mjs';
import { checkEnums } from './enums.mjs';
import { tidy } from './tidy.mjs';

const TYPE_CHECKED = ['engine', 'web'];

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {boolean} Whether it succeeded.
 */
function run(program, args) {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit' });
  if (error) throw error;
  return status === 0;
}

/**
 * tsc always checks a whole project, so its complaints about other files are dropped.
 * @param {string} project
 * @param {string[]} files
 * @returns {boolean}
 */
function checkTypes(project, files) {
  const args = [
    '-p',
    project,
    '--noEmit',
    '--incremental',
    '--tsBuildInfoFile',
    `build/${project}.tsbuildinfo`,
  ];
  const { stdout } = spawnSync('node_modules/.bin/tsc', args, { encoding: 'utf8' });
  const complaints = stdout
    .split(/^(?=\S)/m)
    .filter((text) => text.startsWith('error') || files.includes(text.slice(0, text.indexOf('('))));
  process.stdout.write(complaints.join(''));
  return complaints.length === 0;
}

/**
 * Biome forbids `any` in TypeScript, but does not read JSDoc.
 * @param {string} file
 * @returns {string[]}
 */
function jsDocFaults(file) {
  const lines = readFileSync(file, 'utf8').split('\n');
  return lines.flatMap((line, index) =>
    /@\w+ \{(?:.*[{(<:,|>] ?)?any[\])}>,[ ]/.test(line)
      ? [`${file}:${index + 1}: use a real type, or unknown, in place of any`]
      : [],
  );
}

/**
 * @param {string[]} paths None for the whole project.
 * @returns {string[]}
 */
function listFiles(paths) {
  const listing = ['ls-files', '--cached', '--others', '--exclude-standard', '--', ...paths];
  return execFileSync('git', listing, { encoding: 'utf8' }).split('\n').filter(existsSync);
}

const { values, positionals } = parseArgs({ options: { fix: { type: 'boolean' } }, allowPositionals: true });
const files = listFiles(positionals);
const cpp = files.filter((file) => /\.(c|cpp|h)$/.test(file));
const scripts = files.filter((file) => /\.(m?js|m?ts|json|css)$/.test(file));

const wholeProject = listFiles([]);
const results = [checkEnums(wholeProject, Boolean(values.fix))];
if (cpp.length > 0) results.push(run('clang-format', [...(values.fix ? ['-i'] : ['-n', '-Werror']), ...cpp]));
if (scripts.length > 0) {
  const mode = values.fix
    ? ['format', '--write']
    : ['check', '--error-on-warnings', '--diagnostic-level=warn'];
  const options = ['--config-path=.biome.jsonc', '--no-errors-on-unmatched', '--max-diagnostics=50'];
  results.push(run('node_modules/.bin/biome', [...mode, ...options, ...scripts]));
}
if (!values.fix) {
  const typedByJsDoc = scripts.filter((file) => /^engine\/.*\.m?js$/.test(file));
  const faults = [...codeMapFaults('.', wholeProject), ...typedByJsDoc.flatMap(jsDocFaults)];
  for (const fault of faults) console.error(fault);
  results.push(faults.length === 0);
  const projects = TYPE_CHECKED.filter((folder) => scripts.some((file) => file.startsWith(`${folder}/`)));
  results.push(...projects.map((project) => checkTypes(project, files)));
  results.push(await tidy(cpp.filter((file) => file.endsWith('.cpp'))));
}
process.exitCode = results.every(Boolean) ? 0 : 1;
