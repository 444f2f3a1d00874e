const cases = [];
const check = (name, run) => cases.push([name, run]);
const full = (...items) =>
  new ReadableStream({
    start(c) {
      for (const item of items) c.enqueue(item);
      c.close();
    },
  });
const locked = (stream = new ReadableStream()) => {
  stream.getReader?.();
  stream.getWriter?.();
  return stream;
};
const controllerOf = (Type) => {
  let found;
  new Type({
    start(c) {
      found = c;
    },
  });
  return found;
};
const released = () => {
  const w = new WritableStream().getWriter();
  w.releaseLock();
  return w;
};
const bytes = (text) => new TextEncoder().encode(text);
check('result', async () => Object.keys(await full(1).getReader().read()));
check('type', () => new ReadableStream({ type: 'x' }));
check('sink type', () => new WritableStream({ type: 'x' }));
check('readableType', () => new TransformStream({ readableType: 'x' }));
check('pull', () => new ReadableStream({ pull: 1 }));
check('write', () => new WritableStream({ write: 1 }));
check('transform', () => new TransformStream({ transform: 1 }));
check('mark', () => new ReadableStream({}, { highWaterMark: -1 }));
check('size', () =>
  new ReadableStream({ start: (c) => c.enqueue(1) }, { size: () => -1 }).getReader().read(),
);
check(
  'start',
  () =>
    new ReadableStream({
      start() {
        throw new Error('mine');
      },
    }),
);
for (const method of ['getReader', 'cancel', 'tee', 'values']) check(method, () => locked()[method]());
for (const method of ['getWriter', 'abort', 'close'])
  check(method, () => locked(new WritableStream())[method]());
check('new reader', () => new ReadableStreamDefaultReader(locked()));
check('new writer', () => new WritableStreamDefaultWriter(locked(new WritableStream())));
check('pipeTo', () => locked().pipeTo(new WritableStream()));
check('pipeTo locked', () => full().pipeTo(locked(new WritableStream())));
check('pipeTo nothing', () => full().pipeTo({}));
check('pipeTo closed', () => {
  const s = new WritableStream();
  s.close();
  return full(1).pipeTo(s);
});
check('pipeThrough', () => locked().pipeThrough(new TransformStream()));
check('pipeThrough locked', () =>
  full().pipeThrough({ readable: full(), writable: locked(new WritableStream()) }),
);
for (const first of ['close', 'error']) {
  for (const second of ['enqueue', 'close'])
    check(`${first} ${second}`, () => {
      const c = controllerOf(ReadableStream);
      c[first]();
      c[second]();
    });
}
for (const second of ['enqueue', 'close'])
  check(`cancel ${second}`, () => {
    let c;
    new ReadableStream({
      start(given) {
        c = given;
      },
    }).cancel();
    c[second]();
  });
check('terminate enqueue', () => {
  const c = controllerOf(TransformStream);
  c.terminate();
  c.enqueue();
});
for (const method of ['write', 'close', 'abort']) check(`released ${method}`, () => released()[method]());
for (const field of ['desiredSize', 'ready', 'closed']) check(`released ${field}`, () => released()[field]);
for (const method of ['write', 'close']) {
  check(`closing ${method}`, () => {
    const w = new WritableStream().getWriter();
    w.close();
    return w[method]();
  });
  check(`closed ${method}`, async () => {
    const w = new WritableStream().getWriter();
    await w.close();
    return w[method]();
  });
  check(`aborted ${method}`, async () => {
    const w = new WritableStream().getWriter();
    await w.abort(new Error('why'));
    return w[method]();
  });
}
check('close twice', () => {
  const s = new WritableStream();
  s.close();
  return s.close();
});
check('signal', () => {
  let c;
  new WritableStream({
    start(given) {
      c = given;
    },
  }).abort('why');
  return [c.signal.aborted, c.signal.reason];
});
check('strategy', () => {
  const s = new ByteLengthQueuingStrategy({ highWaterMark: 8 });
  return [s.highWaterMark, s.size(bytes('abc'))];
});
check('decode text', () => full('a').pipeThrough(new TextDecoderStream()).getReader().read());
check('decode halves', () =>
  full(bytes('é').slice(0, 1), bytes('é').slice(1)).pipeThrough(new TextDecoderStream()).getReader().read(),
);
check('tags', () => [full(), full().values(), full().getReader(), new TransformStream()].map(String));
check('no body', () => new Response().body);
check('locked body', () => {
  const r = new Response('a');
  r.body.getReader();
  return r.text();
});
check('read body', async () => {
  const r = new Response('a');
  await r.body.getReader().read();
  return r.text();
});
check('locked clone', () => {
  const r = new Response('a');
  r.body.getReader();
  return r.clone();
});
check('used body', async () => {
  const r = new Response('a');
  await r.text();
  return [r.body.locked, r.bodyUsed];
});
check('body of locked', () => new Response(locked()));
check('body of stream', () => new Response(full(bytes('[1,'), bytes('2]'))).json());
check('body of text chunks', () => new Response(full('a')).text());
check('body that fails', () =>
  new Response(
    new ReadableStream({
      pull(c) {
        c.error(new Error('mine'));
      },
    }),
  ).text(),
);
check('clone of stream', () => {
  const r = new Response(full(bytes('a')));
  return Promise.all([r.clone().text(), r.text()]);
});
check('blob', () => new Response(new Blob(['ab', 'c']).stream()).text());
(async () => {
  for (const [name, run] of cases) {
    try {
      console.log(name, JSON.stringify(await run()));
    } catch (error) {
      console.log(name, String(error));
    }
  }
})();
