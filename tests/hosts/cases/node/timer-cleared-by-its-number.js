// host: node
const timer = setTimeout(() => console.log('never'), 1);
clearTimeout(+timer);
const immediate = setImmediate(() => console.log('immediate'));
clearTimeout(immediate);
