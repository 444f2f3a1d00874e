// Programs of the kinds that teachers block the loop with. Each gives its result to done(), in any host.

const NUMERIC = {
  'Count to 1e9 in a function': `
    function count(rounds) { let seen = 0; for (let round = 0; round < rounds; round++) seen++; return seen; }
    done(count(1e9));`,
  'Sum to 1e9 at the top level': `
    let sum = 0;
    for (let term = 0; term < 1e9; term++) sum += term;
    done(sum);`,
  'Count to 1e9 in 100 timer chunks': `
    let at = 0;
    function chunk() {
      if (at < 1e9 - 1e7) setTimeout(chunk);
      do { at++; } while (at % 1e7 !== 0);
      if (at === 1e9) done(at);
    }
    chunk();`,
  '1e8 calls of a closure': `
    const meter = (reading) => (step) => (reading += step);
    const add = meter(0);
    for (let call = 0; call < 1e8; call++) add(call & 3);
    done(add(0));`,
  '`fib(42)`': `
    const fib = (n) => (n <= 1 ? n : fib(n - 1) + fib(n - 2));
    done(fib(42));`,
  'Towers of Hanoi, 26 discs, counting moves': `
    let moves = 0;
    function move(discs, from, to, spare) {
      if (discs === 0) return;
      move(discs - 1, from, spare, to);
      moves++;
      move(discs - 1, spare, to, from);
    }
    move(26, 1, 2, 3);
    done(moves);`,
  'Primes to 3e6 by trial division': `
    function isPrime(n) {
      for (let divisor = 2; divisor <= Math.sqrt(n); divisor++) if (n % divisor === 0) return false;
      return n > 1;
    }
    const primes = [];
    for (let n = 0; n < 3e6; n++) if (isPrime(n)) primes.push(n);
    done(primes.length);`,
  'A sieve to 5e6 in a plain array': `
    const isPrime = new Array(5e6).fill(true);
    for (let p = 2; p * p < isPrime.length; p++) {
      if (isPrime[p]) for (let multiple = p * p; multiple < isPrime.length; multiple += p) isPrime[multiple] = false;
    }
    done(isPrime.filter((flag) => flag).length - 2);`,
  'A product of 400 × 400 matrices': `
    const size = 400;
    const matrix = (cell) => Array.from({ length: size }, (_, i) => Array.from({ length: size }, (_, j) => cell(i, j)));
    const left = matrix((i, j) => (i * j) % 7), right = matrix((i, j) => i - j), product = matrix(() => 0);
    for (let i = 0; i < size; i++) {
      for (let j = 0; j < size; j++) {
        let cell = 0;
        for (let k = 0; k < size; k++) cell += left[i][k] * right[k][j];
        product[i][j] = cell;
      }
    }
    done(product[123][321]);`,
  'A bubble sort of 10,000 in a typed array': `
    const values = Int32Array.from({ length: 1e4 }, (_, at) => (at * 7919) % 10007);
    for (let end = values.length; end > 1; end--) {
      for (let at = 1; at < end; at++) {
        if (values[at - 1] > values[at]) [values[at - 1], values[at]] = [values[at], values[at - 1]];
      }
    }
    done(values[5000]);`,
  '1e8 rounds of xorshift': `
    function shuffle(bits, rounds) {
      while (rounds-- > 0) { bits ^= bits << 13; bits ^= bits >>> 17; bits ^= bits << 5; }
      return bits;
    }
    done(shuffle(1, 1e8));`,
  'Pi from 3e7 random points': `
    let inside = 0;
    for (let dart = 0; dart < 3e7; dart++) {
      const x = Math.random(), y = Math.random();
      if (x * x + y * y < 1) inside++;
    }
    done((4 * inside / 3e7).toFixed(1));`,
  '1,000 particles for 20,000 steps': `
    class Particle {
      constructor(x) { this.x = x; this.speed = x % 5; }
      step() { this.x += this.speed; if (this.x > 1000 || this.x < 0) this.speed = -this.speed; }
    }
    const particles = Array.from({ length: 1000 }, (_, x) => new Particle(x));
    for (let step = 0; step < 2e4; step++) for (const particle of particles) particle.step();
    done(particles[333].x);`,
};

const OTHERS = {
  'A million mapped, filtered and reduced': `
    const squares = Array.from({ length: 1e6 }, (_, n) => n).map((n) => n * n);
    done(squares.filter((square) => square % 10 === 6).reduce((sum, square) => sum + square, 0));`,
  'A million sorted': `
    const values = [];
    for (let at = 0; at < 1e6; at++) values.push((at * 104729) % 1000003);
    done(values.sort((first, second) => second - first)[1234]);`,
  '500,000 appends': `
    let page = '';
    for (let line = 0; line < 5e5; line++) page += '<br>';
    done(page.length);`,
  'JSON of 100,000 objects, there and back': `
    const rows = [];
    for (let id = 0; id < 1e5; id++) rows.push({ id, label: 'row ' + id, tags: [id % 3] });
    done(JSON.parse(JSON.stringify(rows)).length);`,
  'A chain of 100,000 promises': `
    let last = Promise.resolve(0);
    for (let link = 0; link < 1e5; link++) last = last.then((total) => total + link);
    last.then(done);`,
};

const PRELUDE = `const began = performance.now();
function done(result) { console.log(result + ' ' + (performance.now() - began)); }`;

const listOf = (programs, isNumeric) =>
  Object.entries(programs).map(([name, body]) => ({ name, isNumeric, code: `${PRELUDE}${body}` }));

/** Each prints one line: its result, and how long it took by its own clock. */
export const HEAVY = [...listOf(NUMERIC, true), ...listOf(OTHERS, false)];
