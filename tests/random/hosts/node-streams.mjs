// Random programs of Node's streams, among ticks, microtasks and immediates.

import { FEATURES as BASIC, required } from './node.mjs';
import { Writer } from './writer.mjs';

export { openEngine } from './node.mjs';

const EVENTS = ['close', 'end', 'finish', 'drain', 'pause', 'resume', 'unpipe'];

const streams = (w) => required(w, 'stream');
const mark = (w) => `objectMode: ${w.chance(0.5)}, highWaterMark: ${w.pick([0, 1, 2, 3, 16])}`;
const later = (w, statement) =>
  w.pick([
    statement,
    statement,
    `process.nextTick(() => { ${statement} });`,
    `queueMicrotask(() => { ${statement} });`,
    `setImmediate(() => { ${statement} });`,
  ]);
const outcome = (w) => (w.chance(0.1) ? `new Error('${w.fresh('e')}')` : 'null');
const words = (w) => JSON.stringify(['a', 'bb', 'c', 'dd'].slice(0, w.between(0, 4)));

/** The expression, with listeners that print. */
function watched(w, stream) {
  const listeners = EVENTS.filter(() => w.chance(0.3)).map(
    (type) => `.on('${type}', () => { ${w.log(type)} })`,
  );
  return `${stream}.on('error', (error) => { ${w.log('error', 'error.code ?? error.message')} })${listeners.join('')}`;
}

function hooks(w) {
  const hook = (name, parameters) =>
    `${name}(${parameters}done) { ${w.log(name)} ${later(w, `done(${outcome(w)});`)} },`;
  return (w.chance(0.15) ? hook('construct', '') : '') + (w.chance(0.15) ? hook('destroy', 'error, ') : '');
}

function source(w) {
  const pushing = () => {
    const left = w.fresh('left');
    w.need(`const ${left} = ${words(w)};`);
    const push = later(w, `this.push(${left}.shift() ?? null);`);
    return `new ${streams(w)}.Readable({ ${mark(w)}, ${hooks(w)} read() { ${w.log('read')} ${push} } })`;
  };
  const generating = () =>
    `${streams(w)}.Readable.from((${w.pick(['', 'async '])}function* () { try { yield* ${words(w)}; } finally { ${w.log('finally')} } })())`;
  return watched(w, w.choose([pushing, pushing, generating]));
}

function sink(w) {
  const write = `write(chunk, _, done) { ${w.log('write', 'String(chunk)')} ${later(w, `done(${outcome(w)});`)} }`;
  const final = w.chance(0.3) ? `final(done) { ${w.log('final')} ${later(w, 'done();')} },` : '';
  return watched(w, `new ${streams(w)}.Writable({ ${mark(w)}, ${hooks(w)} ${final} ${write} })`);
}

function transform(w) {
  const pass = later(w, `done(${outcome(w)}, ${w.pick(['chunk', 'chunk', 'undefined'])});`);
  const flush = w.chance(0.3) ? `flush(done) { ${w.log('flush')} ${later(w, "done(null, 'z');")} },` : '';
  return watched(
    w,
    `new ${streams(w)}.Transform({ ${mark(w)}, ${flush} transform(chunk, _, done) { ${w.log('transform')} ${pass} } })`,
  );
}

const failed = (w) => `(error) => { ${w.log('failed', 'error.code ?? error.message')} }`;

/** @type {Record<string, import('./writer.mjs').Feature>} */
const FEATURES = {
  tick: BASIC.tick,
  microtask: BASIC.microtask,
  immediate: BASIC.immediate,
  reading: {
    share: 0.4,
    write: (w) =>
      w.choose([
        () => `${source(w)}.on('data', (chunk) => { ${w.body('data', 'String(chunk)')} });`,
        () =>
          `${source(w)}.on('data', function () { ${w.log('data')} this.pause(); ${later(w, 'this.resume();')} });`,
        () =>
          `${source(w)}.on('data', function () { ${w.log('data')} ${later(w, `this.destroy(${outcome(w)});`)} });`,
        () =>
          `${source(w)}.on('readable', function () { ${w.log('readable', `String(this.read(${w.pick(['', 1, 2])}))`)} });`,
      ]),
  },
  iterating: {
    share: 0.3,
    write: (w) =>
      `(async () => { for await (const chunk of ${source(w)}) { ${w.body('each', 'String(chunk)')} ${w.pick(['', '', 'break;', 'await 0;'])} } ` +
      `${w.log('left')} })().catch(${failed(w)});`,
  },
  writing: {
    share: 0.4,
    write(w) {
      const done = () => (w.chance(0.4) ? `, (error) => { ${w.log('done', 'error?.code')} }` : '');
      const write = () => w.log('wrote', `it.write('ab'${done()})`);
      const use = () =>
        w.choose([
          write,
          write,
          write,
          () => 'it.cork();',
          () => later(w, 'it.uncork();'),
          () => later(w, write()),
        ]);
      const uses = Array.from({ length: w.between(0, 4) }, use).join(' ');
      return `{ const it = ${sink(w)}; ${uses} ${later(w, w.chance(0.85) ? `it.end('c'${done()});` : 'it.destroy();')} }`;
    },
  },
  piping: {
    share: 0.35,
    write: (w) => `${source(w)}${w.chance(0.5) ? `.pipe(${transform(w)})` : ''}.pipe(${sink(w)});`,
  },
  pipeline: {
    share: 0.35,
    write(w) {
      const generator = () =>
        `async function* (all) { for await (const chunk of all) { ${w.log('passing')} yield chunk; } }`;
      const parts = [source(w), w.choose([() => '', () => transform(w), generator]), sink(w)]
        .filter(Boolean)
        .join(', ');
      return w.chance(0.5)
        ? `${streams(w)}.pipeline(${parts}, (error) => { ${w.body('piped', 'error?.code')} });`
        : `${streams(w)}.promises.pipeline(${parts}).then(${w.callback('piped')}, ${failed(w)});`;
    },
  },
  finished: {
    share: 0.15,
    write: (w) =>
      `${streams(w)}.finished(${source(w)}.${w.pick(['resume', 'destroy'])}(), (error) => { ${w.body('finished', 'error?.code')} });`,
  },
};

export function generate(seed) {
  const writer = new Writer(seed, FEATURES);
  return {
    code: `// host: node\n${writer.program([...writer.statements(writer.between(1, 3)), FEATURES.piping.write(writer)].slice(0, 3))}`,
  };
}
