onmessage = ({ data: name, ports: [port] }) => {
  port.onmessage = (event) => postMessage(`${name} got: ${event.data}`);
  port.postMessage(`hello from ${name}`);
};
