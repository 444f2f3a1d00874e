// host: node
// Groups, counters and tables.
console.group('outer');
console.info('two\nlines');
console.groupCollapsed();
console.debug({ key: 'a'.repeat(40), other: 'b'.repeat(40) });
console.groupEnd();
console.groupEnd();
console.groupEnd();
console.count();
console.count('x');
console.count();
console.countReset();
console.count();
console.table([{ a: 1, b: 'two' }, { a: 22, c: [1, 2, 3, 4] }, 5]);
console.table({ row: { name: '中文', deep: { a: 1, b: 2, c: 3 } } });
console.table([[1, 2], [3]], ['1']);
console.table(new Map([['k', { v: 1 }]]));
console.table(new Set(['a']));
console.table([]);
console.table('plain');
const { log } = console;
log('detached');
['a'].forEach(console.log);
