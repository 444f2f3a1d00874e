export let count = 0;
export const increment = () => count++;
export default function () {}
console.log('counter');
