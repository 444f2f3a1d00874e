for (const key of ['key', 'length', 'getItem', 'toString', 'plain']) localStorage.setItem(key, 'v');
console.log(typeof localStorage.key, typeof localStorage.toString, localStorage.length, localStorage.plain);
console.log(Object.keys(localStorage).sort().join(), JSON.stringify(localStorage));
localStorage.clear = 'x';
localStorage.length = 0;
console.log(localStorage.clear, localStorage.getItem('clear'), localStorage.length, localStorage.getItem('length'));
console.log(delete localStorage.key, localStorage.getItem('key'), delete localStorage.plain, localStorage.getItem('plain'));
sessionStorage.setItem('__proto__', 'v');
console.log(sessionStorage.getItem('__proto__'), sessionStorage.key(0), sessionStorage.key(1));
