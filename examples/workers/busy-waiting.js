let locked = true;

setTimeout(function unlock() {
  locked = false;
  console.log('unlocked');
}, 100);

console.log('waiting for the lock');
while (locked) {}
console.log('got the lock');
