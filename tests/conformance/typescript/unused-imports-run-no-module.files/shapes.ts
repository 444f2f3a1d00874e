export interface Shape { sides: number }
export const shadowed = 1;
console.log('not reached: shapes.ts runs');
