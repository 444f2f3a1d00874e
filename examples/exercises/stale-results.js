// type: #query "cat" @ 100
// network: search latency 200,600,100
const query = document.querySelector('#query');
const results = document.querySelector('#results');

// Leave this one as it is.
async function search(text, signal) {
  await fetch(`search.json?q=${text}`, { signal });
  return `Results for ${text}`;
}

async function show(text) {
  results.textContent = await search(text);
}

query.oninput = () => show(query.value);
