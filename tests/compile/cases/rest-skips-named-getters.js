// A key that the pattern names is not read again for the rest. Node 20 does read it, but Chromium does not.
let p, rest;
({ p, ...rest } = { get p() { console.log('get p'); }, q: 1 });
console.log('--');
({ p, ...rest } = { ['z']: 1, get p() { console.log('get p'); }, q: 1 });
console.log('--');
({ r: p, p, ...rest } = { ['q']: 1, get p() { console.log('get p'); }, valueOf() {} });
