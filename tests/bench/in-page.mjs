// The benchmark's half in Chromium: the site's two wasm modules, called as the page calls them.

import * as engine262 from '@engine262/engine262';
import parseJavaScript from '../../engine/compile/js/parser.entry.js';
import parseTypeScript from '../../engine/compile/js/typescript.entry.js';

const SEEKS = 200;
const FRAMES = 60;

const load = async (name, options) => (await import(`${location.origin}/wasm/${name}.js`)).default(options);

function readPack(name) {
  const request = new XMLHttpRequest();
  request.open('GET', `/wasm/packs/${name}`, false);
  request.send();
  return request.status === 200 ? request.responseText : undefined;
}

const parse = (source, goal, settings) =>
  (settings ? parseTypeScript : parseJavaScript)(source, goal, settings);

const startEngine = (file = 'engine.wasm') =>
  load('engine', { parse, readPack, locateFile: () => `/wasm/${file}` });

function timeEach(count, work) {
  return Array.from({ length: count }, (_, index) => {
    const start = performance.now();
    work(index);
    return performance.now() - start;
  });
}

function run(engine, program) {
  const json = engine.stringToNewUTF8(JSON.stringify(program));
  const bytes = engine._engine_run(json);
  engine._free(json);
  return engine.HEAPU8.slice(bytes, bytes + engine._engine_reply_size());
}

async function show(trace) {
  const module = await load('viewer', { canvas: document.createElement('canvas') });
  const viewer = module._viewer_create();
  const bytes = module._malloc(trace.length);
  module.HEAPU8.set(trace, bytes);
  module._viewer_send(viewer, module.stringToNewUTF8('{"name": "open"}'));
  module._viewer_answer(viewer, module.stringToNewUTF8('run'), bytes, trace.length);
  module._free(bytes);
  return { module, viewer, summary: JSON.parse(module.UTF8ToString(module._viewer_run(viewer))) };
}

/** The figures that bench.cpp gives, but for the virtual time. */
async function measure(program, repeats, file = 'engine.wasm') {
  const engine = await startEngine(file);
  run(engine, { code: '' }); // As on the site, where a first program has always run.
  let trace;
  const runs = timeEach(repeats, () => {
    trace = run(engine, program);
  });
  if (engine._engine_take_need_for_fibers()) return measure(program, repeats, 'engine-threads.wasm');
  const { module, viewer, summary } = await show(trace);
  const steps = summary.stepCount;
  const seeks = timeEach(SEEKS, (seek) => module._viewer_seek(viewer, (seek * 612_331) % steps));
  const { status } = summary.outcome;
  const output = summary.console.map(({ text }) => text);
  return { runs, memoryBytes: engine.HEAPU8.length, status, output, steps, traceBytes: trace.length, seeks };
}

/** Steps on from the first log, or else from the middle, and draws a laptop's canvas each time. */
async function frames(program) {
  const { module, viewer, summary } = await show(run(await startEngine(), program));
  if (!module._viewer_start_graphics()) throw new Error('no WebGL2');
  const first = summary.console[0]?.step ?? summary.stepCount >> 1;
  const times = [];
  for (let frame = 0; frame < FRAMES; frame++) {
    await new Promise((resolve) => setTimeout(resolve, 200)); // A software GPU would take the same cores.
    const [time] = timeEach(1, () => {
      module._viewer_seek(viewer, first + frame);
      module._viewer_tick(viewer, 16);
      module._viewer_draw(viewer, 980, 680, 1);
    });
    times.push(time);
  }
  return times;
}

async function plainDuktape(code, repeats) {
  const times = [];
  const module = await load('plain_duktape', { print: (line) => times.push(Number(line)) });
  module.callMain([code, String(repeats)]);
  return times;
}

/** engine262 has no host, so timers and the console are a few lines of script. Nothing is traced. */
function runInEngine262(code) {
  const { Agent, ManagedRealm, setSurroundingAgent, AbruptCompletion } = engine262;
  setSurroundingAgent(new Agent({}));
  const realm = new ManagedRealm({});
  const evaluate = (text) => {
    const completion = realm.evaluateScript(text); // It also drains the microtasks.
    if (completion instanceof AbruptCompletion) throw new Error('engine262 threw');
    return completion.Value ?? completion;
  };
  evaluate(`var timers = [], now = 0, console = { log() {} };
    function setTimeout(run, delay) { timers.push({ run, due: now + delay }); }
    function fire() {
      const timer = timers.sort((a, b) => a.due - b.due).shift();
      if (timer) { now = timer.due; timer.run(); }
      return timer !== undefined;
    }`);
  evaluate(code);
  while (evaluate('fire()') === engine262.Value.true);
}

globalThis.bench = {
  measure,
  frames,
  plainDuktape,
  engine262: (code, repeats) => timeEach(repeats, () => runInEngine262(code)),
};
