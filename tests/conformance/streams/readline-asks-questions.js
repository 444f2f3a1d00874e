// host: node
const readline = require('readline');
const { PassThrough } = require('stream');
const { StringDecoder } = require('string_decoder');
const input = new PassThrough();
const lines = readline.createInterface({ input, output: process.stdout });
lines.on('line', (line) => console.log('line', JSON.stringify(line)));
lines.question('Name? ', (name) => console.log('hello', name));
lines.on('close', async () => {
  const again = new PassThrough();
  const asker = readline.promises.createInterface({ input: again });
  setImmediate(() => again.write('42\n'));
  console.log(await asker.question('Age? '));
  asker.close();
  await asker.question('More? ').catch((error) => console.log(error.code));
  const decoder = new StringDecoder();
  const euro = Buffer.from('€');
  console.log([decoder.write(euro.subarray(0, 1)), decoder.write(euro.subarray(1)), decoder.end(euro.subarray(0, 2))]);
});
input.write('Ada\r');
input.end('\none\n\ntwo');
