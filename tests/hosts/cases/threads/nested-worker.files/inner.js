onmessage = (event) => postMessage(`${event.data} from inner`);
