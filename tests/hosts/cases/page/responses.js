(async () => {
  const response = await fetch('data.json?x=1', { headers: { Accept: 'application/json' } });
  const copy = response.clone();
  console.log(response.ok, response.status, response.headers.get('Content-Type'), (await response.json()).answer);
  await response.text().catch((error) => console.log(error.name, response.bodyUsed));
  console.log((await copy.text()).trim());
  const missing = await fetch('missing.json');
  await missing.json().catch((error) => console.log(missing.status, error.name));
  await fetch('data.json', { signal: AbortSignal.abort() }).catch((error) => console.log(error.name));
  console.log(await new Response('made').text(), [...new Headers({ B: '2', a: '1' })].join(' '));
  const request = new XMLHttpRequest();
  request.open('GET', 'data.json');
  request.responseType = 'json';
  for (const type of ['loadstart', 'load', 'loadend']) request.addEventListener(type, () => console.log(type, request.readyState));
  request.onloadend = () => console.log(request.response.answer);
  request.send();
})();
