// Preloaded by record.mjs: each console.log also reports, on stderr, the program's own frames.

const { writeSync } = require('node:fs');

const { log } = console;

function currentFrames() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, { prepareStackTrace: (_, frames) => frames, stackTraceLimit: 200 });
  const { stack } = new Error();
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return stack;
}

console.log = (...args) => {
  const own = currentFrames().filter((frame) => {
    const file = frame.getFileName();
    return file && file !== __filename && !file.startsWith('node:') && !frame.isAsync();
  });
  const frames = own.map((frame) => `${frame.getFunctionName() ?? ''}:${frame.getLineNumber()}`);
  writeSync(2, `stack: ${frames.reverse().join(' > ')}\n`);
  log(...args);
};
