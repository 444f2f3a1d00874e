// URL, Blob, text encoding and random values.
function show(compute) {
  try {
    console.log(String(compute()));
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
show(() => { const u = new URL('../b c?x=1&y=é#h', 'https://User@Example.com:443/a/d/'); return [u.href, u.origin, u.pathname, u.searchParams.get('y'), u instanceof URL]; });
show(() => { const u = new URL('http://a/'); u.searchParams.append('q', 'a b&c'); u.port = 81; return JSON.stringify(u); });
show(() => { const p = new URLSearchParams({ b: 1, a: 2 }); p.append('b', 3); p.sort(); return [p, p.getAll('b'), p.size, [...p.keys()], Object.fromEntries(p).b]; });
show(() => [URL.canParse('x'), new URL('https://bücher.de').host, URL.createObjectURL(new Blob()).startsWith(`blob:${origin}/`)]);
show(() => new URL('x'));
show(() => new URL('x', 'y'));
show(() => [new TextEncoder().encode('aé😀'), new TextDecoder().decode(new Uint8Array([240, 159, 152, 128, 255])), new TextEncoder().encodeInto('aé', new Uint8Array(2)).written]);
show(() => { const d = new TextDecoder(); return d.decode(new Uint8Array([195]), { stream: true }) + d.decode(new Uint8Array([169]).buffer); });
show(() => new TextDecoder('utf-8', { fatal: true }).decode(new Uint8Array([255])));
show(() => [btoa('hé'), atob('aOk='), atob(' aO k'), btoa('')]);
show(() => atob('a'));
show(() => btoa('中'));
show(() => [/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(crypto.randomUUID()), crypto.getRandomValues(new Uint32Array(8)).some(Boolean)]);
show(() => crypto.getRandomValues(new Float32Array(1)));
const blob = new Blob(['é', new Uint8Array([33]), new Blob(['?'])], { type: 'Text/Plain' });
show(() => [blob.size, blob.type, blob, blob.slice(2) instanceof Blob]);
blob.slice(0, 3).text().then(console.log);
queueMicrotask(() => console.log('microtask'));
