// process.env, which holds nothing but strings.
/** @import { LearnerObject, Runtime } from './types' */
import { plainCodedError } from './errors.js';
import { defineLazily } from './members.js';

/** @param {string} message */
const badDefinition = (message) =>
  plainCodedError(TypeError, 'ERR_INVALID_OBJECT_DEFINE_PROPERTY', `'process.env' ${message}`);

/** @param {LearnerObject} variables @param {PropertyKey} name @param {unknown} value */
function assign(variables, name, value) {
  // Both conversions throw for a symbol.
  const [key, text] = [''.concat(/** @type {string} */ (name)), ''.concat(/** @type {string} */ (value))];
  if (key !== '' && key.indexOf('=') < 0) variables[key] = text;
  return true;
}

/**
 * It is made at its first use, since it needs Proxy. An object that is assigned to process.env later is not
 * the process's environment.
 * @param {Runtime} runtime
 * @param {object} process
 * @returns {LearnerObject} The variables.
 */
export function installEnvironment(runtime, process) {
  /** @type {LearnerObject} */
  const variables = {};
  /** @type {ProxyHandler<LearnerObject>} */
  const traps = {
    set: assign,
    defineProperty(_, name, { get, set, value, writable, enumerable, configurable }) {
      if (get || set) throw badDefinition('does not accept an accessor(getter/setter) descriptor');
      if (writable && enumerable && configurable) return assign(variables, name, value);
      throw badDefinition('only accepts a configurable, writable, and enumerable data descriptor');
    },
  };
  defineLazily(
    process,
    'env',
    () => new /** @type {ProxyConstructor} */ (runtime.global.Proxy)(variables, traps),
  );
  return variables;
}
