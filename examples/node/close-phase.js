// host: node
const { port1 } = new MessageChannel();

port1.on('close', function goodbye() {
  console.log('goodbye');
});

setTimeout(function leave() {
  port1.close();
  setImmediate(function sweep() {
    console.log('sweep');
    setImmediate(function mop() {
      console.log('mop');
    });
  });
  console.log('leave');
}, 100);
