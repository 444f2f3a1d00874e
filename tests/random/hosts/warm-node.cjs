// Runs programs one after another in one Node. Each line of stdin is a script's path, and each line of stdout
// tells how one went. A program starts in `beforeExit`, after which libuv begins as it does after a main script.

const { readFileSync, readSync, writeSync } = require('node:fs');
const { dirname } = require('node:path');
const { watchWaits } = require('./core-waits.cjs');

const line = Buffer.alloc(4096);
let finish = () => {};

process.on('beforeExit', () => {
  finish();
  const file = line.toString('utf8', 0, readSync(0, line)).trim();
  if (file === '') return;
  for (const type of ['uncaughtException', 'unhandledRejection', 'warning']) process.removeAllListeners(type);
  process.chdir(dirname(file));
  const program = new Function('console', 'require', '__filename', readFileSync(file, 'utf8'));

  let stdout = '';
  const log = (...parts) => {
    stdout += `${parts.join(' ')}\n`;
  };
  const longestWait = watchWaits();
  finish = () => writeSync(1, `${JSON.stringify({ stdout, waited: longestWait() })}\n`);
  setImmediate(() => {}); // There must be another `beforeExit`, whatever the program does.
  program({ log }, require, file);
});
