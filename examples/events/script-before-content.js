const title = document.querySelector('#title');
console.log('script below finds:', title.textContent);
