postMessage('spinning');
try {
  while (true) {}
} finally {
  postMessage('never');
}
