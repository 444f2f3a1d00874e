function work() {}

work();
postMessage('done');
