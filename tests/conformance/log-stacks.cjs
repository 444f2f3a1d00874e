// Preloaded by record.mjs: each console.log also reports, on stderr, the program's own frames and the built-ins
// between them, which are written as "[forEach]".

const { writeSync } = require('node:fs');

const { log } = console;

function currentFrames() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, { prepareStackTrace: (_, frames) => frames, stackTraceLimit: 200 });
  const { stack } = new Error();
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return stack;
}

const isBuiltIn = (frame) => frame.getLineNumber() === null;

/** The stack shows a generator's own frame for the call that resumes it. Only an iterator helper has a `next` too. */
const resumesGenerator = (frame) =>
  isBuiltIn(frame) && /^(next|return|throw)$/.test(frame.getFunctionName()) && frame.getTypeName() !== 'Iterator';

function isOwn(frame) {
  const file = frame.getFileName();
  return Boolean(file) && file !== __filename && !file.startsWith('node:');
}

console.log = (...args) => {
  const frames = [];
  let isCalledByProgram = false;
  for (const frame of currentFrames().reverse()) {
    if (frame.isAsync() || resumesGenerator(frame)) continue;
    const name = frame.getFunctionName() ?? '';
    if (!isBuiltIn(frame)) isCalledByProgram = isOwn(frame);
    if (isCalledByProgram) frames.push(isBuiltIn(frame) ? `[${name}]` : `${name}:${frame.getLineNumber()}`);
  }
  writeSync(2, `stack: ${frames.join(' > ')}\n`);
  log(...args);
};
