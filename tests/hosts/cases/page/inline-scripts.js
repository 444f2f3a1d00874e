console.log('last script', document.readyState);
document.addEventListener('readystatechange', () => console.log(document.readyState));
addEventListener('load', () => console.log('load'));
const added = document.createElement('script');
added.textContent = 'console.log("added", shared)';
document.body.append(added);
document.body.insertAdjacentHTML('beforeend', '<script>console.log("never")<\/script>');
