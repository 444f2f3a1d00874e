// host: node
function withTimeout(promise, ms) {
  // Make it give up after ms.
  return promise;
}

const slow = new Promise((resolve) => {
  setTimeout(resolve, 900, 'too late');
});

withTimeout(slow, 300)
  .then((value) => console.log(value))
  .catch(({ message }) => console.log(message));
