function pool(tasks, limit) {
  // Make it run only limit at a time.
  return Promise.all(tasks.map((task) => task()));
}

const tasks = [1, 2, 3, 4].map((id) => () => {
  console.log('start', id);
  return fetch(`user.json?id=${id}`);
});

pool(tasks, 2).then(() => console.log('done'));
