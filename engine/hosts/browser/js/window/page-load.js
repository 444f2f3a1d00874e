// From markup to the `load` event. The parser stops at each script, and goes on once that script and its
// microtasks have run.
// https://html.spec.whatwg.org/multipage/parsing.html#the-end

import { dispatch, fire } from '../../../common/js/dispatch.js';
import { createEvent } from '../../../common/js/event.js';
import { openHarness } from '../../../common/js/harness.js';
import { hasListener } from '../../../common/js/listeners.js';
import { outcomeNatives, reportLoadFailure } from '../../../common/js/outcome.js';
import { runtime } from '../../../common/js/web-idl.js';
import { afterCheckpoint } from '../scope/checkpoint.js';
import { addImportMap, libraries } from '../scope/modules.js';
import { networkNatives } from '../../../common/js/network/natives.js';
import { natives } from '../natives.js';
import { ORIGIN, parseUrl, serve, whyNotLoaded } from '../../../common/js/network/server.js';
import { dom, isDomLoaded } from './lazy-dom.js';
import { textShownBy } from './shown-text.js';

/** @import { EventTarget, UnitId } from '../../../common/js/types' */
/** @import { JobSpec } from '../../../../runtime/js/runtime' */

/**
 * @typedef {object} Script
 * @property {EventTarget} [element] The program's own code has none, in a page with no markup.
 * @property {string} [src]
 * @property {string} [text] Of an inline one.
 * @property {number} [offset] Of that text in the markup, if the parser found it there.
 * @property {boolean} [isModule]
 * @property {boolean} [isImportMap]
 * @property {boolean} [isForBabel] Its type is text/babel.
 * @property {boolean} [isDeferred]
 * @property {boolean} [isAsync]
 */

/** @typedef {{name: string, latency: number, isModule: boolean, run: () => void}} FetchedScript */
/** @typedef {'loading' | 'interactive' | 'complete'} ReadyState */

const BABEL_STANDALONE = /^(https?:)?\/\/.*(@babel\/standalone|babel-standalone|babel-core.*\/browser)\b/;
const MARKUP_FILE = 'index.html';
const WHOLE_DOCUMENT = /^\s*(<!--[\s\S]*?-->\s*)*<(!doctype|html|head|body|script|\w[\s\S]*<\/script)\b/i;

// Chromium's parser usually goes from one script to the next without letting other tasks in.
const PARSER_RANK = -1e9;

export const documentState = {
  readyState: /** @type {ReadyState} */ ('loading'),
  currentScript: /** @type {EventTarget | null} */ (null),
  markup: '',
  /** The file of the program's code, until its turn comes. */
  mainScript: /** @type {string | undefined} */ (undefined),
};

let markupFile = MARKUP_FILE;
/** @type {UnitId | undefined} The program's code, until its turn comes. */
let mainUnit;
/** @type {{script: FetchedScript, arrival: number}[]} */
const deferred = [];
/** @type {FetchedScript[]} */
const forBabel = [];
let loadsInFlight = 0;
let isWaitingForLoads = false;
/** @type {ReturnType<typeof openHarness>} */
let harness;
let hasOwnScript = false;

export function loadPage() {
  const { name, code, html, isModule } = natives().program();
  harness = openHarness();
  const isPastedMarkup = html.trim() === '' && WHOLE_DOCUMENT.test(code);
  documentState.markup = isPastedMarkup ? code : html.trim() && html;
  if (isPastedMarkup || /\.html?$/.test(name)) markupFile = name;
  if (!isPastedMarkup && (code.trim() !== '' || documentState.markup === '')) {
    hasOwnScript = true;
    documentState.mainScript = name;
    mainUnit = runtime.load({ name, text: code, goal: isModule ? 'module' : 'script' });
  }
  continueParsing();
}

export const endCheck = () => harness?.readPage(textShownBy);

function continueParsing() {
  for (let script = nextScript(); script; script = nextScript()) {
    if (script.isImportMap) {
      addImportMap(script.text ?? '');
      continue;
    }
    // The compiler does what it would.
    if (BABEL_STANDALONE.test(script.src ?? '')) continue;
    const fetched = fetchScript(script);
    if (script.isForBabel) {
      forBabel.push(fetched);
    } else if (script.isAsync && (script.src !== undefined || fetched.isModule)) {
      runWhenFetched(fetched);
    } else if (fetched.isModule || (script.isDeferred && script.src !== undefined)) {
      deferred.push({ script: fetched, arrival: runtime.now() + fetched.latency });
    } else {
      // While the parser waits for a file, the browser shows what it has. An inline script gives it no chance.
      if (script.src !== undefined && isDomLoaded()) dom().paintAtOnce();
      postScript(fetched, fetched.latency, PARSER_RANK, continueParsing);
      return;
    }
  }
  if (harness && !hasOwnScript) {
    const script = prepare('check', () => harness?.drive(), undefined, 0);
    deferred.push({ script, arrival: runtime.now() });
  }
  if (deferred.length > 0 && isDomLoaded()) dom().paintAtOnce();
  runDeferredScripts(0);
}

/** @returns {Script | undefined} */
function nextScript() {
  if (documentState.markup !== '') return dom().parseToNextScript();
  return mainUnit === undefined ? undefined : { src: documentState.mainScript };
}

/** @param {string} src */
function namesMainScript(src) {
  const path = src.replace(/^\.?\//, '');
  return path === documentState.mainScript || path.replace(/[?#].*/, '') === documentState.mainScript;
}

/** @param {number} end Of a script's start tag in the markup. */
function siteOfStartTag(end) {
  const { markup } = documentState;
  const begin = markup.slice(0, end).search(/<script\b(?![\s\S]*<script\b)/i);
  return outcomeNatives().siteInText(markupFile, markup, begin, end);
}

/** @param {Script} script @returns {FetchedScript} */
function fetchScript({ element, src, text = '', offset, isModule = false, isForBabel }) {
  const goal = isModule ? 'module' : 'script';
  const toolchain = isForBabel ? 'babel' : 'bundler';
  if (src === undefined) {
    const place =
      offset === undefined
        ? { name: 'inserted script' }
        : { name: markupFile, fileText: documentState.markup, offset };
    return prepare('<script>', runtime.load({ ...place, text, goal, toolchain }), element, 0);
  }
  if (mainUnit !== undefined && namesMainScript(src)) {
    const { name, code } = natives().program();
    const needsReloading = isForBabel || (isModule && runtime.goalOf(mainUnit) !== 'module');
    const unit = needsReloading ? runtime.load({ name, text: code, goal, toolchain }) : mainUnit;
    mainUnit = documentState.mainScript = undefined;
    const exposed = harness?.expose(unit, toolchain) ?? unit;
    return prepare(name, exposed, element, 0, true, () => harness?.drive());
  }

  const { origin, pathname } = parseUrl(src);
  const runLibrary = origin === ORIGIN ? undefined : libraries().findScript(src);
  const { latency, fails, status, body } = serve({ method: 'GET', url: src, isLibrary: origin !== ORIGIN });
  if (!fails && status === 200) {
    const code = runLibrary ?? runtime.load({ name: pathname.slice(1), text: body, goal, toolchain });
    return prepare(src, code, element, latency, true);
  }
  const site = offset === undefined ? runtime.site() : siteOfStartTag(offset);
  const run = () => {
    runtime.note('browser.scriptNotFound', src);
    if (!element || !hasListener(element, 'error'))
      reportLoadFailure({ kind: whyNotLoaded(pathname), file: src, site });
    if (element) fire(element, 'error');
  };
  return { name: src, latency, isModule, run };
}

/**
 * @param {string} name
 * @param {UnitId | (() => void)} code A unit, or what a library from a CDN does.
 * @param {EventTarget | undefined} element
 * @param {number} latency
 * @param {() => void} [onDone] For when the unit has run to its end.
 * @returns {FetchedScript}
 */
function prepare(name, code, element, latency, isExternal = false, onDone = undefined) {
  const isModule = typeof code === 'number' && runtime.goalOf(code) === 'module';
  const run = () => {
    harness?.setUp();
    const outerScript = documentState.currentScript;
    documentState.currentScript = isModule ? null : (element ?? null);
    try {
      if (typeof code === 'function') {
        code();
      } else if (isModule) {
        runtime.runModule(code, runtime.hooks.uncaught, onDone);
      } else {
        runtime.runScript(code);
        onDone?.();
      }
    } catch (error) {
      runtime.hooks.uncaught(error);
    }
    documentState.currentScript = outerScript;
    if (isExternal && element && hasListener(element, 'load')) {
      runtime.checkpoint();
      fire(element, 'load');
    }
  };
  return { name, latency, isModule, run };
}

/** @param {FetchedScript} script @param {number} wait @param {number} rank @param {() => void} next */
function postScript({ name, run }, wait, rank, next) {
  /** @type {JobSpec} */
  const spec = { kind: 'script', queue: 'script', api: 'script', detail: name, rank };
  const task = () => {
    run();
    afterCheckpoint(next);
  };
  if (wait > 0) runtime.schedule({ ...spec, rank: 0 }, runtime.now() + wait, task);
  else runtime.post(spec, task);
}

/** @param {FetchedScript} script */
function runWhenFetched(script) {
  loadsInFlight++;
  networkNatives().answerAfter(
    { kind: 'script', queue: 'network', api: 'script', detail: script.name },
    script.latency,
    () => {
      script.run();
      afterCheckpoint(endLoad);
    },
  );
}

/** For a script element that the program has put into the page. @param {Script} script */
export function runInsertedScript(script) {
  if (script.isImportMap) return addImportMap(script.text ?? '');
  const fetched = fetchScript(script);
  if (script.src === undefined && !fetched.isModule) fetched.run();
  else runWhenFetched(fetched);
}

/** @param {string} src @param {(succeeded: boolean) => void} done */
export function loadImage(src, done) {
  const { label, latency, fails, status } = serve({ method: 'GET', url: src });
  loadsInFlight++;
  networkNatives().answerAfter(
    { kind: 'request', queue: 'network', api: 'image', detail: label },
    latency,
    () => {
      done(!fails && status === 200);
      afterCheckpoint(endLoad);
    },
  );
}

function endLoad() {
  if (--loadsInFlight === 0 && isWaitingForLoads) fireLoad(0);
}

/** @param {ReadyState} state */
function enterReadyState(state) {
  if (documentState.readyState === state) return;
  documentState.readyState = state;
  if (isDomLoaded()) fire(dom().document, 'readystatechange');
}

/**
 * Only the first task of the end of parsing waits its turn: in Chromium the rest follow it at once.
 * @param {number} rank
 */
function runDeferredScripts(rank) {
  const next = deferred.shift();
  if (!next) return fireContentLoaded(rank);
  const { script, arrival } = next;
  const run = () => {
    enterReadyState('interactive');
    script.run();
  };
  postScript({ ...script, run }, arrival - runtime.now(), rank, () => runDeferredScripts(PARSER_RANK));
}

/** @param {string[]} types */
function isAwaited(types) {
  const targets = isDomLoaded() ? [runtime.global, dom().document] : [runtime.global];
  return targets.some((target) => types.some((type) => hasListener(target, type)));
}

/** @param {number} rank */
function fireContentLoaded(rank) {
  if (!isAwaited(['DOMContentLoaded', 'readystatechange'])) {
    documentState.readyState = 'interactive';
    return runBabelScripts(rank);
  }
  runtime.post({ kind: 'event', queue: 'dom', api: 'DOMContentLoaded', rank }, () => {
    enterReadyState('interactive');
    fire(dom().document, 'DOMContentLoaded', { bubbles: true });
    afterCheckpoint(() => runBabelScripts(PARSER_RANK));
  });
}

/** Babel starts on them at DOMContentLoaded. @param {number} rank */
function runBabelScripts(rank) {
  const script = forBabel.shift();
  if (script) postScript(script, script.latency, rank, () => runBabelScripts(PARSER_RANK));
  else fireLoad(rank);
}

/** @param {number} rank */
function fireLoad(rank) {
  isWaitingForLoads = loadsInFlight > 0;
  if (isWaitingForLoads) return;
  if (!isAwaited(['load', 'pageshow', 'readystatechange'])) {
    documentState.readyState = 'complete';
    return;
  }
  runtime.post({ kind: 'event', queue: 'dom', api: 'load', rank }, () => {
    enterReadyState('complete');
    for (const type of ['load', 'pageshow'])
      dispatch(runtime.global, createEvent(type), { shownTarget: dom().document });
  });
}
