// What Error.prepareStackTrace is given: https://v8.dev/docs/stack-trace-api#customizing-stack-traces
// Each call site is read from the line that errors/stack_text.cpp has written for it.

const PLACE = /^(async )?(?:(new )?(.*?)(?: \[as (.*)\])? \((.*)\)|(.*))$/;
const POSITION = /^(.*):(\d+):(\d+)$/;

/** @param {string} line */
function readLine(line) {
  const [, isAsync, isNew, title = '', alias, inner, bare] = PLACE.exec(line) ?? [];
  const place = inner ?? bare;
  const [, file = place, row, column] = POSITION.exec(place) ?? [];
  const [, type = null, name = title] = (!isNew && /^([\w$]+)\.(.+)$/.exec(title)) || [];
  const functionName = name === '' || name === '<anonymous>' ? null : name;
  const index = /^index (\d+)$/.exec(place)?.[1];
  return {
    getTypeName: type,
    getFunctionName: functionName,
    getMethodName: alias ?? (type && functionName),
    getFileName: index || file === '<anonymous>' ? null : file,
    getScriptNameOrSourceURL: index || file === '<anonymous>' ? null : file,
    getLineNumber: row ? +row : null,
    getColumnNumber: column ? +column : null,
    getPromiseIndex: index ? +index : null,
    isToplevel: !isNew && !type,
    isEval: title === 'eval',
    isNative: false,
    isConstructor: !!isNew,
    isAsync: !!isAsync,
    isPromiseAll: !!index && title === 'Promise.all',
    toString: line,
  };
}

const UNKNOWN = `getThis getFunction getEvalOrigin getPosition getScriptHash getEnclosingLineNumber
  getEnclosingColumnNumber`;

/** @param {import('../../runtime').Runtime} runtime */
export default function callSites(runtime) {
  const ANSWERS = runtime.hiddenKey('callSite');
  function CallSite() {
    throw new TypeError('Unsupported');
  }
  /** @param {string} name @param {import('../../values').Callable} method */
  const defineMethod = (name, method) =>
    runtime.define(CallSite.prototype, name, runtime.builtin(name, method));

  for (const name of Object.keys(readLine(''))) {
    defineMethod(name, function () {
      const answers = Object(this)[ANSWERS];
      if (answers) return answers[name];
      throw new TypeError(`CallSite method ${name} expects CallSite as receiver`);
    });
  }
  for (const name of UNKNOWN.split(/\s+/)) {
    const label = `callSite.${name}`;
    defineMethod(name, () => (runtime.isInLibrary() ? runtime.noteAbsence(label) : runtime.refuse(label)));
  }

  /**
   * @param {string} text The lines of a stack.
   * @param {number} libraryCalls How many calls its first line stands for, if that is a library's. A library
   *   finds its caller by counting them.
   */
  return function callSitesOf(text, libraryCalls) {
    const lines = text.split('\n    at ').slice(1);
    const startsInLibrary = lines.length > 0 && !/(:\d+|<anonymous>)\)?$/.test(lines[0]);
    for (let more = startsInLibrary ? libraryCalls - 1 : 0; more > 0; more--) lines.unshift(lines[0]);
    return lines.map((line) => {
      const site = Object.create(CallSite.prototype);
      runtime.define(site, ANSWERS, readLine(line));
      return /** @type {object} */ (site);
    });
  };
}
