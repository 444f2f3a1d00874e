function again(n) {
  console.log('link', n);
  if (n < 4) Promise.resolve().then(() => again(n + 1));
}

setTimeout(() => console.log('other task'), 0);
again(1);
