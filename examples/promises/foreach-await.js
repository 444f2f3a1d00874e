const wait = (ms) => new Promise((go) => setTimeout(go, ms));

async function upload(file) {
  await wait(file.size);
  console.log(file.name, 'uploaded');
}

async function uploadAll(files) {
  files.forEach(async function each(file) {
    await upload(file);
  });
  console.log('all done');
}

uploadAll([
  { name: 'video', size: 800 },
  { name: 'photo', size: 200 },
]);
