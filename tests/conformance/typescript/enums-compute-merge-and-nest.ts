// Members count on from computed ones, strings have no way back, and a const enum is there from the start.
console.log('early', Wait.Long);
const enum Wait { Short = 5, Long = Short * 4 }

let calls = 0;
const next = (): number => ++calls * 100;
enum Flag { None = 0, Read = 1 << 0, Write = 1 << 1, Both = Read | Write, Next, 'odd-name' = -1.5, Made = next() }
enum Flag { Extra = Both + 10, More }
enum Word { A = 'a', Same = A, Joined = `${A}b` }
declare enum Ambient { X }

function local(): string {
  enum Flag { Inner }
  return JSON.stringify(Flag);
}
switch (calls) {
  case 1:
    enum InCase { Yes = 1 }
    console.log(InCase[1]);
}
setTimeout(() => console.log('long', JSON.stringify(Word), local()), Wait.Long);
setTimeout(() => console.log('short', JSON.stringify(Flag), typeof Ambient), Wait.Short);
