function makeCounter() {
  let count = 0;
  return function next() {
    count++;
    return count;
  };
}

const cats = makeCounter();
const dogs = makeCounter();
const pets = cats;

console.log('cats', cats());
console.log('dogs', dogs());
console.log('pets', pets());
