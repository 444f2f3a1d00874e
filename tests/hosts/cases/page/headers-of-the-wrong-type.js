for (const init of [null, 3, 'ab', [1], [['a', 1]], { b: 2 }, new Headers({ c: 3 })]) {
  try {
    console.log(JSON.stringify([...new Headers(init)]));
  } catch (error) {
    console.log(error.name, error.message);
  }
}
