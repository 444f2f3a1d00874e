// Each API is given with arguments that are right. It is then called with too few of them, with the wrong
// `this`, and with each in turn replaced by a value of every other type.
const WRONG = { undefined, null: null, number: -1.5, string: 'x', object: {}, array: [7], symbol: Symbol('s') };
// For where a value of the right type would ask for something that is not simulated.
const ONLY_SYMBOL = { symbol: Symbol('s') };
const nothing = () => {};

function describe(error) {
  const code = typeof error.code === 'string' ? ` [${error.code}]` : '';
  return `${error.name}${code}: ${error.message}`;
}

async function outcomeOf(attempt) {
  let result;
  try {
    result = attempt();
  } catch (error) {
    return describe(error);
  }
  if (!(result instanceof Promise)) return 'ok';
  // Only what is rejected at once counts.
  return Promise.race([result, Promise.resolve()]).then(
    () => 'ok',
    (error) => `rejects with ${describe(error)}`,
  );
}

async function tryEach(label, values, attempt) {
  const byOutcome = new Map();
  for (const [kind, value] of Object.entries(values)) {
    const outcome = await outcomeOf(() => attempt(value));
    if (outcome !== 'ok') byOutcome.set(outcome, [...(byOutcome.get(outcome) ?? []), kind]);
  }
  for (const [outcome, kinds] of byOutcome) console.log(`  ${label} ${kinds.join(' ')}: ${outcome}`);
}

async function tryArguments(call, right, wrong) {
  for (let count = 0; count <= right.length; count++) {
    const outcome = await outcomeOf(() => call(right.slice(0, count)));
    if (outcome !== 'ok') console.log(`  with ${count}: ${outcome}`);
  }
  for (let at = 0; at < right.length; at++) {
    await tryEach(`#${at + 1}`, wrong, (value) => call(right.map((each, index) => (index === at ? value : each))));
  }
}

async function methods(label, make, table, wrong = WRONG) {
  for (const [name, right] of Object.entries(table)) {
    const method = make()[name];
    console.log(`${label}.${name}, length ${method.length}`);
    await tryEach('this', { object: {} }, (self) => method.apply(self, right));
    await tryArguments((args) => method.apply(make(), args), right, wrong);
  }
}

async function constructors(table, wrong = WRONG) {
  for (const [name, right] of Object.entries(table)) {
    console.log(`new ${name}, length ${globalThis[name].length}`);
    await tryArguments((args) => new globalThis[name](...args), right, wrong);
  }
}

async function options(label, names, use, wrong = WRONG) {
  console.log(`options of ${label}`);
  for (const name of names.split(' ')) await tryEach(name, wrong, (value) => use({ [name]: value }));
}

async function setters(label, make, names, wrong = WRONG) {
  for (const name of names.split(' ')) {
    const results = [];
    for (const value of Object.values(wrong)) {
      const target = make();
      const outcome = await outcomeOf(() => void (target[name] = value));
      results.push(outcome === 'ok' ? JSON.stringify(String(target[name])) : outcome);
    }
    console.log(`${label}.${name} = ${results.join(' | ')}`);
  }
}

async function main() {
  const create = (tag) => () => document.createElement(tag);
  const child = document.createElement('i');
  const other = document.createElement('b');
  const parent = () => {
    const element = document.createElement('div');
    document.createElement('div').append(element);
    element.append(child);
    return element;
  };
  await constructors({
    Node: [],
    Element: [],
    HTMLElement: [],
    HTMLInputElement: [],
    NodeList: [],
    DOMTokenList: [],
    MutationRecord: [],
    Text: ['text'],
    Comment: ['text'],
    DocumentFragment: [],
    Image: [1, 1],
    Option: ['text', 'value', true, true],
    MutationObserver: [nothing],
    FormData: [document.createElement('form')],
  });
  await methods('node', parent, {
    appendChild: [other],
    insertBefore: [other, child],
    replaceChild: [other, child],
    removeChild: [child],
    cloneNode: [true],
    contains: [child],
    getRootNode: [{}],
    hasChildNodes: [],
    isSameNode: [child],
    normalize: [],
  });
  const parentNode = { append: [other, 'text'], prepend: [other], replaceChildren: [other], querySelector: ['i'], querySelectorAll: ['i'] };
  const childNode = { before: [other], after: [other], replaceWith: [other], remove: [] };
  const searches = { getElementsByTagName: ['i'], getElementsByClassName: ['a'] };
  await methods('element', parent, {
    ...parentNode,
    ...childNode,
    ...searches,
    getAttribute: ['a'],
    getAttributeNames: [],
    hasAttribute: ['a'],
    hasAttributes: [],
    setAttribute: ['a', 'b'],
    removeAttribute: ['a'],
    toggleAttribute: ['a', true],
    matches: ['i'],
    closest: ['i'],
    insertAdjacentElement: ['beforeend', other],
    insertAdjacentHTML: ['beforeend', '<b></b>'],
    insertAdjacentText: ['beforeend', 'text'],
    getBoundingClientRect: [],
    scrollIntoView: [{}],
    scrollTo: [0, 0],
    scrollBy: [0, 0],
    click: [],
    focus: [{}],
    blur: [],
  });
  await methods('text', () => new Text('a'), { ...childNode, appendData: ['b'] });
  await methods('fragment', () => new DocumentFragment(), { ...parentNode, getElementById: ['a'] });
  await methods('document', () => document, {
    ...searches,
    querySelector: ['i'],
    querySelectorAll: ['i'],
    getElementById: ['a'],
    getElementsByName: ['a'],
    createElement: ['i'],
    createTextNode: ['a'],
    createComment: ['a'],
    createDocumentFragment: [],
    importNode: [child, true],
    hasFocus: [],
  });
  await methods('document', () => document, { createEvent: ['Event'] }, ONLY_SYMBOL);
  await methods('window', () => window, { getComputedStyle: [child] });
  await methods('classList', () => parent().classList, {
    add: ['a'],
    remove: ['a'],
    contains: ['a'],
    toggle: ['a', true],
    replace: ['a', 'b'],
    item: [0],
    toString: [],
  });
  await methods('nodeList', () => parent().childNodes, { item: [0] });
  await methods('collection', () => parent().children, { item: [0], namedItem: ['a'] });
  await methods('style', () => parent().style, {
    getPropertyValue: ['color'],
    getPropertyPriority: ['color'],
    setProperty: ['color', 'red', ''],
    removeProperty: ['color'],
  }, ONLY_SYMBOL);
  const observer = () => new MutationObserver(nothing);
  await methods('observer', observer, { observe: [child, { childList: true }], disconnect: [], takeRecords: [] });
  await options('observe', 'attributes attributeFilter attributeOldValue', (given) =>
    observer().observe(child, { childList: true, ...given }),
  );
  await methods('formData', () => new FormData(), {
    append: ['a', 'b'],
    set: ['a', new Blob([]), 'a.txt'],
    delete: ['a'],
    get: ['a'],
    getAll: ['a'],
    has: ['a'],
    forEach: [nothing],
    entries: [],
  });
  const button = document.createElement('button');
  const form = document.createElement('form');
  form.append(button);
  await methods('form', () => form, { requestSubmit: [button], submit: [], reset: [], checkValidity: [], reportValidity: [] });
  for (const tag of ['input', 'select', 'textarea', 'button']) {
    await methods(tag, create(tag), { checkValidity: [], reportValidity: [], setCustomValidity: ['no'] });
  }
  await methods('select', create('select'), { add: [new Option(), 0], remove: [0] });
  await methods('table', create('table'), { insertRow: [0], deleteRow: [-1] });
  await methods('tbody', create('tbody'), { insertRow: [0], deleteRow: [-1] });
  await methods('tr', create('tr'), { insertCell: [0] });

  await setters('div', parent, 'id className title hidden autofocus tabIndex innerHTML innerText textContent nodeValue scrollTop');
  await setters('text', () => new Text('a'), 'data nodeValue');
  await setters('document', () => document, 'title');
  await setters('classList', () => parent().classList, 'value');
  await setters('input', create('input'), 'value name type checked disabled placeholder maxLength minLength min pattern');
  await setters('textarea', create('textarea'), 'value rows cols');
  await setters('select', create('select'), 'value selectedIndex multiple');
  await setters('option', create('option'), 'value text selected');
  await setters('progress', create('progress'), 'value max');
  await setters('img', create('img'), 'alt width');
  await setters('details', create('details'), 'open');
}
main();
