// click: #button @ 500
const button = document.querySelector('#button');

function listen(name) {
  button.addEventListener('click', (event) => {
    const by = event.isTrusted ? 'user' : 'script';
    console.log(by, 'listener', name);
    queueMicrotask(() => console.log(by, 'microtask', name));
  });
}

listen('A');
listen('B');
button.click();
