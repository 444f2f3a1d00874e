// host: node
process.stdout.write('a');
process.stdout.write('b\nc', () => console.log('written'));
console.log('d');
process.stdout.write('e\n');
