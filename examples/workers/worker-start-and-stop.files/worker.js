postMessage(1);
postMessage(2);
postMessage(3);
