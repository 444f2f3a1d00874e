// Loaded before a program. At its exit, tells how long it waited for a core.

const { writeSync } = require('node:fs');
const { watchWaits } = require('./core-waits.cjs');

const longestWait = watchWaits();
process.on('exit', () => writeSync(2, `\nwaited: ${longestWait()}\n`));
