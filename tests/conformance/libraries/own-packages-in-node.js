// host: node
const plain = require('plain');
console.log(plain.shared, require('shared'), plain.data, plain.optional);
console.log(require('@shop/dual'), require('./tools').twice(4));

const where = require('@shop/dual/parts/where');
console.log(Object.keys(where), where.default);
require('@shop/dual/parts/bare');
console.log(globalThis.typeOfRequire);

for (const name of ['@shop/dual/parts/secret', '@shop/dual/index.js', '@shop/dual/parts/slow']) {
  try {
    require(name);
  } catch (error) {
    console.log(name, error.code);
  }
}

plain.later(async () => {
  const dual = await import('@shop/dual');
  console.log(dual.way, dual.itself, dual.shared, await dual.optional());
  console.log((await import('plain')).default === plain);
  console.log((await import('./tools/tools.min.js')).default.twice(5));
});
