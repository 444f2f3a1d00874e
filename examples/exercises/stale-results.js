// type: #query "cat" @ 100
// network: search latency 200,600,100
const query = document.querySelector('#query');
const results = document.querySelector('#results');

// Leave this one as it is.
async function search(text, signal) {
  const url = 'https://example.com/search?q=';
  await fetch(url + text, { signal });
  return `Results for ${text}`;
}

query.addEventListener('input', async () => {
  results.textContent = await search(query.value);
});
