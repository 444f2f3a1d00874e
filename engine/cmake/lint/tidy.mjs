// Runs clang-tidy quickly. Nearly all of its time goes into the standard headers, so the files of a folder
// are checked together as one unit, and a unit that passed is not checked again until it changes.

import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, homedir } from 'node:os';
import path from 'node:path';

const FILES_IN_A_UNIT = 16;
const UNITS = 'build/lint';
const PASSED = path.join(
  process.env.XDG_CACHE_HOME ?? path.join(homedir(), '.cache'),
  'loopscope/tidy-passed',
);
// It is Duktape's own source, with a few accessors.
const SKIPPED = 'engine/runtime/duktape/unit.cpp';

/** @returns {string[]} Every include path and definition that the native build gives our code. */
function compilerFlags() {
  /** @type {{ command: string }[]} */
  const commands = JSON.parse(readFileSync('build/native/compile_commands.json', 'utf8'));
  const found = commands.flatMap(({ command }) => command.match(/(?<= )(-I|-isystem |-D)\S+/g) ?? []);
  const flags = new Set(found.map((flag) => flag.replace(' ', '').replaceAll('\\', '')));
  const emscripten = execFileSync('em-config', ['CACHE'], { encoding: 'utf8' }).trim();
  const wasmHeaders = [`-idirafter${emscripten}/sysroot/include`, '-Wno-unknown-attributes'];
  return ['-std=c++20', '-Wall', '-Wextra', '-Wno-missing-field-initializers', ...flags, ...wasmHeaders];
}

/**
 * @param {string[]} files
 * @returns {string} A digest of the files and of every header of ours that they include.
 */
function digest(files) {
  const hash = createHash('sha256');
  const pending = new Set(files);
  for (const file of pending) {
    const text = readFileSync(file, 'utf8');
    hash.update(text);
    for (const [, header] of text.matchAll(/^#include "(.+)"/gm)) {
      const found = ['engine', 'tests', path.dirname(file)]
        .map((root) => path.join(root, header))
        .find(existsSync);
      if (found) pending.add(found);
    }
  }
  return hash.digest('hex');
}

/**
 * @param {string[]} files
 * @param {string[]} flags
 * @param {string} salt
 * @returns {Promise<string>} The findings.
 */
async function checkUnit(files, flags, salt) {
  const key = `${salt}-${digest(files)}`;
  if (existsSync(path.join(PASSED, key))) return '';

  const unit = path.join(UNITS, `${key}-${process.pid}.cpp`);
  writeFileSync(unit, files.map((file) => `#include "${path.resolve(file)}"\n`).join(''));
  let findings = await new Promise((resolve) => {
    execFile('clang-tidy', ['--quiet', unit, '--', ...flags], { maxBuffer: Infinity }, (error, stdout) =>
      resolve(error ? stdout || error.message : ''),
    );
  });
  rmSync(unit);

  // Two files may use the same private name, which is an error only when they are put together.
  if (files.length > 1 && findings.includes('[clang-diagnostic-error]')) {
    const half = files.length >> 1;
    findings = await checkUnit(files.slice(0, half), flags, salt);
    findings += await checkUnit(files.slice(half), flags, salt);
  }
  if (!findings) writeFileSync(path.join(PASSED, key), '');
  return findings;
}

/**
 * @param {string[]} files
 * @returns {string[][]}
 */
function groupIntoUnits(files) {
  /** @type {string[][]} */
  const units = [];
  for (const file of files.toSorted((a, b) => path.dirname(a).localeCompare(path.dirname(b)))) {
    const last = units.at(-1);
    if (last && last.length < FILES_IN_A_UNIT && path.dirname(last[0]) === path.dirname(file))
      last.push(file);
    else units.push([file]);
  }
  return units;
}

/**
 * @param {string[]} files C++ sources.
 * @returns {Promise<boolean>} Whether they are clean.
 */
export async function tidy(files) {
  const units = groupIntoUnits(files.filter((file) => file !== SKIPPED));
  if (units.length === 0) return true;
  for (const folder of [UNITS, PASSED]) mkdirSync(folder, { recursive: true });
  const flags = compilerFlags();
  const version = execFileSync('clang-tidy', ['--version'], { encoding: 'utf8' }).match(/version (\S+)/)?.[1];
  const salt = `${version}-${digest(['.clang-tidy']).slice(0, 8)}`;

  let clean = true;
  const work = async () => {
    for (let unit = units.pop(); unit; unit = units.pop()) {
      const findings = await checkUnit(unit, flags, salt);
      process.stdout.write(findings);
      clean &&= !findings;
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return clean;
}
