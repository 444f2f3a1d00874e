export type Whole = number;
console.log('not reached: whole.mts runs');
