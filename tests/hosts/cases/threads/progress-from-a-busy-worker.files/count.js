for (let part = 1; part <= 3; part++) {
  const end = Date.now() + 300;
  while (Date.now() < end) {}
  postMessage(part);
}
