// Each event is logged with the number of the microtask round in which it happens.
let tick = 0,
  lines = [];
const at = (...what) => {
  lines.push(`${what.join(' ')}@${tick}`);
};
const told = (name, promise) =>
  promise.then(
    (v) => at(name, JSON.stringify(v) ?? ''),
    (e) => at(name, 'fails', e?.message ?? e),
  );
const listOf = (items, strategy) =>
  new ReadableStream(
    {
      pull(c) {
        at('pull');
        if (items.length) c.enqueue(items.shift());
        else c.close();
      },
      cancel(r) {
        at('cancel', r);
      },
    },
    strategy,
  );
const full = (...items) =>
  new ReadableStream({
    start(c) {
      for (const i of items) c.enqueue(i);
      c.close();
    },
    cancel(r) {
      at('cancel', r);
    },
  });
const sink = (more, strategy) =>
  new WritableStream(
    {
      write(x) {
        at('write', x);
      },
      close() {
        at('close');
      },
      abort(r) {
        at('abort', r?.message ?? r);
      },
      ...more,
    },
    strategy,
  );
const drain = async (n, s) => {
  for await (const x of s) at(n, x);
  at(n, 'done');
};
const readAll = async (n, s) => {
  const r = s.getReader();
  told(n + ' closed', r.closed);
  for (;;) {
    const { value, done } = await r.read();
    if (done) return at(n, 'done');
    at(n, value);
  }
};
const probes = {
  read: () => readAll('r', listOf([1, 2])),
  readFull: () => readAll('r', full(1, 2)),
  asyncStart: () =>
    readAll(
      'r',
      new ReadableStream({
        async start() {
          at('start');
        },
        async pull(c) {
          at('pull');
          c.enqueue(1);
          if (tick > 8) c.close();
        },
      }),
    ),
  pullThrows: () =>
    readAll(
      'r',
      new ReadableStream({
        pull() {
          throw 'bad';
        },
      }),
    ),
  iterate: () => drain('i', listOf([1, 2])),
  iterateFull: () => drain('i', full(1, 2)),
  iterateError: () =>
    drain(
      'i',
      new ReadableStream({
        pull(c) {
          c.error('bad');
        },
      }),
    ),
  async iterateBreak() {
    for await (const x of listOf([1, 2, 3])) {
      at(x);
      break;
    }
  },
  nexts() {
    const i = full(1, 2).values();
    for (const n of 'abcd') told(n, i.next());
    told('ret', i.return(5));
  },
  cancel: () => listOf([1]).cancel('why'),
  cancelRead() {
    const r = new ReadableStream().getReader();
    told('read', r.read());
    told('closed', r.closed);
    return r.cancel();
  },
  release() {
    const r = new ReadableStream().getReader();
    told('read', r.read());
    told('closed', r.closed);
    r.releaseLock();
    told('again', r.read());
    told('cancel', r.cancel());
  },
  write() {
    const w = sink().getWriter();
    told('ready', w.ready);
    told('a', w.write('a'));
    told('ready', w.ready);
    told('b', w.write('b'));
    told('closed', w.closed);
    return w.close();
  },
  writeAsync() {
    const w = sink({
      async start() {},
      async write(x) {
        at('write', x);
      },
    }).getWriter();
    told('a', w.write('a'));
    told('b', w.write('b'));
    return w.close();
  },
  abort() {
    const w = sink().getWriter();
    told('a', w.write('a'));
    told('ready', w.ready);
    told('closed', w.closed);
    return w.abort('why');
  },
  writeThrows() {
    const w = sink({
      write() {
        throw 'bad';
      },
    }).getWriter();
    told('a', w.write('a'));
    told('b', w.write('b'));
    told('closed', w.closed);
    return w.close();
  },
  pipe: () => listOf([1, 2, 3]).pipeTo(sink()),
  pipeFull: () => full(1, 2, 3).pipeTo(sink()),
  pipeWide: () => full(1, 2, 3).pipeTo(sink({}, { highWaterMark: 5 })),
  pipeEmpty: () => full().pipeTo(sink()),
  pipeKeep: () => full(1).pipeTo(sink(), { preventClose: true }),
  pipeSourceFails: () =>
    new ReadableStream({
      start(c) {
        c.enqueue(1);
      },
      pull() {
        throw 'bad';
      },
    }).pipeTo(sink()),
  pipeSinkFails: () =>
    listOf([1, 2, 3]).pipeTo(
      sink({
        write() {
          throw 'bad';
        },
      }),
    ),
  pipeAborted() {
    const a = new AbortController();
    return listOf([1, 2, 3]).pipeTo(
      sink({
        write(x) {
          at('write', x);
          a.abort('stop');
        },
      }),
      { signal: a.signal },
    );
  },
  tee() {
    const [a, b] = listOf([1, 2]).tee();
    readAll('a', a);
    readAll('b', b);
  },
  teeFull() {
    const [a, b] = full(1, 2).tee();
    drain('a', a);
    drain('b', b);
  },
  teeCancel() {
    const [a, b] = listOf([1, 2]).tee();
    told('a', a.cancel('x'));
    told('b', b.cancel('y'));
  },
  teeError() {
    const [a, b] = new ReadableStream({
      pull() {
        throw 'bad';
      },
    }).tee();
    told('a', readAll('a', a));
    told('b', readAll('b', b));
  },
  transform() {
    const t = new TransformStream({
      start() {
        at('start');
      },
      transform(x, c) {
        at('transform', x);
        c.enqueue(x);
      },
      flush() {
        at('flush');
      },
    });
    const w = t.writable.getWriter();
    told('a', w.write('a'));
    told('b', w.write('b'));
    told('close', w.close());
    return readAll('r', t.readable);
  },
  identity() {
    const t = new TransformStream();
    const w = t.writable.getWriter();
    told('a', w.write('a'));
    told('close', w.close());
    return readAll('r', t.readable);
  },
  transformThrows() {
    const t = new TransformStream({
      transform() {
        throw 'bad';
      },
    });
    const w = t.writable.getWriter();
    told('a', w.write('a'));
    told('closed', w.closed);
    return readAll('r', t.readable);
  },
  transformCancel() {
    const t = new TransformStream({
      cancel(r) {
        at('cancel', r);
      },
    });
    told('closed', t.writable.getWriter().closed);
    return t.readable.cancel('why');
  },
  transformAbort() {
    const t = new TransformStream({
      cancel(r) {
        at('cancel', r);
      },
    });
    told('closed', t.readable.getReader().closed);
    return t.writable.abort('why');
  },
  terminate() {
    const t = new TransformStream({
      transform(x, c) {
        c.enqueue(x);
        c.terminate();
      },
    });
    return drain('i', listOf([1, 2]).pipeThrough(t));
  },
  through: () =>
    listOf([1, 2])
      .pipeThrough(
        new TransformStream({
          async transform(x, c) {
            at('transform', x);
            c.enqueue(x);
          },
        }),
      )
      .pipeTo(sink()),
  text: () =>
    drain('t', full('a', 'é').pipeThrough(new TextEncoderStream()).pipeThrough(new TextDecoderStream())),
  ownBody: () => readAll('r', new Response('ab').body),
  emptyBody: () => readAll('r', new Response('').body),
  streamBody: () => new Response(listOf([new Uint8Array(1), new Uint8Array(1)])).arrayBuffer().then(() => {}),
  returnWhenClosed: () => full().values().return(),
  cancelWhileHeldBack() {
    const t = new TransformStream();
    told('a', t.writable.getWriter().write('a'));
    return Promise.resolve()
      .then()
      .then()
      .then()
      .then()
      .then(() => t.readable.cancel('why'));
  },
  abortWithChunkInHand() {
    const a = new AbortController();
    const source = new ReadableStream(
      {
        pull(c) {
          c.enqueue(1);
          a.abort('stop');
        },
      },
      { highWaterMark: 0 },
    );
    return source.pipeTo(sink(), { signal: a.signal });
  },
  returnAtOnce: () => listOf([1]).values().return(),
  keepOnBreak: () => listOf([1]).values({ preventCancel: true }).return(),
  asyncTransformStart() {
    const t = new TransformStream({ async start() {} });
    told('a', t.writable.getWriter().write('a'));
    return t.readable.getReader().read();
  },
  abortWhileWriting() {
    const w = sink({
      async write() {
        await 0;
        await 0;
        told('abort', w.abort('why'));
        await 0;
      },
    }).getWriter();
    told('a', w.write('a'));
    told('b', w.write('b'));
    return w.close();
  },
  pipeAbortedBefore: () => listOf([1]).pipeTo(sink(), { signal: AbortSignal.abort('stop') }),
  teePipes() {
    const [a, b] = listOf([1, 2]).tee();
    told('a', a.pipeTo(sink()));
    told('b', b.pipeTo(sink()));
  },
};
(async () => {
  for (const [name, probe] of Object.entries(probes)) {
    tick = 0;
    lines = [];
    const count = () => {
      if (++tick < 70) queueMicrotask(count);
    };
    queueMicrotask(count);
    try {
      const p = probe();
      if (p) told('end', p);
    } catch (e) {
      at('throws', e.message);
    }
    await new Promise((r) => setTimeout(r, 20));
    console.log(name + ':', lines.join(', '));
  }
})();
