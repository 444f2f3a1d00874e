export const unused: number = 1;
console.log('unused.mts runs');
