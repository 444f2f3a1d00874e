export type Inline = number;
console.log('inline.mts runs');
