console.log('put the kettle on');

setTimeout(function whistle() {
  console.log('the water boils');
}, 1000);

console.log('fetch a cup');
