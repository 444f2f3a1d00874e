// host: node
const fs = require('fs');
const { promisify } = require('util');
(async () => {
  const handle = await fs.promises.open('scratch.txt', 'w+');
  console.log((await handle.write('hello world\nsecond line\n')).bytesWritten);
  await handle.write('J', 0);
  const { bytesRead, buffer } = await handle.read(Buffer.alloc(5), 0, 5, 0);
  console.log(bytesRead, `${buffer}`, (await handle.stat()).size);
  await handle.close();
  await handle.read().catch((error) => console.log(error.code, error.message));
  for await (const line of (await fs.promises.open('scratch.txt')).readLines()) console.log(line);
  const fd = fs.openSync('scratch.txt', 'a+');
  fs.writeSync(fd, 'end');
  console.log(await promisify(fs.read)(fd, Buffer.alloc(3), 0, 3, 24));
  fs.ftruncateSync(fd, 5);
  fs.close(fd, () => {
    console.log(fs.readFileSync('scratch.txt', 'utf8'));
    fs.fstat(fd, (error) => {
      console.log(error.message);
      fs.unlinkSync('scratch.txt');
      fs.createReadStream('scratch.txt').on('error', (error) => console.log(error.message)).on('close', () => console.log('close'));
    });
  });
})();
