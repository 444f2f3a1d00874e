function cook(dish, ms) {
  return new Promise((resolve) => {
    setTimeout(() => {
      console.log(dish, 'ready');
      resolve();
    }, ms);
  });
}

async function dinner() {
  await cook('rice', 600);
  await cook('egg', 200);
  await Promise.all([cook('soup', 600), cook('toast', 200)]);
  console.log('served');
}

dinner();
