// host: node
Function.prototype.toString = () => 'class Patched {}';
Date.prototype.toISOString = () => 'patched';
Error.prototype.toString = () => 'patched';
console.log(function plain() {}, class Real {}, new Date(0));
const error = new Error('no stack');
delete error.stack;
error.name = 'Named';
console.log(error);
