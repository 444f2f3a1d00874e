// host: node
const fs = require('fs');
const { readFile, appendFile, unlink, readdir, mkdir, rmdir } = require('fs/promises');
fs.mkdirSync('scratch');
fs.writeFile('scratch/note.txt', 'héllo', async (error) => {
  console.log(error);
  await appendFile('scratch/note.txt', ' 世界');
  console.log(await readFile('scratch/note.txt', 'utf8'), await readFile('scratch/note.txt'));
  console.log(await readdir('scratch'), fs.statSync('scratch/note.txt').size);
  await mkdir('scratch').catch((failure) => console.log(failure.message));
  await unlink('scratch/note.txt');
  await rmdir('scratch');
  console.log(fs.existsSync('scratch'));
});
