// network: news status 503,fail,200
async function fetchWithRetry(url, tries) {
  // Make it try again.
  const response = await fetch(url);
  if (response.ok) return response;
  throw new Error(`HTTP ${response.status}`);
}

fetchWithRetry('news.json', 3)
  .then(({ status }) => console.log(status))
  .catch(({ message }) => console.log(message));
