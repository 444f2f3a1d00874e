async function order() {
  console.log('ordering');
  const drink = await Promise.resolve('tea');
  console.log('got', drink);
}

console.log('before');
order();
console.log('after');
