// What each kind of body holds, and what a Request or a Response does not accept.
const post = (body) => new Request('/save', { method: 'POST', body });
const bytesAt = async (url) => [...(await (await fetch(url)).bytes())];
const data = new FormData();
data.set('na"me', 'two\nlines é');
data.append('blob', new Blob(['x']));
data.append('file', new File(['y'], 'y.txt', { type: 'text/plain' }));
data.set('renamed', new Blob([new Uint8Array([255, 13, 10])]), 'z.bin');

const probes = {
  multipart: async () => (await post(data).text()).replace(/Boundary\w{16}/g, 'Boundary'),
  'there and back': async () =>
    [...(await new Response(data).formData())].map(([name, value]) => [name, value.name ?? value, value.type, value.size]),
  'empty form': async () => [...(await new Response(new FormData()).formData())],
  parameters: async () => [...(await new Response(new URLSearchParams('a=1 2&b')).formData())],
  'no form': () => new Response('x').formData(),
  'no form at all': () => new Response().formData(),
  types: () =>
    ['x', 1, {}, new URLSearchParams(), new Blob([]), new Blob([], { type: 'a/b' }), new Uint8Array(1)].map((body) =>
      post(body).headers.get('content-type'),
    ),
  binary: async () => [...(await new Response(new Uint8Array([255, 0, 200])).bytes())],
  'a copy': () => {
    const bytes = new Uint8Array([65]);
    const response = new Response(bytes);
    bytes[0] = 66;
    return response.text();
  },
  'byte order mark': () => new Response('\ufeff1').json(),
  'no JSON': () => new Response().json(),
  'no content': () => new Response('x', { status: 204 }),
  'taken over': async () => {
    const first = post('x');
    return [await new Request(first).text(), first.bodyUsed];
  },
  'used up': async () => {
    const request = post('x');
    await request.text();
    await fetch(request);
  },
  'not serializable': () => Response.json(undefined),
  redirect: () => [Response.redirect('http://a.test/b').status, Response.redirect('http://a.test/b').headers.get('location')],
  'no redirect': () => Response.redirect('http://a.test/b', 200),
  methods: () => ['patch', 'post'].map((method) => new Request('/', { method }).method),
  'blob URL': () => bytesAt(URL.createObjectURL(new Blob([new Uint8Array([255])]))),
  'data URL': () => bytesAt('data:a/b;base64,/w=='),
  'blob URL of a worker': async () => {
    const worker = new Worker(URL.createObjectURL(new Blob(['postMessage(URL.createObjectURL(new Blob(["A"])))'])));
    const { data: url } = await new Promise((resolve) => (worker.onmessage = resolve));
    const before = await bytesAt(url);
    URL.revokeObjectURL(url);
    return [before, await bytesAt(url).catch((error) => error.message)];
  },
};
(async () => {
  for (const name in probes) {
    try {
      console.log(name, JSON.stringify(await probes[name]()));
    } catch (error) {
      console.log(name, String(error));
    }
  }
})();
