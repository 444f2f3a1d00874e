new Worker('outer.js').onmessage = (event) => console.log(event.data);
