// What the programs of both hosts are written with.

/** A variable that any part of the program may use. */
export function shared(w, name, value) {
  w.need(`let ${name}${value ? ` = ${value}` : ''};`);
  return name;
}

export const afterAwait = (w, promise, label) => `(async () => { await ${promise}; ${w.body(label)} })();`;

export const microtask = (w) =>
  w.choose([
    () => `queueMicrotask(${w.callback('microtask')});`,
    () => `Promise.resolve().then(${w.callback('then')}).then(${w.callback('then')});`,
    () => afterAwait(w, 'null', 'await'),
  ]);

/** It runs twice. */
export const intervalWith = (delay) => (w) =>
  `{ let left = 2; const interval = setInterval(() => { if (--left === 0) clearInterval(interval); ` +
  `${w.body('interval')} }, ${delay(w)}); }`;
