// host: node
const { scrypt, scryptSync, timingSafeEqual } = require('crypto');
const stored = scryptSync('open sesame', 'salt', 16, { N: 256 });
function logIn(password, next) {
  scrypt(password, 'salt', 16, { N: 256 }, (error, key) => {
    console.log(password, error, timingSafeEqual(key, stored));
    next?.();
  });
}
logIn('open barley', () => logIn('open sesame'));
for (const other of ['text', Buffer.alloc(3)]) {
  try {
    timingSafeEqual(stored, other);
  } catch ({ name, code, message }) {
    console.log(name, code, message);
  }
}
