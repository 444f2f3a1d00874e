// host: node
const attempt = (run) => {
  try {
    console.log(run());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
};
const bytes = () => Buffer.from([1, 2, 3, 4, 5, 6, 7, 255]);
for (const encoding of ['utf8', 'UTF-16LE', 'latin1', 'ascii', 'hex', 'base64', 'base64url']) {
  console.log(['', 'é', 'a€', '😀?>>', 'abcde'].map((text) => Buffer.from(text).toString(encoding)));
  console.log(['ff0Az1', 'aGk=aGk', 'a-_ b\ncd', '\ud800é'].map((text) => Buffer.from(text, encoding)));
  console.log(Buffer.byteLength('añb€==', encoding), Buffer.isEncoding(encoding));
}
[
  () => [Buffer.from([257, -1, 1.5, '7', NaN]), Buffer.from(new Uint16Array([258, 3])), Buffer.of(1, 2)],
  () => [Buffer.from({ length: 2, 0: 9 }), Buffer.from(new String('ab')), Buffer.from(bytes().toJSON())],
  () => [Buffer.from({ [Symbol.toPrimitive]: () => 'x' }), Buffer.from(new DataView(new ArrayBuffer(2)))],
  () => {
    const memory = new Uint8Array([1, 2, 3, 4]);
    const [shared, copy] = [Buffer.from(memory.buffer, 1, 2), Buffer.from(memory)];
    memory[1] = 9;
    shared.slice(1)[0] = 8;
    return [shared, copy, memory];
  },
  () => Buffer.from([0xef, 0xbb, 0xbf, 0xe2, 0x82, 0x41, 0xff, 0xf0, 0x9f]).toString().split('').map(escape),
  () => [JSON.stringify(bytes()), `${Buffer.from('hi')}`, bytes() instanceof Uint8Array, Buffer.isBuffer([])],
  () => [bytes().map((byte) => byte * 2), bytes().filter((byte) => byte > 5), bytes().subarray(-2), [...bytes()]],
  () => [bytes().reverse(), bytes().at(-1), Object.keys(Buffer.from('ab')), Object.prototype.toString.call(bytes())],
  () => [Buffer.alloc(3), Buffer.alloc(5, 'ab'), Buffer.alloc(3, 257), Buffer.alloc(4, 'aGk=', 'base64')],
  () => [bytes().fill('€', 1, 6), bytes().fill(Buffer.from([9, 8]), 5), bytes().fill('0a', 'hex'), Buffer.alloc(52)],
  () => [Buffer.concat([bytes(), new Uint8Array([9])]), Buffer.concat([bytes()], 3), Buffer.concat([bytes()], 9)],
  () => [Buffer.copyBytesFrom(new Uint16Array([1, 2, 3]), 1, 1), bytes().swap16(), bytes().swap32(), bytes().swap64()],
  () => [bytes().equals(bytes()), bytes().compare(Buffer.from([2])), [Buffer.from('b'), bytes()].sort(Buffer.compare)],
  () => [bytes().compare(bytes(), 1, 3, 1, 3), bytes().toString('hex', 2, 4), bytes().toString('hex', -1, 99)],
  () => {
    const text = Buffer.from('a€b a€b');
    return [text.indexOf('b'), text.indexOf('b', 5), text.lastIndexOf('€'), text.indexOf(97, -5), text.indexOf('')]
      .concat(text.includes(Buffer.from('b a')), text.indexOf('62', 'hex'), text.lastIndexOf('a', -20));
  },
  () => {
    const target = Buffer.alloc(5);
    return [target.write('a€€'), target.write('ff', 4, 'hex'), bytes().copy(target, 1, 6), target];
  },
  () => ['Int8', 'UInt8', 'Int16LE', 'UInt16BE', 'Int32BE', 'Uint32LE', 'FloatLE'].map((type) => bytes()[`read${type}`](4)),
  () => [bytes().readIntLE(2, 6), bytes().readUIntBE(0, 5), bytes().readDoubleBE(), bytes().readInt8(7)],
  () => {
    const target = Buffer.alloc(16);
    return [target.writeInt16BE(-2), target.writeIntLE(-70000.5, 2, 5), target.writeDoubleLE(1.5, 8), target];
  },
  () => Buffer.from(5),
  () => Buffer.from(),
  () => Buffer.from({}),
  () => Buffer.from('a', 'utf9'),
  () => Buffer.from(new ArrayBuffer(2), 3),
  () => Buffer.alloc('3'),
  () => Buffer.alloc(-1),
  () => Buffer.alloc(2, 'zz', 'hex'),
  () => Buffer.concat(['a']),
  () => Buffer.concat('a'),
  () => Buffer.byteLength(1),
  () => bytes().toString('utf9'),
  () => bytes().equals('a'),
  () => bytes().indexOf({}),
  () => bytes().write(1),
  () => bytes().write('a', 9),
  () => bytes().copy([]),
  () => bytes().readUInt32BE(5),
  () => bytes().readUInt8(1.5),
  () => bytes().readIntBE(0, 7),
  () => bytes().writeUInt8(256),
  () => bytes().writeIntBE(2 ** 47, 0, 6),
  () => Buffer.alloc(1).readInt16LE(),
  () => Buffer.alloc(3).swap16(),
  () => [new Buffer('ab'), Buffer(2)],
].forEach(attempt);
process.on('warning', (warning) => console.log(warning.name, warning.code));
