onmessage = function serve(event) {
  const order = event.data;
  order.item = 'coffee';
  try {
    document.querySelector('#out').textContent = order.item;
  } catch (error) {
    postMessage(`${order.item}, but ${error.message}`);
  }
};
