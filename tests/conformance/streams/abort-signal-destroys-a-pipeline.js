// host: node
const { PassThrough, Readable, Duplex, compose, finished } = require('stream');
const { pipeline } = require('stream/promises');
const { text, json, buffer } = require('stream/consumers');
const controller = new AbortController();
const endless = new Readable({ read() {} });
finished(endless, (error) => console.log('finished', error.name));
pipeline(endless, new PassThrough(), { signal: controller.signal }).catch(async (error) => {
  console.log(error.name, error.code, error.cause);
  console.log(await text(Readable.from(['a', 'b'])), await json(Readable.from(['[1,', '2]'])), await buffer(Readable.from(['hi'])));
  const twice = compose(new PassThrough(), async function* (source) {
    for await (const chunk of source) yield `${chunk}${chunk}`;
  });
  console.log(await text(twice.end('ab')), Duplex.from(['x']).readable);
});
setImmediate(() => controller.abort('enough'));
