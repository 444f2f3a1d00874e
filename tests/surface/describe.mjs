// Lists every name that a program can reach. This function is sent as text into the real engine, so it uses
// nothing from outside itself. engine/hosts/common/js/surface/surface.d.ts describes what it gives.

/**
 * @param {Record<string, object>} roots What is not reached from the global object, by its path: modules.
 * @param {[name: string, instance: object][]} samples An accessor's type is that of its value on one of these.
 */
export function describeSurface(roots, samples) {
  const { getOwnPropertyDescriptor, getPrototypeOf, hasOwn } = Object;
  const OF_EVERY_FUNCTION = ['length', 'name', 'prototype', 'caller', 'arguments'];
  const SYMBOLS = { '@@iterator': Symbol.iterator, '@@asyncIterator': Symbol.asyncIterator };
  /** Their keys are those of the recording machine, or of the recording program. */
  const LOCAL =
    /\.(env|config|_cache|cache|_pathCache|_events|main|mainModule|parent|exports|\w+Storage)$|\._/;
  const MOST_CONSTANTS = 60;
  const DEEPEST = 3;
  const UNKNOWN = Symbol();

  const shapes = {};
  const paths = new Map();
  const instances = new Map();
  const isObject = (value) => Object(value) === value;
  const isRoot = (prototype) => [null, Object.prototype, Function.prototype].includes(prototype);

  function read(object, key) {
    try {
      const value = object[key];
      if (value instanceof Promise) value.catch(() => {});
      return value;
    } catch {
      return UNKNOWN;
    }
  }

  function namesOf(object) {
    const isListed = (name) =>
      !/^\d+$|\s/.test(name) &&
      name !== 'constructor' &&
      !(typeof object === 'function' && OF_EVERY_FUNCTION.includes(name));
    const symbols = Object.keys(SYMBOLS).filter((name) => hasOwn(object, SYMBOLS[name]));
    return [...Object.getOwnPropertyNames(object).filter(isListed), ...symbols];
  }

  /** `var screen = 1` replaces the window's accessor, and `var history = 1` does not. */
  function isReplaceable(key, property, value) {
    if (!property.configurable) return false;
    property.set.call(globalThis, value);
    const isReplaced = 'value' in getOwnPropertyDescriptor(globalThis, key);
    Object.defineProperty(globalThis, key, property);
    return isReplaced;
  }

  function kindOf(holder, key, instance) {
    const isData = 'value' in getOwnPropertyDescriptor(holder, key);
    const value = isData ? holder[key] : instance ? read(instance, key) : UNKNOWN;
    // Reading may have turned a lazy accessor into a value.
    const property = getOwnPropertyDescriptor(holder, key);
    const isHandler = property.set && /^on[a-z]/.test(String(key)) && (value ?? UNKNOWN) === UNKNOWN;
    const isGlobal = holder === globalThis;

    let type = typeof value === 'function' ? `function/${value.length}` : typeof value;
    if (value === UNKNOWN) type = 'unknown';
    let access = property.writable ? 'data' : property.set ? 'setter' : 'readonly';
    if (isHandler) type = 'handler';
    else if (isGlobal && property.set && isReplaceable(key, property, value)) access = 'data';
    const isFixed = isGlobal && !property.configurable;
    return [type, access, !property.enumerable && 'hidden', isFixed && 'fixed'].filter(Boolean).join(' ');
  }

  /** `for...in` shows the order of enumerable members, so that is kept, except among the many globals. */
  function record(path, holder, instance, parent) {
    const runs = [];
    for (const name of holder === globalThis ? namesOf(holder).sort() : namesOf(holder)) {
      const kind = kindOf(holder, hasOwn(SYMBOLS, name) ? SYMBOLS[name] : name, instance);
      const isOrdered = holder !== globalThis && !kind.includes('hidden');
      const run = (isOrdered ? runs.slice(-1) : runs).find((each) => each.kind === kind);
      if (run) run.names.push(name);
      else runs.push({ kind, names: [name] });
    }
    const members = runs.map(({ kind, names }) => `${kind}: ${names.join(' ')}`);
    shapes[path] = { ...(parent && { is: parent }), ...(members.length > 0 && { members }) };
  }

  // First each object gets its shortest path, and then each is recorded.
  const singles = [];
  const classes = new Map();
  const aliases = {};

  function addInstance(instance) {
    for (let link = getPrototypeOf(instance); link; link = getPrototypeOf(link)) {
      if (!instances.has(link)) instances.set(link, instance);
    }
  }

  function classOf(object, fallbackName) {
    let prototype = getPrototypeOf(object);
    // Such as the window's named elements.
    while (!isRoot(prototype) && !hasOwn(prototype, 'constructor') && namesOf(prototype).length === 0) {
      prototype = getPrototypeOf(prototype);
    }
    if (isRoot(prototype)) return undefined;
    if (!classes.has(prototype)) {
      const name = fallbackName ?? prototype.constructor.name;
      const isTaken = [...classes.values()].includes(name);
      classes.set(prototype, isTaken ? `${name}#${classes.size}` : name);
    }
    return classes.get(prototype);
  }

  function isWorthListing(value, path) {
    if (!isObject(value) || LOCAL.test(`.${path}`) || Symbol.iterator in value) return false;
    const names = namesOf(value);
    if (typeof value === 'function') return names.length > 0 || /(^|\.)[A-Z]\w*$/.test(path);
    return names.length <= MOST_CONSTANTS || names.some((name) => isObject(read(value, name)));
  }

  function visit(value, path, depth) {
    if (paths.has(value)) {
      aliases[path] = { same: paths.get(value) };
    } else if (depth <= DEEPEST && isWorthListing(value, path)) {
      paths.set(value, path);
      singles.push({ value, path, depth });
      if (typeof value !== 'function') addInstance(value);
      else if (value.prototype?.constructor === value) classes.set(value.prototype, path);
    }
  }

  function visitMembers({ value, path, depth }) {
    const prefix = value === globalThis ? '' : `${path}.`;
    // An alias, such as webkitURL, comes after the name that the function knows itself by.
    const isOwnName = (name) => Number(name === 'navigator' || read(value, name)?.name === name);
    const names = namesOf(value)
      .sort()
      .sort((first, second) => isOwnName(second) - isOwnName(first));
    for (const name of names) visit(read(value, name), prefix + name, depth + 1);
    // The parts of a document come and go, while those of the navigator stay.
    if (typeof value === 'function' || value === globalThis.document || depth > 1) return;
    for (let link = getPrototypeOf(value); !isRoot(link); link = getPrototypeOf(link)) {
      for (const name of namesOf(link)) {
        const member = read(value, name);
        if (typeof member === 'object') visit(member, prefix + name, depth + 1);
      }
    }
  }

  for (const [, instance] of samples) addInstance(instance);
  paths.set(globalThis, 'globalThis');
  singles.push({ value: globalThis, path: 'globalThis', depth: 0 });
  addInstance(globalThis);
  visitMembers(singles[0]);
  for (const [path, value] of Object.entries(roots)) visit(value, path, 1);
  for (let index = 1; index < singles.length; index++) visitMembers(singles[index]);

  for (const [name, instance] of samples) {
    if (!name) continue;
    const parent = classOf(instance, name);
    record(`${name} instance`, instance, instance, parent);
  }
  for (const { value, path } of singles) {
    record(path, value, value, typeof value === 'function' ? undefined : classOf(value));
  }
  // Recording a class finds its parent, which this loop then comes to.
  for (const [prototype, name] of classes) {
    record(`${name}.prototype`, prototype, instances.get(prototype), classOf(prototype));
  }

  const all = Object.entries({ ...aliases, ...shapes }).filter(([, shape]) => Object.keys(shape).length > 0);
  return Object.fromEntries(all.sort(([first], [second]) => (first < second ? -1 : 1)));
}
