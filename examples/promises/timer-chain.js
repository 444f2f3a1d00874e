function again(n) {
  console.log('link', n);
  if (n < 4) setTimeout(() => again(n + 1), 0);
}

setTimeout(() => console.log('other task'), 0);
again(1);
