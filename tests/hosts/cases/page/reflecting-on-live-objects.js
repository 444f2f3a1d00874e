document.body.innerHTML = '<p class="a b" data-id="7"><i></i></p>';
const { children, classList, dataset } = document.querySelector('p');
localStorage.clear();

console.log(Reflect.set(localStorage, 'count', 1), typeof Reflect.get(localStorage, 'count', localStorage));
console.log(Reflect.get(children, 0, children).tagName, Reflect.get(classList, 1, classList));
console.log(Reflect.set(classList, 'value', 'c'), classList.value, Reflect.set(children, 'length', 0));
console.log(Reflect.deleteProperty(dataset, 'id'), Reflect.set(dataset, 'userName', 'Ada'));
console.log(document.body.innerHTML);

// Once a program has a proxy of its own, the built-ins take another way to every proxy.
const watched = new Proxy(dataset, {});
watched.role = 'guest';
console.log(watched.userName, Object.keys(watched).join(), Object.keys(dataset).join());
console.log(Object.keys(localStorage).join(), Object.keys(children).join(), dataset.hasOwnProperty('role'));
console.log(Object.getPrototypeOf(children) === HTMLCollection.prototype, JSON.stringify(localStorage));
console.log(Reflect.deleteProperty(localStorage, 'count'), localStorage.length);
