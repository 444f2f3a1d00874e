const inner = new Worker('inner.js');
inner.onmessage = (event) => postMessage(`outer heard ${event.data}`);
inner.postMessage('ping');
